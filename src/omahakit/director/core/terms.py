"""A tournament's settings: reading them, and what of them may change."""

from msgspec.structs import replace

from omahakit.director.core import timing
from omahakit.director.core.scene import Draft, Handler, Handlers, Scene, Who
from omahakit.director.model import events as e
from omahakit.refusal import Refusal
from omahakit.table import TableForm
from omahakit.table import commands as c
from omahakit.table.core.host import read_chip_value
from omahakit.table.formats.tournament.replanning import once_begun
from omahakit.table.model.settings import Settings, read_settings, require_same_kind
from omahakit.text import Message, say
from omahakit.tournament.form import TournamentForm
from omahakit.tournament.schedule import MOST_ENTRANTS

# Nobody may hold up the other tables, so a turn always has a clock.
USUAL_CLOCK = 30


def read_terms(form: TableForm, before: Settings | None = None) -> Settings:
    terms = form.tournament or TournamentForm()
    if form.approve_seats:
        raise Refusal(say("director.no_approval"), field="approve_seats")
    if form.kind == "ledger" and terms.by == "hands":
        raise Refusal(say("director.hands_uncounted"), field="tournament.by")
    form = replace(form, clock=form.clock or USUAL_CLOCK, tournament=terms)
    settings = read_settings(form, before)
    if terms.schedule == "evening":
        return settings
    # The field is not known yet, so the levels go on far enough for the largest.
    longest = read_settings(replace(form, tournament=replace(terms, players=MOST_ENTRANTS)), before)
    return replace(settings, plan=longest.plan)


def is_over(scene: Scene, who: Who) -> Message | None:
    return say("seats.game_over") if scene.state.finished else None


def _change_settings(draft: Draft, who: Who, command: c.ChangeSettings) -> None:
    draft.require_fresh(command, "settings")
    state, before = draft.state, draft.state.settings
    settings = read_terms(command.form, before)
    require_same_kind(before, settings)
    if state.started:
        if settings.seats != before.seats:
            raise Refusal(say("tournament.terms_are_fixed"), field="seats")
        settings = once_begun(before, settings, is_open=state.is_open)
    if settings == before:
        return
    assert settings.plan
    clock = timing.reading(draft).carried_over(state.plan, settings.plan, 0)
    break_is_gone = not state.clock.level_in(state.plan).big and clock.level_in(settings.plan).big
    draft.emit(e.SettingsChanged(settings))
    if state.started:
        draft.emit((e.LevelBegan if break_is_gone else e.ClockSaved)(clock))


def _points_are_money(scene: Scene, who: Who) -> Message | None:
    return say("host.money_already") if scene.state.plan.currency else None


def _value_points(draft: Draft, who: Who, command: c.ValueChips) -> None:
    value = read_chip_value(command, draft.state.settings.pay_unit)
    if value != draft.state.chip_value:
        draft.emit(e.ChipsValued(value))


HANDLERS: Handlers = {
    c.ChangeSettings: Handler(_change_settings, is_over),
    c.ValueChips: Handler(_value_points, _points_are_money),
}
