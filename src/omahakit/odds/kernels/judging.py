"""Who takes what in a block of deals, as `cards.winners` has it, in loops that vectorise."""

import numpy as np

from omahakit.odds.kernels.compiler import kernel
from omahakit.odds.kernels.layout import CATEGORY_BITS, Array, Rules

# Half of this divides among any number of players up to ten, so sums of shares are whole numbers.
POT = 5040

# The rows of a tally, which has a column for each player. All but DEALS are weighted sums.
WEIGHT, SHARE, DEALS = range(3)
# For the standard error: squared weights, alone and times the share and its square.
SQUARES, SQUARES_BY_SHARE, SQUARES_BY_SQUARE = range(3, 6)
WINS, TIES, HIGHS, LOWS, QUARTERED, CATEGORIES = range(6, 12)
# By each card that comes to the board.
CARD_WEIGHTS = CATEGORIES + 9
CARD_SHARES = CARD_WEIGHTS + 52
TALLY_ROWS = CARD_SHARES + 52

_NOBODY = 0xFFFF
# Rows of working space, which go on with each player's shares.
_TO_WIN_HIGH, _TO_WIN_LOW, _HIGH_PRIZE, _LOW_PRIZE, SHARES = range(5)


@kernel
def judge(
    rules: Rules, high: Array, low: Array, weights: Array, details: int, work: Array, tally: Array
) -> None:
    """Add a deal for each weight to `tally`, and leave its shares in `work[SHARES + player]`."""
    players, deals = len(high), len(weights)
    to_win_high, to_win_low = work[_TO_WIN_HIGH], work[_TO_WIN_LOW]
    high_prize, low_prize = work[_HIGH_PRIZE], work[_LOW_PRIZE]
    least_high, least_low = np.uint16(rules.least_high), np.uint16(rules.least_low)
    total = 0.0
    for deal in range(deals):
        total += weights[deal]
        to_win_high[deal] = high_prize[deal] = low_prize[deal] = 0
        to_win_low[deal] = least_low
    for player in range(players):
        for deal in range(deals):
            to_win_high[deal] = max(to_win_high[deal], high[player, deal])
    if rules.low:
        for player in range(players):
            for deal in range(deals):
                to_win_low[deal] = max(to_win_low[deal], low[player, deal])
        for player in range(players):
            for deal in range(deals):
                low_prize[deal] += low[player, deal] >= to_win_low[deal]
    if least_high:
        for deal in range(deals):
            if to_win_high[deal] < least_high:
                if low_prize[deal]:
                    to_win_high[deal] = _NOBODY
                elif rules.split:
                    to_win_high[deal] = 0
    for player in range(players):
        for deal in range(deals):
            high_prize[deal] += high[player, deal] >= to_win_high[deal]

    # The prizes have counted the winners so far. A side with none gets a prize that nobody takes.
    for deal in range(deals):
        highs, lows = high_prize[deal], low_prize[deal]
        side = np.float32(POT // 2) if (highs > 0) & (lows > 0) else np.float32(POT)
        high_prize[deal] = np.int32(side / np.float32(max(highs, np.uint16(1))))
        low_prize[deal] = np.int32(side / np.float32(max(lows, np.uint16(1))))

    for player in range(players):
        shares = work[SHARES + player]
        for deal in range(deals):
            prize = high_prize[deal]
            shares[deal] = prize if high[player, deal] >= to_win_high[deal] else np.uint16(0)
        if rules.low:
            for deal in range(deals):
                prize = low_prize[deal]
                shares[deal] += prize if low[player, deal] >= to_win_low[deal] else np.uint16(0)
        taken = 0.0
        for deal in range(deals):
            taken += weights[deal] * shares[deal]
        tally[WEIGHT, player] += total
        tally[SHARE, player] += taken
        if not details:
            continue
        for deal in range(deals):
            weight, share = weights[deal], shares[deal]
            tally[CATEGORIES + (high[player, deal] >> CATEGORY_BITS), player] += weight
            if share:
                tally[WINS if share == POT else TIES, player] += weight
                tally[HIGHS, player] += weight * (high[player, deal] >= to_win_high[deal])
                if rules.low:
                    tally[LOWS, player] += weight * (low[player, deal] >= to_win_low[deal])
                    tally[QUARTERED, player] += weight * (share <= POT // 4)
