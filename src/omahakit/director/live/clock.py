"""Setting the clock, as after a pause that nobody thought to record."""

from msgspec.structs import replace

from omahakit.director import commands as d
from omahakit.director.core import timing
from omahakit.director.core.scene import Draft, Scene, Who
from omahakit.director.model import events as e
from omahakit.refusal import Refusal
from omahakit.text import Message, say
from omahakit.tournament.clock import MINUTE

MOST_MINUTES = 240


def has_no_end(scene: Scene, who: Who) -> Message | None:
    is_last = scene.state.clock.ms_left(scene.state.plan) is None
    return timing.not_running(scene, who) or (say("desk.last_level") if is_last else None)


def set_time_left(draft: Draft, who: Who, command: d.SetTimeLeft) -> None:
    draft.require_fresh(command, "settings")
    clock = timing.reading(draft)
    if command.row != clock.row:
        raise Refusal(say("desk.other_level"), "stale")
    if not 1 <= command.minutes <= MOST_MINUTES:
        raise Refusal(say("desk.minutes_left", most=MOST_MINUTES), field="minutes")
    length = clock.level_in(draft.state.plan).length
    draft.emit(e.ClockSaved(replace(clock, elapsed=(length - command.minutes) * MINUTE)))
