"""Sets of hands as grids of bits, so that ranks and suits can be tested apart.

With a hand's cards in ascending order, its row is the colex index of its multiset of ranks, and
its column has the suit of card i as digit i in base 4. Six cards take 18,564 rows of 4,096 bits.
Cells that are no hand (a card twice, or a pair's suits descending) are never read.
"""

from collections.abc import Iterator, Sequence
from functools import cache, cached_property
from itertools import combinations
from math import comb
from typing import Any

import numpy as np
from numpy.typing import NDArray

Grid = NDArray[np.uint64]
Bytes = NDArray[np.uint8]
Flags = NDArray[np.bool_]
Indices = NDArray[np.intp]

# The cards of each rank, and of each suit, as masks.
RANK_MASKS = [15 << 4 * rank for rank in range(13)]
SUIT_MASKS = [0x1111111111111 << suit for suit in range(4)]

_LOW_CARDS = 4
_LOW_COLUMNS = 4**_LOW_CARDS


def colex(count: int, size: int) -> Bytes:
    """Every ascending choice of `size` from `count`, in colex order."""
    chosen = np.zeros((1, 0), np.uint8)
    for held in range(size):
        lengths = [comb(top, held) for top in range(count)]
        tops = np.repeat(np.arange(count, dtype=np.uint8), lengths)
        chosen = np.column_stack([np.concatenate([chosen[:n] for n in lengths]), tops])
    return chosen


def hands_at(indices: Indices, size: int) -> Bytes:
    """The ascending cards of the hands with these colex indices."""
    left = indices.copy()
    cards = np.empty((len(left), size), np.uint8)
    for place in reversed(range(size)):
        steps = np.array([comb(card, place + 1) for card in range(52)])
        cards[:, place] = np.searchsorted(steps, left, side="right") - 1
        left -= steps[cards[:, place]]
    return cards


def indices_of(hands: Bytes) -> Indices:
    """The colex index of each row of ascending cards."""
    places = range(1, hands.shape[1] + 1)
    return sum_over(hands, np.array([[comb(card, n) for card in range(52)] for n in places]))


def masks_of(hands: Bytes) -> NDArray[np.int64]:
    """Each row of cards as a bit for each card."""
    return sum_over(hands, np.tile(1 << np.arange(52), (hands.shape[1], 1)))


def sum_over(hands: Bytes | None, terms: NDArray[Any]) -> NDArray[Any]:
    """Add up `terms[place, card]` for each row of cards, or for every hand in colex order."""
    if hands is not None:
        sums = np.zeros(len(hands), terms.dtype)
        for place, of_card in enumerate(terms):
            sums += of_card.take(hands[:, place])
        return sums
    sums = np.zeros(1, terms.dtype)
    for place, of_card in enumerate(terms):
        below, sums = sums, np.empty(comb(52, place + 1), terms.dtype)
        for top in range(place, 52):
            run = sums[comb(top, place + 1) : comb(top + 1, place + 1)]
            np.add(below[: len(run)], of_card[top], out=run)
    return sums


def count_held(cards: Sequence[int], size: int, hands: Bytes | None = None) -> Bytes:
    """How many of `cards` each hand holds."""
    terms = np.zeros((size, 52), np.uint8)
    terms[:, list(cards)] = 1
    return sum_over(hands, terms)


def row_of(ranks: Sequence[int], first_place: int = 0) -> int:
    return sum([comb(rank + place, place + 1) for place, rank in enumerate(ranks, first_place)])


def packed(flags: Flags) -> Grid:
    """Rows of columns as bits."""
    return np.ascontiguousarray(np.packbits(flags, axis=-1)).view(np.uint64)


class Layout:
    """The rows and columns for one size of hand. Tables are indexed first by a card's place."""

    def __init__(self, size: int) -> None:
        self.size = size
        places = np.arange(size, dtype=np.uint8)
        self.ranks: Bytes = np.ascontiguousarray((colex(12 + size, size) - places).T)
        self.rank_bits = np.left_shift(1, self.ranks, dtype=np.uint16)
        self.suits = np.arange(4**size) >> 2 * places[:, None] & 3
        self.has_suit = packed(self.suits[:, None] == np.arange(4)[:, None])
        self.same_suit = packed(self.suits[:, None] == self.suits)
        self.rows, self.words = self.ranks.shape[1], 4**size // 64

    def empty(self) -> Grid:
        return np.zeros((self.rows, self.words), np.uint64)

    @cached_property
    def suitings(self) -> tuple[Indices, Indices]:
        """The ways of sharing suits, as four masks of places each, and the way of each column."""
        bits = 1 << np.arange(self.size)
        masks = np.sort([bits @ (self.suits == suit) for suit in range(4)], axis=0).T
        ways, of_column = np.unique(masks, axis=0, return_inverse=True)
        return ways, of_column.ravel()

    @cached_property
    def _runs(self) -> list[tuple[int, int, int, int, int]]:
        """Colex order in runs of hands that share all but their four lowest cards."""
        runs, start = [], 0
        tops = combinations(range(_LOW_CARDS, 52), self.size - _LOW_CARDS)
        for top in sorted(tops, key=lambda cards: cards[::-1]):
            below = top[0] if top else 52
            row = row_of([card >> 2 for card in top], _LOW_CARDS)
            rows = comb(((below - 1) >> 2) + _LOW_CARDS, _LOW_CARDS)
            column = sum((card & 3) * 4**place for place, card in enumerate(top)) * _LOW_COLUMNS
            runs.append((start, comb(below, _LOW_CARDS), row, rows, column // 64))
            start += comb(below, _LOW_CARDS)
        return runs

    def in_colex(self, grid: Grid) -> Iterator[tuple[int, Bytes]]:
        """The index of a run's first hand and a 0 or 1 for each, leaving out runs with none."""
        cells = _low_cells()
        for start, hands, row, rows, word in self._runs:
            block = grid[row : row + rows, word : word + _LOW_COLUMNS // 64]
            if block.any():
                bits = np.unpackbits(np.ascontiguousarray(block).view(np.uint8))
                yield start, bits.take(cells[:hands])


@cache
def layout(size: int) -> Layout:
    return Layout(size)


@cache
def _low_cells() -> Indices:
    cells = np.zeros(comb(52, _LOW_CARDS), np.intp)
    for place, cards in enumerate(colex(52, _LOW_CARDS).T):
        parts = [row_of([c >> 2], place) * _LOW_COLUMNS + (c & 3) * 4**place for c in range(52)]
        cells += np.array(parts)[cards]
    return cells
