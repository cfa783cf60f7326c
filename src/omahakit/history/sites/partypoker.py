"""partypoker and bwin: the old text with square brackets, and the one since 2023 with round."""

import re

from omahakit.errors import OmahaError
from omahakit.history.building.account import Account, Post
from omahakit.history.building.games import stakes_of
from omahakit.history.building.patterns import Patterns, TextAccount, posts
from omahakit.history.building.settling import Ways, settle
from omahakit.history.building.text import Lines, TextSite
from omahakit.history.building.times import time_in
from omahakit.history.building.tokens import currency_in, listed, money
from omahakit.history.record import RakeScale, Record

_START = re.compile(r"\*{5} Hand History [Ff]or Game (?P<hand>\w+)")
_HEADING = re.compile(
    r"\*{5} ([^*]{1,200}?) ?- ?(?:Mon|Tue|Wed|Thu|Fri|Sat|Sun)(.*?\d{4}) Table (.*)"
)
_TOURNAMENT = re.compile(r"Trny: ?(\d+)|Tournament #(\d+)")
_BLINDS = re.compile(
    r"(?:^|\()\D?(\d[\d,. ]*)/\D?(\d[\d,. ]*)(?:-(\d[\d,. ]*))?(?<=[\d ])(?![\d,.K])"
)
# What is left of the title is the game. An old cash heading has only the buy-in.
_NOT_THE_GAME = re.compile(
    r"\S+ (?:[A-Z]{3} )?Buy-in.*|(?:Freeroll|Trny:|\([MS]TT).*|^\S*\d\S* (?:[A-Z]{3} |play )?"
)
_TABLE = re.compile(r"(.*?) ?\( ?(Real|Play) Money ?\)")
_BUTTON = re.compile(r"Seat (\d\d?) is the button")
_PLAYERS = re.compile(r"Total number of players ?: \d\d?/(\d\d?)")
_POT = re.compile(r"(?:Main|Side) Pot[^:]{0,4}: (\S+)")
_RAKE = re.compile(r"(?:Rake|Jackpot[\w ]{0,20}|Fee): (\S+)")
_BALANCE = re.compile(r"bet (\S+), collected (\S+), net ([+-])?([^\s\[]+)")
_SHOWN = re.compile(r"\[([^\[\]]*)\]")
_CHIPS = r" ?[\[(]{spaced_amount}[\])]"


class _Party(TextAccount):
    SITE = "partypoker"
    WAYS = Ways(uncalled_in_winnings=(True,), scale=RakeScale(4.5, 6.7))
    SEAT = re.compile(r"[Ss]eat ?(\d\d?): (.+) \( ?([^()]*\d[^()]*)\)$")
    _states_rake = _has_side_pots = False

    def record(self, lines: Lines) -> Record:
        whole: Lines = []
        for number, line in lines:
            # Mail wraps a balance's long line, which ends with the cards shown.
            if whole and " balance " in whole[-1][1] and " balance " not in line:
                whole[-1] = whole[-1][0], f"{whole[-1][1]} {line}"
            else:
                whole.append((number, line))
        return super().record(whole)

    def read_heading(self, text: str) -> None:
        heading = _HEADING.search(text)
        if not heading or not (table := _TABLE.match(heading[3])):
            raise OmahaError("the heading does not give the game and its table")
        title, tournament = heading[1].strip(), _TOURNAMENT.search(heading[1])
        blinds = _BLINDS.search(title)
        small, big, self._ante = [money(n) for n in blinds.groups("0")] if blinds else (0, 0, 0)
        self._blinds = small, big
        self.stakes = stakes_of(
            _NOT_THE_GAME.sub("", title),
            small,
            big,
            currency_in(title),
            tournament and (tournament[1] or tournament[2]),
        )
        self._is_for_money = table[2] == "Real" and not tournament
        self.time, self.table = time_in(heading[2]), " ".join(table[1].split())
        self.button = int(found[1]) if (found := _BUTTON.search(heading[3])) else None
        self.seat_count = int(found[1]) if (found := _PLAYERS.search(heading[3])) else None

    def read_line(self, line: str) -> None:
        if not self.seats:
            currency = self.stakes.currency or currency_in(line.rpartition("(")[2])
            self.stakes = self.stakes._replace(currency=currency if self._is_for_money else None)
        super().read_line(line)

    def _note_side_pot(self) -> None:
        self._has_side_pots = True

    def _sum_up(self) -> None:
        self._states_rake = True
        self.rake = sum(map(money, _RAKE.findall(self.text)))
        pots = _POT.findall(self.text)
        if len(pots) == 1 and not self._has_side_pots:
            self.total = money(pots[0]) + self.rake

    def _balance(self, name: str, text: str) -> None:
        if found := _BALANCE.search(text):
            bet, collected, net = money(found[1]), money(found[2]), money(found[4])
            again = bet + (-net if found[3] == "-" else net)
            if name not in self.cashed_out:
                self.collect(name, collected)
                self.retell(name, again)
            elif not self.cashed_out[name] <= collected == again:
                raise OmahaError("this disagrees with the amount of the cash-out")
        elif found := re.search(r"collected ([^\s,\[]+(?:,\d[^\s,\[]*)*)", text):
            self.collect(name, money(found[1]))
        if shown := _SHOWN.search(text):
            (self.reveal if "(folded)" in text else self.show)(name, listed(shown[1]))

    def _cash_out(self, name: str, chips: int) -> None:
        self.cashed_out[name] = chips
        self.dealt_in.add(name)

    def finish(self) -> Record:
        if self.stakes.tournament:
            self._post_unwritten_blinds()
        self.anonymous = self._states_rake and all(
            re.fullmatch(r"Hero|Player\d+", name) for name in self.seats
        )
        return settle(self, self.WAYS._replace(scale=None) if self._states_rake else self.WAYS)

    def _post_unwritten_blinds(self) -> None:
        """Old tournaments have no lines for them."""
        if any(kind != "ante" for _, kind, _ in self.posts) or self.button is None:
            return
        seats, button = self.seats, self.button
        names = sorted(seats, key=lambda name: (seats[name][0] <= button, seats[name]))
        if self._ante and not self.posts:
            for name in names:
                self.post(name, self._ante, "ante")
        small, big = self._blinds
        if self.stakes.limit[0] == "fixed":
            small, big = small // 2, small
        kinds: list[tuple[int, Post]] = [(small, "small blind"), (big, "big blind")]
        for name, post in zip(names[::-1] if len(names) == 2 else names, kinds, strict=False):
            self.post(name, *post)

    DEEDS = Patterns(
        {
            r"folds": Account.fold,
            r"checks": Account.call,
            r"calls" + _CHIPS: Account.call,
            r"raises \S+ to {amount}": Account.raise_to,
            r"(?:bets|raises|is all-[Ii]n ?)" + _CHIPS: Account.put_in,
            r"posts small blind" + _CHIPS: posts("small blind"),
            r"posts big blind" + _CHIPS: posts("big blind"),
            r"posts big blind \+ dead" + _CHIPS: posts("small & big blinds"),
            r"posts ante(?: of)?" + _CHIPS: posts("ante"),
            r"(?:posts )?straddles?" + _CHIPS: posts("straddle"),
            r"shows ?\[{cards}\]": Account.show,
            r"doesn't show ?\[{cards}\]": Account.muck,
            r"wins Lo \({spaced_amount}\)": Account.collect,
            r"wins +(?=\S*\d){amount}(?: [A-Z]{3}| chips)?\.?(?: from| with|$)": Account.collect,
            r"Cashout Amount is {amount}": _cash_out,
            r"(?:Cashed out +)?balance {text}": _balance,
        }
    )
    NOTICES = Patterns(
        {
            r"\*\* Dealing {street} \*\*[ :]*{text}": TextAccount.deal_street,
            r"Dealt to {name} \[{cards}\]$": Account.hold,
            r"Creating Side Pot": _note_side_pot,
            r"Main Pot: ": _sum_up,
            r"Board: \[{cards}\]": Account.sum_up_board,
        }
    )


SITE = TextSite("partypoker", _START, "Hand History", ("Total number of players",), _Party.read)
