"""Each game's starting hands from best to worst, as made by scripts/make_orders.py.

A hand's score is a term for its ranks plus a term for the ranks that it holds in each suit.
Four-card hands add a term of their own.
"""

from functools import cache
from importlib.resources import files
from math import comb

import numpy as np
from numpy.typing import NDArray

from omahakit.cards.card import Cards
from omahakit.cards.variants import Variant
from omahakit.errors import OmahaError
from omahakit.odds.grid import Grid, Indices, Layout, layout, packed, row_of
from omahakit.odds.order_names import order_name

Scores = NDArray[np.int32]
_ROWS_AT_ONCE = 1024


def suited_ranks(grid: Layout, rows: slice) -> Indices:
    """For each mask of places and each row, the mask of the ranks in those places."""
    bits = grid.rank_bits[:, rows]
    masks = np.zeros((1, bits.shape[1]), np.intp)
    for place in bits:
        masks = np.concatenate([masks, masks | place])
    return masks


class Order:
    def __init__(self, size: int, terms: dict[str, Scores]) -> None:
        self._layout = layout(size)
        self._ranks, self._suits, self._own = terms["ranks"], terms["suits"], terms.get("own")
        self._hands = comb(52, size)
        # How many hands have each score or a higher one.
        self._at_least = np.append(terms["counts"][::-1].cumsum()[::-1], 0)

    def score(self, hole: Cards) -> int:
        cards = sorted(hole)
        row = row_of([card >> 2 for card in cards])
        suits = [0, 0, 0, 0]
        for card in cards:
            suits[card & 3] |= 1 << (card >> 2)
        score = self._ranks.item(row) + sum(map(self._suits.item, suits))
        if self._own is not None:
            column = sum([(card & 3) << 2 * place for place, card in enumerate(cards)])
            score += self._own.item(self._layout.suitings[1].item(column), row)
        return score

    def scores(self, rows: slice) -> Scores:
        """By way of sharing suits, then by row."""
        by_places = self._suits[suited_ranks(self._layout, rows)]
        scores: Scores = self._ranks[rows] + (0 if self._own is None else self._own[:, rows])
        for places in self._layout.suitings[0].T:
            scores = scores + by_places[places]
        return scores

    def percentile(self, hole: Cards) -> float:
        return 100 - 100 * int(self._at_least[self.score(hole) + 1]) / self._hands

    def top(self, hole: Cards) -> float:
        """The percent of all hands that are as good as this one or better."""
        return 100 * int(self._at_least[self.score(hole)]) / self._hands

    def band(self, start: float, stop: float) -> Grid:
        least, too_good = self._least_score(stop), self._least_score(start)
        grid = self._layout.empty()
        for first in range(0, len(grid), _ROWS_AT_ONCE):
            rows = slice(first, first + _ROWS_AT_ONCE)
            scores = self.scores(rows)
            inside = ((scores >= least) & (scores < too_good)).T
            some = np.flatnonzero(inside.any(axis=1))
            grid[first + some] = packed(inside[some].take(self._layout.suitings[1], axis=1))
        return grid

    def _least_score(self, percent: float) -> int:
        """Hands that tie at the edge are all let in."""
        return int(np.count_nonzero(self._at_least >= self._hands * percent / 100)) - 1


def order_of(variant: Variant, six_handed: bool = False) -> Order:
    name = order_name(variant)
    if name is None:
        raise OmahaError(f"{variant.title} has no order of hands: only the built-in games do")
    return _load(name, variant.hole_cards, "six" if six_handed else "full")


def percentile(variant: Variant, hole: Cards) -> float:
    """The percent of all hands that are no better at a full table: 100 for the best."""
    return order_of(variant).percentile(hole)


@cache
def _load(name: str, size: int, table: str) -> Order:
    path = files("omahakit.odds") / "order_data" / f"{name}.{table}.npz"
    with path.open("rb") as file, np.load(file) as terms:
        return Order(size, {key: terms[key].astype(np.int32) for key in terms.files})
