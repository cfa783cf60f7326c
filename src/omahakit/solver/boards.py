"""Every board that can come, with one card standing for its type, and the classes on each."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from omahakit.cards.card import DECK, Cards
from omahakit.cards.variants import BOARD_CARDS, Variant
from omahakit.odds.batches import rank_many
from omahakit.odds.kernels.layout import Array
from omahakit.solver.classes import Classes, coefficients
from omahakit.solver.kernels.layout import Removal
from omahakit.solver.kernels.vectors import BLOCK
from omahakit.solver.merging import Merging, Types

# Above any high's value, so that every low beats a hand with none.
_ANY_LOW = 1 << 32


class Deal(NamedTuple):
    """A next card, which stands for `count` cards. `kernels.dealing` explains the arrays."""

    board: Board
    count: int  # type: ignore[assignment]
    into: Array
    free: Array


@dataclass(slots=True, eq=False)
class Board:
    cards: Cards
    classes: Classes
    # Which of those classes can be held here, from the weakest high up on a river.
    held: Array
    removal: Removal
    # By the type of the next card.
    deals: dict[int, Deal] = field(default_factory=dict)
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
        return np.asarray(_places(self.classes, self.held)[self.classes.of_hand[hands]])

    def pooled(self, hands: Array, weights: Array) -> Array:
        """The total weight of each class."""
        return np.bincount(self.places(hands), weights, self.width)

    def meeting(self, reach: Array) -> Array:
        """For a hand of each class, how much of this opposing reach shares no card with it."""
        rows, mass = self.removal.rows, reach[: len(self.held)]
        signs = self.removal.coefficients
        table = sum(np.bincount(column, mass, len(signs)) for column in rows.T) * signs
        met = mass.sum() + mass * self.removal.wholes + sum(table[column] for column in rows.T)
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
        becomes: dict[Classes, Array] = {}
        for kind, cards in cards_left(board.classes, board.cards).items():
            after = (*board.cards, cards[-1])
            classes = self.classes_on(after)
            if classes not in becomes:
                becomes[classes] = classes.of_hand[board.classes.example[board.held]]
            free = len(cards) - (types == kind).sum(axis=0, dtype=np.uint8)
            possible = np.zeros(len(classes), np.bool_)
            possible[becomes[classes][free > 0]] = True
            if possible.any():
                child = self._board(after, classes, np.flatnonzero(possible))
                into = _places(classes, child.held).take(becomes[classes])
                board.deals[kind] = Deal(child, len(cards), into, free)

    def _board(self, cards: Cards, classes: Classes, held: Array) -> Board:
        left, examples = np.zeros(52, np.int64), np.zeros((52, 4), np.uint8)
        for kind, unseen in cards_left(classes, cards).items():
            left[kind], examples[kind, : len(unseen)] = len(unseen), unseen
        order, groups = np.arange(len(held)), np.array([len(held)])
        if len(cards) == BOARD_CARDS:
            holes = examples.take(classes.members.take(held, axis=1).T)
            by_high, order, groups = self._showdown(holes, cards)
            held = held[by_high]
        rows, below, levels, members = classes.subsets
        removal = Removal(
            rows=rows.take(held, axis=0),
            wholes=coefficients(classes.members.take(held, axis=1), left),
            coefficients=np.concatenate([coefficients(level, left) for level in members]),
            below=below,
            levels=levels,
            order=order.astype(np.uint32),
            groups=groups.astype(np.uint32),
        )
        return Board(cards, classes, held.astype(np.int32), removal)

    def _showdown(self, holes: Array, cards: Cards) -> tuple[Array, Array, Array]:
        """The classes by their highs, and then the order and groups of a `Removal`."""
        highs = rank_many(holes, cards, self.game, threads=1)
        by_high = np.argsort(highs, kind="stable")
        highs, order = highs[by_high], np.arange(len(holes))
        groups = _ends_of_ties(highs)
        if self.game.low:
            lows = rank_many(holes, cards, self.game, threads=1, low=True)[by_high]
            if lows.any():
                # Between hands with no low, the high takes the low's half too.
                halves = np.where(lows > 0, lows.astype(np.int64) + _ANY_LOW, highs)
                by_low = np.argsort(-halves, kind="stable")
                order = np.append(order, by_low)
                groups = np.append(groups, len(holes) + _ends_of_ties(halves[by_low]))
        return by_high, order, np.append(groups, len(order))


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


def _ends_of_ties(ordered: Array) -> Array:
    return np.append(np.flatnonzero(ordered[1:] != ordered[:-1]) + 1, len(ordered))
