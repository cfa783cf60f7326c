"""From a file's bytes to the cells under its headings."""

import csv
import re
from collections import Counter
from itertools import islice
from typing import NamedTuple

from omahakit.club.importing.dates import readings
from omahakit.club.importing.doubts import Doubts
from omahakit.errors import OmahaError
from omahakit.history.decoding import Text
from omahakit.text import say

MOST_ROWS = 20_000
MOST_COLUMNS = 100
# How far down the headings may stand.
_TOP_ROWS = 50
_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_HEADINGS = {
    "date": "date day when played gamedate dateplayed sessiondate datum fecha data",
    "name": "name player playername member who nickname playernickname spieler nom joueur nombre "
    "jugador naam",
    "net": "net result results profit netresult netprofit profitloss winloss wonlost pl pnl "
    "ergebnis résultat resultat resultado",
    "buy_in": "buyin buyins boughtin totalbuyin in",
    "cash_out": "cashout cashedout buyout out",
    "currency": "currency",
    "title": "title night game event",
    "stack": "stack",
    "player_id": "playerid",
    "started": "sessionstartat",
}
_ROLES = {word: role for role, words in _HEADINGS.items() for word in words.split()}


class Row(NamedTuple):
    line: int
    cells: list[str]

    def cell(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""


class Grid(NamedTuple):
    # Empty where a column has none.
    headings: list[str]
    rows: list[Row]

    def columns(self, role: str) -> list[int]:
        return [at for at, heading in enumerate(self.headings) if _role(heading) == role]

    def column(self, role: str) -> int | None:
        return next(iter(self.columns(role)), None)


def read_grid(content: bytes, doubts: Doubts) -> Grid:
    if content.startswith(_WORKBOOKS):
        raise OmahaError(say("import.workbook"))
    lines = [line + "\n" for line in Text(content)]
    separator = max(",;\t|", key=lambda each: _fit(_rows(lines[: 2 * _TOP_ROWS], each, False)))
    rows = _rows(lines, separator, True)
    top = rows[:_TOP_ROWS]
    if not any(len(row.cells) >= 3 for row in top):
        raise OmahaError(say("import.no_table"))
    dated = next((at for at, row in enumerate(top) if _is_result(row)), None)
    head = max(range(len(top)), key=lambda at: _named(top[at]))
    if _named(top[head]) < 2:
        if dated is None:
            raise OmahaError(say("import.no_table"))
        is_headed = dated > 0 and len(top[dated - 1].cells) >= len(top[dated].cells)
        head = dated - 1 if is_headed else -1
    start = head + 1 if head >= 0 else dated or 0
    # A title is passed over, but not results that stand above the headings.
    for row in filter(_is_result, rows[:start]):
        doubts.note(say("import.above_headings", line=row.line))
    widths = Counter(len(row.cells) for row in rows[start:])
    if not widths:
        raise OmahaError(say("import.no_results"))
    headings = top[head].cells if head >= 0 else [""] * widths.most_common(1)[0][0]
    if len(headings) > MOST_COLUMNS:
        raise OmahaError(say("import.too_many_columns", most=MOST_COLUMNS))
    body = [row for row in rows[start:] if row.cells != headings]
    for row in body:
        # Such as 12,50 without quotes between commas, which would read as 12.
        if len(row.cells) > len(headings):
            doubts.fault(row.line, say("import.extra_cell", cell=row.cells[-1][:40]))
    return Grid(headings, [row for row in body if not doubts.has_fault(row.line)])


def _rows(lines: list[str], separator: str, whole: bool) -> list[Row]:
    """Without those that are empty, or the empty cells at their ends."""
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True)
    rows: list[Row] = []
    line = 1
    try:
        for given in reader:
            cells = [" ".join(cell.split()) for cell in given]
            while cells and not cells[-1]:
                cells.pop()
            if whole and any(cell.count(separator) > 1 and "\n" in cell for cell in given):
                raise csv.Error
            if cells:
                rows.append(Row(line, cells))
            line = reader.line_num + 1
    except csv.Error:
        if whole:
            raise OmahaError(say("import.open_quote", line=line)) from None
    if len(rows) > MOST_ROWS:
        raise OmahaError(say("import.too_many_rows", most=MOST_ROWS))
    return rows


def _fit(rows: list[Row]) -> tuple[int, int]:
    """How well a separator suits the top of a file."""
    named = max(map(_named, rows), default=0)
    return named if named > 1 else 0, sum(map(_is_result, islice(rows, _TOP_ROWS)))


def _is_result(row: Row) -> bool:
    return sum(map(bool, row.cells)) >= 3 and any(map(readings, row.cells[:MOST_COLUMNS]))


def _named(row: Row) -> int:
    return len({*map(_role, row.cells)} - {None})


def _role(heading: str) -> str | None:
    words = re.sub(r"\(.*?\)|\[.*?\]|\b(?:in )?(?:usd|eur|gbp)\b", "", heading.casefold())
    return "net" if words.strip() == "+/-" else _ROLES.get("".join(filter(str.isalpha, words)))
