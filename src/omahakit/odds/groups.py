"""Hands on a board in named groups that open into smaller ones, for showing a range or a strategy.

on = OnBoard(board, game, hands)
for group in made_groups(on):
    weights[group.flags].sum(), group.parts, draw_groups(on, within=group)
"""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from omahakit.cards.variants import BOARD_CARDS, Variant
from omahakit.odds.grid import Flags
from omahakit.odds.kernels.layout import Array
from omahakit.odds.on_board import OnBoard
from omahakit.text import Message, say


class _Kind(NamedTuple):
    word: str
    # A hand goes to the first that it fits, and the rest to "other".
    parts: tuple["_Kind", ...] = ()


def _kind(word: str, *parts: "str | _Kind") -> _Kind:
    return _Kind(word, tuple(_Kind(part) if isinstance(part, str) else part for part in parts))


_MADE = (
    _kind("straight-flush"),
    _kind("quads"),
    _kind("full-house"),
    _kind("flush", "nut-flush"),
    _kind("straight", "nut-straight"),
    _kind("three-of-a-kind", "top-set", "middle-set", "bottom-set", "trips"),
    _kind("two-pair", "top-two", "overpair", "top-pair"),
    _kind("pair", "overpair", "top-pair"),
    _kind("high-card"),
)
_DRAWS = (
    _kind("flush-draw", "nut-flush-draw"),
    _kind("straight-draw", _kind("wrap", "17-outs+", "13-outs+"), "open-ender", "gutshot"),
    _kind("backdoor-flush-draw"),
    _kind("nut-flush-blocker"),
    _kind("nut-flush-draw-blocker"),
)
_LOWS = (_kind("low", "nut-low"), _kind("low-draw"))


@dataclass(frozen=True, slots=True)
class Group:
    label: Message
    # A range for these hands on this board.
    text: str
    # Which of the hands are in it.
    flags: Flags
    # None, or groups that share out its hands between them. No group is empty.
    parts: list["Group"]


def group_words(variant: Variant) -> list[str]:
    """Hands that agree on all of these are in the same groups."""
    kinds = [*_MADE, *_DRAWS, *_LOWS * variant.low]
    for kind in kinds:
        kinds += kind.parts
    return list(dict.fromkeys(kind.word for kind in kinds))


def kinds_of(on: OnBoard) -> tuple[Array, Array]:
    """One row for each kind of hand that the groups tell apart, and the kind of every row."""
    kinds = np.zeros(len(on.possible), np.int64)
    for word in group_words(on.game):
        kinds = kinds << 1 | on.has(word)
    _, first, kind_of = np.unique(kinds, return_index=True, return_inverse=True)
    return first, kind_of


def made_groups(on: OnBoard) -> list[Group]:
    """Each hand is in exactly one, best first."""
    return _present([_group(on, kind, "", on.possible) for kind in _MADE])


def draw_groups(on: OnBoard, within: Group | None = None) -> list[Group]:
    """Draws, blockers and lows, of all the hands or of one group's. A hand may be in several."""
    text, flags = (within.text, within.flags) if within else ("", on.possible)
    groups = [_group(on, kind, text, flags) for kind in _DRAWS + _LOWS * on.game.low]
    if len(on.board) < BOARD_CARDS:
        flush, straight = groups[0], groups[1]
        both = f"{flush.text}:straight-draw"
        groups.insert(2, Group(say("hit.both_draws"), both, flush.flags & straight.flags, []))
        draws = ["flush-draw", "straight-draw", *["low-draw"] * on.game.low]
        for word in draws:
            flags = flags & ~on.has(word)
        groups.append(Group(say("hit.no_draw"), "!".join([text or "*", *draws]), flags, []))
    return _present(groups)


def _group(on: OnBoard, kind: _Kind, text: str, flags: Flags) -> Group:
    text, flags = f"{text}:{kind.word}".removeprefix(":"), flags & on.has(kind.word)
    name = kind.word.replace("-", "_").removesuffix("+")
    parts, rest_text, rest = [], text, flags
    for each in kind.parts:
        # Only counts of outs overlap, so the other parts need not name those before them.
        parts.append(_group(on, each, rest_text if "outs" in each.word else text, rest))
        rest_text, rest = f"{rest_text}!{each.word}", rest & ~parts[-1].flags
    if (parts := _present(parts)) and rest.any():
        parts.append(Group(say(f"hit.other_{name}"), rest_text, rest, []))
    return Group(say(f"hit.{name}"), text, flags, parts)


def _present(groups: list[Group]) -> list[Group]:
    return [group for group in groups if group.flags.any()]
