"""What the lines of one hand say, by players' names, before any of it is checked."""

import re
from typing import Any, NamedTuple

from omahakit.cards.card import Cards
from omahakit.engine.rules import HouseRules
from omahakit.engine.site_rules import amended
from omahakit.errors import OmahaError
from omahakit.history.record import BadLine
from omahakit.history.sites.pokerstars.heading import Lines
from omahakit.history.sites.pokerstars.tokens import amount, bracketed

_TABLE = re.compile(r"Table '(.*)'(?: (\d\d?)-max)?(?:.*Seat #(\d\d?) is the button)?")
_SEAT = re.compile(r"Seat (\d\d?): (.+) \((\S+) in chips(.*)")
_STREET = re.compile(r"\*\*\* (?:(\w+) )?(?:PRE-?FLOP|FLOP|TURN|RIVER) \*\*\*")
_BOARD = re.compile(r"(?:(\w+) )?Board:? \[")
_POST = re.compile(
    r"(small blind|big blind|the ante|ante|small & big blinds|missed blind|dead blind|straddle"
    r"|the straddle|button blind) (\S+)"
)
_COLLECTED = re.compile(r"(.+) collected (\S+) from (?:main |side )?pot(?:-\d+)?")
_UNCALLED = re.compile(r"Uncalled bet \((\S+)\) returned to (.+)")
_CASHED_OUT = re.compile(r"(.+) cashed out the hand for (\S+)")
_DROP = re.compile(r"Cash Drop to Pot ?: total (\S+)")
_POTS = re.compile(r"(?:Main|Side) pot(?:-\d+)? (\S+?)\.?(?= |$)")
_WON = re.compile(r"(?:won|collected) \(([^\s()]+)\)")
_REVEALED = re.compile(r"(?:mucked|showed) (\[.*?\])")
_SIDE_BET = re.compile(
    r"(Pays Cashout Risk|pay premium|Receives Cashout|get compensation).*\((\S+)\)"
)
RUNS = ("FIRST", "SECOND", "THIRD", "FOURTH", "FIFTH")


class Event(NamedTuple):
    # An engine verb, "street", or "hide" for a hand that is not shown.
    verb: str
    name: str
    # What a call adds, the total of a bet or raise, or the board that a street belongs to.
    amount: int
    # For a street, the whole board so far.
    cards: Cards
    text: str
    line: int


class Account:
    def __init__(self, lines: Lines) -> None:
        self.table = ""
        self.seat_count: int | None = None
        self.button: int | None = None
        # By name: the seat, the stack and the line.
        self.seats: dict[str, tuple[int, int, int]] = {}
        self.dealt_in: set[str] = set()
        # (name, kind, amount)
        self.posts: list[tuple[str, str, int]] = []
        self.holes: dict[str, Event] = {}
        self.events: list[Event] = []
        # Cards of hands that were given up.
        self.revealed: dict[str, Event] = {}
        self.boards: dict[int, Event] = {}
        self.house_chips = self.rake = 0
        self.total: int | None = None
        self.pots: list[int] = []
        self.returned: dict[str, int] = {}
        self.collected: dict[str, int] = {}
        self.cashed_out: dict[str, int] = {}
        # What GGPoker's cash-outs and insurance add to a player's winnings, or take away.
        self.side_bets: dict[str, int] = {}
        self.cancelled = self.play_money = False
        # Our own tables' text says where their rules and their chip differ from the site's.
        self.rules: dict[str, Any] = {}
        self.chip = self.ties_apart = 0
        self._awkward_names: list[str] = []
        self._read(lines)

    def _read(self, lines: Lines) -> None:
        read = self._seating
        for number, line in lines:
            try:
                if not line.startswith("*** "):
                    read(line, number)
                elif line.startswith("*** SUMMARY"):
                    read = self._summary
                elif read != self._summary:
                    read = self._play
                    self._street(line, number)
            except OmahaError as error:
                raise BadLine(number, f"{line[:80]!r}: {error}") from None

    def _seating(self, line: str, number: int) -> None:
        if seat := _SEAT.match(line):
            name = seat[2].strip()
            if name in self.seats:
                raise OmahaError(f"{name} has two seats")
            self.seats[name] = int(seat[1]), amount(seat[3]), number
            if ": " in name or name != seat[2]:
                self._awkward_names = sorted([*self._awkward_names, name], key=len, reverse=True)
        elif not self.seats and (table := _TABLE.match(line)):
            self.table = table[1]
            self.play_money = "(Play Money)" in line[table.end(1) :]
            self.seat_count = int(table[2]) if table[2] else None
            self.button = int(table[3]) if table[3] else None
        else:
            self._play(line, number)

    def _street(self, line: str, number: int) -> None:
        if "[" in line:
            street = _STREET.match(line)
            # Some Courchevel hands have two headings run together, each with the first card.
            cards = bracketed(line.rpartition("***")[2])
            if len(cards) > 1 and cards[0] == cards[1]:
                cards = cards[1:]
            self.events.append(Event("street", "", _run(street), cards, line, number))

    def _play(self, line: str, number: int) -> None:
        name, _, deed = line.partition(": ")
        for awkward in self._awkward_names:
            if line.startswith(awkward) and (rest := line[len(awkward) :].lstrip())[:2] == ": ":
                name, deed = awkward, rest[2:]
                break
        if deed and name in self.seats:
            self._deed(name, deed, line, number)
        elif line.startswith("Dealt to "):
            name, bracket, cards = line[9:].rpartition(" [")
            if bracket and (name := name.strip()) in self.seats and line[9:] not in self.seats:
                self.holes[name] = Event("dh", name, 0, bracketed("[" + cards), line, number)
        elif ' said, "' in line:
            return
        elif found := _UNCALLED.match(line):
            self._add(self.returned, found[2], amount(found[1]))
        elif found := _COLLECTED.fullmatch(line):
            self._add(self.collected, found[1], amount(found[2]))
        elif found := _CASHED_OUT.match(line):
            self._add(self.cashed_out, found[1], amount(found[2]))
        elif found := _DROP.match(line):
            self.house_chips += amount(found[1])
        elif line.startswith(("Hand cancelled", "Hand canceled")):
            self.cancelled = True
        elif deed.startswith(("folds", "checks", "calls ", "bets ", "raises ", "posts ")):
            raise OmahaError(f"{name[:40]} has no seat")

    def _add(self, totals: dict[str, int], name: str, chips: int) -> None:
        name = name.strip()
        if name not in self.seats:
            # At the end of a line, a name loses what looks like a spreadsheet's empty cells.
            name = next((seated for seated in self.seats if seated.rstrip(",; ") == name), name)
            if name not in self.seats:
                raise OmahaError(f"{name[:40]} has no seat")
        self.dealt_in.add(name)
        totals[name] = totals.get(name, 0) + chips

    def _deed(self, name: str, deed: str, line: str, number: int) -> None:
        word, _, rest = deed.partition(" ")
        chips = 0
        cards: Cards = ()
        if word == "folds":
            verb = "f"
            if rest:
                self.revealed[name] = Event("show", name, 0, bracketed(rest), line, number)
        elif word == "checks":
            verb = "cc"
        elif word in ("calls", "bets"):
            verb, chips = "cc" if word == "calls" else "cbr", amount(rest.partition(" ")[0])
        elif word == "raises":
            verb, chips = "cbr", amount(rest.partition("to ")[2].partition(" ")[0])
        elif word in ("posts", "straddle"):
            if not (post := _POST.match(deed.removeprefix("posts "))):
                raise OmahaError("this is no blind, ante or straddle")
            self.posts.append((name, post[1].removeprefix("the "), amount(post[2])))
            self.dealt_in.add(name)
            return
        elif word == "shows":
            verb, cards = "show", bracketed(rest)
        elif word == "mucks":
            verb = "muck"
        elif word == "doesn't":
            verb = "hide"
        else:
            if found := _SIDE_BET.match(deed):
                sign = -1 if found[1].lower().startswith("pay") else 1
                self._add(self.side_bets, name, sign * amount(found[2]))
            return
        self.dealt_in.add(name)
        self.events.append(Event(verb, name, chips, cards, line, number))

    def _summary(self, line: str, number: int) -> None:
        if line.startswith("Seat "):
            self._outcome(line, number)
        elif line.startswith(("Total pot ", "Total pot: ")) and self.total is None:
            self._totals(line)
        elif line.startswith("House rules: "):
            self._house_rules(line[13:])
        elif board := _BOARD.match(line):
            self.boards.setdefault(
                _run(board), Event("street", "", 0, bracketed(line), line, number)
            )

    def _totals(self, line: str) -> None:
        pots, *fees = line.split("|")
        self.total = amount(pots[10:].lstrip().partition(" ")[0])
        self.pots = [amount(pot) for pot in _POTS.findall(pots)]
        charges = [(fee, amount(fee.rpartition(" ")[2])) for fee in map(str.strip, fees)]
        self.rake = sum([chips for _, chips in charges])
        # GGPoker's tax comes out of some pots and not of others.
        tax = sum([chips for fee, chips in charges if fee.startswith("Tax ")])
        if tax and sum(self.collected.values()) + self.rake - tax == self.total:
            self.rake -= tax

    def _house_rules(self, text: str) -> None:
        for rule in text.split(","):
            name, _, value = rule.strip().partition("=")
            if name == "chip":
                self.chip = amount(value)
            elif name == "ties_apart":
                self.ties_apart = amount(value)
            else:
                self.rules[name] = int(value) if re.fullmatch("[0-9]", value) else value
        # Refused here, so that the error has this line.
        amended(HouseRules(), self.rules)

    def _outcome(self, line: str, number: int) -> None:
        if "[" not in line and len(self.dealt_in) == len(self.seats):
            return
        seat, _, rest = line[5:].partition(": ")
        rest = rest.lstrip()
        for name, (at, _, _) in self.seats.items():
            if str(at) == seat and rest.startswith(name):
                outcome = rest[len(name) :]
                if "folded" in outcome:
                    self.dealt_in.add(name)
                if found := _REVEALED.search(outcome):
                    self.revealed[name] = Event("show", name, 0, bracketed(found[1]), line, number)
                # A pot won by a player who cashed out is never collected.
                if name in self.cashed_out and (won := _WON.findall(outcome)):
                    self.collected[name] = sum(map(amount, won))


def _run(found: re.Match[str] | None) -> int:
    return RUNS.index(found[1]) if found and found[1] in RUNS else 0
