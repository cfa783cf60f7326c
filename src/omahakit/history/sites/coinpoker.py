"""CoinPoker."""

import re
from copy import deepcopy

from msgspec import structs

from omahakit.cards.card import Cards
from omahakit.errors import OmahaError
from omahakit.history.building.account import Account, Unfinished
from omahakit.history.building.cash_outs import with_unnamed_cash_outs
from omahakit.history.building.games import stakes_of
from omahakit.history.building.patterns import Patterns, TextAccount, posts
from omahakit.history.building.settling import Ways, settle
from omahakit.history.building.text import TextSite
from omahakit.history.building.times import time_in
from omahakit.history.building.tokens import money
from omahakit.history.checking import replay_hand
from omahakit.history.record import Record

_START = re.compile(r"CoinPoker Hand #(?P<hand>\d+):")
_HEADING = re.compile(r"#\d+: (.{1,200}?) ?\(([^\s/()]+)/([^\s/()]+)[^()]*\)(.*)")
_TOURNAMENT = re.compile(r"Tournament (?:#(\d+)|'.*?' '(\d+)')")
_TABLE = re.compile(
    r"(?:Table|Tournament '.*?') '(.*)' (\d\d?)-max(?: Seat #(\d\d?) is the button)?"
)
_HASH = re.compile(r"Hero|[0-9a-f]{8}")


class _CoinPoker(TextAccount):
    SITE = "CoinPoker"
    WAYS = Ways(uncalled_in_winnings=(False,))
    SEAT = re.compile(r"Seat (\d\d?): (.+) \((\S+) in chips.*")
    AFTER_NAME = ""
    _splash = 0

    def read_heading(self, text: str) -> None:
        heading, table = _HEADING.search(text), _TABLE.search(text)
        if not heading or not table:
            raise OmahaError("the heading does not give the game, its stakes and its table")
        title, small, big, rest = heading.groups()
        tournament = _TOURNAMENT.search(text)
        number = tournament and (tournament[1] or tournament[2])
        game = title.rpartition(", ")[2]
        self.stakes = stakes_of(game, money(small), money(big), "USDT", number)
        self.time, self.table, self.seat_count = time_in(rest), table[1], int(table[2])
        self.button = int(table[3]) if table[3] else None

    def _deal_run(self, run: int, size: int, text: str) -> None:
        self.deal_street(size, text, run)

    def _sum_up_run(self, run: int, cards: Cards) -> None:
        self.sum_up_board(cards, run)

    def _drop(self, chips: int) -> None:
        """A splash is in the total, but is paid apart from the pot."""
        self._splash += chips

    def _sum_up(self, total: int, fees: str) -> None:
        self.charge(fees)
        self.total = total - self._splash

    def finish(self) -> Record:
        if self.total is None:
            raise Unfinished("the text stops before the hand's summary")
        self.anonymous = all(map(_HASH.fullmatch, self.seats))
        self._count_in("late blind")
        if any(kind == "straddle" for _, kind, _ in self.posts):
            # A straddler's totals may leave the post out too. The pot tells.
            as_written = deepcopy(self)
            if (
                self._count_in("straddle")
                and replay_hand(record := as_written._settled()).status == "ok"
            ):
                return record
        return self._settled()

    def _settled(self) -> Record:
        return with_unnamed_cash_outs(self, lambda account: settle(account, self.WAYS))

    def _count_in(self, post: str) -> bool:
        """Add such a post to its poster's first-round totals. Whether there were any."""
        posted = {name: chips for name, kind, chips in self.posts if kind == post}
        found = False
        for at, event in enumerate(self.events):
            if event.verb == "street":
                break
            if event.verb == "cbr" and event.name in posted:
                self.events[at] = structs.replace(event, amount=event.amount + posted[event.name])
                found = True
        return found

    DEEDS = Patterns(
        {
            r": folds": Account.fold,
            r": checks": Account.call,
            r": calls {amount}": Account.call,
            r": (?:bets|raises \S+ to) {amount}": Account.raise_to,
            r": ALLIN {amount}": Account.put_in,
            r": posts small blind {amount}": posts("small blind"),
            r": posts big blind {amount}": posts("big blind"),
            r": posts (?:the )?ante {amount}": posts("ante"),
            r": (?i:straddles?) {amount}": posts("straddle"),
            r": AUTOBB {amount}": posts("late blind"),
            r": RETURN {amount}": Account.give_back,
            r": shows \[{cards}\]": Account.show,
            r"collected {amount} from": Account.collect,
        }
    )
    NOTICES = Patterns(
        {
            r"\*\*\* {street} \*\*\*{text}": TextAccount.deal_street,
            r"\*\*\* {run} {street} \*\*\*{text}": _deal_run,
            r"Dealt to {name}(?: \[{cards}\])?$": Account.hold,
            r"Uncalled bet \({amount}\) returned to {name}$": TextAccount.return_bet,
            r"(?:\w+ )?SPLASH dropped {amount}": _drop,
            r"Total pot {amount}{text}": _sum_up,
            r"Board \[{cards}\]": Account.sum_up_board,
            r"{run} Board \[{cards}\]": _sum_up_run,
            r"Seat {number}: {text}": TextAccount.outcome,
        }
    )
    OUTCOMES = Patterns({r"won \({amount}\)": Account.retell})


SITE = TextSite("CoinPoker", _START, "CoinPoker", ("Table '",), _CoinPoker.read)
