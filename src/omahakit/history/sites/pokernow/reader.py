"""Reads PokerNow logs: first what holds for a whole log, then each hand."""

import re
from collections.abc import Iterable, Iterator

from omahakit.errors import OmahaError
from omahakit.history.record import BadLine, Record, Unread
from omahakit.history.sites.pokernow.entries import OWN_CARDS, game_of
from omahakit.history.sites.pokernow.hand import HandReader
from omahakit.history.sites.pokernow.rows import END, STACKS, START, Row, logs, recognises
from omahakit.history.sites.pokernow.survey import Survey

__all__ = ["read", "recognises"]

_NUMBER = re.compile(r"-- \w+ hand #(\d*)")


def read(lines: Iterable[str]) -> Iterator[Record | Unread]:
    for log in logs(lines):
        survey = Survey(log)
        for rows in log.hands():
            yield from _read_hands(rows, survey)
            survey.move_past(rows)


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
        # The oldest logs name no game, but two hole cards are hold'em's.
        two_cards = any(e.startswith(OWN_CARDS) and e.count(",") == 1 for _, e, _ in rows[:4])
        game = None if two_cards and "Omaha" not in heading else game_of(heading)
        if game is None:
            return Unread(number, line, "skipped", "this hand is not Omaha")
        if not any(row[1].startswith(END) for row in rows):
            return Unread(number, rows[-1][0], "unfinished", "the log stops before this hand ends")
        return HandReader(number, game, rows, survey).record()
    except OmahaError as error:
        at = error.line if isinstance(error, BadLine) else line
        return Unread(number, at, "unreadable", str(error))
