"""What a tournament's log says beyond any table's, or in its place."""

from omahakit.table.formats.tournament.entrants import plan_of
from omahakit.table.formats.tournament.timing import level_of
from omahakit.table.model import events as e
from omahakit.table.model.lines import Told
from omahakit.table.model.state import State
from omahakit.table.view.describe import level_stakes
from omahakit.table.view.narration import table
from omahakit.text import Message, say
from omahakit.tournament.schedule import Plan
from omahakit.tournament.standings import Placing


def narrate(state: State, event: e.Event) -> list[Told]:
    if isinstance(event, e.PrizesAwarded):
        return [Told("win", _placing(state, each)) for each in event.result]
    if line := _line(state, event):
        unasked = isinstance(event, e.Barred) or (isinstance(event, e.ChopAgreed) and event.by)
        return [Told("table", line, concerns=getattr(event, "player", 0) if unasked else 0)]
    lines = table.narrate(state, event)
    if isinstance(event, e.Restored):
        before, after = state.game, event.game
        running = before.tournament.started and after.tournament.started
        if running and level_of(before) != level_of(after):
            row = after.tournament.clock.row_in(plan_of(after))
            lines.append(Told("correction", level_line(plan_of(after), row)))
    return lines


def level_line(plan: Plan, row: int) -> Message:
    level = plan.levels[row]
    if not level.big:
        return say("log.break", minutes=level.length)
    return say("log.level", number=plan.number_of(row), stakes=level_stakes(level))


def _line(state: State, event: e.Event) -> Message | None:
    name = state.name
    match event:
        case e.TournamentStarted():
            return say("log.tournament_begins")
        case e.SeatsDrawn(seats, button):
            order = sorted(seats, key=seats.__getitem__)
            return say("log.seats_drawn", names=[*map(name, order)], button=name(button))
        case e.LevelBegan(clock):
            return level_line(plan_of(state.game), clock.row)
        case e.Rebought(player, True):
            return say("log.add_on", name=name(player))
        case e.Rebought(player):
            return say("log.rebuys", name=name(player))
        case e.Barred(player):
            return say("log.barred", name=name(player))
        case e.Eliminated(player):
            return say("log.out", name=name(player))
        case e.Left(player):
            return say("log.leaves", name=name(player))
        case e.ChipsValued(value) if value:
            return table.valued("log.points_valued", state, value)
        case e.ChopProposed(player, offer):
            return say(f"log.chop_by.{offer.method}", name=name(player))
        case e.ChopAgreed(player, int(by)):
            return say("log.chop_agreed_for", host=name(by), name=name(player))
        case e.ChopAgreed(player):
            return say("log.chop_agreed", name=name(player))
        case e.ChopRefused(int(player)):
            return say("log.chop_refused", name=name(player))
        case e.ChopRefused():
            return say("log.no_chop")
    return None


def _placing(state: State, placing: Placing) -> Message:
    place, name = placing.place, state.name(placing.player)
    if not placing.prize:
        return say("log.place", place=place, name=name)
    prize = state.game.settings.pay_unit.money(placing.prize)
    return say("log.place_paid", place=place, name=name, prize=prize)
