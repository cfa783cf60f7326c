"""Reads PokerNow logs: first what holds for a whole log, then each hand."""

import re
from collections.abc import Iterable, Iterator

from omahakit.errors import OmahaError
from omahakit.history.record import BadLine, Record, Unread
from omahakit.history.sites.pokernow.hand import (
    HandReader,
    Survey,
    game_of,
    name_of,
    seats_in,
    shown_in,
)
from omahakit.history.sites.pokernow.rows import END, STACKS, START, Log, Row, logs, recognises

__all__ = ["read", "recognises"]

_NUMBER = re.compile(r"-- \w+ hand #(\d*)")
_BLIND_CHANGE = re.compile(r"The game's big blind was changed from (\d{1,13}) to (\d{1,13})\.$")
# A log does not say that it is a tournament's. Blinds that rise this much more than they fall do.
_RISES_OF_A_TOURNAMENT = 2


def read(lines: Iterable[str]) -> Iterator[Record | Unread]:
    for log in logs(lines):
        survey = _survey(log)
        for rows in log.hands():
            yield from _read_hands(rows, survey)


def _survey(log: Log) -> Survey:
    """A log gives its owner's cards without their name, which must be told from who shows them."""
    proved: set[str] = set()
    possible: set[str] | None = None
    changes = []
    for rows in log.hands():
        own, seated, shown = None, set(), {}
        for _, entry, _ in rows:
            if entry.startswith("Your hand is"):
                own = set(re.findall(r"\w+[♠♥♦♣]", entry))
            elif entry.startswith(STACKS):
                seated = {player for _, player, _ in seats_in(entry)}
            elif " shows a " in entry and (show := shown_in(entry)):
                shown[show[0]] = set(re.findall(r"\w+[♠♥♦♣]", show[1]))
            elif found := _BLIND_CHANGE.match(entry):
                changes.append((int(found[1]), int(found[2])))
        if own and seated:
            proved |= {name_of(player) for player, cards in shown.items() if cards & own}
            could = {name_of(player) for player in seated if shown.get(player, own) & own}
            possible = could if possible is None else possible & could
    rising = sum(1 if after > before else -1 for before, after in changes) >= _RISES_OF_A_TOURNAMENT
    owners = proved or (possible if possible and len(possible) == 1 else set())
    return Survey(frozenset(owners), rising)


def _read_hands(rows: list[Row], survey: Survey) -> Iterator[Record | Unread]:
    """One hand, and a report of any others whose opening rows are missing."""
    ends = [at for at, row in enumerate(rows) if row[1].startswith(END)]
    starts = [at for at, row in enumerate(rows) if row[1].startswith(STACKS)]
    if rows[0][1].startswith(START):
        cut = starts[1] if len(starts) > 1 else len(rows)
        yield _read_hand(rows[:cut], survey)
        ends = [at for at in ends[:1] if at > cut] + ends[1:]
    for at in ends:
        line, entry, _ = rows[at]
        yield Unread(_number(entry), line, "unfinished", "the log lacks the start of this hand")


def _number(entry: str) -> str:
    return found[1] if (found := _NUMBER.match(entry)) else ""


def _read_hand(rows: list[Row], survey: Survey) -> Record | Unread:
    line, heading, _ = rows[0]
    number = _number(heading)
    try:
        game = game_of(heading)
        if game is None:
            return Unread(number, line, "skipped", "this hand is not Omaha")
        if not any(row[1].startswith(END) for row in rows):
            return Unread(number, rows[-1][0], "unfinished", "the log stops before this hand ends")
        return HandReader(number, game, rows, survey).record()
    except OmahaError as error:
        at = error.line if isinstance(error, BadLine) else line
        return Unread(number, at, "unreadable", str(error))
