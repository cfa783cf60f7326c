"""The Winning Poker Network, such as Americas Cardroom, in its text since 2019."""

import re

from omahakit.errors import OmahaError
from omahakit.history.building.account import Account, Unfinished
from omahakit.history.building.games import stakes_of
from omahakit.history.building.patterns import Patterns, TextAccount, posts
from omahakit.history.building.settling import Ways
from omahakit.history.building.text import TextSite
from omahakit.history.building.times import time_in
from omahakit.history.building.tokens import currency_in, money
from omahakit.history.record import Record

_START = re.compile(r"(?<![A-Za-z] )(?:Game )?Hand #(?P<hand>\d+) ?- ")
_HEADING = re.compile(
    r"#\d+ ?- (?:.*?Tournament #(?P<tournament>\d+) ?- )?(?P<game>[^()]{1,60}\([^()]{1,40}\)) ?- "
    r"(?:Level \d+ ?\()?(?P<small>[^\s/()]+)/(?P<big>[^\s/()]+?)\)?(?: [^-]{0,40}| ?)- "
    r"(?P<time>[\d/]+ [\d:]+(?: UTC)?) (?P<table>.*?)(?: (?P<size>\d\d?)-max)?"
    r"(?: Seat #(?P<button>\d\d?) is the button|$)"
)


class _Wpn(TextAccount):
    SITE = "WPN"
    WAYS = Ways(uncalled_in_winnings=(False,))
    SEAT = re.compile(r"Seat (\d\d?): (.+) \(([^\s()]*\d)\)(?: [a-z ]+)?$")
    _reshuffles = False

    def read_heading(self, text: str) -> None:
        if not (found := _HEADING.search(text)):
            raise OmahaError("the heading does not give the game, its stakes and its table")
        self.stakes = stakes_of(
            found["game"],
            money(found["small"]),
            money(found["big"]),
            currency_in(found["big"]),
            found["tournament"],
        )
        self._reshuffles = "Reshuffle" in found["game"]
        self.time, self.table = (
            time_in(found["time"]),
            re.sub("^Table '(.*)'$", r"\1", found["table"]),
        )
        self.seat_count = int(found["size"]) if found["size"] else None
        self.button = int(found["button"]) if found["button"] else None

    def _post_dead(self, name: str, chips: int) -> None:
        big = max([chips for _, kind, chips in self.posts if kind == "big blind"], default=0)
        self.post(name, chips, "small & big blinds" if chips > big > 0 else "dead blind")

    def _cap(self, name: str, chips: int) -> None:
        """The cap is stated nowhere, but is all that this player has now put in."""
        self.put_in(name, chips)
        if self.stakes.cap is None:
            own = [(kind, chips) for poster, kind, chips in self.posts if poster == name]
            earlier = sum(chips for kind, chips in own if kind in ("ante", "dead blind"))
            bet = sum(chips for _, chips in own) - earlier
            for event in self.events:
                if event.verb == "street":
                    earlier, bet = earlier + bet, 0
                elif event.name == name:
                    bet = event.amount if event.verb == "cbr" else bet + event.amount
            self.stakes = self.stakes._replace(cap=earlier + bet)

    def _deal_run(self, size: int, run: int, text: str) -> None:
        self.deal_street(size, text, run)

    def _sum_up(self, pot: int, fees: str) -> None:
        self.charge(fees)
        self.total = pot + self.rake

    def finish(self) -> Record:
        if self.total is None:
            raise Unfinished("the text stops before the hand's summary")
        # A pot that nobody contests is won only in the summary.
        for name, chips in [won for won in self.retold if won[0] not in self.collected]:
            self.collect(name, chips)
        if self._reshuffles:
            self._forget_reshuffled_cards()
        return super().finish()

    def _forget_reshuffled_cards(self) -> None:
        """Folded cards go back into the deck, and no record can hold a card that is dealt twice."""
        seen = {card for event in (*self.events, *self.shows.values()) for card in event.cards}
        for event in self.events:
            hole = self.holes.get(event.name) if event.verb == "f" else None
            if hole and event.name not in self.shows and not seen.isdisjoint(hole.cards):
                self.hero = self.holes.pop(event.name).name

    DEEDS = Patterns(
        {
            r"folds": Account.fold,
            r"checks": Account.call,
            r"calls {amount}": Account.call,
            r"bets {amount}": Account.raise_to,
            r"raises \S+ to {amount}": Account.raise_to,
            r"caps {amount}": _cap,
            r"posts the small blind {amount}": posts("small blind"),
            r"posts the big blind {amount}": posts("big blind"),
            r"posts (?:the )?ante {amount}": posts("ante"),
            r"posts dead {amount}": _post_dead,
            r"(?:posts )?(?:the )?straddles? {amount}": posts("straddle"),
            r"posts {amount}": posts("late blind"),
            r"shows \[{cards}\]": Account.show,
            r"collected {amount} from": Account.collect,
        }
    )
    NOTICES = Patterns(
        {
            r"\*\*\* {street} \*\*\*{text}": TextAccount.deal_street,
            r"\*\*\* {street} {run} \*\*\*{text}": _deal_run,
            r"Dealt to {name} \[{cards}\]$": Account.hold,
            r"Uncalled bet \({amount}\) returned to {name}$": TextAccount.return_bet,
            r"Total pot {amount}{text}": _sum_up,
            r"Board \[{cards}\]": Account.sum_up_board,
            r"Seat {number}: {text}": TextAccount.outcome,
        }
    )
    OUTCOMES = Patterns(
        {
            r"showed \[{cards}\]": Account.show,
            r"mucked \[{cards}\]": Account.muck,
            r"won {amount}": Account.retell,
        }
    )


SITE = TextSite("WPN", _START, "Hand #", ("*** HOLE CARDS",), _Wpn.read)
