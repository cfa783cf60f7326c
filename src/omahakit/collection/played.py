"""Hands as a collection keeps them when it writes them itself: PHH, and what each was paid.

The payouts of a hand that was played here make it a fact, which today's rules do not judge again.
They are a comment under the hand, so no reader of histories gives them, and no export has them.
"""

import re
from bisect import bisect
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import tee

import msgspec

from omahakit.engine.pots import Payout
from omahakit.history.formats import WRITERS, read_hands
from omahakit.history.record import Record, Unread

_MARK = "# Paid at this server's table: "
_PAID = re.compile(rf"\n{_MARK}(.*)".encode())


class Written(bytes):
    """What `write_hands` gave. No other text with payouts is let into a collection."""


def has_payouts(content: bytes) -> bool:
    return bool(_PAID.search(content))


def write_hands(records: Iterable[Record]) -> str:
    records, to_write = tee(records)
    pairs = zip(records, WRITERS["phh"](to_write), strict=True)
    return "".join(text + _paid_line(record) for record, text in pairs)


def _paid_line(record: Record) -> str:
    return "" if record.paid is None else f"{_MARK}{msgspec.json.encode(record.paid).decode()}\n"


def read_hand(text: str) -> Record | Unread:
    return next(with_payouts(text.encode(), read_hands(text)))


def with_payouts(content: bytes, read: Iterable[Record | Unread]) -> Iterator[Record | Unread]:
    """The hands that were read from this content, which may be any history."""
    lines, paid, line, at = [], [], 1, 0
    for found in _PAID.finditer(content):
        line, at = line + content.count(b"\n", at, found.start(1)), found.start(1)
        lines.append(line)
        paid.append(found[1])
    if not paid:
        yield from read
        return
    hands = list(read)
    starts = [hand.line for hand in hands]
    by_place = {bisect(starts, line) - 1: text for line, text in zip(lines, paid, strict=True)}
    for place, hand in enumerate(hands):
        if isinstance(hand, Record) and place in by_place:
            yield replace(hand, paid=msgspec.json.decode(by_place[place], type=tuple[Payout, ...]))
        else:
            yield hand
