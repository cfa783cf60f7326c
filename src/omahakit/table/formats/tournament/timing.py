"""Running a tournament's clock at a table."""

from functools import partial

from msgspec.structs import replace

from omahakit.table.core.scene import Draft, Duty, Scene
from omahakit.table.formats.tournament.entrants import awaits_rebuy, plan_of
from omahakit.table.model import events as e
from omahakit.table.model.state import Game
from omahakit.tournament.clock import Clock
from omahakit.tournament.schedule import Level

# A clock that stands still while nobody is there is stored this often, for a restart.
SAVE_EVERY = 10_000
TO_REBUY = 30_000


def level_of(game: Game) -> Level:
    return game.tournament.clock.level_in(plan_of(game))


def runs(scene: Scene) -> bool:
    game = scene.game
    watched = scene.context.attended or not scene.dealer.keeps_time
    return game.tournament.started and not (game.paused or game.ended) and watched


def reading(scene: Scene) -> Clock:
    since = scene.context.attended_since if scene.dealer.keeps_time else 0
    return scene.game.tournament.clock.read(scene.context.now, since if runs(scene) else None)


def begin_next_row(draft: Draft, already: int = 0) -> None:
    clock = reading(draft)
    draft.emit(e.LevelBegan(clock.begin(clock.row + 1, draft.game.hands, already)))


def save(draft: Draft) -> None:
    draft.emit(e.ClockSaved(reading(draft)))


def next_duty(scene: Scene) -> Duty | None:
    left = reading(scene).ms_left(plan_of(scene.game))
    if left is None or not runs(scene):
        return None
    ends = scene.context.now + left
    saves = max(scene.game.tournament.clock.at, scene.context.attended_since) + SAVE_EVERY
    if scene.dealer.keeps_time and saves < ends:
        return Duty(saves, save)
    return Duty(ends, partial(begin_next_row, already=max(-left, 0)))


def rebuy_until(scene: Scene) -> int | None:
    """When the table stops waiting for a rebuy; None if it waits for none, or without end."""
    waits = scene.dealer.keeps_time and runs(scene) and not scene.game.in_hand
    return scene.since + TO_REBUY if waits and awaits_rebuy(scene.game) else None


def taken_back(scene: Scene, past: Game) -> Game:
    """Time cannot be taken back, nor a level that the host set. A count of hands can."""
    game, now = past.copy(), scene.game
    game.paused = now.paused and past.tournament.started
    if not (past.tournament.started and now.tournament.started):
        return game
    plan, clock = plan_of(past), now.tournament.clock
    crosses_a_payout = now.hands - now.in_hand != past.hands - past.in_hand
    if plan.by_hands and crosses_a_payout and past.tournament.clock.times_set == clock.times_set:
        return game
    if plan != plan_of(now):
        clock = reading(scene).carried_over(plan_of(now), plan, now.hands)
    clock = replace(clock, hands_before=min(clock.hands_before, past.hands))
    game.tournament = replace(past.tournament, clock=clock)
    return game
