"""The tournament's clock: a row of the schedule, and how much of it had run at one moment."""

from msgspec import Struct
from msgspec.structs import replace

from omahakit.tournament.schedule import Level, Plan

MINUTE = 60_000


class Clock(Struct, frozen=True):
    """`elapsed` milliseconds of this row of the schedule had run at the time `at`."""

    row: int = 0
    elapsed: int = 0
    at: int = 0
    hands_before: int = 0
    # How often the host has set it, which no undo takes back.
    times_set: int = 0

    def row_in(self, plan: Plan) -> int:
        """Format 1 let a schedule be cut short under the clock."""
        return min(self.row, len(plan.levels) - 1)

    def level_in(self, plan: Plan) -> Level:
        return plan.levels[self.row_in(plan)]

    def is_open(self, plan: Plan) -> bool:
        """Whether late entry, rebuys and the add-on still run."""
        return plan.number_of(self.row) <= plan.open_until

    def read(self, now: int, running_since: int | None) -> "Clock":
        """As it stands now. No time counts from before `running_since`, nor any if that is None."""
        run = 0 if running_since is None else max(now - max(self.at, running_since), 0)
        return replace(self, elapsed=self.elapsed + run, at=now)

    def ms_left(self, plan: Plan) -> int | None:
        """None in a level that runs by hands, and in the last."""
        level = self.level_in(plan)
        if self._is_last(plan) or (plan.by_hands and level.big):
            return None
        return level.length * MINUTE - self.elapsed

    def hands_left(self, plan: Plan, hands: int) -> int | None:
        level = self.level_in(plan)
        if self._is_last(plan) or not (plan.by_hands and level.big):
            return None
        return level.length - (hands - self.hands_before)

    def begin(self, row: int, hands: int, already: int = 0) -> "Clock":
        return replace(self, row=row, elapsed=already, hands_before=hands)

    def set_to(self, row: int, hands: int) -> "Clock":
        return replace(self.begin(row, hands), times_set=self.times_set + 1)

    def carried_over(self, old: Plan, new: Plan, hands: int) -> "Clock":
        """On another schedule, at the same level."""
        row = new.row_like(self.row_in(old), old)
        break_is_gone = new.levels[row].big and not self.level_in(old).big
        # The last level had no end, so its time begins to count now.
        if break_is_gone or (self._is_last(old) and row < len(new.levels) - 1):
            return self.begin(row, hands)
        # A level that is made shorter may be over, but takes no later one with it.
        return replace(self, row=row, elapsed=min(self.elapsed, new.levels[row].length * MINUTE))

    def _is_last(self, plan: Plan) -> bool:
        return self.row >= len(plan.levels) - 1
