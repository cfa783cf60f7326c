"""A sample of the hands that opponents may hold, played out against the bot's own."""

from functools import lru_cache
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

_STOCK = 1500
# By the cards on the board: how many hands and how many runouts are tried.
_HANDS = (220, 220, 220, 380, 480, 900)
_RUNOUTS = (130, 130, 130, 66, 44, 1)
_RUNOUTS_OF_EARLIER_STREETS = 10
_RUNOUTS_FOR_STRENGTH = 22


class Played(NamedTuple):
    """Values by runout and then by hand, the bot's own last. All 0 where cards clash."""

    high: Values
    low: Values | None


def preflop_rank(game: Variant, hole: Cards) -> float:
    """From 0 for the worst starting hand to 1 for the best."""
    if order_name(game) is None:
        return starting_rank(game, hole)
    return order_of(game, six_handed=True).percentile(hole) / 100


@lru_cache(maxsize=64)
def stock_of(game: Variant) -> tuple[Rows, Floats]:
    """Starting hands and their ranks, which are too slow to work out for each decision."""
    decks = np.random.default_rng(0).random((_STOCK, len(DECK))).argsort(axis=1)
    hands = decks[:, : game.hole_cards].astype(np.uint8)
    return hands, np.array([preflop_rank(game, tuple(h)) for h in hands.tolist()], np.float32)


def _bits(rows: Rows) -> NDArray[np.int64]:
    bits: NDArray[np.int64] = (1 << rows.astype(np.int64)).sum(axis=-1)
    return bits


class Holdings:
    """Hands with the bot's own cards stay in the sample, though they are not `possible`.

    Opponents judge their hands against those too, and that is what gives blockers their worth.
    """

    def __init__(
        self, game: Variant, hole: Cards, boards: list[Cards], rng: np.random.Generator
    ) -> None:
        self._game, self._hole, self._boards, self._rng = game, hole, boards, rng
        self._shown = len(boards[0])
        hands, ranks = stock_of(game)
        # Changing the suits round gives fresh hands of the same ranks.
        hands = (hands & 0b111100) | rng.permutation(4).astype(np.uint8)[hands & 3]
        bits, shown = _bits(hands), sum(1 << card for board in boards for card in board)
        kept = rng.permutation(np.flatnonzero((bits & shown) == 0))[: _HANDS[self._shown]]
        self._hands = np.vstack([hands[kept], np.array(hole, np.uint8)])
        self._bits = _bits(self._hands)
        self.possible: Floats = ((bits[kept] & self._bits[-1]) == 0).astype(np.float32)
        self._strengths: dict[int, Floats] = dict.fromkeys(range(3), ranks[kept])
        self._played = self._play(self._runouts(self._shown, _RUNOUTS[self._shown]))
        self._outcomes = self._compare()

    def strength(self, board_cards: int) -> Floats:
        """How good each hand looked with this many cards on the board, draws included."""
        if board_cards not in self._strengths:
            played = self._played
            if board_cards < self._shown:
                played = self._play(self._runouts(board_cards, _RUNOUTS_OF_EARLIER_STREETS))
            worth = self._worth(played)
            if board_cards < BOARD_CARDS:
                so_far = np.array([board[:board_cards] for board in self._boards], np.uint8)
                worth = 0.7 * worth + 0.3 * self._worth(self._play(so_far))
            self._strengths[board_cards] = worth
        return self._strengths[board_cards]

    def shares(
        self, rivals: list[tuple[Floats, float]], toughness: float = 1
    ) -> tuple[Floats, Floats]:
        """The bot's share of the pot on each runout, and its share against the rivals' best.

        A rival is a weight for each hand, and the chance that they are in the pot at all. Their
        best is like the best of `toughness` hands.
        """
        # A matrix product would start threads, which costs more than it saves.
        sums = np.einsum("orh,ph->orp", self._outcomes, np.stack([each for each, _ in rivals]))
        present = np.array([chance for _, chance in rivals], np.float32)
        chances = (1 - present * (1 - sums[1:] / np.maximum(sums[0], 1e-20))).prod(axis=2)
        chances = chances.clip(0, 1)
        return self._share(chances), self._share(chances**toughness)

    def _share(self, chances: Floats) -> Floats:
        high, low = self._played
        if low is None:
            share: Floats = chances[0]
            return share
        best_high, high_and_no_low, best_low, low_and_no_high = chances
        has_high, has_low = high[:, -1] >= least_high(self._game), low[:, -1] > 0
        with_low = best_low + np.where(has_high, best_high, low_and_no_high)
        without = high_and_no_low + np.where(has_high, best_high, high_and_no_low)
        both: Floats = np.where(has_low, with_low, without) / 2
        return both

    def _compare(self) -> Floats:
        """Which hands can be out, and then which are beaten in each way that `_share` needs."""
        high, low = self._played
        dealt = high[:, :-1] > 0
        beaten = _beaten(high) * dealt
        if low is None:
            return np.stack([dealt, beaten])
        lower = _beaten(low) * dealt
        no_low, no_high = low[:, :-1] == 0, high[:, :-1] < least_high(self._game)
        return np.stack([dealt, beaten, beaten * no_low, lower, lower * no_high])

    def _runouts(self, shown: int, count: int) -> Rows:
        """Whole decks are dealt out, so that each card comes about as often as any other."""
        due = BOARD_CARDS - shown
        known = np.array([board[:shown] for board in self._boards], np.uint8)
        if not due:
            return known
        gone = {*self._hole, *known.ravel().tolist()}
        rest = np.array([card for card in DECK if card not in gone], np.uint8)
        per_deck = len(rest) // due
        decks = self._rng.permuted(np.tile(rest, (-(-count // per_deck), 1)), axis=1)
        drawn = decks[:, : per_deck * due].reshape(-1, due)[:count]
        return np.hstack([known[np.arange(count) % len(known)], drawn])

    def _play(self, boards: Rows) -> Played:
        fits = (_bits(boards)[:, None] & self._bits) == 0
        rows, columns = np.nonzero(fits)
        holes, shared = self._hands.take(columns, axis=0), boards.take(rows, axis=0)

        def values(low: bool) -> Values:
            table = np.zeros(fits.shape, np.int32)
            table[fits] = rank_many(holes, shared, self._game, 1, low=low)
            return table

        return Played(values(False), values(True) if self._game.low else None)

    def _worth(self, played: Played) -> Floats:
        """The mean over runouts, in which a hand counts for much only when it is near the top."""
        high, low = played.high[:_RUNOUTS_FOR_STRENGTH, :-1], played.low
        dealt = high > 0
        worth = _standing(high, dealt) ** 3
        if low is not None:
            low = low[:_RUNOUTS_FOR_STRENGTH, :-1]
            contested: Floats = 0.45 * np.asarray(low.any(axis=1, keepdims=True), np.float32)
            worth += contested * (_standing(low, dealt) ** 3 - worth)
        counts = dealt.sum(axis=0)
        mean: Floats = (worth.sum(axis=0) / np.maximum(counts, 1)).astype(np.float32)
        return mean


def _beaten(values: Values) -> Floats:
    """1 for each hand that the bot's beats, and a half for a tie."""
    beaten: Floats = np.sign(values[:, -1:] - values[:, :-1]).astype(np.float32)
    beaten += 1
    beaten /= 2
    return beaten


def _standing(values: Values, dealt: NDArray[np.bool_]) -> Floats:
    """The share of its row's dealt hands that each value is as good as; 0 for no hand."""
    size = values.shape[1]
    order = values.argsort(axis=1, kind="stable")
    places = np.empty(values.shape, np.float32)
    np.put_along_axis(places, order, np.arange(1, size + 1, dtype=np.float32)[None], axis=1)
    counts = np.maximum(dealt.sum(axis=1, keepdims=True), 1).astype(np.float32)
    standing: Floats = (1 - (size - places) / counts) * (values > 0)
    return standing
