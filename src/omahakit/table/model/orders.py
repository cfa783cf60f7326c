"""What a director has told one of its tables."""

from typing import Literal

from msgspec import Struct

from omahakit.text import Message, say

# "moving" waits to give up players, and "short" to get some.
Hold = Literal["paused", "break", "moving", "short", "chop", "ending"]


class Orders(Struct, frozen=True):
    # Of the schedule.
    row: int = 0
    # Why no new hand may be dealt.
    hold: Hold | None = None
    # The last hand that may be dealt: in this round of hand for hand, and at this level.
    through: int | None = None
    level_through: int | None = None
    hands_before_level: int = 0
    # The last hand whose knockouts the director has recorded.
    settled: int = 0
    final: bool = False


def table_name(number: int, *, final: bool = False) -> Message:
    return say("table.final") if final else say("table.numbered", number=number)
