"""What a range's text is read into."""

from dataclasses import dataclass
from typing import NamedTuple

from omahakit.cards.card import Cards
from omahakit.cards.variants import Variant
from omahakit.errors import OmahaError
from omahakit.odds.board_words import BoardWord
from omahakit.text import Text, say, worded

ANY_RANK = (1 << 13) - 1
ANY_SUIT = ""


class RangeError(OmahaError):
    """Text that is no range. `position` is the index of the character at fault."""

    def __init__(self, cause: Text, position: int | None = None, hint: Text | None = None) -> None:
        fault = cause if position is None else say("range.at", fault=cause, position=position + 1)
        super().__init__(say("range.with_hint", fault=fault, hint=hint) if hint else fault)
        self.cause = worded(cause)
        self.position = position or 0
        self.hint = worded(hint) if hint else None


class Slot(NamedTuple):
    """What one card of the hand must be."""

    # A bit for each rank allowed.
    ranks: int = ANY_RANK
    # One of cdhs, a variable from wxyz, or ANY_SUIT.
    suit: str = ANY_SUIT
    variable: str = ""
    # Rank variables avoid a rank that is written outright, but not one in brackets.
    outright: bool = False


Slots = tuple[Slot, ...]


@dataclass(frozen=True, slots=True)
class Pattern:
    """A hand matches if it has a card for each slot, given one choice from each part."""

    parts: tuple[tuple[Slots, ...], ...]
    size: int = 1


@dataclass(frozen=True, slots=True)
class Band:
    """The hands from `start` to `stop` percent, counted from the best."""

    start: float
    stop: float
    six_handed: bool
    # Whose order of hands it is.
    game: Variant
    size: int = 1


@dataclass(frozen=True, slots=True)
class Word:
    """The hands that have something on `board`."""

    word: BoardWord
    board: Cards
    size: int = 1


@dataclass(frozen=True, slots=True)
class Either:
    options: tuple["Node", ...]
    size: int


@dataclass(frozen=True, slots=True)
class Every:
    """Hands that match each node paired with True, and none paired with False."""

    conditions: tuple[tuple[bool, "Node"], ...]
    size: int


# A node's size is the number of patterns, bands and words under it.
Node = Pattern | Band | Word | Either | Every


def has_word(node: Node) -> bool:
    if isinstance(node, Either):
        return any(map(has_word, node.options))
    if isinstance(node, Every):
        return any(has_word(each) for _, each in node.conditions)
    return isinstance(node, Word)


def either(options: list[Node]) -> Node:
    if len(options) == 1:
        return options[0]
    return Either(tuple(options), sum(node.size for node in options))


def every(conditions: list[tuple[bool, Node]]) -> Node:
    if len(conditions) == 1:
        return conditions[0][1]
    return Every(tuple(conditions), sum(node.size for _, node in conditions))
