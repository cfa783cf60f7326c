"""What only a room with real chips needs to be told."""

from msgspec import Struct

from omahakit.director.live.deeds import uncredited
from omahakit.director.model.state import State
from omahakit.tournament.chips import starting_chips
from omahakit.tournament.form import Chip


class Uncredited(Struct):
    """The last thing recorded, while `credit` can still say who made that knockout."""

    deed: int
    player: int
    table: int


class RoomView(Struct):
    # The seats are drawn, and the clock has not yet run.
    taking_seats: bool
    starting_chips: list[Chip]
    # How many such stacks the case makes; None without one.
    stacks_in_case: int | None
    # By the row of their break.
    colour_ups: dict[int, list[Chip]]
    # Whoever got a seat by the last thing recorded.
    newcomer: int | None
    uncredited: Uncredited | None


def room_view(state: State) -> RoomView:
    plan, clock = state.plan, state.clock
    dealt = starting_chips(plan.chips, plan.stack)
    arrivals = [deed.player for deed in state.deeds[-1:] if deed.before.seat is None]
    return RoomView(
        state.is_running and state.paused and not (clock.row or clock.elapsed),
        dealt,
        min((chip.count // chip.each for chip in dealt), default=None),
        plan.colour_ups,
        next(filter(None, arrivals), None),
        _uncredited(state),
    )


def _uncredited(state: State) -> Uncredited | None:
    deed = uncredited(state)
    if deed is None or deed.before.seat is None:
        return None
    return Uncredited(deed.id, deed.player, deed.before.seat.table)
