"""Ranking and judging arrays of deals, for figures that the kernels' tallies do not keep."""

import numpy as np

from omahakit.cards.variants import BOARD_CARDS
from omahakit.odds.kernels.judging import POT, SHARES, TALLY_ROWS, judge
from omahakit.odds.kernels.layout import Array, Rules
from omahakit.odds.kernels.lookups import rank_block
from omahakit.odds.rank_tables import Tables

# The kernel numbers its deals in 16 bits.
MOST_RANKED = 1 << 14


def ranked(tables: Tables, holes: Array, boards: Array, players: int) -> tuple[Array, Array]:
    """Highs and lows by player and deal. A row of `holes` is hand after hand."""
    assert len(holes) == len(boards) <= MOST_RANKED
    high, low = (np.empty((players, len(holes)), np.uint16) for _ in range(2))
    holes, boards = (np.array(cards, np.uint8, order="C") for cards in (holes, boards))
    rank_block(tables.values, tables.rules, holes, boards, BOARD_CARDS, 1, high, low)
    return high, low


def shares_of(rules: Rules, high: Array, low: Array) -> Array:
    """Each player's share of each deal's pot."""
    players, deals = high.shape
    work, tally = np.empty((SHARES + players, deals), np.uint16), np.zeros((TALLY_ROWS, players))
    judge(rules, high, low, np.ones(deals), 0, work, tally)
    return np.asarray(work[SHARES:] / POT)
