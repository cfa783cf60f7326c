"""The start, and the one clock of all the tables."""

from omahakit.director import commands as d
from omahakit.director.core import seating
from omahakit.director.core.scene import Draft, Handler, Handlers, Scene, Who
from omahakit.director.model import events as e
from omahakit.director.model.state import State
from omahakit.refusal import Refusal
from omahakit.table import commands as c
from omahakit.table.formats.tournament.timing import SAVE_EVERY
from omahakit.text import Message, say
from omahakit.tournament.clock import Clock

FURTHEST_START = 366 * 24 * 3600 * 1000


def runs(state: State) -> bool:
    return state.is_running and not state.paused


def reading(scene: Scene) -> Clock:
    since = scene.context.attended_since if scene.floor.stops_with_server else 0
    return scene.state.clock.read(scene.context.now, since if runs(scene.state) else None)


def begin_next_row(draft: Draft, already: int = 0) -> None:
    clock = reading(draft)
    draft.emit(e.LevelBegan(clock.begin(clock.row + 1, 0, already)))


def due(scene: Scene) -> list[int]:
    state, now = scene.state, scene.context.now
    if state.starts_at is not None and not _cannot_start(scene, None):
        return [state.starts_at]
    left = reading(scene).ms_left(state.plan)
    if left is None or not runs(state):
        return []
    return [now + left, _saves_at(scene)] if scene.floor.stops_with_server else [now + left]


def _saves_at(scene: Scene) -> int:
    return max(scene.state.clock.at, scene.context.attended_since) + SAVE_EVERY


def keep_time(draft: Draft) -> None:
    state = draft.state
    while min(due(draft), default=draft.context.now + 1) <= draft.context.now:
        left = reading(draft).ms_left(state.plan)
        if not state.started:
            _begin(draft)
        elif left is not None and left <= 0:
            begin_next_row(draft, -left)
        else:
            draft.emit(e.ClockSaved(reading(draft)))


def _cannot_start(scene: Scene, who: Who | None) -> Message | None:
    if scene.state.started or scene.state.finished:
        return say("tournament.has_begun")
    return say("tournament.needs_two") if len(scene.state.entrants) < 2 else None


def _begin(draft: Draft) -> None:
    draft.emit(e.Started())
    draft.emit(e.LevelBegan(Clock(at=draft.context.now)))
    seating.draw_seats(draft)


def _start(draft: Draft, who: Who, command: c.StartTournament) -> None:
    _begin(draft)


def _has_begun(scene: Scene, who: Who) -> Message | None:
    return say("tournament.has_begun") if scene.state.started or scene.state.finished else None


def start_at(draft: Draft, at: int | None, field: str) -> None:
    if at is not None and not 0 < at - draft.context.now <= FURTHEST_START:
        raise Refusal(say("director.bad_start"), field=field)
    if at != draft.state.starts_at:
        draft.emit(e.StartSet(at))


def _start_at(draft: Draft, who: Who, command: d.StartAt) -> None:
    start_at(draft, command.at, "at")


def not_running(scene: Scene, who: Who) -> Message | None:
    return None if scene.state.is_running else say("tournament.not_running")


def _pause(draft: Draft, who: Who, command: c.Pause) -> None:
    if command.paused != draft.state.paused:
        draft.emit(e.ClockSaved(reading(draft)))
        draft.emit(e.Paused(command.paused))


def _set_level(draft: Draft, who: Who, command: c.SetLevel) -> None:
    draft.require_fresh(command, "settings")
    last = len(draft.state.plan.levels) - 1
    if not 0 <= command.row <= last:
        raise Refusal(say("tournament.no_such_row", last=last), field="row")
    draft.emit(e.LevelBegan(reading(draft).set_to(command.row, 0)))


HANDLERS: Handlers = {
    c.StartTournament: Handler(_start, _cannot_start),
    d.StartAt: Handler(_start_at, _has_begun),
    c.Pause: Handler(_pause, not_running),
    c.SetLevel: Handler(_set_level, not_running),
}
