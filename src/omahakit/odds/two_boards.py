"""Equity when each of two boards is worth half the pot, as in a double-board bomb pot."""

import secrets
from collections.abc import Iterable
from functools import cached_property
from math import hypot

import numpy as np

from omahakit.cards.card import CardsLike, parse_cards, refuse_repeats
from omahakit.cards.variants import BOARD_CARDS, Variant, get_variant
from omahakit.errors import OmahaError
from omahakit.odds.blocks import in_lanes, ranked, shares_of
from omahakit.odds.equity import Equity, equity
from omahakit.odds.kernels.entries import deal_block
from omahakit.odds.kernels.layout import PLACES
from omahakit.odds.ranges import Range
from omahakit.odds.ranges.parsing import reads_board
from omahakit.odds.sampling import Sample, draw
from omahakit.odds.situation import HandLike, Progress, Situation, listed_hands, read_situation
from omahakit.text import say

# Where the boards lie among a deal's places.
_SECOND = slice(PLACES - 2 * BOARD_CARDS, PLACES - BOARD_CARDS)
_FIRST = slice(_SECOND.stop, PLACES)
_SCOOP_BLOCKS, _BLOCK = 8, 1 << 14
# In the units of `kernels.drawing`, for ranges that seldom fit together.
_BLOCK_COST = 1 << 26


class TwoBoardEquity:
    """Lists have an entry for each player. `boards` has the `Equity` of each board alone."""

    def __init__(
        self, boards: list[Equity], hands: list[HandLike], cards: list[tuple[int, ...]],
        variant: Variant, seed: int, progress: Progress | None,
    ) -> None:  # fmt: skip
        self.boards = first, second = boards
        self._hands, self._cards, self._variant = hands, cards, variant
        self._seed, self._progress = seed, progress
        self.equities = [(a + b) / 2 for a, b in zip(first.equities, second.equities, strict=True)]
        self.errors = [hypot(a, b) / 2 for a, b in zip(first.errors, second.errors, strict=True)]
        self.exact = first.exact and second.exact
        self.samples = first.samples + second.samples

    @cached_property
    def scoops(self) -> list[float]:
        """How often a player takes all of both boards. This is always sampled."""
        first, second, dead = self._cards
        situation = read_situation(self._variant, self._hands, first, second + dead, self._progress)
        return _scoops(situation, second, self._seed, self._progress)

    def __repr__(self) -> str:
        return f"TwoBoardEquity(equities={self.equities}, exact={self.exact})"


def two_board_equity(
    hands: Iterable[HandLike],
    first: CardsLike = "",
    second: CardsLike = "",
    dead: CardsLike = "",
    game: str | Variant = "omaha",
    trials: int | None = None,
    seed: int | None = None,
    threads: int | None = None,
    *,
    precision: float | None = None,
    progress: Progress | None = None,
) -> TwoBoardEquity:
    """As `equity`, for two boards from one deck. A range's words are read on the first.

    Cards still to come on one board are as good as unseen on the other, so each board's equity is
    that of the board alone with the other's known cards dead.
    """
    variant = get_variant(game)
    one, other, out = cards = [parse_cards(each) for each in (first, second, dead)]
    refuse_repeats(one + other + out)
    read = [
        Range(hand, variant, one) if isinstance(hand, str) and reads_board(hand) else hand
        for hand in listed_hands(hands)
    ]
    variant.check_players(len(read), boards=2)
    if len(out) > 52 - 2 * BOARD_CARDS - len(read) * variant.hole_cards:
        raise OmahaError(say("odds.too_dead_for_two", count=len(out)))

    def alone(board: tuple[int, ...], gone: tuple[int, ...], seed: int | None) -> Equity:
        return equity(
            read,
            board,
            gone,
            variant,
            trials,
            seed,
            threads,
            precision=precision,
            progress=progress,
        )

    seed = secrets.randbits(64) if seed is None else seed
    boards = [alone(one, other + out, seed), alone(other, one + out, seed + 1)]
    return TwoBoardEquity(boards, read, cards, variant, seed, progress)


def _scoops(
    situation: Situation, second: tuple[int, ...], seed: int, progress: Progress | None
) -> list[float]:
    rules, players = situation.rules, len(situation.holes)
    window = Sample(situation, seed, 1, None, progress).window
    known = situation.row()
    known[_SECOND][: len(second)] = second
    cards = in_lanes(known[:, None].repeat(_BLOCK, axis=1))
    gaps = [*situation.gaps(), range(PLACES)[_SECOND][len(second) :]]
    slots = np.array([place for gap in gaps for place in gap], np.uint8)
    state, scooped, total = int(np.random.default_rng(seed).integers(1 << 62)), np.zeros(players), 0
    for block in range(_SCOOP_BLOCKS):
        if progress:
            progress(block, _SCOOP_BLOCKS)
        hands, weights, state, _ = draw(situation, _BLOCK, window, _BLOCK_COST, state)
        made = len(weights)
        state = deal_block(cards, made, situation.sources, hands, 0, slots, situation.gone, state)
        rows = cards.T[:made]
        one, other = (
            shares_of(rules, *ranked(rules, rows, rows[:, board], players))
            for board in (_FIRST, _SECOND)
        )
        scooped += (one + other == 2) @ weights
        total += weights.sum()
    if not total:
        raise OmahaError(say("odds.scoops_unknown"))
    shares: list[float] = (scooped / total).tolist()
    return shares
