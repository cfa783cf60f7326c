"""Who wins a pot on one board: qualifiers, scoops and ties."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from omahakit.cards.ranking import (
    CATEGORY_SHIFT,
    NO_HAND,
    BoardRanker,
    high_ranks,
    legal_fives,
    low_ranks,
    rank_high,
    rank_low,
    worst_low,
)
from omahakit.cards.variants import Variant

# A hand's best high, qualifying or not, and its best qualifying low or NO_HAND.
Strength = tuple[int, int]


class Winners(NamedTuple):
    """The players who take each half. If one side is empty, the other takes the whole."""

    high: tuple[int, ...] = ()
    low: tuple[int, ...] = ()


def least_high(variant: Variant) -> int:
    return variant.high_qualifier << CATEGORY_SHIFT


def least_low(variant: Variant) -> int:
    return 1 if variant.low_qualifier is None else worst_low(variant.low_qualifier)


# A table names each of its hands on a board by a call of its own.
_ranker = lru_cache(maxsize=16)(BoardRanker)


def strengths(
    variant: Variant, holes: Mapping[int, Sequence[int]], board: Sequence[int]
) -> dict[int, Strength]:
    ranker = _ranker(tuple(board), variant.plays)
    if not variant.low:
        return {player: (ranker.high(hole), NO_HAND) for player, hole in holes.items()}
    least = least_low(variant)
    return {
        player: (ranker.high(hole), low if (low := ranker.low(hole)) >= least else NO_HAND)
        for player, hole in holes.items()
    }


def winners(variant: Variant, hands: Mapping[int, Strength], players: Sequence[int]) -> Winners:
    """Judge among `players` alone, since qualifiers hold pot by pot."""
    best_high = best_low = NO_HAND
    high: tuple[int, ...] = ()
    low: tuple[int, ...] = ()
    for player in players:
        own_high, own_low = hands[player]
        if own_high >= best_high:
            high = (*high, player) if own_high == best_high else (player,)
            best_high = own_high
        if own_low and own_low >= best_low:
            low = (*low, player) if own_low == best_low else (player,)
            best_low = own_low
    if best_high >= least_high(variant):
        return Winners(high, low)
    if low:
        return Winners((), low)
    return Winners(tuple(players) if variant.unqualified == "split" else high)


def playing_cards(
    variant: Variant, hole: Sequence[int], board: Sequence[int], *, low: bool = False
) -> list[int]:
    """The five cards of the best high or low, in order of weight; none on too short a board."""
    rank, ranks_of = (rank_low, low_ranks) if low else (rank_high, high_ranks)
    five = max(legal_fives(hole, board, variant.plays), key=rank, default=())
    order = ranks_of(rank(five)) if five else []
    return sorted(five, key=lambda card: order.index(card >> 2))
