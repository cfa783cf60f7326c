"""The plain ranker. Every value is an int, and higher is better, for lows too.

A high is its category above five 4-bit ranks in order of weight. A low is the same figure with
the ace lowest and no straights or flushes, taken from LOW_TOP. NO_HAND is below them all.
"""

from collections.abc import Callable, Iterator, Sequence
from enum import IntEnum
from itertools import combinations

from omahakit.cards.best_ranks import best_ranks
from omahakit.cards.card import Cards

NO_HAND = 0
CATEGORY_SHIFT = 20
LOW_TOP = 1 << 24


class Category(IntEnum):
    """The kinds of high hand. A better one compares greater."""

    HIGH_CARD = 0
    ONE_PAIR = 1
    TWO_PAIR = 2
    THREE_OF_A_KIND = 3
    STRAIGHT = 4
    FLUSH = 5
    FULL_HOUSE = 6
    FOUR_OF_A_KIND = 7
    STRAIGHT_FLUSH = 8

    def __str__(self) -> str:
        return self.name.lower().replace("_", " ")


# By the number of cards of its own rank, summed over the five.
_BY_MATCHES = {
    5: Category.HIGH_CARD,
    7: Category.ONE_PAIR,
    9: Category.TWO_PAIR,
    11: Category.THREE_OF_A_KIND,
    13: Category.FULL_HOUSE,
    17: Category.FOUR_OF_A_KIND,
}
_WHEEL = [12, 3, 2, 1, 0]
# Summed over five cards these count each rank in four bits, which names the multiset of ranks.
_KEYS = tuple(16 ** (card >> 2) for card in range(52))


def _group(ranks: Sequence[int]) -> tuple[Category, list[int]]:
    ordered = sorted(ranks, reverse=True)
    ordered.sort(key=ranks.count, reverse=True)
    return _BY_MATCHES[sum(map(ranks.count, ranks))], ordered


def _pack(category: Category, ranks: Sequence[int]) -> int:
    value = int(category)
    for rank in ranks:
        value = value << 4 | rank
    return value


def high_of_ranks(ranks: Sequence[int], suited: bool = False) -> int:
    category, ordered = _group(ranks)
    if category is Category.HIGH_CARD:
        if ordered == _WHEEL or ordered[0] - ordered[4] == 4:
            category = Category.STRAIGHT_FLUSH if suited else Category.STRAIGHT
            ordered = [3, 2, 1, 0, 12] if ordered == _WHEEL else ordered
        elif suited:
            category = Category.FLUSH
    return _pack(category, ordered)


def low_of_ranks(ranks: Sequence[int]) -> int:
    return LOW_TOP - _pack(*_group([(rank + 1) % 13 for rank in ranks]))


class _Values(dict[int, int]):
    """Values by multiset of ranks, worked out on first use so that importing costs nothing."""

    def __init__(self, value_of: Callable[[list[int]], int]) -> None:
        self._value_of = value_of

    def __missing__(self, key: int) -> int:
        ranks: list[int] = []
        rest = key
        while rest:
            ranks.append(rest.bit_length() - 1 >> 2)
            rest -= 1 << 4 * ranks[-1]
        value = self[key] = self._value_of(ranks)
        return value


_UNSUITED = _Values(high_of_ranks)
_SUITED = _Values(lambda ranks: high_of_ranks(ranks, suited=True))
_LOWS = _Values(low_of_ranks)


def rank_high(five: Sequence[int]) -> int:
    a, b, c, d, e = five
    values = _SUITED if a & 3 == b & 3 == c & 3 == d & 3 == e & 3 else _UNSUITED
    return values[_KEYS[a] + _KEYS[b] + _KEYS[c] + _KEYS[d] + _KEYS[e]]


def rank_low(five: Sequence[int]) -> int:
    """Ace-to-five, with no qualifier."""
    return _LOWS[sum([_KEYS[card] for card in five])]


def category_of(high: int) -> Category:
    return Category(high >> CATEGORY_SHIFT)


def high_ranks(high: int) -> list[int]:
    """The five ranks in order of weight: the set before the pair, the ace last in a wheel."""
    return [high >> shift & 15 for shift in (16, 12, 8, 4, 0)]


def low_ranks(low: int) -> list[int]:
    """The five ranks from the worst card down."""
    return [(rank - 1) % 13 for rank in high_ranks(LOW_TOP - low)]


def worst_low(top_card: int) -> int:
    """The value of the worst unpaired low with no card above `top_card` (8 for an eight)."""
    return LOW_TOP - _pack(Category.HIGH_CARD, range(top_card - 1, top_card - 6, -1))


def legal_fives(hole: Sequence[int], board: Sequence[int], plays: Sequence[int]) -> Iterator[Cards]:
    """Every hand that may be made, hole cards first. `plays` is how many hole cards may play."""
    for count in plays:
        for own in combinations(hole, count):
            for shared in combinations(board, 5 - count):
                yield own + shared


def _best(values: _Values, hole: Sequence[int], board: Sequence[int], count: int) -> int:
    """By trying every hand of `count` hole cards."""
    best, shared = NO_HAND, _sums(board, 5 - count)
    for a in _sums(hole, count):
        for b in shared:
            if (value := values[a + b]) > best:
                best = value
    return best


def _sums(cards: Sequence[int], count: int) -> set[int]:
    return set(map(sum, combinations([_KEYS[card] for card in cards], count)))


class BoardRanker:
    """The best of `legal_fives` for any number of hands, with the board's work done once."""

    __slots__ = ("_board", "_flushes", "_key", "_plays")

    def __init__(self, board: Sequence[int], plays: Sequence[int]) -> None:
        self._board, self._plays, self._flushes = tuple(board), [], []
        key, suits = 0, [0, 0, 0, 0]
        for card in board:
            key += _KEYS[card]
            suits[card & 3] += 1
        self._key = key
        for count in plays:
            if len(board) >= 5 - count:
                self._plays.append(count)
            for suit in range(4 if max(suits) >= 5 - count else 0):
                if suits[suit] >= 5 - count:
                    self._flushes.append((count, suit, [c for c in board if c & 3 == suit]))

    def high(self, hole: Sequence[int]) -> int:
        best, key = NO_HAND, 0
        for card in hole:
            key += _KEYS[card]
        for count in self._plays:
            if count == 2 <= len(hole):
                value = _UNSUITED[best_ranks(key, self._key)]
            elif count == 3 <= len(hole):
                value = _UNSUITED[best_ranks(self._key, key)]
            else:
                value = _best(_UNSUITED, hole, self._board, count)
            if value > best:
                best = value
        for count, suit, shared in self._flushes:
            suited = [card for card in hole if card & 3 == suit]
            if len(suited) >= count:
                best = max(best, _best(_SUITED, suited, shared, count))
        return best

    def low(self, hole: Sequence[int]) -> int:
        """The best low, qualifying or not."""
        lows = [_best(_LOWS, hole, self._board, count) for count in self._plays]
        return max(lows, default=NO_HAND)
