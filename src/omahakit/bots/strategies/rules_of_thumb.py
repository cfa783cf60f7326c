"""How good a hand is, judged as a person would: by points, kinds of hand and outs."""

from bisect import bisect
from functools import lru_cache
from itertools import combinations
from math import comb
from random import Random
from typing import NamedTuple

from omahakit.cards.card import DECK, Cards
from omahakit.cards.ranking import BoardRanker, Category, category_of, high_ranks
from omahakit.cards.variants import BOARD_CARDS, Variant

ACE = 12
# The ranks of each straight as a mask, from the wheel up.
_STRAIGHTS = (1 << ACE | 0b1111, *(0b11111 << lowest for lowest in range(9)))
_LOW_RANKS = (ACE, *range(7))
# By how many better ones there could be.
_FLUSHES = (0.98, 0.9, 0.84, 0.79, 0.75, 0.72)
_LOWS = (0.92, 0.72, 0.56, 0.45, 0.36, 0.3, 0.22)
_HANDS_COMPARED = 1000


class Judgement(NamedTuple):
    # Roughly the share of the pot that the hand deserves as it stands.
    made: float
    # The chance that the next card makes it a likely winner, counted by the share that it wins.
    draw: float


def starting_rank(game: Variant, hole: Cards) -> float:
    """The share of starting hands that have no more points than this one."""
    return bisect(_usual_points(game), _points(game, hole)) / _HANDS_COMPARED


@lru_cache(maxsize=64)
def _usual_points(game: Variant) -> list[float]:
    rng = Random(0)
    hands = (tuple(rng.sample(DECK, game.hole_cards)) for _ in range(_HANDS_COMPARED))
    return sorted(_points(game, hand) for hand in hands)


def _points(game: Variant, hole: Cards) -> float:
    ranks = [card >> 2 for card in hole]
    distinct = sorted(set(ranks))
    points = sum(0.25 * rank + 0.7 * max(rank - 7, 0) for rank in distinct)
    for rank in distinct:
        if (count := ranks.count(rank)) > 1:
            spoiled = count > max(*game.plays, 2)
            points += (3 + 0.085 * rank * rank + 4 * (rank == ACE)) * (0.45 if spoiled else 1)
    for lower, upper in combinations(distinct, 2):
        points += (1.3, 1.0, 0.7, 0.3)[upper - lower - 1] if upper - lower < 5 else 0
    for suit in range(4):
        suited = [card >> 2 for card in hole if card & 3 == suit]
        if len(suited) >= max(min(game.plays), 2):
            points += 2 + 0.15 * max(suited) + 1.5 * (ACE in suited) - 0.4 * (len(suited) - 2)
    if game.low:
        lows = [place for place, rank in enumerate(_LOW_RANKS) if rank in distinct]
        if len(lows) > 1:
            points += max(17 - 3.5 * lows[0] - 2 * lows[1], 2) + 2 * sum(p < 5 for p in lows[2:])
    return points


def judge(game: Variant, hole: Cards, board: Cards) -> Judgement:
    """For a board of three cards or more."""
    value = BoardRanker(board, game.plays).high(hole)
    # The more ways there are to play a hand, the less each kind of hand is worth.
    ways = sum(comb(game.hole_cards, count) for count in game.plays)
    high = _high(game, hole, board, value) ** ((ways / 6) ** 0.55)
    if category_of(value) < game.high_qualifier:
        high *= 0.6
    to_come = BOARD_CARDS - len(board)
    draw = _outs(game, hole, board, category_of(value)) / 45 if to_come else 0.0
    if not game.low:
        return Judgement(high, draw)
    lacking, low = _low(game, hole, board)
    on_board = len({card >> 2 for card in board}.intersection(_LOW_RANKS))
    short = BOARD_CARDS - max(game.plays) - on_board
    if short > to_come:
        return Judgement(high, draw)
    if lacking:
        low_draw = 0.17 * low if lacking == 1 and to_come else 0.0
        return Judgement(high * (0.85 if short <= 0 else 0.97), 0.7 * draw + low_draw)
    best, other = max(high, low * 0.9), min(high, low)
    return Judgement(best * 0.83 + other * 0.25, 0.6 * draw)


def _high(game: Variant, hole: Cards, board: Cards, value: int) -> float:
    kind, made = category_of(value), high_ranks(value)
    ranks = sorted({card >> 2 for card in board}, reverse=True)
    repeats = max([card >> 2 for card in board].count(rank) for rank in ranks)
    if kind > Category.FULL_HOUSE:
        return 0.99
    if kind is Category.FULL_HOUSE:
        if repeats > 2:
            return 0.66 + 0.02 * made[3]
        return 0.98 if made[0] >= ranks[0] else 0.93 if made[3] >= ranks[0] else 0.89
    paired = 0.83 if repeats > 1 else 1.0
    suits = [card & 3 for card in board]
    if kind is Category.FLUSH:
        suit = max(range(4), key=lambda s: (suits.count(s), sum(c & 3 == s for c in hole)))
        return _FLUSHES[min(_better_of_suit(hole, board, suit), 5)] * paired
    flush = _danger(game, max(map(suits.count, range(4))), 0.74)
    shared = _mask(board)
    if kind is Category.STRAIGHT:
        better = any(
            (shared & straight).bit_count() >= BOARD_CARDS - max(game.plays)
            for straight in _STRAIGHTS[made[0] - 2 :]
        )
        return (0.84 if better else 0.96) * flush * paired
    connected = max((shared & straight).bit_count() for straight in _STRAIGHTS)
    return _pairs(kind, made, ranks, repeats) * flush * _danger(game, connected, 0.86)


def _pairs(kind: Category, made: list[int], ranks: list[int], repeats: int) -> float:
    top = made[0] >= ranks[0]
    if kind is Category.THREE_OF_A_KIND:
        if repeats == 1:
            return 0.98 if top else 0.93
        return 0.78 + 0.007 * made[3] if repeats == 2 else 0.1 + 0.025 * made[3]
    if kind is Category.TWO_PAIR:
        if repeats > 1:
            return 0.42 + 0.018 * made[0] if top else 0.42
        return 0.72 if not top else 0.88 if made[2] >= ranks[1] else 0.8
    if kind is Category.ONE_PAIR and repeats == 1:
        return 0.45 + 0.01 * made[0] + 0.005 * made[2] if top else 0.28 + 0.01 * made[0]
    return 0.08 + 0.01 * made[2]


def _danger(game: Variant, on_board: int, discount: float) -> float:
    """What is left of a hand's worth when the board has this many cards of a better one."""
    needed = BOARD_CARDS - on_board
    return 1.0 if needed > max(game.plays) else discount if needed <= 2 else discount**0.4


def _outs(game: Variant, hole: Cards, board: Cards, kind: Category) -> float:
    """Those that do not make the nuts count for less."""
    outs, own, shared = 0.0, _mask(hole), _mask(board)
    suits = [card & 3 for card in board]
    if kind < Category.FLUSH:
        for suit in range(4):
            held = sum(card & 3 == suit for card in hole)
            if any(held >= count and suits.count(suit) == 4 - count for count in game.plays):
                worth = max(1 - 0.17 * _better_of_suit(hole, board, suit), 0.5)
                outs += (13 - held - suits.count(suit)) * worth
    if kind < Category.STRAIGHT and max(map(suits.count, range(4))) < 3:
        near = [s for s in _STRAIGHTS if (s & ~own & ~shared).bit_count() < 2]
        for rank in range(13):
            if any(_makes(game, own, shared | 1 << rank, straight) for straight in near):
                outs += (4 - (own >> rank & 1)) * (0.62 if outs > 8 else 0.8)
    if shared.bit_count() < len(board):
        return outs * 0.55 + 6 * (kind is Category.THREE_OF_A_KIND)
    return outs + {Category.ONE_PAIR: 2, Category.TWO_PAIR: 3.5, Category.THREE_OF_A_KIND: 9}.get(
        kind, 0
    )


def _makes(game: Variant, own: int, shared: int, five: int) -> bool:
    lacking, held = (five & ~shared).bit_count(), (five & own).bit_count()
    return not five & ~own & ~shared and any(lacking <= count <= held for count in game.plays)


def _low(game: Variant, hole: Cards, board: Cards) -> tuple[int, float]:
    """How many board cards a low still needs, and how good it would be."""
    own = [p for p, rank in enumerate(_LOW_RANKS) if _mask(hole) >> rank & 1]
    shared = {p for p, rank in enumerate(_LOW_RANKS) if _mask(board) >> rank & 1}
    best = (BOARD_CARDS, 0.0)
    for count in game.plays:
        for played in combinations(own, count):
            lacking = max(BOARD_CARDS - count - len(shared.difference(played)), 0)
            better = sum(
                place not in shared and place not in played
                for card in played
                for place in range(card)
            )
            worth = _LOWS[min(better, len(_LOWS) - 1)]
            if (lacking, -worth) < (best[0], -best[1]):
                best = (lacking, worth)
    return best


def _better_of_suit(hole: Cards, board: Cards, suit: int) -> int:
    top = max((card for card in hole if card & 3 == suit), default=suit)
    return sum(card not in board for card in range(top + 4, 52, 4))


def _mask(cards: Cards) -> int:
    return sum({1 << (card >> 2) for card in cards})
