"""Changing a tournament's settings: what may change once it has begun, and where the clock goes."""

from msgspec.structs import replace

from omahakit.refusal import Refusal
from omahakit.table.core.draft import Draft
from omahakit.table.formats.tournament import clock
from omahakit.table.formats.tournament.standings import is_open
from omahakit.table.model import events as e
from omahakit.table.model.settings import Settings
from omahakit.table.model.state import Correction, Game


def allowed(game: Game, settings: Settings) -> Settings:
    """Players paid for this game and these terms, so only the levels and the clocks can change."""
    if _terms(settings) != _terms(game.settings):
        raise Refusal("once a tournament has begun, only its levels and clocks can change")
    if is_open(game):
        return settings
    new, old = settings.form.tournament, game.settings.form.tournament
    assert new and old and settings.plan
    if new.open_until != old.open_until:
        raise Refusal("entries have closed, and cannot reopen", field="tournament.open_until")
    # A short schedule closes them early, and making it longer must not open them again.
    open_until = min(settings.plan.open_until, game.plan.open_until)
    return replace(settings, plan=replace(settings.plan, open_until=open_until))


def _terms(settings: Settings) -> tuple[object, ...]:
    form, plan = settings.form, settings.plan
    assert plan
    return (
        *(settings.games, settings.rules, form.limit, form.boards),
        *(form.game_order, form.hands_per_game),
        *(plan.stack, plan.entry, plan.currency, plan.rebuys, plan.add_on, plan.shares),
        plan.by_hands,
    )


def put_into_effect(draft: Draft, settings: Settings) -> None:
    game, plan = draft.game, settings.plan
    assert plan
    if game.tournament.started:
        moved = clock.carried_over(draft, plan)
        break_is_gone = not game.level.big and plan.levels[moved.row].big
        draft.emit(e.SettingsChanged(settings))
        draft.emit((e.LevelBegan if break_is_gone else e.ClockSaved)(moved))
        return
    draft.emit(e.SettingsChanged(settings))
    for player in game.seated.values():
        if change := plan.stack - player.stack:
            draft.emit(e.Corrected(Correction(player.id, change, None, draft.state.host)))
