"""The rows of a PokerNow log, oldest first, however a spreadsheet has saved them since."""

import csv
import marshal
import re
from collections.abc import Iterable, Iterator, Sequence
from tempfile import SpooledTemporaryFile
from typing import IO

# The line in the file, the entry, and its time as text.
Row = tuple[int, str, str]

START = "-- starting hand #"
END = "-- ending hand #"
STACKS = "Player stacks:"

_DELIMITERS = ",;\t|"
_ROWS_AT_ONCE = 2000
_BYTES_IN_MEMORY = 1 << 21


def recognises(start: Sequence[str]) -> bool:
    return any(START in line or END in line or STACKS + " #" in line for line in start) or any(
        map(_is_heading, start)
    )


def _is_heading(line: str) -> bool:
    if len(line) >= 60 or "entry" not in line.lower():
        return False
    words = set(re.findall(r"\w+", line.lower()))
    return "entry" in words and (len(words) == 1 or not words.isdisjoint({"at", "order"}))


class Log:
    """A log is written newest first, so it is turned round on disk rather than in memory."""

    def __init__(self, spool: IO[bytes]) -> None:
        self._spool = spool
        self._blocks: list[tuple[int, int]] = []
        self._rows: list[Row] = []
        self._last = ""
        self._oldest_first = 0

    def add(self, row: Row) -> None:
        entry = row[1]
        if entry.startswith(STACKS) and self._last.startswith(START):
            self._oldest_first += 1
        elif entry.startswith(START) and self._last.startswith(STACKS):
            self._oldest_first -= 1
        self._last = entry
        self._rows.append(row)
        if len(self._rows) == _ROWS_AT_ONCE:
            block = marshal.dumps(self._rows)
            self._blocks.append((self._spool.seek(0, 2), len(block)))
            self._spool.write(block)
            self._rows = []

    def hands(self) -> Iterator[list[Row]]:
        """The rows from each hand's start to the next one's. The first may lack its start."""
        hand: list[Row] = []
        for row in self._in_order():
            if hand and row[1].startswith(START):
                yield hand
                hand = []
            hand.append(row)
        if hand:
            yield hand

    def _in_order(self) -> Iterator[Row]:
        step = 1 if self._oldest_first > 0 else -1
        for block in [*self._blocks, None][::step]:
            rows = self._rows
            if block:
                self._spool.seek(block[0])
                rows = marshal.loads(self._spool.read(block[1]))
            yield from rows[::step]


def logs(lines: Iterable[str]) -> Iterator[Log]:
    """One for each heading, since people join logs into one file."""
    with SpooledTemporaryFile(_BYTES_IN_MEMORY) as spool:
        log, delimiter, columns = Log(spool), "", ["entry", "at"]
        for number, line in enumerate(lines, 1):
            if not line or line.isspace():
                continue
            if _is_heading(line):
                yield log
                log, delimiter = Log(spool), max(_DELIMITERS, key=line.count)
                columns = [name.strip().lower() for name in _cells(line, delimiter)]
                continue
            if not delimiter and (found := re.search(r"([,;\t|])\"?\d+[-/.]\d+[-/.]\d+", line)):
                delimiter = found[1]
            cells = dict(zip(columns, _cells(line, delimiter or ","), strict=False))
            log.add((number, _as_written(cells.get("entry", "")), cells.get("at", "")))
        yield log


def _cells(line: str, delimiter: str) -> list[str]:
    """A line at a time, so that one stray quote cannot swallow the hands after it."""
    try:
        return next(csv.reader([line.strip(" ")], delimiter=delimiter, skipinitialspace=True))
    except (csv.Error, StopIteration):
        return []


def _as_written(entry: str) -> str:
    entry = entry.strip()
    if "â™" in entry:
        # The UTF-8 of the suits was taken for cp1252. A spade's last byte has become a space.
        for garbled, suit in (("â™¥", "♥"), ("â™¦", "♦"), ("â™£", "♣"), ("â™ ", "♠"), ("â™", "♠")):
            entry = entry.replace(garbled, suit)
    # Spreadsheets take a leading dash for a formula, and guard it.
    return entry[1:] if entry.startswith(("'--", "=--")) else entry
