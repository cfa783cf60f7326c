"""A sample of all hands, played out on a board. It depends on no hole card, so it can be kept."""

from functools import cached_property, lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from omahakit.bots.strategies.rules_of_thumb import starting_rank
from omahakit.cards.card import DECK, Cards
from omahakit.cards.variants import BOARD_CARDS, Variant
from omahakit.cards.winners import least_high
from omahakit.odds.batches import rank_many
from omahakit.odds.order_names import order_name
from omahakit.odds.orders import order_of

Floats = NDArray[np.float32]
Rows = NDArray[np.uint8]
Values = NDArray[np.int32]
Indices = NDArray[np.intp]

_HANDS, _DRAWN_FROM = 800, 4000
# By the cards on the board. A game with a low has two showdowns for each runout, and fewer runouts.
_RUNOUTS = (200, 96, 80, 72, 48, 1)
_RUNOUTS_WITH_A_LOW = (120, 60, 48, 48, 48, 1)
# Above any hand's value.
_TIER = 1 << 25


class Stock(NamedTuple):
    """Starting hands from the worst up. A range is a weight for each of them."""

    hands: Rows
    bits: NDArray[np.int64]
    ranks: Floats
    # The share of all hands that each stands for.
    weights: Floats


def preflop_rank(game: Variant, hole: Cards) -> float:
    """From 0 for the worst starting hand to 1 for the best."""
    if order_name(game) is None:
        return starting_rank(game, hole)
    return order_of(game, six_handed=True).percentile(hole) / 100


@lru_cache(maxsize=64)
def stock_of(game: Variant) -> Stock:
    """Good hands are drawn more densely, since the largest pots are played with them."""
    decks = np.random.default_rng(0).random((_DRAWN_FROM, len(DECK))).argsort(axis=1)
    hands = decks[:, : game.hole_cards].astype(np.uint8)
    ranks = np.array([preflop_rank(game, tuple(hand)) for hand in hands.tolist()], np.float32)
    even = np.linspace(1, 0, _HANDS + 1)
    edges = 1 - (0.3 * even + 0.7 * even**1.6)
    kept = ranks.argsort(kind="stable")[((edges[1:] + edges[:-1]) / 2 * _DRAWN_FROM).astype(int)]
    return Stock(hands[kept], _bits(hands[kept]), ranks[kept], np.diff(edges).astype(np.float32))


class Showdowns(NamedTuple):
    """One hand against the sample, by showdown and then by sampled hand."""

    # 1 for a win and a half for a tie; and 1 where the sampled hand fits the runout.
    wins: Floats
    dealt: Floats

    def shares(self, weights: Floats) -> Floats:
        """What it takes from this range at each showdown."""
        # A matrix product would start threads, which costs more than it saves.
        met = np.einsum("rh,h->r", self.dealt, weights)
        shares: Floats = np.einsum("rh,h->r", self.wins, weights) / np.maximum(met, 1e-30)
        return shares


class Sample:
    """A showdown is one runout of one board, and in a split game one half of its pot."""

    def __init__(self, game: Variant, boards: tuple[Cards, ...]) -> None:
        self.game, self.board_cards = game, len(boards[0])
        stock, shown = stock_of(game), [card for board in boards for card in board]
        # Where in the stock the hands are that fit the board.
        self.at: Indices = np.flatnonzero((stock.bits & sum(1 << card for card in shown)) == 0)
        self._bits = stock.bits[self.at]
        self._runouts = _runouts(game, boards, shown)
        self._values = self._play(stock.hands[self.at], self._bits)
        self._dealt = self._values > 0
        self._times_dealt = np.maximum(self._dealt.sum(axis=0), 1).astype(np.float32)
        self.grades, self._grade_count = _grades(self._values)

    def standings(self, weights: Floats) -> Floats:
        """By showdown and grade, the share of this range that is beaten."""
        count = len(self.grades)
        masses = np.bincount(
            self.grades.ravel(), np.tile(weights, count), count * self._grade_count
        ).reshape(count, -1)
        masses[:, 0] = 0
        below = masses.cumsum(axis=1)
        return np.asarray((below - masses / 2) / np.maximum(below[:, -1:], 1e-30), np.float32)

    def traits(self, standings: Floats) -> tuple[Floats, Floats]:
        """Each hand's strength, in which a chance of the nuts counts extra, and its spread."""
        standing = standings.take(self.grades)
        mean = standing.sum(axis=0) / self._times_dealt
        strength = np.einsum("rh,rh->h", standing, standing) / self._times_dealt
        return strength, strength - mean * mean

    @cached_property
    def order(self) -> Indices:
        """From the weakest hand up, against all hands."""
        if not self.board_cards:
            return np.arange(len(self.at))
        strength, _ = self.traits(self.standings(stock_of(self.game).weights[self.at]))
        return strength.argsort(kind="stable")

    def possible(self, hole: Cards) -> NDArray[np.bool_]:
        """The hands that somebody else can hold."""
        free: NDArray[np.bool_] = (self._bits & sum(1 << card for card in hole)) == 0
        return free

    def against(self, hole: Cards) -> Showdowns:
        held = np.array([hole], np.uint8)
        own = self._play(held, _bits(held))
        fits = own[:, 0] > 0
        dealt = self._dealt[fits].astype(np.float32)
        wins = np.sign(own[fits] - self._values[fits]).astype(np.float32)
        return Showdowns((wins + 1) * dealt / 2, dealt)

    def _play(self, hands: Rows, bits: NDArray[np.int64]) -> Values:
        """By showdown and hand. The higher value wins, and 0 is a hand that does not fit."""
        game, fits = self.game, (_bits(self._runouts)[:, None] & bits) == 0
        holes = hands.take(np.flatnonzero(fits) % len(hands), axis=0)
        boards = self._runouts.repeat(fits.sum(axis=1), axis=0)
        high = rank_many(holes, boards, game, 1) + 1
        qualifies = high > least_high(game)
        if game.unqualified == "split":
            high = np.where(qualifies, high, 1)
        halves = [high]
        if game.low:
            # A half that nobody qualifies for goes to the winner of the other.
            low = rank_many(holes, boards, game, 1, low=True)
            low_half = np.where(low > 0, low + _TIER, high)
            halves = [np.where(qualifies, high + 2 * _TIER, low_half), low_half]
        values = np.zeros((len(halves), *fits.shape), np.int32)
        for table, half in zip(values, halves, strict=True):
            table[fits] = half
        return values.reshape(-1, len(hands))


sample_on = lru_cache(maxsize=32)(Sample)


def _bits(rows: Rows) -> NDArray[np.int64]:
    bits: NDArray[np.int64] = (1 << rows.astype(np.int64)).sum(axis=-1)
    return bits


def _runouts(game: Variant, boards: tuple[Cards, ...], shown: list[int]) -> Rows:
    """Whole decks are dealt out, so that each card comes about as often as any other."""
    known, due = np.array(boards, np.uint8), BOARD_CARDS - len(boards[0])
    if not due:
        return known
    count = (_RUNOUTS_WITH_A_LOW if game.low else _RUNOUTS)[len(boards[0])]
    rest = np.array([card for card in DECK if card not in shown], np.uint8)
    per_deck = len(rest) // due
    rng = np.random.default_rng([0, *shown])
    decks = rng.permuted(np.tile(rest, (-(-count // per_deck), 1)), axis=1)
    drawn = decks[:, : per_deck * due].reshape(-1, due)[:count]
    return np.hstack([known[np.arange(count) % len(known)], drawn])


def _grades(values: Values) -> tuple[Indices, int]:
    """Each value's place among its row's, as an index into rows of the length that is given too.

    Equal values share a place, and place 0 is that of the hands which do not fit.
    """
    rows = np.arange(len(values))[:, None]
    order = values.argsort(axis=1) + rows * values.shape[1]
    places = (np.diff(values.take(order), axis=1, prepend=np.int32(0)) > 0).cumsum(axis=1)
    count = int(places[:, -1].max()) + 1
    grades = np.empty(values.shape, np.intp)
    grades.put(order, places + rows * count)
    return grades, count
