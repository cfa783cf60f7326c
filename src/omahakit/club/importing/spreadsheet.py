"""A spreadsheet with a row for each player and night."""

from collections import defaultdict
from datetime import date

from omahakit.club.importing.dates import read_dates
from omahakit.club.importing.doubts import Doubts
from omahakit.club.importing.grid import Grid, Row
from omahakit.club.importing.lines import Line, Sitting, name_on, without_totals
from omahakit.club.importing.money import Amounts, currency_in
from omahakit.table.model.typed_text import LONGEST_TITLE, fold
from omahakit.text import Text, date_of, say


def read_spreadsheet(grid: Grid, doubts: Doubts) -> list[Sitting]:
    when = _column(grid, "date", doubts)
    who = _column(grid, "name", doubts, when)
    both = [*grid.columns("cash_out"), *grid.columns("buy_in")]
    is_paired = len(grid.columns("cash_out")) == len(grid.columns("buy_in")) == 1
    sums = both if is_paired and not grid.columns("net") else []
    sums = sums or [_column(grid, "net", doubts, when, who)]
    title, currency = (
        next((at for at in grid.columns(role) if at not in (when, who, *sums)), None)
        for role in ("title", "currency")
    )
    used = (when, who, title, currency, *sums)
    if unused := [x for at, x in enumerate(grid.headings) if x and at not in used]:
        doubts.note(say("import.unused", headings=[*unused]))

    rows = without_totals(grid.rows, doubts, when, who)
    dates = read_dates(_filled(rows, when, doubts), doubts)
    amounts = Amounts([row.cell(at) for row in rows for at in sums], doubts)
    in_heading = currency_in(" ".join(grid.headings[at] for at in sums))[1]
    by_night: dict[tuple[date, str], list[Line]] = defaultdict(list)
    for row in rows:
        name = name_on(row.line, row.cell(who), doubts)
        read = [each for at in sums if (each := amounts.read(row.line, row.cell(at)))]
        if doubts.has_fault(row.line) or name is None:
            continue
        stated = row.cell(currency)
        stated = currency_in(stated)[1] or stated
        units = {stated, *(each.currency for each in read)} - {""}
        if len(units) > 1:
            doubts.fault(row.line, say("import.two_currencies", units=[*sorted(units)]))
            continue
        # Some write a buy-in as a loss.
        net = read[0].hundredths - sum(abs(each.hundredths) for each in read[1:])
        line = Line(row.line, fold(name), name, net, units.pop() if units else in_heading)
        by_night[dates[row.line], row.cell(title)[:LONGEST_TITLE]].append(line)
    return _sittings(by_night, doubts)


def _column(grid: Grid, role: str, doubts: Doubts, *taken: int) -> int:
    if len(named := [at for at in grid.columns(role) if at not in taken]) == 1:
        return named[0]
    options: dict[str, Text] = {
        str(at): say(
            "import.column",
            name=heading or say("import.unheaded", number=at + 1),
            cells=[row.cell(at)[:20] for row in grid.rows[:2]],
        )
        for at, heading in enumerate(grid.headings)
        if at not in taken
    }
    return int(doubts.ask(role, say(f"import.ask.column.{role}"), options))


def _filled(rows: list[Row], when: int, doubts: Doubts) -> dict[int, str]:
    """Cells that were merged are saved with the date in the first alone."""
    cells = {row.line: row.cell(when) for row in rows}
    if blank := [
        row.line for row in rows[1:] if not row.cell(when) and sum(map(bool, row.cells)) > 1
    ]:
        options = {"above": say("import.date_above"), "none": say("import.date_none")}
        if doubts.ask("blank", say("import.ask.blank", line=blank[0]), options) == "above":
            last = ""
            for line, cell in cells.items():
                last = cells[line] = cell or last
    return cells


def _sittings(by_night: dict[tuple[date, str], list[Line]], doubts: Doubts) -> list[Sitting]:
    """A name that comes twice in a day is a second game, a second entry or the night again."""
    sittings, answer = [], ""
    for (day, title), lines in by_night.items():
        runs: list[dict[str, Line]] = [{}]
        for line in lines:
            if line.key in runs[-1]:
                runs.append({})
            runs[-1][line.key] = line
        adds_up = not any(sum(line.hundredths for line in run.values()) for run in runs)
        if len(runs) > 1 and not (adds_up or answer):
            again = next(iter(runs[1].values()))
            question = say(
                "import.ask.twice", name=again.name, date=date_of(day), line=again.number
            )
            options = {"add": say("import.add_up"), "split": say("import.second_night")}
            answer = doubts.ask("twice", question, options)
        parts = [[*run.values()] for run in runs] if adds_up or answer == "split" else [lines]
        sittings += [Sitting(day, title, part) for part in parts]
    return sittings
