"""888poker, and its other skins on the Pacific network."""

import re

from omahakit.errors import OmahaError
from omahakit.history.building.account import Account
from omahakit.history.building.games import stakes_of
from omahakit.history.building.patterns import Patterns, TextAccount, posts
from omahakit.history.building.settling import Ways
from omahakit.history.building.text import Lines, TextSite
from omahakit.history.building.times import time_in
from omahakit.history.building.tokens import currency_in, money
from omahakit.history.record import RakeScale, Record

_START = re.compile(r"\*{5} (?!Betfair)[\w. ]{1,40} Hand History for Game (?P<hand>\d+)")
_HEADING = re.compile(r"\*{5} ([^*/]{1,30})/([^*/]{1,30}) Blinds (.{1,60}?) - \*\*\* (.*)")
_TABLE = re.compile(
    r"(?:Tournament #(\d+).*? - )?Table (.*?)(?: (\d\d?) Max)? ?\((Real|Practice|Play)[^()]*\)"
)
_BUTTON = re.compile(r"Seat (\d\d?) is the button")
# The client translates ranks: Swedish, Dutch, German and Russian. V is told by the locale.
_RANKS = {
    "E": "A", "Kn": "J", "D": "Q", "B": "J", "H": "K", "R": "K",
    "Т": "A", "К": "K", "Д": "Q", "В": "J",
}  # fmt: skip
_FOREIGN_CARD = re.compile(rf"(?<=[\[,] )({'|'.join(_RANKS)}|V)(?=[cdhs]\b)")
_DEAL = "** Dealing down cards"


class _Pacific(TextAccount):
    SITE = "888poker"
    WAYS = Ways(uncalled_in_winnings=(False,), scale=RakeScale(4.5, 6.7))
    SEAT = re.compile(r"Seat (\d\d?): (.+) \( ?([^()]*\d[^()]*)\)$")

    def record(self, lines: Lines) -> Record:
        # Whoever declines a blind is said to fold, before the deal.
        deal = next((at for at, (_, line) in enumerate(lines) if line.startswith(_DEAL)), 0)
        posting = [line for line in lines[:deal] if not line[1].endswith(" folds")]
        return super().record(posting + lines[deal:])

    def read_heading(self, text: str) -> None:
        heading = _HEADING.search(text)
        if not heading or not (table := _TABLE.search(heading[4])):
            raise OmahaError("the heading does not give the game, its stakes and its table")
        small, big, game, rest = heading.groups()
        currency = currency_in(big) if table[4] == "Real" else None
        game = game.removesuffix(" Jackpot table")
        self.stakes = stakes_of(game, money(small), money(big), currency, table[1])
        self.time, self.table = time_in(rest), table[2]
        self.seat_count = int(table[3]) if table[3] else None
        self.button = int(button[1]) if (button := _BUTTON.search(rest)) else None
        # The Dutch queen is the French jack, and only the French put the symbol last.
        self._ranks = _RANKS | {"V": "Q" if big[-1].isdigit() else "J"}

    def read_line(self, line: str) -> None:
        if "[ " in line:
            line = _FOREIGN_CARD.sub(lambda rank: self._ranks[rank[1]], line)
        super().read_line(line)

    def _post_dead(self, name: str, dead: int, live: int = 0) -> None:
        self.post(name, dead, "dead blind")
        self.post(name, live, "late blind")

    DEEDS = Patterns(
        {
            r"folds": Account.fold,
            r"checks": Account.call,
            r"calls \[{spaced_amount}\]": Account.call,
            r"(?:bets|raises) \[{spaced_amount}\]": Account.put_in,
            r"posts small blind \[{spaced_amount}\]": posts("small blind"),
            r"posts big blind \[{spaced_amount}\]": posts("big blind"),
            r"posts ante \[{spaced_amount}\]": posts("ante"),
            r"posts straddle \[{spaced_amount}\]": posts("straddle"),
            r"posts dead (?:big )?blind \[{spaced_amount}(?:\+{spaced_amount})?\]": _post_dead,
            r"shows \[{cards}\]": Account.show,
            r"mucks \[{cards}\]": Account.muck,
            r"collected \[{spaced_amount}\]": Account.collect,
        }
    )
    NOTICES = Patterns(
        {
            r"\*\* Dealing {street} \*\*{text}": TextAccount.deal_street,
            r"Dealt to {name} \[{cards}\]$": Account.hold,
        }
    )


SITE = TextSite("888poker", _START, "Hand History", ("Total number of players",), _Pacific.read)
