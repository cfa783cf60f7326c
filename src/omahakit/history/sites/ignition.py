"""Ignition, Bovada and Bodog, where players are named by their positions."""

import re

from omahakit.cards.card import Cards
from omahakit.cards.variants import MOST_SEATS
from omahakit.errors import OmahaError
from omahakit.history.building.account import Account, Unfinished
from omahakit.history.building.games import stakes_of
from omahakit.history.building.patterns import Patterns, TextAccount, posts
from omahakit.history.building.settling import Ways, settle
from omahakit.history.building.showdown import show_known_hands
from omahakit.history.building.text import Lines, TextSite
from omahakit.history.building.times import time_in
from omahakit.history.building.tokens import listed, money
from omahakit.history.record import RakeScale, Record

_START = re.compile(r"(?:Ignition|Bovada|Bodog)\S{0,6}(?: UK| Canada)? Hand #C?(?P<hand>\d+)")
_HEADING = re.compile(r"#C?\d+:? (.{1,200}?) ?- (\d{4}-.*)")
_TABLE = re.compile(r"(?:TBL|Zone Poker ID)#(\w+),?")
_TOURNAMENT = re.compile(r"Tournament #(\d+)")
_NOT_THE_GAME = re.compile(r"(?:Normal|Turbo|Hyper\w*)? ?-? ?Level \d.*|Zone ?Poker")
_STAKES = re.compile(r"Level \d+ \(([\d,]+)/([\d,]+)\)|Stakes: (\$[\d.,]*\d)-(\$[\d.,]*\d)")
_OWNER = re.compile(r"(?:Seat.\d{1,5}: )?[\w +]+?\s*\[ME\]")
_AMOUNT = re.compile(r"(?<!\S)\$?\d[\d,.]*(?!\S)")
_HOLE = re.compile(r"\[((?:\w\w ){3,5}\w\w) *[-\]]")
_HERO = "Hero"


class _Ignition(TextAccount):
    SITE = "Ignition"
    WAYS = Ways(uncalled_in_winnings=(False,), scale=RakeScale(4.5, 5.5))
    SEAT = re.compile(r"Seat ([0-9]{1,5}): (.+) \((\S+) in chips\)")
    AFTER_NAME = " :"
    _states_rake = False

    def record(self, lines: Lines) -> Record:
        return super().record([(number, _with_hero(line)) for number, line in lines])

    def read_heading(self, text: str) -> None:
        if not (heading := _HEADING.search(text)):
            raise OmahaError("the heading does not give the game and its time")
        title, stakes = heading[1], _STAKES.search(text)
        table, tournament = _TABLE.search(title), _TOURNAMENT.search(title)
        small, big = [money(n) for n in stakes.groups() if n] if stakes else (0, 0)
        game = _NOT_THE_GAME.sub(" ", _TOURNAMENT.sub("", _TABLE.sub("", title)))
        # Later tournaments give their speed in place of the limit.
        game += " Pot Limit" * ("limit" not in game.lower())
        self.stakes = stakes_of(game, small, big, None, tournament and tournament[1])
        self.time, self.table = time_in(heading[2]), table[1] if table else ""
        self.anonymous, self.hero = True, _HERO
        self._showing: list[str] = []

    def read_line(self, line: str) -> None:
        if not self.seats and "($" in line and not self.stakes.tournament:
            self.stakes = self.stakes._replace(currency="USD")
        super().read_line(line)

    def _set_button(self, name: str, seat: int | None = None) -> None:
        self.button = self.seats[name][0] if seat is None else seat

    def _show_down(self, name: str) -> None:
        """The line has the best five cards. The hole cards are in the deal or the summary."""
        self._showing.append(name)

    def _sum_up(self, total: int, rake: int | None = None) -> None:
        self.total, self.rake, self._states_rake = total, rake or 0, rake is not None

    def _sum_up_board(self, cards: Cards) -> None:
        if any(event.verb == "street" for event in self.events):
            self.sum_up_board(cards)
        else:
            self.unmarked_board = cards

    def _outcome(self, seat: int, text: str) -> None:
        for name, (number, _, _) in self.seats.items():
            if number == seat:
                if name in self._showing and (hole := _HOLE.search(text)):
                    self.show(name, listed(hole[1]))
                if name in self.collected:
                    for won in _AMOUNT.findall(re.sub(r"\[.*?\]", "", text)):
                        self.retell(name, money(won))

    def finish(self) -> Record:
        if self.total is None:
            raise Unfinished("the text stops before the hand's summary")
        # A large tournament numbers its entrants, and lists them in their order round the table.
        if any(seat > MOST_SEATS for seat, _, _ in self.seats.values()):
            self.renumber({seat: at for at, (seat, _, _) in enumerate(self.seats.values(), 1)})
        show_known_hands(self)
        return settle(self, self.WAYS._replace(scale=None) if self._states_rake else self.WAYS)

    DEEDS = Patterns(
        {
            r"Card dealt to a spot \[{cards}\]": Account.hold,
            r"(?i)folds?\b": Account.fold,
            r"(?i)checks?\b": Account.call,
            r"(?i)calls?(?: ?\(\w+\))? {amount}": Account.call,
            r"(?i)(?:bets?|raises?|all-in\(raise[\w-]*\))(?: ?\(\w+\))? (?:\S+ to )?{amount}": (
                Account.raise_to
            ),
            r"(?i)all-in(?: ?\(\w+\))? {amount}": Account.put_in,
            r"(?i)(?:ante/)?small blind {amount}": posts("small blind"),
            r"(?i)big blind(?:/bring in)? {amount}": posts("big blind"),
            r"(?i)ante chip {amount}": posts("ante"),
            r"(?i)posts? chip {amount}": posts("late blind"),
            r"(?i)posts? dead chip {amount}": posts("small & big blinds"),
            r"Set dealer[^\[]*(?:\[{number}\])?": _set_button,
            r"Return uncalled portion of bet {amount}": Account.give_back,
            r"Showdown": _show_down,
            r"Mucks(?: \[{cards}\])?": Account.muck,
            r"(?i)hand result(?:-side pot)? {amount}": Account.collect,
        }
    )
    NOTICES = Patterns(
        {
            r"\*\*\* {street} \*\*\*{text}": TextAccount.deal_street,
            r"Total Pot ?\({amount}\)(?: \| Rake ?\({amount}\))?": _sum_up,
            r"Board \[{cards}\]": _sum_up_board,
            r"Seat.{number}: {text}": _outcome,
        }
    )


def _with_hero(line: str) -> str:
    """The owner is the one player who can be followed from hand to hand, so gets one name."""
    if "[ME]" in line and (owner := _OWNER.match(line)):
        seat = owner[0].rpartition(": ")
        return f"{seat[0]}{seat[1]}{_HERO} {line[owner.end() :].lstrip()}"
    return line


SITE = TextSite("Ignition", _START, "Hand #", ("*** HOLE CARDS",), _Ignition.read)
