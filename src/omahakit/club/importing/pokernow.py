"""PokerNow's ledger: one game, with a row for each time that a player sat down."""

from contextlib import suppress
from datetime import date, datetime

from omahakit.club.core.terms import evening_of
from omahakit.club.importing.dates import read_dates
from omahakit.club.importing.doubts import Doubts
from omahakit.club.importing.grid import Grid
from omahakit.club.importing.lines import Line, Sitting, name_on, without_totals
from omahakit.club.importing.money import Amounts
from omahakit.club.model.state import Terms
from omahakit.errors import OmahaError
from omahakit.text import amount_of, say
from omahakit.units import CENTS

_SUMS = ("net", "buy_in", "cash_out", "stack")


def is_ledger(grid: Grid) -> bool:
    return all(grid.columns(role) for role in ("name", "player_id", "started", *_SUMS))


def read_ledger(grid: Grid, terms: Terms, doubts: Doubts) -> list[Sitting]:
    who, player, started = map(grid.column, ("name", "player_id", "started"))
    sums = [*map(grid.column, _SUMS)]
    amounts = Amounts([row.cell(at) for row in grid.rows for at in sums], doubts)
    lines = []
    for row in without_totals(grid.rows, doubts, who):
        if not row.cell(player):
            doubts.fault(row.line, say("import.no_player_id"))
            continue
        name = name_on(row.line, row.cell(who), doubts)
        read = [amounts.read(row.line, row.cell(at) or "0") for at in sums]
        if name is None or None in read:
            continue
        net, paid, taken, stack = (each.hundredths for each in read if each)
        if net != taken + stack - paid:
            doubts.fault(row.line, say("import.wrong_net"))
            continue
        unit = next((each.currency for each in read if each and each.currency), "")
        # A spreadsheet takes an id that begins with a dash for a formula, and saves "#NAME?".
        key = name if row.cell(player).startswith("#") else row.cell(player)
        lines.append(Line(row.line, key, name, net, unit))
    days = _evenings({x.line: x.cell(started) for x in grid.rows if x.cell(started)}, terms, doubts)
    if not days:
        raise OmahaError(say("import.undated"))
    if (max(days) - min(days)).days > 1:
        doubts.note(say("import.many_days", first=str(min(days)), last=str(max(days))))
    return [Sitting(min(days), "PokerNow", _scaled(lines, doubts))] if lines else []


def _evenings(cells: dict[int, str], terms: Terms, doubts: Doubts) -> list[date]:
    """Its times are in UTC, unless a spreadsheet has written them anew."""
    with suppress(ValueError, OverflowError, OSError):
        times = [*map(datetime.fromisoformat, cells.values())]
        if all(time.tzinfo for time in times):
            return [evening_of(terms, int(time.timestamp()) * 1000) for time in times]
    return [*read_dates(cells, doubts).values()]


def _scaled(lines: list[Line], doubts: Doubts) -> list[Line]:
    """The file does not say whether its whole numbers are cents."""
    if any(line.unit or line.hundredths % 100 for line in lines):
        return lines
    top = max(lines, key=lambda line: line.hundredths)
    options = {
        "whole": say("import.as_written", amount=amount_of(top.hundredths, CENTS)),
        "cents": say("import.in_cents", amount=amount_of(top.hundredths // 100, CENTS)),
    }
    if doubts.ask("scale", say("import.ask.scale", name=top.name), options) == "whole":
        return lines
    return [line._replace(hundredths=line.hundredths // 100) for line in lines]
