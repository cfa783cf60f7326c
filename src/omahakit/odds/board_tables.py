"""What hole cards make on one board, in small tables.

Flushes aside, a hand is only its ranks, so tables have an entry for each multiset of ranks, in the
order of `grid`'s rows. Flushes have an entry for each set of ranks that a hand holds in one suit.
"""

from collections.abc import Callable, Sequence
from functools import cached_property, lru_cache
from itertools import combinations, combinations_with_replacement

import numpy as np

from omahakit.cards.card import Cards
from omahakit.cards.ranking import NO_HAND, BoardRanker
from omahakit.cards.variants import Variant
from omahakit.cards.winners import least_low
from omahakit.odds.draws import RUNS
from omahakit.odds.grid import colex
from omahakit.odds.kernels.layout import Array

_RANKS = range(13)


def _offsuit(ranks: Sequence[int]) -> Cards:
    return tuple(4 * rank + at % 4 for at, rank in enumerate(ranks))


class BoardTables:
    """For hands of `size` cards. Values are the plain ranker's."""

    def __init__(self, variant: Variant, board: Cards, size: int) -> None:
        self._variant, self._board, self._size = variant, board, size
        self._shared = [card >> 2 for card in board]
        self._plays = [count for count in variant.plays if count <= size]
        self._ranks = (colex(12 + size, size) - np.arange(size, dtype=np.uint8)).T

    @cached_property
    def highs(self) -> Array:
        """Leaving flushes aside."""
        return self._over_ranks(self._ranking(BoardRanker.high, self._shared), np.maximum)

    @cached_property
    def flushes(self) -> dict[int, Array]:
        """For each suit that allows one, the best flush or straight flush by the ranks held."""
        held, tables = np.arange(1 << 13), dict[int, Array]()
        for suit in range(4):
            suited = [card for card in self._board if card & 3 == suit]
            for count in (count for count in self._plays if len(suited) + count >= 5):
                table = tables.setdefault(suit, np.zeros(len(held), np.int32))
                ranker = BoardRanker(suited, (count,))
                spare = [rank for rank in _RANKS if 4 * rank + suit not in suited]
                for ranks in combinations(spare, count):
                    bits = sum(1 << rank for rank in ranks)
                    value = np.int32(ranker.high([4 * rank + suit for rank in ranks]))
                    np.maximum(table, value, out=table, where=held & bits == bits)
        return tables

    @cached_property
    def lows(self) -> Array:
        return self._lows(self._shared)

    @cached_property
    def straight_outs(self) -> Array:
        """For each rank, how many unseen cards of it would make a straight."""

        def fillers(ranks: Cards) -> int:
            runs = [run for run in RUNS if len(run.intersection(ranks)) == len(ranks)]
            gaps = {run.difference(ranks, self._shared) for run in runs}
            return sum(1 << min(gap) for gap in gaps if len(gap) == 1)

        bits = self._over_ranks(fillers, np.bitwise_or)
        return np.array([(bits >> rank & 1) * self._unseen(rank) for rank in _RANKS], np.uint8)

    @cached_property
    def low_draws(self) -> Array:
        """Whether some unseen card would give a low to a hand that has none."""
        draws = np.zeros(len(self.lows), np.bool_)
        for rank in set(_RANKS).difference(self._shared):
            draws |= (self._lows([*self._shared, rank]) > NO_HAND) & (self._unseen(rank) > 0)
        draws[self.lows > NO_HAND] = False
        return draws

    def _unseen(self, rank: int) -> Array:
        held = (self._ranks == rank).sum(axis=0)
        return np.asarray(np.maximum(4 - self._shared.count(rank) - held, 0))

    def _lows(self, shared: list[int]) -> Array:
        lows = self._over_ranks(self._ranking(BoardRanker.low, shared), np.maximum)
        lows[lows < least_low(self._variant)] = NO_HAND
        return lows

    def _ranking(
        self, rank: Callable[[BoardRanker, Cards], int], shared: list[int]
    ) -> Callable[[Cards], int]:
        rankers = {count: BoardRanker(_offsuit(shared), (count,)) for count in self._plays}
        return lambda ranks: rank(rankers[len(ranks)], _offsuit(ranks))

    def _over_ranks(self, value: Callable[[Cards], int], join: np.ufunc) -> Array:
        """Join the values of every choice of cards that may play."""
        joined = np.zeros(self._ranks.shape[1], np.int32)
        for count in self._plays:
            table = np.zeros((13,) * count, np.int32)
            for ranks in combinations_with_replacement(_RANKS, count):
                if all(ranks.count(rank) + self._shared.count(rank) <= 4 for rank in ranks):
                    table[ranks] = value(ranks)
            for places in combinations(self._ranks, count):
                join(joined, table[places], out=joined)
        return joined


board_tables = lru_cache(maxsize=32)(BoardTables)
