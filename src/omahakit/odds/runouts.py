"""What each player takes from all the pots, over the ways in which the boards can be finished."""

from collections.abc import Iterator, Sequence
from itertools import combinations
from math import comb

import numpy as np

from omahakit.cards.card import Cards
from omahakit.cards.variants import BOARD_CARDS, Variant
from omahakit.odds.blocks import parts_of, ranked
from omahakit.odds.kernels.layout import POT, Array
from omahakit.odds.rank_tables import rules_for

# Where there are more runouts than this, so many are sampled.
MOST_RUNOUTS = 8192


def runouts(holes: Sequence[Cards], boards: Sequence[Cards], seed: int) -> Array:
    """Equally likely rows of five cards for each board. No card comes to two of them."""
    out = {card for cards in (*holes, *boards) for card in cards}
    deck = [card for card in range(52) if card not in out]
    gaps = [BOARD_CARDS - len(board) for board in boards]
    count = 1
    for at, gap in enumerate(gaps):
        count *= comb(len(deck) - sum(gaps[:at]), gap)
    if count <= MOST_RUNOUTS:
        coming = np.array([*_every(deck, gaps)], np.uint8)
    else:
        decks = np.tile(np.array(deck, np.uint8), (MOST_RUNOUTS, 1))
        coming = np.random.default_rng(seed).permuted(decks, axis=1)
    rows = np.empty((len(coming), len(boards), BOARD_CARDS), np.uint8)
    for at, board in enumerate(boards):
        rows[:, at, : len(board)] = board
        rows[:, at, len(board) :] = coming[:, sum(gaps[:at]) : sum(gaps[: at + 1])]
    return rows


def takings(
    variant: Variant,
    holes: Sequence[Cards],
    pots: Sequence[tuple[int, Sequence[int]]],
    boards: Array,
) -> Array:
    """By player and runout, with no rounding to chips. A pot is its amount and its players."""
    rules, (count, parts, _) = rules_for(variant), boards.shape
    flat = boards.reshape(-1, BOARD_CARDS)
    held = np.tile(np.array(holes, np.uint8).ravel(), (len(flat), 1))
    high, low = ranked(rules, held, flat, len(holes))
    taken = np.zeros((len(holes), len(flat)))
    for amount, players in pots:
        among = [*players]
        taken[among] += parts_of(rules, high[among], low[among]) * float(amount)
    by_runout: Array = taken.reshape(len(holes), count, parts).sum(axis=2) / (POT * parts)
    return by_runout


def _every(deck: list[int], gaps: list[int]) -> Iterator[Cards]:
    for cards in combinations(deck, gaps[0]):
        if len(gaps) == 1:
            yield cards
        else:
            rest = [card for card in deck if card not in cards]
            yield from (cards + more for more in _every(rest, gaps[1:]))
