"""The tournament's clock: a row of the schedule, and how much of it had run at one moment."""

from functools import partial

from msgspec.structs import replace

from omahakit.table.core.draft import Draft, Scene, Step
from omahakit.table.model import events as e
from omahakit.table.model.state import Clock, Game
from omahakit.tournament.schedule import Plan

MINUTE = 60_000
# An online clock stands still while nobody is there. It is stored this often, for a restart.
SAVE_EVERY = 10_000


def runs(scene: Scene) -> bool:
    game = scene.game
    # Round a real table the game goes on while every phone sleeps.
    watched = game.settings.form.kind == "ledger" or scene.context.attended
    return game.tournament.started and not (game.paused or game.ended) and watched


def _since(scene: Scene) -> int:
    at = scene.game.tournament.clock.at
    return (
        at if scene.game.settings.form.kind == "ledger" else max(at, scene.context.attended_since)
    )


def elapsed(scene: Scene) -> int:
    running = max(scene.context.now - _since(scene), 0) if runs(scene) else 0
    return scene.game.tournament.clock.elapsed + running


def ms_left(scene: Scene) -> int | None:
    """None in a level that runs by hands, and in the last."""
    game, level = scene.game, scene.game.level
    if game.row == len(game.plan.levels) - 1 or (game.plan.by_hands and level.big):
        return None
    return level.length * MINUTE - elapsed(scene)


def hands_left(scene: Scene) -> int | None:
    game = scene.game
    if game.row == len(game.plan.levels) - 1 or not (game.plan.by_hands and game.level.big):
        return None
    return game.level.length - (game.hands - game.tournament.clock.hands_before)


def begin_row(draft: Draft, row: int, already: int = 0) -> None:
    draft.emit(e.LevelBegan(_start_of(draft, row, already)))


def set_row(draft: Draft, row: int) -> None:
    clock = _start_of(draft, row)
    draft.emit(e.LevelBegan(replace(clock, times_set=clock.times_set + 1)))


def _start_of(scene: Scene, row: int, already: int = 0) -> Clock:
    game = scene.game
    return Clock(row, already, scene.context.now, game.hands, game.tournament.clock.times_set)


def _reading(scene: Scene) -> Clock:
    return replace(scene.game.tournament.clock, elapsed=elapsed(scene), at=scene.context.now)


def save(draft: Draft) -> None:
    draft.emit(e.ClockSaved(_reading(draft)))


def carried_over(scene: Scene, plan: Plan) -> Clock:
    """The clock on another schedule, at the same level."""
    game = scene.game
    row = plan.row_like(game.row, game.plan)
    if plan.levels[row].big and not game.level.big:
        return _start_of(scene, row)
    if game.row == len(game.plan.levels) - 1 and row < len(plan.levels) - 1:
        # The last level had no end, so its time begins to count now.
        return _start_of(scene, row)
    # A level that is made shorter may be over, but takes no later one with it.
    now = _reading(scene)
    return replace(now, row=row, elapsed=min(now.elapsed, plan.levels[row].length * MINUTE))


def taken_back(scene: Scene, past: Game) -> Clock:
    """The clock for a game that is undone or redone. Only a count of hands can go with it."""
    now, then = scene.game, past.tournament.clock
    crosses_a_payout = now.hands - now.in_hand != past.hands - past.in_hand
    if past.plan.by_hands and crosses_a_payout and then.times_set == now.tournament.clock.times_set:
        return then
    kept = now.tournament.clock if past.plan == now.plan else carried_over(scene, past.plan)
    return replace(kept, hands_before=min(kept.hands_before, past.hands))


def next_step(scene: Scene) -> Step | None:
    left = ms_left(scene)
    if left is None or not runs(scene):
        return None
    ends, saves = scene.context.now + left, _since(scene) + SAVE_EVERY
    if scene.game.settings.form.kind == "online" and saves < ends:
        return Step(saves, save)
    return Step(ends, partial(begin_row, row=scene.game.row + 1, already=max(-left, 0)))
