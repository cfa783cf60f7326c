"""From any history to one of the formats that can be written."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any, BinaryIO, Literal

from omahakit.engine.hand import Hand
from omahakit.engine.open_hand import OpenHand
from omahakit.errors import OmahaError
from omahakit.history.formats import WRITERS, read_hands
from omahakit.history.parsed import ParsedHand, record_of
from omahakit.history.record import Record, Step, Unit, Unread
from omahakit.history.replay import Replay, replay_hand

Format = Literal["phh", "pokerstars", "ohh"]


def convert(
    history: str | bytes | BinaryIO | Hand | ParsedHand | Iterable[Hand | ParsedHand], to: Format
) -> str:
    """A history, given as for `replay`, as PHH, PokerStars text or Open Hand History.

    In its place may stand a `Hand` or a `ParsedHand`, or several.
    Hands of other games are passed over. Raises `OmahaError` for any other that would be left out.
    """

    def refuse(result: Replay, failed: bool) -> None:
        # A `Hand` has no line. One that is not over was asked for, and so is not passed over.
        if failed or not result.line:
            line = f", line {result.line}" if result.line else ""
            raise OmahaError(f"hand {result.hand}{line}: {result.reason}")

    return "".join(converted(_hands_in(history), to, refuse))


def _hands_in(history: Any) -> Iterator[Record | Unread]:
    if isinstance(history, Hand | ParsedHand):
        history = [history]
    is_file = isinstance(history, str | bytes | bytearray) or hasattr(history, "read")
    if is_file or not isinstance(history, Iterable):
        return read_hands(history)
    return (_record(hand, number) for number, hand in enumerate(history, 1))


def _record(given: object, number: int) -> Record:
    if isinstance(given, ParsedHand):
        return record_of(given)
    if not isinstance(given, Hand):
        raise OmahaError(f"each hand is a Hand or a ParsedHand, not a {type(given).__name__}")
    hand = OpenHand.of(given)
    record = Record(
        hand=str(number),
        line=0,
        setup=hand.setup,
        steps=tuple([Step(action, str(action), 0) for action in hand.log]),
        unit=Unit(),
        finishing_stacks=tuple(hand.stacks) if hand.is_over else None,
    )
    if hand.is_over and replay_hand(record).status == "unfinished":
        raise OmahaError(f"hand {number} was awarded without its cards, which no history can tell")
    return record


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
