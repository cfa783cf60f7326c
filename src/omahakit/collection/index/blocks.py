"""Cutting a file between hands, so that its blocks can be read apart and one hand found quickly.

A file with no such places, as in UTF-16 or where hands depend on each other, is one block.
"""

import re
from codecs import BOM_UTF8
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import chain
from typing import NamedTuple

from msgspec import structs

from omahakit.collection.played import with_payouts
from omahakit.errors import OmahaError
from omahakit.history.building.next_hand import by_the_next
from omahakit.history.formats import Found, find_hands
from omahakit.history.record import Record, Unread

BLOCK_BYTES = 1 << 17
_BYTES_TO_TELL = 1 << 12
# The line that opens a hand as the sites save it, in formats where it needs nothing from those
# before. Whatever these miss is read all the same, in a larger block.
_SITES = (
    rb"(?:PokerStars|CoinPoker|Poker) (?:Zoom |Home Game )?(?:Hand|Game) #[\w-]+:",
    rb"Winamax Poker - [^\r\n]{0,200}HandId: #",
    rb"\*{5} (?:888poker )?Hand History [Ff]or Game \w",
    rb"(?:Ignition|Bovada|Bodog) Hand #\d",
    rb"(?:Game )?Hand #\d+ - ",
)
_OPENINGS = [
    re.compile(rb"^(?:\xef\xbb\xbf)?(?:%b)" % opening, re.MULTILINE)
    for opening in (b"|".join(_SITES), rb"\[[0-9]+\]\r?\nvariant", rb' *\{\s{0,20}"ohh"')
]
_WITHOUT_RAKE = (b"*****", b"Ignition", b"Bovada", b"Bodog")
_BYTES_OF_A_HAND = 1 << 15


class Block(NamedTuple):
    file: int
    name: str
    # Of its first byte and line in the file.
    start: int
    line: int
    content: bytes
    # The hand that follows, from a site where its stacks are a check on the block's last.
    after: bytes = b""


def cut(first: Block, more: Iterable[bytes]) -> Iterator[Block]:
    """The last hand is a block by itself, since it alone can change when the file grows."""
    pieces, rest = iter(more), bytearray(first.content)
    while len(rest) < _BYTES_TO_TELL and (piece := next(pieces, None)) is not None:
        rest += piece
    head = bytes(rest[:_BYTES_TO_TELL])
    found = next(filter(None, (each.search(head) for each in _OPENINGS)), None)
    # What stands above the first hand stays with it.
    opening, searched = (found.re, max(found.end(), BLOCK_BYTES)) if found else (None, 0)
    start, line = first.start, first.line

    def take(size: int) -> Block:
        nonlocal start, line
        content = bytes(memoryview(rest)[:size])
        del rest[:size]
        after = b""
        if opening and rest[:16].removeprefix(BOM_UTF8).startswith(_WITHOUT_RAKE):
            end = opening.search(rest, 1, _BYTES_OF_A_HAND)
            after = bytes(rest[: end.start() if end else _BYTES_OF_A_HAND])
        block = first._replace(start=start, line=line, content=content, after=after)
        start += size
        line += content.count(b"\n")
        if b"\r" in content:
            line += content.count(b"\r") - content.count(b"\r\n")
        return block

    for piece in chain(pieces, [None]):
        rest += piece or b""
        # No cut is made until the hand after it has come.
        spared = 0 if piece is None else _BYTES_OF_A_HAND
        while opening and (found := opening.search(rest, searched, len(rest) - spared)):
            yield take(found.start())
            searched = BLOCK_BYTES
        searched = max(searched, len(rest) - _BYTES_OF_A_HAND - _BYTES_TO_TELL)
    if opening and (later := [found.start() for found in opening.finditer(rest)][1:]):
        yield take(later[-1])
    yield take(len(rest))


def hands_in(block: Block) -> Iterator[Found]:
    """As they read in the whole file, but with lines counted from the block's first."""
    if not block.after:
        yield from find_hands(block.content)
        return
    found = list(find_hands(block.content))
    yield from found[:-1]
    try:
        following = next(find_hands(block.after)).hand
    except OmahaError:
        # Its own block reports that.
        yield from found[-1:]
    else:
        yield from (last._replace(hand=by_the_next(last.hand, following)) for last in found[-1:])


def read_block(block: Block) -> Iterator[tuple[str, Record | Unread]]:
    """Each hand with its id: its file and line, which stay the same when a reader is mended.

    The lines within a hand count from the block's first.
    """
    last, repeats = 0, 0
    for hand in with_payouts(block.content, (found.hand for found in hands_in(block))):
        if isinstance(hand, Unread):
            yield "", hand
            continue
        # JSON may have all its hands on one line.
        last, repeats = hand.line, repeats + 1 if hand.line == last else 0
        place = f"{block.file}-{block.line - 1 + hand.line}"
        yield f"{place}-{repeats}" if repeats else place, hand


def in_its_file(record: Record, block: Block) -> Record:
    """With its lines counted from the file's first."""
    above = block.line - 1
    steps = tuple(structs.replace(step, line=step.line + above) for step in record.steps)
    return replace(record, line=record.line + above, steps=steps)
