"""Range against range: how equity is spread over each one's hands, and who holds the nuts."""

from collections.abc import Iterable
from dataclasses import dataclass
from math import comb
from typing import NamedTuple

import numpy as np

from omahakit.arguments import whole_number
from omahakit.cards.card import Cards, CardsLike, join_cards, parse_cards, spell_cards
from omahakit.cards.variants import BOARD_CARDS, Variant, get_variant
from omahakit.errors import OmahaError
from omahakit.odds.blocks import ranked, shares_of
from omahakit.odds.board_words import FLOP_CARDS
from omahakit.odds.grid import colex, hands_at, masks_of
from omahakit.odds.kernels.layout import Array, Rules
from omahakit.odds.on_board import OnBoard
from omahakit.odds.picking import Picked, as_range, pick, thin
from omahakit.odds.situation import HandLike, Progress, Situation, known_situation
from omahakit.text import say

PERCENTILES = 101
# The work is the same for any ranges: this many deals, among hands that are spread over each.
_DEALS = 3_000_000
_FEWEST_HANDS, _MOST_HANDS = 800, 100_000
_MOST_BOARDS = 2_000
_DEALS_A_CHUNK = 1 << 16


@dataclass(frozen=True, slots=True)
class Curve:
    # The equity at each percentile of the range, from its weakest hand to its strongest.
    equities: list[float]
    # A hand at each.
    hands: list[str]
    # How often it holds the nuts on the board as it lies. None with no flop, or no low in the game.
    nuts: float | None
    nut_low: float | None


@dataclass(frozen=True, slots=True)
class Curves:
    game: str
    board: list[str]
    exact: bool
    players: list[Curve]


class _Side(NamedTuple):
    cards: Array
    weights: Array
    is_all: bool
    # Which hands are the nuts, and the nut low.
    best: dict[str, Array]


def equity_curves(
    hands: Iterable[HandLike],
    board: CardsLike = "",
    dead: CardsLike = "",
    game: str | Variant = "omaha",
    *,
    seed: int = 0,
    progress: Progress | None = None,
) -> Curves:
    """Each hand of two ranges against the whole of the other.

    A hand counts as often as it is dealt, so less if it blocks the other range.
    """
    variant, shared, out = get_variant(game), parse_cards(board), parse_cards(dead)
    given = list(hands) if isinstance(hands, list | tuple) else []
    if len(given) != 2:
        raise OmahaError(say("odds.curves_need_two"))
    situation = known_situation(variant, [(), ()], shared, out)
    rng = np.random.default_rng(whole_number("seed", seed, 0))
    boards, every_board = _boards(situation, rng)
    pools = []
    for number, hand in enumerate(given, 1):
        try:
            pools.append(pick(as_range(hand, variant, shared), shared + out, _MOST_HANDS, rng))
        except OmahaError as error:
            raise OmahaError(say("odds.in_hand", number=number, fault=error.message)) from None
    pairs = _DEALS // len(boards)
    most = max(_FEWEST_HANDS, int(pairs**0.5), pairs // min(pool.among for pool in pools))
    sides = [_side(pool, most, variant, shared, rng) for pool in pools]
    met, taken, every_pair = _play(situation.rules, sides, boards, rng, progress)
    if not met[0].any():
        raise OmahaError(say("odds.hands_clash"))
    return Curves(
        variant.name,
        spell_cards(shared),
        every_board and every_pair and all(side.is_all for side in sides),
        list(map(_curve, sides, met, taken)),
    )


def _boards(situation: Situation, rng: np.random.Generator) -> tuple[Array, bool]:
    """Whole boards, and whether they are all that can come."""
    deck, due = np.array(situation.deck(), np.uint8), BOARD_CARDS - len(situation.board)
    if is_all := comb(len(deck), due) <= _MOST_BOARDS:
        coming = deck[colex(len(deck), due)]
    else:
        coming = rng.permuted(np.tile(deck, (_MOST_BOARDS, 1)), axis=1)[:, :due]
    return np.hstack(
        [np.tile(np.array(situation.board, np.uint8), (len(coming), 1)), coming]
    ), is_all


def _side(
    pool: Picked, most: int, variant: Variant, board: Cards, rng: np.random.Generator
) -> _Side:
    """At most about `most` hands, spread from the weakest to the strongest."""
    cards = hands_at(pool.indices, variant.hole_cards)
    best, kinds, order = {}, np.zeros(len(cards), np.intp), np.arange(len(cards))
    if len(board) >= FLOP_CARDS:
        on = OnBoard(board, variant, cards)
        best = {word: on.has(word) for word in ["nuts", *["nut-low"] * variant.low]}
        kinds = kinds + sum(flags << bit for bit, flags in enumerate(best.values()))
        order = np.lexsort((on.high, on.has("flush-draw"), *([on.low] if variant.low else [])))
    if len(cards) <= most:
        return _Side(cards, pool.weights, pool.is_all, best)
    # The nuts are sampled apart, or a rare holding could be missed altogether.
    chosen, weights = [], []
    for kind in np.unique(kinds):
        among = order[kinds[order] == kind]
        share = pool.weights[among].sum() / pool.weights.sum()
        kept = thin(pool.weights[among], int(most * max(share, 0.1)), rng)
        chosen.append(among[kept.indices])
        weights.append(kept.weights)
    rows = np.concatenate(chosen)
    return _Side(cards[rows], np.concatenate(weights), False, {w: f[rows] for w, f in best.items()})


def _play(
    rules: Rules,
    sides: list[_Side],
    boards: Array,
    rng: np.random.Generator,
    progress: Progress | None,
) -> tuple[list[Array], list[Array], bool]:
    """For each hand, the opposing weight that it met and its part of their pots.

    On every board each first hand meets a run of the second's: all of them, if time allows.
    """
    counts, runouts = [len(side.cards) for side in sides], len(boards)
    masks = [masks_of(side.cards) for side in sides]
    values = [
        ranked(rules, np.tile(side.cards.ravel(), (runouts, 1)), boards, count)
        for side, count in zip(sides, counts, strict=True)
    ]
    free = [(own[:, None] & masks_of(boards) == 0).ravel() for own in masks]
    run = min(counts[1], max(1, _DEALS // (counts[0] * runouts)))
    met, taken = ([np.zeros(count) for count in counts] for _ in range(2))
    live, step = np.flatnonzero(free[0]), max(1, _DEALS_A_CHUNK // run)
    for start in range(0, len(live), step):
        if progress:
            progress(start, len(live))
        one, runout = np.divmod(live[start : start + step, None], runouts)
        other = (rng.integers(counts[1], size=one.shape) + np.arange(run)) % counts[1]
        fits = free[1][other * runouts + runout] & (masks[0][one] & masks[1][other] == 0)
        one, runout = (np.repeat(each.ravel(), fits.sum(axis=1)) for each in (one, runout))
        players = (one, other[fits])
        cells = [player * runouts + runout for player in players]
        high, low = (
            np.stack([values[at][half].take(cells[at]) for at in (0, 1)]) for half in (0, 1)
        )
        for at, shares in enumerate(shares_of(rules, high, low)):
            against = sides[1 - at].weights[players[1 - at]]
            met[at] += np.bincount(players[at], against, counts[at])
            taken[at] += np.bincount(players[at], against * shares, counts[at])
    return met, taken, run == counts[1]


def _curve(side: _Side, met: Array, taken: Array) -> Curve:
    dealt = side.weights * met / (side.weights @ met)
    live = np.flatnonzero(dealt)
    equities = taken[live] / met[live]
    order = equities.argsort(kind="stable")
    points = order[dealt[live][order].cumsum()[:-1].searchsorted(np.linspace(0, 1, PERCENTILES))]
    often = {word: float((dealt * flags).sum() / dealt.sum()) for word, flags in side.best.items()}
    return Curve(
        equities[points].tolist(),
        list(map(join_cards, side.cards[live[points], ::-1].tolist())),
        often.get("nuts"),
        often.get("nut-low"),
    )
