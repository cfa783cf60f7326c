"""Tells a hand that has been met before, in whatever format and from whichever seat."""

import struct
from collections.abc import Sequence
from datetime import datetime
from hashlib import blake2b
from zlib import crc32

import msgspec

from omahakit.cards.card import UNSEEN
from omahakit.engine.open_hand import OpenHand
from omahakit.history.pokerstars_text.wording import hand_number, player_names
from omahakit.history.record import Record
from omahakit.history.zones import seconds

_UNKNOWN, _LOCAL, _ZONED = range(3)
# Time zones differ by whole quarters of an hour, and from UTC by 14 hours at most.
_ZONE_STEP, _ZONE_REACH = 15 * 60, 14 * 3600
_FINEST_PLACES = 8


class Repeats:
    """Keeps a digest of what every telling of a hand has in common.

    Hand 1 of two games can agree in all of that. So beside the digest are marks of the time and of
    each player's cards, which a telling may lack, but may not contradict.
    """

    def __init__(self) -> None:
        self._marks: dict[bytes, bytes] = {}

    def is_repeat(self, record: Record, hand: OpenHand) -> bool:
        mark, digests = mark_of(record, hand), digests_of(record, hand)
        layout = struct.Struct(f"<Bq{len(mark) - 2}H")
        earlier = b"".join(self._marks.get(digest, b"") for digest in digests)
        if any(agree(mark, other) for other in layout.iter_unpack(earlier)):
            return True
        packed = layout.pack(*mark)
        for digest in digests:
            self._marks[digest] = self._marks.get(digest, b"") + packed
        return False


def mark_of(record: Record, hand: OpenHand) -> tuple[int, ...]:
    holes = [
        0 if UNSEEN in hole else 1 + crc32(bytes(sorted(hole))) % 0xFFFF
        for hole in hand.dealing.holes
    ]
    return (*_clock(record.time), *holes)


def digests_of(record: Record, hand: OpenHand) -> set[bytes]:
    """Under its own number, and the one that it gets in PokerStars text."""
    # Formats may count one hand in different units.
    scale = 10 ** (_FINEST_PLACES - record.unit.places)
    common = (
        ascii(player_names(record)),
        hand.game.name,
        [scale * chips for chips in hand.setup.stacks],
        [(a.player, scale * a.amount) for a in hand.log if a.verb in ("f", "cbr")],
        [sorted(board) for board in hand.dealing.boards],
    )
    text = msgspec.json.encode(common)
    return {
        blake2b(ascii(number).encode() + text, digest_size=15).digest()
        for number in {record.hand, hand_number(record)}
    }


def _clock(time: datetime | None) -> tuple[int, int]:
    # A format that must give a time gives 1970 for an unknown one.
    if time is None or time.year <= 1970:
        return _UNKNOWN, 0
    return _ZONED if time.tzinfo else _LOCAL, seconds(time)


def agree(one: Sequence[int], other: Sequence[int]) -> bool:
    """Whether two marks under one digest are of the same hand."""
    if any(a and b and a != b for a, b in zip(one[2:], other[2:], strict=True)):
        return False
    clocks, gap = {one[0], other[0]}, abs(one[1] - other[1])
    if clocks == {_LOCAL, _ZONED}:
        return gap <= _ZONE_REACH and gap % _ZONE_STEP == 0
    return _UNKNOWN in clocks or gap == 0
