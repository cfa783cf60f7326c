"""Ranges as arrays. A hand is a mask, with a bit for each of its cards."""

from collections.abc import Iterable, Mapping
from functools import cache
from math import isfinite
from numbers import Real
from typing import Any, NamedTuple

import numpy as np

from omahakit.cards.card import Cards, CardsLike, card_text, join_cards
from omahakit.cards.variants import Variant
from omahakit.errors import OmahaError
from omahakit.odds.kernels.layout import Array
from omahakit.odds.ranges import Range
from omahakit.odds.rivals import read_hand
from omahakit.solver.sizes import PLAYERS
from omahakit.text import say

RangeLike = str | Range | Mapping[Any, float]


class Weighted(NamedTuple):
    """Hands in ascending order, and along the last axis of `weights` something about each."""

    masks: Array
    weights: Array


def mask_of(cards: Iterable[int]) -> np.uint64:
    return np.uint64(sum(1 << card for card in cards))


def cards_of(masks: Array, size: int) -> Array:
    """Each hand's cards, lowest first."""
    cards = np.empty((len(masks), size), np.uint8)
    for place in range(size):
        less = masks - np.uint64(1)
        cards[:, place] = np.bitwise_count(less & ~masks)
        masks = masks & less
    return cards


def read_range(given: RangeLike, game: Variant, board: Cards) -> Weighted:
    """Without the hands that hold a card of the board."""
    if isinstance(given, str):
        given = Range(given, game, board)
    if isinstance(given, Range):
        if given.game.hole_cards != game.hole_cards:
            raise OmahaError(f"the range is for {given.game.title}, not {game.title}")
        masks, weights = _every_hand(game.hole_cards), given.weights
    elif isinstance(given, Mapping):
        masks, weights = _listed(given, game)
    else:
        raise OmahaError(f"a range is text, a Range or {{hand: weight}}, not {given!r}")
    possible = (weights > 0) & (masks & mask_of(board) == 0)
    return Weighted(masks[possible], weights[possible].astype(np.float64))


def read_ranges(given: Iterable[RangeLike], game: Variant, board: Cards) -> Weighted:
    """The hands of either player, with a row of weights for each, of which the largest is 1."""
    if not isinstance(given, list | tuple) or len(given) != len(PLAYERS):
        raise OmahaError("the solver is for two players: give a list of two ranges")
    ranges = []
    for name, each in zip(PLAYERS, given, strict=True):
        try:
            ranges.append(read_range(each, game, board))
        except OmahaError as error:
            raise OmahaError(say(f"solver.in_range.{name}", fault=error.message)) from None
        if not len(ranges[-1].masks):
            raise OmahaError(say(f"solver.empty_range.{name}", board=join_cards(board)))
    first, second = ranges
    if np.array_equal(first.masks, second.masks):
        return Weighted(first.masks, np.stack([w / w.max() for _, w in ranges]))
    masks = np.sort(np.concatenate([first.masks, second.masks]))
    masks = masks[np.append(True, masks[1:] != masks[:-1])]
    weights = np.zeros((2, len(masks)))
    for row, own in zip(weights, ranges, strict=True):
        row[np.searchsorted(masks, own.masks)] = own.weights / own.weights.max()
    return Weighted(masks, weights)


def find_hand(ranges: Weighted, hand: CardsLike, game: Variant, player: int, board: Cards) -> int:
    """Its place among the ranges' hands, if this player can hold it on this board."""
    cards = read_hand(hand, game)
    if shared := set(cards) & set(board):
        raise OmahaError(say("solver.on_the_board", card=card_text(max(shared))))
    at = int(ranges.masks.searchsorted(mask := mask_of(cards)))
    if at == len(ranges.masks) or ranges.masks[at] != mask or not ranges.weights[player, at]:
        raise OmahaError(f"{join_cards(cards)} is not in the {PLAYERS[player]} range")
    return at


def _listed(given: Mapping[Any, float], game: Variant) -> Weighted:
    found: dict[np.uint64, float] = {}
    for hand, weight in given.items():
        cards = read_hand(hand, game)
        if not isinstance(weight, Real) or not isfinite(weight) or weight < 0:
            raise OmahaError(f"a weight is a number from 0 up, not {weight!r}")
        if (mask := mask_of(cards)) in found:
            raise OmahaError(say("solver.listed_twice", cards=join_cards(cards)))
        found[mask] = float(weight)
    masks = np.array(list(found), np.uint64)
    order = np.argsort(masks)
    return Weighted(masks[order], np.array(list(found.values()))[order])


@cache
def _every_hand(size: int) -> Array:
    """Ascending masks are in colex order, as a range's weights are."""
    bits = np.uint64(1) << np.arange(52, dtype=np.uint64)
    masks = bits
    for _ in range(size - 1):
        masks = np.concatenate([masks[: np.searchsorted(masks, bit)] | bit for bit in bits])
    return masks
