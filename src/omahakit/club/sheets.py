"""A table or a tournament as its club hears of it. Only names and amounts leave here."""

from random import Random

from msgspec.structs import replace

from omahakit.club.model.games import GameHeading, Sheet, SheetLine
from omahakit.director import Director
from omahakit.review.night.tally import Night, Tally
from omahakit.review.night.tournament import night_of
from omahakit.table import Context, Table
from omahakit.table.core.seats import coming_settings


def sheet_of(game: Table | Director) -> Sheet:
    return _of_table(game) if isinstance(game, Table) else _of_tournament(game)


def _of_table(table: Table) -> Sheet:
    state, game, listing = table.state, table.state.game, table.listing()
    started = game.hands > 0 or any(score.net for score in table.scores())
    heading = GameHeading(
        listing.title,
        listing.summary,
        real_chips=table.form.kind == "ledger",
        tournament=table.has_prizes,
        started=started,
        ended=game.ended,
        free_seats=(
            None if table.has_prizes else max(coming_settings(game).seats - len(game.seated), 0)
        ),
    )
    lines = [
        SheetLine(each.id, each.name, bool(each.bot), game.is_seated(each.id))
        for each in state.members.values()
    ]
    sheet = Sheet(heading, game.settings.pay_unit, tuple(lines))
    return _with_results(sheet, Tally(state).night()) if started and game.ended else sheet


def _of_tournament(director: Director) -> Sheet:
    state, listing = director.state, director.listing()
    heading = GameHeading(
        listing.title,
        listing.summary,
        real_chips=director.real_chips,
        tournament=True,
        started=state.started,
        ended=state.finished,
        free_seats=None,
    )
    lines = [
        SheetLine(each.id, each.name, bool(each.bot), state.is_in(each.id))
        for each in state.people.values()
    ]
    sheet = Sheet(heading, state.settings.pay_unit, tuple(lines))
    if not state.result:
        return sheet
    # Its tables hold only stacks, which no longer matter.
    report = Director(replace(state, tables={})).report({}, Context(0, Random()))
    return _with_results(sheet, night_of(report))


def _with_results(sheet: Sheet, night: Night) -> Sheet:
    rows = {row.player: row for row in night.players}
    lines = [
        replace(line, net=row.settles, place=row.place) if (row := rows.get(line.player)) else line
        for line in sheet.lines
    ]
    return Sheet(sheet.heading, night.pay_unit, tuple(lines))
