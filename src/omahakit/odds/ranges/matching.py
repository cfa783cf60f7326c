"""From a range's trees to a weight for every hand, within a bounded amount of work."""

from collections import Counter
from functools import cache
from itertools import combinations, permutations, product
from math import comb, prod

import numpy as np

from omahakit.cards.card import SUITS, Cards
from omahakit.cards.variants import Variant, game_name
from omahakit.odds.grid import Bytes, Flags, Grid, Indices, layout
from omahakit.odds.on_board import OnBoard
from omahakit.odds.orders import order_of
from omahakit.odds.ranges.tree import (
    ANY_RANK,
    Band,
    Either,
    Every,
    Node,
    Pattern,
    RangeError,
    Slot,
    Slots,
    Word,
    either,
    has_word,
)
from omahakit.text import say

# Work is counted, not timed, so that a range is accepted on every machine or on none.
# A unit is about a nanosecond.
MOST_WORK = 1_500_000_000
_PER_TERM = 150_000
_PER_PLACING = 2_000
_PER_WORD = 3
# For each hand: to learn its ranks and suits on a board, and to test it for a word.
_PER_BOARD, _PER_TEST = 8, 2


def weigh(levels: dict[int, Node], variant: Variant) -> Bytes:
    matcher = _Matcher(variant)
    weights = np.zeros(comb(52, variant.hole_cards), np.uint8)
    for weight, node in levels.items():
        if has_word(node):
            np.maximum(weights, matcher.flags(node) * np.uint8(max(weight, 1)), out=weights)
            continue
        for start, held in matcher.layout.in_colex(matcher.grid(node)):
            matcher.spend(4 * len(held))
            run = weights[start : start + len(held)]
            np.maximum(run, held * np.uint8(max(weight, 1)), out=run)
    return weights


class _Matcher:
    def __init__(self, variant: Variant) -> None:
        self._variant = variant
        self.layout = layout(variant.hole_cards)
        self._work = 0
        self._hands = comb(52, variant.hole_cards)
        self._boards: dict[Cards, OnBoard] = {}

    def spend(self, work: int) -> None:
        self._work += work
        if self._work > MOST_WORK:
            raise RangeError(
                say("range.too_intricate", game=game_name(self._variant)),
                hint=say("range.hint.simpler"),
            )

    def flags(self, node: Node) -> Flags:
        """Words are tested hand by hand, in colex order, and the parts without any as grids."""
        self.spend(self._hands * _PER_TEST)
        if isinstance(node, Word):
            if node.board not in self._boards:
                self.spend(self._hands * _PER_BOARD)
                self._boards[node.board] = OnBoard(node.board, self._variant)
            return self._boards[node.board].matching(node.word)
        if isinstance(node, Every) and has_word(node):
            (wanted, first), *rest = sorted(node.conditions, key=lambda c: -c[1].size)
            flags: Flags = self.flags(first) == wanted
            for wanted, other in rest:
                flags &= self.flags(other) == wanted
            return flags
        if isinstance(node, Either) and has_word(node):
            plain = [option for option in node.options if not has_word(option)]
            options = [*filter(has_word, node.options), *([either(plain)] if plain else [])]
            first, *options = sorted(options, key=lambda option: -option.size)
            flags = self.flags(first)
            for option in options:
                flags = flags | self.flags(option)
            return flags
        flags = np.zeros(self._hands, np.bool_)
        for start, held in self.layout.in_colex(self.grid(node)):
            self.spend(2 * len(held))
            flags[start : start + len(held)] = held
        return flags

    def grid(self, node: Node) -> Grid:
        """The largest branch goes first, so that few grids are held however deep the tree."""
        self.spend(self.layout.rows * self.layout.words * _PER_WORD + 10_000)
        match node:
            case Band():
                self.spend(self.layout.rows * self.layout.words * 96)
                return order_of(node.game, node.six_handed).band(node.start, node.stop)
            case Every():
                (wanted, first), *rest = sorted(node.conditions, key=lambda c: -c[1].size)
                grid = self._side(wanted, first)
                for wanted, other in rest:
                    grid &= self._side(wanted, other)
                return grid
            case Either():
                first, *options = sorted(node.options, key=lambda option: -option.size)
                grid = self.grid(first)
            case Pattern():
                options, grid = [node], self.layout.empty()
        for option in options:
            if isinstance(option, Pattern):
                self._add_pattern(grid, option)
            else:
                grid |= self.grid(option)
        return grid

    def _side(self, wanted: bool, node: Node) -> Grid:
        grid = self.grid(node)
        return grid if wanted else np.invert(grid, out=grid)

    def _add_pattern(self, grid: Grid, pattern: Pattern) -> None:
        self.spend(prod(map(len, pattern.parts)) * (_PER_TERM + 6 * self.layout.rows))
        for choices in product(*pattern.parts):
            slots = sorted(slot for choice in choices for slot in choice if slot != Slot())
            self._add_term(grid, tuple(slots))

    def _add_term(self, grid: Grid, slots: Slots) -> None:
        """Each way of giving the slots their cards matches certain rows in certain columns."""
        rows = self._possible_rows(slots)
        twins = tuple(at > 0 and slot == slots[at - 1] for at, slot in enumerate(slots))
        placings = _placings(self.layout.size, twins)
        self.spend(len(placings) * len(rows) * (2 + len(slots)) // 3)
        by_rank = self._ranks_fit(slots, placings, rows)
        live = np.flatnonzero(by_rank.any(axis=1))
        self.spend(len(live) * _PER_PLACING * (1 + len(slots)))
        # Placings that match the same rows are written together.
        blocks: dict[bytes, tuple[Flags, Grid]] = {}
        for at, columns in zip(live, self._suits_fit(slots, placings[live]), strict=True):
            _, merged = blocks.setdefault(
                np.packbits(by_rank[at]).tobytes(), (by_rank[at], columns)
            )
            merged |= columns
        for fits, columns in blocks.values():
            chosen = rows[fits]
            self.spend(len(chosen) * (self.layout.words * _PER_WORD + 20) + 5 * _PER_PLACING)
            grid[chosen] |= columns

    def _possible_rows(self, slots: Slots) -> Indices:
        possible = np.ones(self.layout.rows, np.bool_)
        for ranks, needed in Counter(slot.ranks for slot in slots).items():
            if ranks != ANY_RANK:
                possible &= (self.layout.rank_bits & ranks != 0).sum(0, dtype=np.uint8) >= needed
        return np.flatnonzero(possible)

    def _ranks_fit(self, slots: Slots, placings: Indices, rows: Indices) -> Flags:
        bits = self.layout.rank_bits.take(rows, axis=1)
        named = sum({slot.ranks for slot in slots if slot.outright})
        fits = np.ones((len(placings), len(rows)), np.bool_)
        for at, slot in enumerate(slots):
            allowed = ANY_RANK & ~named if slot.variable else slot.ranks
            if allowed != ANY_RANK:
                fits &= (bits & allowed != 0)[placings[:, at]]
        variables = [(at, slot.variable) for at, slot in enumerate(slots) if slot.variable]
        for (a, one), (b, other) in combinations(variables, 2):
            self.spend(fits.size // 4)
            agree = bits[:, None] == bits if one == other else bits[:, None] != bits
            fits &= agree[placings[:, a], placings[:, b]]
        return fits

    def _suits_fit(self, slots: Slots, placings: Indices) -> Grid:
        has_suit, same_suit = self.layout.has_suit, self.layout.same_suit
        fits = ~np.zeros((len(placings), self.layout.words), np.uint64)
        suited = [(placings[:, at], slot.suit) for at, slot in enumerate(slots) if slot.suit]
        for places, suit in suited:
            if suit in SUITS:
                fits &= has_suit[places, SUITS.index(suit)]
        for (a, one), (b, other) in combinations(suited, 2):
            if one not in SUITS or other not in SUITS:
                fits &= same_suit[a, b] if one == other else ~same_suit[a, b]
        return fits


@cache
def _placings(size: int, twins: tuple[bool, ...]) -> Indices:
    """Places in the hand for the slots. A slot like the one before it comes after it."""
    placings = [
        places
        for places in permutations(range(size), len(twins))
        if all(places[at - 1] < places[at] for at, twin in enumerate(twins) if twin)
    ]
    return np.array(placings, np.intp).reshape(len(placings), len(twins))
