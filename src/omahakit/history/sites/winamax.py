"""Winamax."""

import re

from omahakit.errors import OmahaError
from omahakit.history.building.account import Account, Post
from omahakit.history.building.games import stakes_of
from omahakit.history.building.patterns import Patterns, TextAccount, posts
from omahakit.history.building.settling import Ways
from omahakit.history.building.text import TextSite
from omahakit.history.building.times import time_in
from omahakit.history.building.tokens import currency_in, money
from omahakit.history.record import Record

_START = re.compile(
    r"Winamax Poker - (?!Tournament summary)(?:.{0,200}?HandId: #(?P<hand>[\d-]*\d))?"
)
_HEADING = re.compile(r"HandId: #([\d-]+) - ([^()]{1,60}) \(([^()]{1,60})\) - (.*)")
_TABLE = re.compile(r"Table:? '(.*)' (\d\d?)-max(?: \((.*?)\))?(?: Seat #(\d\d?) is the button)?")
_TOURNAMENT = re.compile(r"\((\d+)\)#\d+$")


class _Winamax(TextAccount):
    SITE = "Winamax"
    WAYS = Ways(uncalled_in_winnings=(True,))
    SEAT = re.compile(r"Seat (\d\d?): (.+) \(([^\s(),]*)(?:, [^()]*)?\)$")
    _posting = True

    def read_heading(self, text: str) -> None:
        heading, table = _HEADING.search(text), _TABLE.search(text)
        if not heading or not table:
            raise OmahaError("the heading does not give the game, its stakes and its table")
        self.hand, self.time = heading[1], time_in(heading[4])
        self.table, self.seat_count = table[1], int(table[2])
        self.button = int(table[4]) if table[4] else None
        tournament = None
        if text.startswith("Winamax Poker - Tournament"):
            tournament = number[1] if (number := _TOURNAMENT.search(self.table)) else self.table
        # An ante comes before the blinds.
        small, big = map(money, ["0", *heading[3].split("/")][-2:])
        currency = currency_in(heading[3]) or ("EUR" if table[3] == "real money" else None)
        self.stakes = stakes_of(heading[2], small, big, currency, tournament)

    def post(self, name: str, chips: int, kind: Post) -> None:
        # A returning player's blinds may come as one large small blind, and a big blind of 0.
        if kind in ("small blind", "dead blind") and chips > self.stakes.big > 0:
            kind = "small & big blinds"
        if chips:
            super().post(name, chips, kind)

    def _raise(self, name: str, increase: int, total: int) -> None:
        if self._posting:
            # A returning player's two blinds, of which the dead one has a line of its own too.
            self.post(name, total - increase, "late blind")
        else:
            self.raise_to(name, total)

    def _start_betting(self) -> None:
        self._posting = False

    def _sum_up(self, pot: int, rake: int = 0) -> None:
        self.total, self.rake = pot + rake, rake

    def finish(self) -> Record:
        self._restore_small_blind()
        if any(seat == 0 for seat, _, _ in self.seats.values()):
            self.renumber({seat: seat + 1 for seat in range(100)})
        return super().finish()

    def _restore_small_blind(self) -> None:
        """In 2014, a dead small blind's line took the place of the live one's."""
        posters = {kind: name for name, kind, _ in reversed(self.posts)}
        if self.button is None or len(self.dealt_in) < 3 or "small blind" not in posters:
            return
        seats, button = self.seats, self.button
        first, second, *_ = sorted(self.dealt_in, key=lambda n: (seats[n][0] <= button, seats[n]))
        if second == posters.get("big blind") and posters["small blind"] != first:
            chips = next(chips for _, kind, chips in self.posts if kind == "small blind")
            self.posts.insert(0, (first, "small blind", chips))

    DEEDS = Patterns(
        {
            r"folds": Account.fold,
            r"checks": Account.call,
            r"calls {amount}": Account.call,
            r"bets {amount}": Account.raise_to,
            r"raises {amount} to {amount}": _raise,
            r"posts small blind {amount} out of position": posts("dead blind"),
            r"posts big blind {amount} out of position": posts("late blind"),
            r"posts small blind {amount}": posts("small blind"),
            r"posts big blind {amount}": posts("big blind"),
            r"posts ante {amount}": posts("ante"),
            r"(?:posts )?straddles? {amount}": posts("straddle"),
            r"shows \[{cards}\]": Account.show,
            r"collected {amount} from": Account.collect,
        }
    )
    NOTICES = Patterns(
        {
            r"\*\*\* PRE-FLOP": _start_betting,
            r"\*\*\* {street} \*\*\*:?{text}": TextAccount.deal_street,
            r"Dealt to {name} \[{cards}\]$": Account.hold,
            r"\S+ to Pot: total {amount}": Account.add_house_chips,
            r"Total pot {amount} \| (?:No rake|Rake {amount})": _sum_up,
            r"Board: \[{cards}\]": Account.sum_up_board,
            r"Seat {number}: {text}": TextAccount.outcome,
        }
    )
    OUTCOMES = Patterns({r"showed \[{cards}\]": Account.show, r"won {amount}": Account.retell})


SITE = TextSite("Winamax", _START, "Winamax", ("Table: '", "Table '"), _Winamax.read)
