"""Counting every deal of a situation, where that is quick."""

from collections.abc import Callable, Iterable
from contextlib import closing
from itertools import product
from math import comb, prod

import numpy as np

from omahakit.cards.card import Cards
from omahakit.errors import OmahaError
from omahakit.odds.kernels.entries import list_deals, tally_classes
from omahakit.odds.kernels.layout import (
    ANY_SUIT,
    BLOCK,
    CARD_SHARES,
    CARD_WEIGHTS,
    CARDS,
    DEALS,
    END,
    JOINS,
    LENGTH,
    MOST_CLASSES,
    PLACE,
    PLANES,
    SHARE,
    START,
    WEIGHT,
    WEIGHT_SHIFT,
    WIDE_ROWS,
    Array,
)
from omahakit.odds.rank_tables import columns_for
from omahakit.odds.situation import Progress, Situation
from omahakit.odds.threads import in_order
from omahakit.text import say

CLASH = say("odds.clash")

# Costs are in deals. That of a match of known hands goes by the number of cards on the board.
_QUICK = 6_000_000
_MATCH_COSTS = (15_000, 5_000, 2_000, 1_500, 1_500, 1_500)
_DEALS_A_CHUNK = 1 << 15
_MATCHES_A_CHUNK = 16


def tally_known(situation: Situation, details: bool = False) -> Array:
    return _tally_match(situation, [card for hole in situation.holes for card in hole], (), details)


def exact_method(situation: Situation) -> "Matches | EveryDeal | None":
    """The quicker way of counting everything, if either is quick."""
    if situation.is_known:
        return Matches(situation)
    if situation.rounded or situation.sources[:, PLANES].any():
        return None
    *hands, boards = [comb(len(situation.deck()), len(gap)) for gap in situation.gaps()]
    matches = prod(hands) * prod(situation.sources[:, LENGTH].tolist())
    rules = situation.rules
    by_match = _MATCH_COSTS[len(situation.board)]
    heavier = len(situation.holes) / 2 * (4 if rules.triples else 1)
    if matches * min(boards, by_match) * heavier > _QUICK:
        return None
    return Matches(situation) if by_match < boards else EveryDeal(situation)


class Matches:
    """Each way of dealing the hands, with its boards by classes."""

    def __init__(self, situation: Situation) -> None:
        self._situation = situation

    def tally(self, threads: int, progress: Progress | None, details: bool = False) -> Array:
        situation, matches = self._situation, self._matches()

        def work(start: int) -> Array:
            total = situation.new_tally()
            for cards, weight in matches[start : start + _MATCHES_A_CHUNK]:
                tally = _tally_match(situation, cards, (), details)
                total[DEALS] += tally[WEIGHT]
                total += weight * tally
            return total

        return _summed(situation, work, range(0, len(matches), _MATCHES_A_CHUNK), threads, progress)

    def tally_cards(self, threads: int, progress: Progress | None) -> Array:
        situation, matches = self._situation, self._matches()
        deck = situation.deck()

        def work(match: int) -> Array:
            total = situation.new_tally()
            cards, weight = matches[match]
            for card in set(deck).difference(cards):
                tally = _tally_match(situation, cards, (card,), False)
                total[CARD_WEIGHTS + card] = weight * tally[WEIGHT]
                total[CARD_SHARES + card] = weight * tally[SHARE]
                total[WEIGHT] += tally[WEIGHT]
            return total

        return _summed(situation, work, range(len(matches)), threads, progress)

    def _matches(self) -> list[tuple[list[int], int]]:
        situation = self._situation
        row = situation.row()[: len(situation.holes) * situation.size].tolist()
        parts = _parts(situation, situation.gaps()[:-1])
        matches = []
        for entries in product(*[listed.tolist() for _, listed in parts]):
            cards = row.copy()
            for (gap, _), entry in zip(parts, entries, strict=True):
                cards[gap.start : gap.stop] = [card for card in range(52) if entry >> card & 1]
            if len(set(cards)) == len(cards):
                matches.append((cards, prod([entry >> WEIGHT_SHIFT for entry in entries])))
        return matches


class EveryDeal:
    """One deal at a time, for many hands and few boards."""

    def __init__(self, situation: Situation) -> None:
        self._situation = situation

    def tally(self, threads: int, progress: Progress | None, details: bool = False) -> Array:
        situation = self._situation
        parts = _parts(situation, situation.gaps())
        pool = np.concatenate([listed for _, listed in parts])
        sources = np.zeros((len(parts), 6), np.int64)
        sources[:, [PLACE, END]] = [(gap.start, gap.stop) for gap, _ in parts]
        sources[:, LENGTH] = [len(listed) for _, listed in parts]
        sources[1:, START] = sources[:-1, LENGTH].cumsum()
        choices, no_slots = prod(sources[:, LENGTH].tolist()), np.empty(0, np.uint8)

        def work(first: int) -> Array:
            tries = min(_DEALS_A_CHUNK, choices - first)
            hands, weights = np.empty((len(sources), tries), np.int64), np.empty(tries)
            made = list_deals(hands, weights, sources, pool, first)
            return situation.tally(sources, hands, weights[:made], no_slots, 0, details)

        return _summed(situation, work, range(0, choices, _DEALS_A_CHUNK), threads, progress)


def _tally_match(situation: Situation, hands: list[int], more_board: Cards, details: bool) -> Array:
    board = situation.board + more_board
    gone = situation.gone
    for card in (*hands, *more_board):
        gone |= 1 << card
    rules, players, tally = situation.rules, len(situation.holes), situation.new_tally()
    cards = np.array([*hands, *board], np.uint8)
    room = (
        np.empty(((ANY_SUIT + 2) * players, WIDE_ROWS), np.uint16),
        np.empty((players, WIDE_ROWS), np.uint32),
        np.empty((2 + 2 * players, MOST_CLASSES), np.uint16),
        np.empty(BLOCK),
    )
    columns = columns_for(rules.triples, rules.low)
    tally_classes(columns, JOINS, rules, cards, gone, int(details), *room, tally)
    return tally


def _parts(situation: Situation, gaps: Iterable[range]) -> list[tuple[range, Array]]:
    """For each range and gap, where its cards go and all that they can be."""
    parts = [
        (range(place, end), situation.pool[start : start + length])
        for start, length, _, _, place, end in situation.sources.tolist()
    ]
    return parts + [(gap, _choices(situation.deck(), len(gap))) for gap in gaps]


def _choices(deck: list[int], size: int) -> Array:
    """Every choice of `size` cards, listed with a weight of one."""
    chosen = np.array([CARDS + 1], np.int64)
    for held in range(size):
        # In colex order, the choices from the first cards of the deck come first.
        chosen = np.concatenate(
            [chosen[: comb(below, held)] | 1 << card for below, card in enumerate(deck)]
        )
    return chosen


def _summed(
    situation: Situation,
    work: Callable[[int], Array],
    chunks: range,
    threads: int,
    progress: Progress | None,
) -> Array:
    total = situation.new_tally()
    with closing(in_order(work, chunks, threads)) as tallies:
        for done, tally in enumerate(tallies, 1):
            total += tally
            if progress:
                progress(done, len(chunks))
    if not total[WEIGHT, 0]:
        raise OmahaError(CLASH)
    return total
