"""From any history to one of the formats that can be written."""

from collections.abc import Callable, Iterable, Iterator
from typing import BinaryIO, Literal

from omahakit.errors import OmahaError
from omahakit.history.formats import WRITERS, read_hands
from omahakit.history.record import Record, Unread
from omahakit.history.replay import Replay, replay_hand

Format = Literal["phh", "pokerstars", "ohh"]


def convert(history: str | bytes | BinaryIO, to: Format) -> str:
    """A history, given as for `replay`, as PHH, PokerStars text or Open Hand History.

    Hands of other games are passed over. Raises `OmahaError` for any other that would be left out.
    """

    def refuse(result: Replay, failed: bool) -> None:
        if failed:
            raise OmahaError(f"hand {result.hand}, line {result.line}: {result.reason}")

    return "".join(converted(read_hands(history), to, refuse))


def converted(
    hands: Iterable[Record | Unread], to: str, left_out: Callable[[Replay, bool], None]
) -> Iterator[str]:
    """The text of each sound hand. `left_out` hears of each other, and if that is a failure."""
    if to not in WRITERS:
        raise OmahaError(f"the format is {' or '.join(map(repr, WRITERS))}, not {to!r}")

    def sound() -> Iterator[Record]:
        for hand in hands:
            result = replay_hand(hand)
            # PHH's actions may stop before the hand does.
            fits = result.status == "ok" or (result.status == "unfinished" and to == "phh")
            if fits and isinstance(hand, Record):
                yield hand
            else:
                left_out(result, result.status not in ("unfinished", "skipped"))

    def refused(record: Record, reason: str) -> None:
        left_out(Replay(record.hand, record.line, "skipped", reason), True)

    return WRITERS[to](sound(), refused)
