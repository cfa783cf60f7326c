"""Changing a tournament's settings: what may change once it has begun, and where the clock goes."""

from msgspec.structs import replace

from omahakit.refusal import Refusal
from omahakit.table.core.scene import Draft
from omahakit.table.formats.tournament import timing
from omahakit.table.formats.tournament.entrants import is_open, plan_of
from omahakit.table.model import events as e
from omahakit.table.model.settings import Settings
from omahakit.table.model.state import Correction, Game
from omahakit.text import say


def allowed(game: Game, settings: Settings) -> Settings:
    assert settings.plan
    for name in ("re_entries", "bounty"):
        if getattr(settings.plan, name):
            raise Refusal(say("tournament.needs_many_tables"), field=f"tournament.{name}")
    if not game.tournament.started:
        return settings
    return once_begun(game.settings, settings, is_open=is_open(game))


def once_begun(before: Settings, settings: Settings, *, is_open: bool) -> Settings:
    """Players paid for this game and these terms, so only the levels and the clocks can change."""
    if _terms(settings) != _terms(before):
        raise Refusal(say("tournament.terms_are_fixed"))
    if is_open:
        return settings
    new, old = settings.form.tournament, before.form.tournament
    assert new and old and settings.plan and before.plan
    if new.open_until != old.open_until:
        raise Refusal(say("tournament.cannot_reopen"), field="tournament.open_until")
    # A short schedule closes them early, and making it longer must not open them again.
    open_until = min(settings.plan.open_until, before.plan.open_until)
    return replace(settings, plan=replace(settings.plan, open_until=open_until))


def _terms(settings: Settings) -> tuple[object, ...]:
    form, plan = settings.form, settings.plan
    assert plan
    return (
        *(settings.games, settings.rules, form.limit, form.boards),
        *(form.game_order, form.hands_per_game),
        *(plan.stack, plan.entry, plan.currency, plan.rebuys, plan.add_on, plan.shares),
        *(plan.by_hands, plan.re_entries, plan.bounty, plan.progressive),
    )


def put_into_effect(draft: Draft, settings: Settings) -> None:
    game, plan = draft.game, settings.plan
    assert plan
    if game.tournament.started:
        moved = timing.reading(draft).carried_over(plan_of(game), plan, game.hands)
        break_is_gone = not timing.level_of(game).big and plan.levels[moved.row].big
        draft.emit(e.SettingsChanged(settings))
        draft.emit((e.LevelBegan if break_is_gone else e.ClockSaved)(moved))
        return
    draft.emit(e.SettingsChanged(settings))
    for player in game.seated.values():
        if change := plan.stack - player.stack:
            draft.emit(e.Corrected(Correction(player.id, change, None, draft.state.host)))
