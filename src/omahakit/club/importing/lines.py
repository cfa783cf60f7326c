"""What both kinds of file are read into."""

import datetime
from typing import NamedTuple

from omahakit.club.core.members import read_name
from omahakit.club.importing.doubts import Doubts
from omahakit.club.importing.grid import Row
from omahakit.refusal import Refusal
from omahakit.table.model.typed_text import fold
from omahakit.text import say

_TOTALS = ("total", "totals", "grand total", "subtotal", "sum", "summe", "gesamt")


class Line(NamedTuple):
    number: int
    # Tells players apart, who may share a name.
    key: str
    name: str
    hundredths: int
    # A currency, "chips" or "money"; empty where the file does not say.
    unit: str


class Sitting(NamedTuple):
    date: datetime.date
    title: str
    lines: list[Line]


def name_on(line: int, cell: str, doubts: Doubts) -> str | None:
    # A spreadsheet's guard against formulas is no part of a name.
    is_guarded = cell.startswith(("'=", "'+", "'-", "'@"))
    try:
        return read_name(cell[is_guarded:])
    except Refusal as refusal:
        doubts.fault(line, refusal.fault)
        return None


def without_totals(rows: list[Row], doubts: Doubts, *columns: int | None) -> list[Row]:
    def is_total(row: Row) -> bool:
        return any(fold(row.cell(at)).rstrip(":") in _TOTALS for at in columns)

    if totals := [str(row.line) for row in rows if is_total(row)]:
        doubts.note(say("import.totals", count=len(totals), line=totals[0]))
    return [row for row in rows if not is_total(row)]
