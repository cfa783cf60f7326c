"""Reads a hand's lines by a site's patterns."""

import re
from collections.abc import Callable, Mapping
from functools import lru_cache
from typing import Any, ClassVar

from omahakit.errors import OmahaError
from omahakit.history.building.account import BOARD_SIZES, Account, OtherGame, Post, Unfinished
from omahakit.history.building.builder import attempt
from omahakit.history.building.games import OTHER_GAME
from omahakit.history.building.settling import Ways, settle
from omahakit.history.building.text import Lines
from omahakit.history.building.tokens import listed, money
from omahakit.history.record import BadLine, Record, Unread

Handler = Callable[..., None]
_RUNS = ("FIRST", "SECOND", "THIRD")
# What each {part} of a pattern matches, and what the handler is given for it.
_PARTS: dict[str, tuple[str, Callable[[str], Any]]] = {
    "amount": (r"[^\s()\[\]|]{1,30}", money),
    "spaced_amount": (r"[^()\[\]+]{1,40}", money),
    "cards": (r"[^\[\]]{0,60}", listed),
    "street": (r"(?i:flop|turn|river)", lambda street: BOARD_SIZES[street.lower()]),
    "run": (r"FIRST|SECOND|THIRD|[1-3]", lambda run: _RUNS.index(run) if run[1:] else int(run) - 1),
    "number": (r"[0-9]{1,5}", int),
    "name": (r".{1,80}?", str.strip),
    "text": (r".*", str),
}
_PART = re.compile(rf"\{{({'|'.join(_PARTS)})\}}")
_LONGEST_HEADING = 600
_OMAHA = re.compile("omaha|[PN]LO", re.I)
_OUTCOME = re.compile(r"\b(?:showed|mucked|won)\b")
_UNSEATED = re.compile(
    r"([^:]{1,80}?) ?:? (?:folds|checks|(?:calls|bets|raises|posts) .*\d.*)", re.I
)


class Patterns:
    """The first pattern that matches the start of a text has its handler called with its parts."""

    def __init__(self, handlers: Mapping[str, Handler]) -> None:
        self._patterns = [
            (
                re.compile(_PART.sub(lambda part: f"({_PARTS[part[1]][0]})", pattern)),
                [_PARTS[part][1] for part in _PART.findall(pattern)],
                handler,
            )
            for pattern, handler in handlers.items()
        ]
        # The same few folds, calls and blinds make up most of a history.
        self.find = lru_cache(maxsize=2048)(self._find)

    def _find(self, text: str) -> tuple[Handler, list[Any]] | None:
        for pattern, readers, handler in self._patterns:
            if found := pattern.match(text):
                parts = zip(readers, found.groups(), strict=True)
                return handler, [read(part) for read, part in parts if part is not None]
        return None


def posts(kind: Post) -> Handler:
    def post(account: Account, name: str, chips: int) -> None:
        # After the pot is paid, this is the start of a hand that has lost its heading.
        if not account.awards and not account.retold:
            account.post(name, chips, kind)

    return post


class TextAccount(Account):
    """A site gives its patterns and its `Ways`, and reads its own heading."""

    SITE: ClassVar[str]
    WAYS: ClassVar[Ways]
    # With the seat, the name and the stack.
    SEAT: ClassVar[re.Pattern[str]]
    # What follows a player's name and `AFTER_NAME`, and the lines that start with no name.
    DEEDS: ClassVar[Patterns]
    NOTICES: ClassVar[Patterns]
    # What a summary says of a seat, from the word "showed", "mucked" or "won".
    OUTCOMES: ClassVar[Patterns]
    AFTER_NAME: ClassVar[str] = " "

    @classmethod
    def read(cls, start: re.Match[str], lines: Lines) -> Record | Unread:
        hand, line = start["hand"] or "?", lines[0][0]
        return attempt(hand, line, lambda: cls(cls.SITE, hand, line).record(lines))

    def read_heading(self, text: str) -> None:
        """Everything above the seats, as one line, since mail wraps long ones."""
        raise NotImplementedError

    def finish(self) -> Record:
        return settle(self, self.WAYS)

    def record(self, lines: Lines) -> Record:
        seats = next((at for at, (_, line) in enumerate(lines) if self.SEAT.match(line)), 0)
        if not seats:
            raise Unfinished("the text stops before the players' seats")
        heading = " ".join([line for _, line in lines[:seats]])[:_LONGEST_HEADING]
        # Other games' headings have forms of their own, which no site's patterns need to know.
        if (other := OTHER_GAME.search(heading)) and not _OMAHA.search(heading):
            raise OtherGame(f"not Omaha: {other[0]}")
        self.read_heading(heading)
        self._starts: list[tuple[str, str]] = []
        for self.at, self.text in lines[seats:]:
            try:
                self.read_line(self.text)
            except OmahaError as error:
                if self.at == lines[-1][0] and not self.collected:
                    raise Unfinished("the text stops in the middle of a line") from None
                raise BadLine(self.at, f"{self.text[:80]!r}: {error}") from None
        return self.finish()

    def read_line(self, line: str) -> None:
        if not self.dealt_in and (seat := self.SEAT.match(line)):
            self.sit(int(seat[1]), seat[2].strip(), money(seat[3]) if seat[3] else 0)
            return
        if len(self._starts) != len(self.seats):
            # One name may be the start of another.
            names = sorted(self.seats, key=len, reverse=True)
            self._starts = [(name + self.AFTER_NAME, name) for name in names]
        is_players = False
        for start, name in self._starts:
            if line.startswith(start):
                is_players = True
                if deed := self.DEEDS.find(line[len(start) :].lstrip()):
                    deed[0](self, name, *deed[1])
                    return
        if notice := self.NOTICES.find(line):
            notice[0](self, *notice[1])
        elif not is_players and (unseated := _UNSEATED.fullmatch(line)):
            self.pass_over(unseated[1])

    def pass_over(self, name: str) -> None:
        """An action by someone with no seat, unless it is a seated player's chat."""
        if name not in self.seats:
            raise OmahaError(f"{name[:40]} has no seat")

    def deal_street(self, size: int, text: str, board: int | None = None) -> None:
        """`text` has the cards in one or more pairs of brackets."""
        self.deal(size, listed(text.replace("[", " ").replace("]", " ")), board)

    def return_bet(self, chips: int, name: str) -> None:
        self.give_back(name, chips)

    def charge(self, fees: str) -> None:
        """The rake and any other fees, each after a bar and ending in its amount."""
        self.rake = sum(money(fee.split()[-1]) for fee in fees.split("|")[1:] if fee.strip())

    def outcome(self, seat: int, text: str) -> None:
        """A summary's line for one seat."""
        for name, (number, _, _) in self.seats.items():
            if number == seat and text.startswith(name):
                words = text[len(name) :]
                for word in _OUTCOME.finditer(words):
                    if found := self.OUTCOMES.find(words[word.start() :]):
                        found[0](self, name, *found[1])
