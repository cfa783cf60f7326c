"""Every board that can come, with one card standing for its type, and the classes on each."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np

from omahakit.cards.card import DECK, Cards
from omahakit.cards.variants import BOARD_CARDS, Variant
from omahakit.odds.batches import rank_many
from omahakit.odds.kernels.layout import Array
from omahakit.solver.classes import Classes, coefficients
from omahakit.solver.kernels.layout import Removal
from omahakit.solver.kernels.sweeping import arrange
from omahakit.solver.kernels.vectors import BLOCK
from omahakit.solver.merging import Merging, Types

# Above any high's value, so that every low beats a hand with none.
_ANY_LOW = 1 << 32
_PLACE_BITS = 22


class Deal(NamedTuple):
    """A next card, which stands for all the `cards` of its type."""

    board: Board
    cards: int
    # The classes that hold some of them: their places before and after, and how many they hold.
    before: Array
    after: Array
    blocked: Array


@dataclass(eq=False)
class Board:
    cards: Cards
    classes: Classes
    # Which of those classes can be held here, from the weakest high up on a river.
    held: Array
    # With the coefficients in each precision.
    removals: dict[Any, Removal]
    # By the type of the next card.
    deals: dict[int, Deal] = field(default_factory=dict)
    # What each class here is among the classes of the next boards.
    becomes: dict[Classes, Array] = field(default_factory=dict)
    # Each player's, as `Stores` has them.
    regrets: list[Array] = field(default_factory=list)
    averages: list[Array] = field(default_factory=list)

    @property
    def width(self) -> int:
        """The number of classes, in whole blocks."""
        return padded(len(self.held))

    def every(self) -> Iterator[Board]:
        yield self
        for deal in self.deals.values():
            yield from deal.board.every()

    def places(self, hands: Array) -> Array:
        """The place here of each of these hands of the ranges, which must be possible."""
        return np.asarray(self._of_class[self.classes.of_hand[hands]])

    @cached_property
    def _of_class(self) -> Array:
        return _places(self.classes, self.held)

    def pooled(self, hands: Array, weights: Array) -> Array:
        """The total weight of each class."""
        return np.bincount(self.places(hands), weights, self.width)

    def meeting(self, reach: Array) -> Array:
        """For a hand of each class, how much of this opposing reach shares no card with it."""
        rows, mass = self.classes.subsets.rows[self.held], reach[: len(self.held)]
        _, wholes, signs, *_ = self.removals[np.float64]
        table = sum(np.bincount(column, mass, len(signs)) for column in rows.T) * signs
        met = mass.sum() + mass * wholes + sum(table[column] for column in rows.T)
        # What is left of a sum that should cancel is rounding.
        return np.where(met > 1e-12 * mass.sum(), met, 0)


class Dealer:
    """Makes the boards for the hands of two ranges."""

    def __init__(self, game: Variant, cards: Array, merging: Merging) -> None:
        self.game, self.cards, self.merging = game, cards, merging
        self._classes: dict[Types, Classes] = {}

    def classes_on(self, board: Cards) -> Classes:
        types = self.merging.types_on(board)
        if types not in self._classes:
            self._classes[types] = Classes(self.cards, types)
        return self._classes[types]

    def first(self, cards: Cards) -> Board:
        classes = self.classes_on(cards)
        return self._board(cards, classes, np.arange(len(classes)))

    def deal_from(self, board: Board) -> None:
        """Add every later board."""
        if len(board.cards) == BOARD_CARDS:
            return
        types = np.ascontiguousarray(board.classes.held[board.held].T)
        parents: dict[Classes, Array] = {}
        for kind, cards in cards_left(board.classes, board.cards).items():
            dealt = (*board.cards, cards[-1])
            classes = self.classes_on(dealt)
            if classes not in parents:
                becomes = classes.of_hand[board.classes.example[board.held]]
                board.becomes[classes] = becomes.astype(np.uint32)
                parents[classes] = np.bincount(becomes, minlength=len(classes))
            counts = (types == kind).sum(axis=0, dtype=np.uint8)
            before = np.flatnonzero(counts != 0)
            into, blocked = board.becomes[classes][before], counts[before]
            lost = np.bincount(into[blocked == len(cards)], minlength=len(classes))
            possible = parents[classes] > lost
            if possible.any():
                child, kept = self._board(dealt, classes, np.flatnonzero(possible)), possible[into]
                after = _places(classes, child.held)[into[kept]]
                before = before[kept].astype(np.uint32)
                board.deals[kind] = Deal(child, len(cards), before, after, blocked[kept])

    def _board(self, cards: Cards, classes: Classes, held: Array) -> Board:
        left, examples = np.zeros(52, np.int64), np.zeros((52, 4), np.uint8)
        for kind, unseen in cards_left(classes, cards).items():
            left[kind], examples[kind, : len(unseen)] = len(unseen), unseen
        strengths = [np.zeros(len(held), np.int32)]
        if len(cards) == BOARD_CARDS:
            strengths = self._strengths(examples.take(classes.members.take(held, axis=1).T), cards)
        orders, rows, groups = zip(*[_in_runs(classes, held, s) for s in strengths], strict=True)
        ordered = held[orders[0]].astype(np.uint32)
        ends = [each + len(held) * sweep for sweep, each in enumerate(groups)]
        # A showdown reads its last group once more.
        ends += [ends[-1][-1:]] * (len(cards) == BOARD_CARDS)
        subsets = classes.subsets
        exact = Removal(
            rows=np.concatenate(rows),
            wholes=coefficients(classes.members.take(ordered, axis=1), left),
            coefficients=np.concatenate([coefficients(level, left) for level in subsets.members]),
            within=subsets.within,
            below=subsets.below,
            levels=subsets.levels,
            order=_places(classes, ordered)[held[np.concatenate(orders)]],
            groups=np.concatenate(ends),
        )
        rough = exact._replace(
            wholes=exact.wholes.astype(np.float32),
            coefficients=exact.coefficients.astype(np.float32),
        )
        return Board(cards, classes, ordered, {np.float64: exact, np.float32: rough})

    def _strengths(self, holes: Array, cards: Cards) -> list[Array]:
        """What each sweep orders the hands by."""
        highs = rank_many(holes, cards, self.game, threads=1)
        if self.game.low:
            lows = rank_many(holes, cards, self.game, threads=1, low=True)
            if lows.any():
                # Between hands with no low, the high takes the low's half too.
                return [highs, -np.where(lows > 0, lows.astype(np.int64) + _ANY_LOW, highs)]
        return [highs]


def cards_left(classes: Classes, board: Cards) -> dict[int, list[int]]:
    """The cards of each type that are not on the board."""
    left: dict[int, list[int]] = {}
    for card, kind in zip(DECK, classes.types.tolist(), strict=True):
        if card not in board:
            left.setdefault(kind, []).append(card)
    return left


def padded(count: int) -> int:
    return -(-count // BLOCK) * BLOCK


def _places(classes: Classes, held: Array) -> Array:
    places = np.zeros(len(classes), np.uint32)
    places[held] = np.arange(len(held), dtype=np.uint32)
    return places


def _in_runs(classes: Classes, held: Array, strengths: Array) -> tuple[Array, Array, Array]:
    """The order of a sweep, as places in `held`, with its rows and the ends of its groups."""
    # With its place in the low bits, no two are equal, and a plain sort is much the fastest.
    ranked = np.sort(strengths.astype(np.int64) << _PLACE_BITS | np.arange(len(held)))
    weakest_first, groups = ranked & (1 << _PLACE_BITS) - 1, _ends_of_ties(ranked >> _PLACE_BITS)
    subsets, columns, within, *_ = classes.subsets
    places, order = np.empty((2, len(held)), np.int64)
    rows = np.empty((len(held), columns.shape[1]), subsets.dtype)
    tallies = np.zeros((3, len(within)), np.int64)
    arrange(subsets, held[weakest_first], groups, columns, tallies, places, rows)
    order[places] = weakest_first
    return order, rows, groups


def _ends_of_ties(ordered: Array) -> Array:
    return np.append(np.flatnonzero(ordered[1:] != ordered[:-1]) + 1, len(ordered))
