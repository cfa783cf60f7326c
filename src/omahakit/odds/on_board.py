"""What many hands have on a board as it lies: made hands, draws and blockers, as arrays."""

import re
from functools import cached_property
from math import comb

import numpy as np
from numpy.typing import ArrayLike

from omahakit.cards.card import Cards, CardsLike, parse_cards
from omahakit.cards.ranking import CATEGORY_SHIFT, NO_HAND, Category, category_of, high_ranks
from omahakit.cards.variants import BOARD_CARDS, Variant, game_name, get_variant
from omahakit.errors import OmahaError
from omahakit.odds import board_words as words
from omahakit.odds.board_tables import board_tables
from omahakit.odds.board_words import BoardWord
from omahakit.odds.grid import Bytes, Flags, colex, count_held, hands_at, masks_of, sum_over
from omahakit.odds.kernels.layout import Array
from omahakit.odds.rivals import counted
from omahakit.text import say

# Made hands by what the hole cards add to the board, weakest first.
_LADDER = ("", "top-pair", "overpair", "two-pair", "top-two", "trips", "set", *words.SETS, "more")
_CHUNK, _CACHED = 1 << 20, 1 << 15


def read_board(board: CardsLike) -> Cards:
    cards = parse_cards(board)
    if not words.FLOP_CARDS <= len(cards) <= BOARD_CARDS:
        raise OmahaError(say("odds.needs_board", cards=counted(cards)))
    return cards


class OnBoard:
    """Arrays have an entry for each row of `hands`, or for every hand in colex order.

    A card is 4 * rank + suit. A hand that holds a card of the board has nothing.
    """

    def __init__(
        self, board: CardsLike, game: str | Variant = "omaha", hands: ArrayLike | None = None
    ) -> None:
        self.board, self.game = read_board(board), get_variant(game)
        self._size = self.game.hole_cards
        self._hands = None if hands is None else _rows(hands, self._size)
        self._tables = board_tables(self.game, self.board, self._size)
        self._suits: dict[int, Array] = {}

    def has(self, word: str) -> Flags:
        """For one of the words that ranges take, such as "top-set", "flush+" or "13-outs"."""
        found = re.fullmatch(words.WORD, word.lower())
        if not found or (found["plus"] and words.word_in(found).name not in words.TAKE_PLUS):
            raise OmahaError(f"{word!r} is not a word for a hand on a board")
        return self.matching(words.word_in(found))

    def matching(self, word: BoardWord) -> Flags:
        if word.name in words.CATEGORIES:
            flags = _compare(self.category, words.CATEGORIES[word.name], word)
        elif word.name == words.OUTS:
            flags = _compare(self.straight_outs, word.outs, word)
        elif word.name in words.STRAIGHT_DRAWS:
            flags = _compare(self._straight_draw, 1 + words.STRAIGHT_DRAWS.index(word.name), word)
        elif word.name in words.MADE:
            flags = self._made(word)
        elif word.name in words.LOWS:
            flags = self._low(word.name)
        elif word.name == "straight-draw":
            flags = self.straight_outs > 0
        elif word.name == "nuts":
            flags = self._nuts
        else:
            flags = self._suited(word.name)
        return flags & self.possible

    @cached_property
    def possible(self) -> Flags:
        flags: Flags = count_held(self.board, self._size, self._hands) == 0
        return flags

    @property
    def high(self) -> Array:
        """The plain ranker's value, as from `rank_many`."""
        return _looked_up(self._values, self._place)

    @property
    def low(self) -> Array:
        """Likewise, with 0 for no low."""
        self._check_low()
        return _looked_up(self._tables.lows, self._row)

    @cached_property
    def category(self) -> Bytes:
        return _looked_up((self._values >> CATEGORY_SHIFT).astype(np.uint8), self._place)

    @cached_property
    def straight_outs(self) -> Bytes:
        """The unseen cards that would lift a weaker hand to a straight."""
        return self._drawing(self._tables.straight_outs.sum(axis=0))

    @cached_property
    def _straight_draw(self) -> Bytes:
        """How many ranks those cards are of, up to a wrap's three."""
        return self._drawing(np.minimum(np.count_nonzero(self._tables.straight_outs, axis=0), 3))

    def _drawing(self, by_row: Array) -> Bytes:
        draws = (self.category < Category.STRAIGHT.value) & (len(self.board) < BOARD_CARDS)
        counts: Bytes = _looked_up(by_row.astype(np.uint8), self._row) * draws
        return counts

    @cached_property
    def _row(self) -> Array:
        places = range(self._size)
        terms = [[comb((card >> 2) + at, at + 1) for card in range(52)] for at in places]
        return sum_over(self._hands, np.array(terms, np.uint16))

    def _in_suit(self, suit: int) -> Array:
        """A bit for each rank held."""
        if suit not in self._suits:
            bits = [(card & 3 == suit) << (card >> 2) for card in range(52)]
            self._suits[suit] = sum_over(self._hands, np.array([bits] * self._size, np.uint16))
        return self._suits[suit]

    @cached_property
    def _values(self) -> Array:
        """The highs that can be made, ascending. Hands keep a place here, which is smaller."""
        return np.unique(np.concatenate([self._tables.highs, *self._tables.flushes.values()]))

    @cached_property
    def _place(self) -> Array:
        places = self._values.searchsorted(self._tables.highs).astype(np.uint16)
        place = _looked_up(places, self._row)
        for suit, flushes in self._tables.flushes.items():
            places = self._values.searchsorted(flushes).astype(np.uint16)
            np.maximum(place, _looked_up(places, self._in_suit(suit)), out=place)
        return place

    def _made(self, word: BoardWord) -> Flags:
        values = self._values
        if word.name == "nut-flush":
            flush: Flags = (self.category == Category.FLUSH.value) & self._suited(word.name)
            return flush | (self.category > Category.FLUSH.value) if word.or_better else flush
        if word.name == "nut-straight":
            straights = values[values >> CATEGORY_SHIFT == Category.STRAIGHT]
            chosen = values == straights.max(initial=-1)
            better = values >> CATEGORY_SHIFT > Category.STRAIGHT
        else:
            shared = [card >> 2 for card in self.board]
            rungs = np.array([_LADDER.index(_rung(value, shared)) for value in values.tolist()])
            names = ("set", *words.SETS) if word.name == "set" else (word.name,)
            chosen = np.isin(rungs, [_LADDER.index(name) for name in names])
            better = rungs > _LADDER.index(word.name)
        if word.or_better:
            # Where the board allows no such hand, there is none to compare with.
            chosen = values >= values[chosen].min() if chosen.any() else better
        return _looked_up(chosen, self._place)

    def _suited(self, name: str) -> Flags:
        """Flushes, their draws and their blockers, which all go by the cards of one suit."""
        to_come = 2 if "backdoor" in name else int("draw" in name)
        flags = np.zeros(len(self._row), np.bool_)
        if len(self.board) + to_come > BOARD_CARDS:
            return flags
        for suit in range(4):
            shared = [card >> 2 for card in self.board if card & 3 == suit]
            counts = [count for count in self.game.plays if len(shared) + to_come + count >= 5]
            sooner = [count for count in counts if to_come and len(shared) + to_come + count > 5]
            if not counts or min(counts) in sooner:
                continue
            bits = self._in_suit(suit)
            held = np.bitwise_count(bits)
            wanted = held < min(counts) if "blocker" in name else held >= min(counts)
            if sooner:
                wanted &= held < min(sooner)
            if name.startswith("nut"):
                wanted &= bits & 1 << max(set(range(13)).difference(shared)) != 0
            flags |= wanted
        if to_come and "blocker" not in name:
            flags &= self.category < Category.FLUSH.value
        return flags

    def _check_low(self) -> None:
        if not self.game.low:
            raise OmahaError(say("odds.no_low", game=game_name(self.game)))

    def _low(self, name: str) -> Flags:
        self._check_low()
        if name == "low-draw":
            return _looked_up(self._tables.low_draws & (len(self.board) < BOARD_CARDS), self._row)
        if name == "low":
            return _looked_up(self._tables.lows > NO_HAND, self._row)
        return self._unbeaten(self._tables.lows, self._row, low=True)

    @cached_property
    def _nuts(self) -> Flags:
        return self._unbeaten(self._values, self._place, low=False)

    def _unbeaten(self, values: Array, places: Array, *, low: bool) -> Flags:
        """A hand is the nuts if it holds a card of every holding that is better."""
        rivals = self._rivals(low)
        flags = _looked_up(values > NO_HAND, places) & self.possible
        # The best few rule out most hands, before the cards of the rest are worked out.
        for value, mask in rivals[:3]:
            cards = [card for card in range(52) if mask >> card & 1]
            is_blocked = count_held(cards, self._size, self._hands) > 0
            flags &= is_blocked | _looked_up(values >= value, places)
        for start in range(0, len(flags), _CHUNK):
            left = np.flatnonzero(flags[start : start + _CHUNK]) + start
            flags[left] = False
            masks = masks_of(
                hands_at(left, self._size) if self._hands is None else self._hands[left]
            )
            for value, mask in rivals:
                if not len(left):
                    break
                is_best = values[places[left]] >= value
                flags[left[is_best]] = True
                blocks = ~is_best & (masks & mask != 0)
                left, masks = left[blocks], masks[blocks]
        return flags

    def _rivals(self, low: bool) -> list[tuple[int, int]]:
        """The value and the cards of every holding that could play, best first."""
        rivals: list[tuple[int, int]] = []
        for count in self.game.plays:
            cards = colex(52, count)
            game = Variant("", count, (count,), self.game.low, self.game.low_qualifier)
            holdings = OnBoard(self.board, game, cards)
            values, live = holdings.low if low else holdings.high, holdings.possible
            rivals += zip(values[live].tolist(), masks_of(cards[live]).tolist(), strict=True)
        return sorted(rivals, reverse=True)


def _looked_up(table: Array, places: Array) -> Array:
    """In pieces, since NumPy first widens the indices to eight bytes each."""
    found = np.empty(len(places), table.dtype)
    for start in range(0, len(places), _CACHED):
        table.take(places[start : start + _CACHED], out=found[start : start + _CACHED], mode="wrap")
    return found


def _compare(figures: Array, wanted: int, word: BoardWord) -> Flags:
    flags: Flags = figures >= int(wanted) if word.or_better else figures == int(wanted)
    return flags


def _rung(high: int, shared: list[int]) -> str:
    """The place on `_LADDER` of a hand's best five cards."""
    category, ranks = category_of(high), high_ranks(high)
    top, *lower = sorted(set(shared), reverse=True)
    if category > Category.THREE_OF_A_KIND:
        return "more"
    if category is Category.THREE_OF_A_KIND:
        if shared.count(ranks[0]) != 1:
            return "trips" if ranks[0] in shared else "set"
        return (
            "top-set"
            if ranks[0] == top
            else f"{'bottom' if ranks[0] == lower[-1] else 'middle'}-set"
        )
    # A pair on the board is everyone's.
    own = [rank for rank in ranks[: 2 * category : 2] if shared.count(rank) < 2]
    if len(own) == 2:
        return "top-two" if own == [top, *lower[:1]] else "two-pair"
    if own and own[0] >= top:
        return "top-pair" if own[0] == top else "overpair"
    return ""


def _rows(hands: ArrayLike, size: int) -> Bytes:
    """Checked, and each in ascending order."""
    try:
        cards = np.asarray(hands)
    except ValueError:
        raise OmahaError("the rows of hands differ in length") from None
    if cards.dtype.kind not in "iu" or cards.ndim != 2 or cards.shape[1] != size:
        raise OmahaError(f"hands are rows of {size} whole numbers, one for each card")
    if cards.min(initial=0) < 0 or cards.max(initial=0) >= 52:
        raise OmahaError("cards run from 0 to 51")
    rows = cards.astype(np.uint8)
    if not (rows[:, 1:] > rows[:, :-1]).all():
        rows.sort(axis=1)
        if (rows[:, 1:] == rows[:, :-1]).any():
            raise OmahaError("a hand holds the same card twice")
    return rows
