"""What a PokerNow log tells beyond any one hand."""

import re
from collections.abc import Iterator

from omahakit.history.building.tokens import amount
from omahakit.history.sites.pokernow.account import is_tournament
from omahakit.history.sites.pokernow.entries import (
    AMOUNT,
    OWN_CARDS,
    name_and_id,
    seats_in,
    shown_in,
)
from omahakit.history.sites.pokernow.rows import STACKS, Log, Row

_CARD = re.compile(r"\w+[♠♥♦♣]")
_BLIND_CHANGE = re.compile(rf"The game's (small|big) blind was changed from {AMOUNT} to {AMOUNT}")
_WHOLE_BLIND = re.compile(rf'(".*?") posts a (small|big) blind of {AMOUNT}')


class Survey:
    def __init__(self, log: Log) -> None:
        # For a hand in which a blind is short or absent. To begin with, the first that are given.
        self._blinds: dict[str, int] = {}
        self._first_names: dict[str, str] = {}
        # A log gives its owner's cards without their name, which must be told from who shows them.
        self._proved: set[str] = set()
        self._possible: set[str] | None = None
        # The blinds that each hand leaves, by its first line, where it changes them.
        self._later: dict[int, dict[str, int]] = {}
        latest: dict[str, str] = {}
        changes = []
        for rows in log.hands():
            self._look_for_owner(rows)
            for which, before, after in _blinds_in(rows):
                if before == after == latest.get(which):
                    continue
                latest[which] = after
                self._later.setdefault(rows[0][0], {})[which] = amount(after)
                self._blinds.setdefault(which, amount(before))
                if which == "big" and before != after and "." not in before + after:
                    changes.append((int(before), int(after)))
        self.is_tournament = is_tournament(changes)

    def _look_for_owner(self, rows: list[Row]) -> None:
        own, seated, shown = None, [], {}
        for _, entry, _ in rows:
            if entry.startswith(OWN_CARDS):
                own = set(_CARD.findall(entry))
            elif entry.startswith(STACKS):
                seated = [player for _, player, _ in seats_in(entry)]
            elif " shows a " in entry and (show := shown_in(entry)):
                shown[show[0]] = set(_CARD.findall(show[1]))
        if own and seated:
            self._proved |= {self._person(player) for player, cards in shown.items() if cards & own}
            could = {self._person(player) for player in seated if shown.get(player, own) & own}
            self._possible = could if self._possible is None else self._possible & could

    def _person(self, player: str) -> str:
        """The same after a change of name, or of the device that the id belongs to."""
        name, known_by = name_and_id(player)
        return self._first_names.setdefault(known_by, name)

    def is_owner(self, player: str) -> bool:
        person = self._person(player)
        return person in self._proved if self._proved else self._possible == {person}

    @property
    def blinds(self) -> tuple[int, int]:
        return self._blinds.get("small", 0), self._blinds.get("big", 0)

    def move_past(self, rows: list[Row]) -> None:
        """Keep the blinds that these rows leave, whatever their game."""
        self._blinds |= self._later.get(rows[0][0], {})


def _blinds_in(rows: list[Row]) -> Iterator[tuple[str, str, str]]:
    """Which blind, and its size before and after, for each change and each post in full."""
    stacks = ""
    for _, entry, _ in rows:
        if " blind " not in entry:
            stacks = entry if entry.startswith(STACKS) else stacks
        elif found := _WHOLE_BLIND.fullmatch(entry):
            # Not every log says that a blind is all-in.
            if f"{found[1]} ({found[3]})" not in stacks:
                yield found[2], found[3], found[3]
        elif found := _BLIND_CHANGE.match(entry):
            yield found[1], found[2], found[3]
