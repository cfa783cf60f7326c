"""Who takes what in a block of deals, as `cards.winners` has it."""

import numpy as np

from omahakit.odds.kernels.arrays import any_of, lanes, put
from omahakit.odds.kernels.lanes import all_of, larger, where
from omahakit.odds.kernels.layout import (
    CATEGORIES,
    HIGHS,
    LANES,
    LOWS,
    POT,
    QUARTERED,
    SHARE,
    SQUARES,
    SQUARES_BY_SHARE,
    SQUARES_BY_SQUARE,
    START_SHIFT,
    STARTS,
    TIES,
    WEIGHT,
    WINS,
    Array,
    Rules,
)
from omahakit.odds.kernels.lean import lean_kernel

_NOBODY = 0xFFFF
_CATEGORY_ROWS = CATEGORIES - 1 + np.searchsorted(STARTS, np.arange(16) << START_SHIFT, "right")


@lean_kernel
def judge(rules: Rules, high: Array, low: Array, deals: int, players: int, won: Array) -> None:
    """Leave each player's winnings for high in `won[player]`, and for low `players` rows on."""
    for deal in range(0, deals, LANES):
        to_win_high, to_win_low = all_of(0), all_of(rules.least_low if rules.low else _NOBODY)
        for player in range(players):
            to_win_high = larger(to_win_high, lanes(high, player, deal))
            if rules.low:
                to_win_low = larger(to_win_low, lanes(low, player, deal))
        highs = lows = all_of(0)
        if rules.low:
            for player in range(players):
                lows += lanes(low, player, deal) >= to_win_low
        unqualified = where(lows > 0, _NOBODY, to_win_high * (1 - rules.split))
        to_win_high = where(to_win_high < rules.least_high, unqualified, to_win_high)
        for player in range(players):
            highs += lanes(high, player, deal) >= to_win_high
        high_prize = low_prize = all_of(POT)
        ties = 2
        while any_of(larger(highs, lows) >= ties):
            high_prize = where(highs == ties, POT // ties, high_prize)
            low_prize = where(lows == ties, POT // ties, low_prize)
            ties += 1
        for player in range(players):
            wins = lanes(high, player, deal) >= to_win_high
            put(won, player, deal, where(wins, high_prize >> (lows > 0), 0))
            if rules.low:
                wins = lanes(low, player, deal) >= to_win_low
                put(won, players + player, deal, where(wins, low_prize >> (highs > 0), 0))


@lean_kernel
def add_up(
    rules: Rules, high: Array, won: Array, weights: Array, details: int, tally: Array
) -> None:
    """Add a judged deal for each weight to `tally`. Leaves whole shares in `won[player]`."""
    players = tally.shape[1]
    for player in range(players):
        for deal in range(len(weights) if details else 0):
            weight, for_high = weights[deal], won[player, deal]
            for_low = won[players + player, deal] if rules.low else 0
            tally[_CATEGORY_ROWS[high[player, deal] >> START_SHIFT], player] += weight
            if for_high or for_low:
                tally[WINS if for_high + for_low == POT else TIES, player] += weight
                tally[HIGHS, player] += weight * (for_high > 0)
                tally[LOWS, player] += weight * (for_low > 0)
                tally[QUARTERED, player] += weight * rules.low * (for_high + for_low <= POT // 4)
        for deal in range(0, len(weights) * rules.low, LANES):
            put(won, player, deal, lanes(won, player, deal) + lanes(won, players + player, deal))
        total = squares = taken = by_share = by_square = 0.0
        for deal in range(len(weights)):
            weight = weights[deal]
            own = weight * won[player, deal]
            total += weight
            taken += own
            squares += weight * weight
            by_share += weight * own
            by_square += own * own
        tally[WEIGHT, player] += total
        tally[SHARE, player] += taken
        tally[SQUARES, player] += squares
        tally[SQUARES_BY_SHARE, player] += by_share
        tally[SQUARES_BY_SQUARE, player] += by_square
