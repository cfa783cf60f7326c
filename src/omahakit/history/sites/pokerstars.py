"""Reads PokerStars and GGPoker text. Most hands come this way, so lines are told by their words."""

import re
from contextlib import suppress
from dataclasses import replace
from datetime import UTC, datetime, tzinfo
from functools import lru_cache
from math import gcd
from typing import Any
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from omahakit.cards.variants import VARIANTS, Variant
from omahakit.engine.rules import HouseRules
from omahakit.engine.site_rules import amended
from omahakit.errors import OmahaError
from omahakit.history.building.account import Account, Event, OtherGame, Post, Stakes, Unfinished
from omahakit.history.building.builder import as_dealt, attempt, build, chip_of, finest_amount
from omahakit.history.building.games import OTHER_GAME
from omahakit.history.building.rake import rake_by_pot
from omahakit.history.building.steps import folded_all_in
from omahakit.history.building.text import Lines, TextSite
from omahakit.history.building.tokens import PLACES, amount, bracketed, with_rupee_signs
from omahakit.history.currencies import CODES
from omahakit.history.record import BadLine, Record, Unread

RULES = HouseRules(lone_raise="returned")
# Up to this year, PokerStars had tables whose smallest chip was five cents.
_LAST_YEAR_OF_NICKELS = 2008
_NICKEL: int = 5 * 10 ** (PLACES - 2)
_NICKEL_RULES = replace(RULES, split_in=5)
# Mail wraps long lines.
_MOST_HEADING_LINES = 3

# Club apps and converters write this text under their own names.
_START = re.compile(
    r"(PokerStars(?:\.\w{2,3})?|PokerMaster|(?:GG|PP|^[A-Z]\w{0,19} ?)?Poker) "
    r"(?:Zoom |Home Game |Home )?(?:Hand|Game) #([\w-]+):"
)
_CLUB = re.compile(r"\{.*\}")
# A mixed cash game has "HORSE (Omaha Hi/Lo Limit, $4/$8)".
_MIXED = re.compile(r"(?<=Limit), (?=[^\s/]*\d/)")
_TOURNAMENT = re.compile(r"Tournament #([\w-]+)")
_TIME = re.compile(r"(\d{4})[/-](\d\d?)[/-](\d\d?)[ -]+(\d\d?):(\d\d)(?::(\d\d))?(?: \(?([A-Z]+))?")
_STAKES = re.compile(r"\(([^\s/()]*\d[^\s/()]*)/([^\s/()]+)(.*)")
_GAME = re.compile(
    r"(?:(\d+)[ -]Cards? )?\b(Omaha|Courchevel|PLO|NLO)(?:-?([456])\b| ([56]) Cards)?"
    r"( Hi/Lo| H/L| Hi-Lo|8)?"
    r"(?: (Pot Limit|No Limit|Fixed Limit|Limit|\(NL postflop\)))?"
    r"(?: Pre-Flop, (Pot Limit|No Limit) Post-Flop)?\)?\s*(?:-|- (?:Match Round \w+, )?Level.*)?$"
)
_OMAHA = re.compile(r"Omaha|maha|Courchevel|PLO|NLO|Big O", re.I)
# Before a game's name, these make another game of it. A tournament's own name may say anything.
_TWIST = re.compile(r"(?:Short ?Deck|6\+|Showtime|Swap|Draw|Reshuffle|Split|Board) $", re.I)
_LIMITS = {"Pot Limit": "pot", "No Limit": "no", "Limit": "fixed", "Fixed Limit": "fixed"}
_CAP = re.compile(r"(\S+) Cap\b")
_CODE = re.compile(r"\b[A-Z]{3}\b")
_CODES = CODES | {"¥": "CNY"}

_TABLE = re.compile(r"Table '(.*)'(?: (\d\d?)-max)?(?:.*Seat #(\d\d?) is the button)?")
_SEAT = re.compile(r"Seat (\d\d?): (.+) \((\S+) in chips(.*)")
_STREET = re.compile(r"\*\*\* (?:(\w+) )?(?:PRE-?FLOP|FLOP|TURN|RIVER) \*\*\*")
_BOARD = re.compile(r"(?:(\w+) )?Board:? \[")
_POSTS: dict[str, Post] = {
    "small blind": "small blind",
    "big blind": "big blind",
    "button blind": "big blind",
    "ante": "ante",
    "small & big blinds": "small & big blinds",
    "missed blind": "dead blind",
    "dead blind": "dead blind",
    "straddle": "straddle",
}
_POST = re.compile(rf"(?:the )?({'|'.join(_POSTS)}) (\S+)")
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
_RUNS = ("FIRST", "SECOND", "THIRD", "FOURTH", "FIFTH")
_CUT_OFF = "the text stops before the hand's summary"


def _read(start: re.Match[str], lines: Lines) -> Record | Unread:
    first, last = lines[0][0], lines[-1][0]
    account = _Account(_site_of(start), start[2], first)
    hand = attempt(start[2], first, lambda: account.record(start, lines))
    if isinstance(hand, Unread) and hand.status != "skipped":
        is_summed_up = any(text.startswith("Total pot") for _, text in lines[:-1])
        if hand.reason == _CUT_OFF or (hand.line == last and not is_summed_up):
            return Unread(hand.hand, last, "unfinished", _CUT_OFF)
    return hand


SITE = TextSite("PokerStars, GGPoker", _START, "Poker", ("Table '",), _read)


class _Account(Account):
    def record(self, start: re.Match[str], lines: Lines) -> Record:
        # What GGPoker's cash-outs and insurance add to a player's winnings, or take away.
        self._side_bets: dict[str, int] = {}
        self._cancelled = self._play_money = False
        # Our own tables' text says where their rules and their chip differ from the site's.
        self._changes: dict[str, Any] = {}
        self._chip = 0
        self._awkward_names: list[str] = []
        if "Rs." in start.string:
            lines = [(number, with_rupee_signs(line)) for number, line in lines]
        top = [line for _, line in lines[: _MOST_HEADING_LINES + 1]]
        table = next((at for at, line in enumerate(top) if line.startswith("Table '")), 1)
        self.stakes, self.time = _read_heading(" ".join(top[:table])[start.end() :])
        self._read(lines[table:])
        if self._cancelled:
            raise Unfinished("the hand was cancelled")
        if self.total is None:
            raise Unfinished(_CUT_OFF)
        self._apply_sites_ways()
        record = build(self)
        if self._play_money:
            record = replace(record, currency=None)
        if self.rake and (self.pots or len(self.collected) > 1):
            rake = rake_by_pot(record, [pot // chip_of(record.unit) for pot in self.pots])
            return replace(record, setup=record.setup._replace(rake=rake))
        return record

    def _apply_sites_ways(self) -> None:
        stakes = self.stakes
        if self.site not in ("PokerStars", "GGPoker"):
            self.stakes = stakes._replace(game=as_dealt(self))
        # GGPoker pays tied hands up to five cents apart.
        if self.site == "GGPoker" and stakes.currency and len(self.collected) > 1:
            self.ties_apart = _NICKEL
        for name, change in self._side_bets.items():
            self.cashed_out[name] = self.collected.get(name, 0) + change
        if self._chip:
            common = gcd(finest_amount(self), self._chip)
            self.places = next(n for n in range(PLACES + 1) if not common % 10 ** (PLACES - n))
        is_old = stakes.currency and self.time and self.time.year <= _LAST_YEAR_OF_NICKELS
        if self._changes:
            self.rules = amended(RULES, self._changes)
        elif is_old and not gcd(stakes.big, self.rake, *self.collected.values()) % _NICKEL:
            self.rules = _NICKEL_RULES
        else:
            self.rules = RULES
        if stakes.tournament and folded_all_in(self):
            self.rules = amended(self.rules, {"all_in_muck": "preflop"})

    def _read(self, lines: Lines) -> None:
        read = self._seating
        for self.at, line in lines:
            self.text = line
            try:
                if not line.startswith("*** "):
                    read(line)
                elif line.startswith("*** SUMMARY"):
                    read = self._summary
                elif read != self._summary:
                    read = self._play
                    self._street(line)
            except OmahaError as error:
                raise BadLine(self.at, f"{line[:80]!r}: {error}") from None

    def _seating(self, line: str) -> None:
        if line.startswith("Seat ") and (seat := _SEAT.match(line)):
            name = seat[2].strip()
            self.sit(int(seat[1]), name, amount(seat[3]))
            if ": " in name or name != seat[2]:
                self._awkward_names = sorted([*self._awkward_names, name], key=len, reverse=True)
        elif not self.seats and (table := _TABLE.match(line)):
            self.table = table[1]
            self._play_money = "(Play Money)" in line[table.end(1) :]
            self.seat_count = int(table[2]) if table[2] else None
            self.button = int(table[3]) if table[3] else None
        else:
            self._play(line)

    def _street(self, line: str) -> None:
        if "[" in line:
            # Some Courchevel hands have two headings run together, each with the first card.
            cards = bracketed(line.rpartition("***")[2])
            if len(cards) > 1 and cards[0] == cards[1]:
                cards = cards[1:]
            size = 5 if "RIVER" in line else 4 if "TURN" in line else 3 if " FLOP" in line else 0
            run = _run(_STREET.match(line))
            self.events.append(Event("street", "", run, cards, line, self.at, size))

    def _play(self, line: str) -> None:
        name, _, deed = line.partition(": ")
        for awkward in self._awkward_names:
            if line.startswith(awkward) and (rest := line[len(awkward) :].lstrip())[:2] == ": ":
                name, deed = awkward, rest[2:]
                break
        if deed and name in self.seats:
            if bet := _bet_in(deed):
                self.act(bet[0], name, bet[1])
            else:
                self._deed(name, deed)
        elif line.startswith("Dealt to "):
            name, bracket, cards = line[9:].rpartition(" [")
            if bracket and (name := name.strip()) in self.seats and line[9:] not in self.seats:
                self.holes[name] = Event("dh", name, 0, bracketed("[" + cards), line, self.at)
        elif ' said, "' in line:
            return
        elif found := _UNCALLED.match(line):
            self.give_back(found[2], amount(found[1]))
        elif found := _COLLECTED.fullmatch(line):
            self.collect(found[1], amount(found[2]))
        elif found := _CASHED_OUT.match(line):
            self.add(self.cashed_out, found[1], amount(found[2]))
        elif found := _DROP.match(line):
            self.add_house_chips(amount(found[1]))
        elif line.startswith(("Hand cancelled", "Hand canceled")):
            self._cancelled = True
        elif deed.startswith(("folds", "checks", "calls ", "bets ", "raises ", "posts ")):
            raise OmahaError(f"{name[:40]} has no seat")

    def _deed(self, name: str, deed: str) -> None:
        word, _, rest = deed.partition(" ")
        if word == "folds":
            self.act("f", name)
            self.reveal(name, bracketed(rest))
        elif word in ("posts", "straddle"):
            self.post(name, *_post_in(deed))
        elif word == "shows":
            self.act("show", name, 0, bracketed(rest))
        elif word in ("mucks", "doesn't"):
            self.act("muck" if word == "mucks" else "hide", name)
        elif found := _SIDE_BET.match(deed):
            sign = -1 if found[1].lower().startswith("pay") else 1
            self.add(self._side_bets, name, sign * amount(found[2]))

    def _summary(self, line: str) -> None:
        if line.startswith("Seat "):
            if "[" in line or len(self.dealt_in) < len(self.seats):
                self._outcome(line)
        elif line.startswith(("Total pot ", "Total pot: ")) and self.total is None:
            self._totals(line)
        elif line.startswith("House rules: "):
            self._house_rules(line[13:])
        elif board := _BOARD.match(line):
            self.sum_up_board(bracketed(line), _run(board))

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
                self._chip = amount(value)
            elif name == "ties_apart":
                self.ties_apart = amount(value)
            else:
                self._changes[name] = int(value) if re.fullmatch("[0-9]", value) else value
        # Refused here, so that the error has this line.
        amended(HouseRules(), self._changes)

    def _outcome(self, line: str) -> None:
        seat, _, rest = line[5:].partition(": ")
        rest, number = rest.lstrip(), int(seat) if seat.isdecimal() and len(seat) < 3 else None
        for name, (at, _, _) in self.seats.items():
            if at == number and rest.startswith(name):
                outcome = rest[len(name) :]
                if "folded" in outcome:
                    self.dealt_in.add(name)
                if found := _REVEALED.search(outcome):
                    self.reveal(name, bracketed(found[1]))
                # A pot won by a player who cashed out is never collected.
                if name in self.cashed_out and (won := _WON.findall(outcome)):
                    self.collected[name] = sum(map(amount, won))


# The same few folds, calls and blinds make up most of a history.
@lru_cache(maxsize=4096)
def _bet_in(deed: str) -> tuple[str, int] | None:
    """The engine's verb and the amount. A fold that shows cards is left to the caller."""
    word, _, rest = deed.partition(" ")
    if deed == "folds" or word == "checks":
        return "f" if deed == "folds" else "cc", 0
    if word in ("calls", "bets"):
        return "cc" if word == "calls" else "cbr", amount(rest.partition(" ")[0])
    return ("cbr", amount(rest.partition("to ")[2].partition(" ")[0])) if word == "raises" else None


@lru_cache(maxsize=256)
def _post_in(deed: str) -> tuple[int, Post]:
    if not (post := _POST.match(deed.removeprefix("posts "))):
        raise OmahaError("this is no blind, ante or straddle")
    return amount(post[2]), _POSTS[post[1]]


def _run(found: re.Match[str] | None) -> int:
    return _RUNS.index(found[1]) if found and found[1] in _RUNS else 0


def _site_of(start: re.Match[str]) -> str:
    name = start[1].partition(".")[0]
    return "GGPoker" if name == "Poker" else name


def _read_heading(text: str) -> tuple[Stakes, datetime | None]:
    """`text` is what follows the hand's number."""
    if "{" in text:
        text = _CLUB.sub("", text)
    times = list(_TIME.finditer(text))
    if not times:
        return _stakes(text), None
    return _stakes(text[: times[0].start()]), _time(times[-1])


@lru_cache(maxsize=256)
def _stakes(text: str) -> Stakes:
    text = _MIXED.sub(" (", text)
    stakes = _STAKES.search(text)
    title = text[: stakes.start()] if stakes else text
    # The game comes last, after a tournament's name or a mix, which may mention any other.
    named = _GAME.search(title)
    if not named and _is_other_game(title):
        raise OtherGame(f"not Omaha: {title.strip(' -')}")
    if not stakes:
        raise OmahaError("the heading does not give the game and its stakes")
    tournament, cap = _TOURNAMENT.search(title), _CAP.search(text)
    if not named or not (game := _variant(named, bool(tournament))):
        raise OmahaError(f"the game is not one that we know: {title.strip(' -')[:80]}")
    family, limit, later = named[2], named[6], named[7]
    first = _LIMITS.get(limit, "no" if family == "NLO" else "pot")
    rest = "no" if limit == "(NL postflop)" else _LIMITS.get(later, first)
    code = _CODE.search(stakes[3].partition(")")[0])
    currency = None if stakes[1][0].isdigit() else _CODES.get(stakes[1][0], stakes[1][0])
    return Stakes(
        game,
        (first, rest, rest, rest),
        amount(stakes[1]),
        amount(stakes[2]),
        amount(cap[1]) if cap and not tournament else None,
        None if tournament else code[0] if code else currency,
        tournament[1] if tournament else None,
    )


def _is_other_game(title: str) -> bool:
    others = list(OTHER_GAME.finditer(title))
    if not others:
        return False
    # Only a tournament's name or a mix can mention Omaha without being a form of it.
    return not _OMAHA.search(title, others[-1].end() if "#" in title else title.rfind("(") + 1)


def _variant(named: re.Match[str], in_tournament: bool) -> Variant | None:
    before = named.string[: named.start()]
    if _TWIST.search(before) if in_tournament else before.rpartition("(")[2].strip():
        return None
    size, low = named[1] or named[3] or named[4], "-hilo" if named[5] else ""
    if named[2] == "Courchevel":
        return VARIANTS[f"courchevel{low}"] if size in (None, "5") else None
    return VARIANTS.get(f"omaha{'' if size in (None, '4') else size}{low}")


def _time(found: re.Match[str]) -> datetime | None:
    year, month, day, hour, minute, second = map(int, found.groups("0")[:6])
    try:
        return datetime(year, month, day, hour, minute, second, 0, _zone(found[7]))
    except ValueError:
        return None


@lru_cache(maxsize=16)
def _zone(name: str | None) -> tzinfo | None:
    if name == "ET":
        with suppress(ZoneInfoNotFoundError):
            return ZoneInfo("America/New_York")
    return UTC if name in ("UTC", "GMT") else None
