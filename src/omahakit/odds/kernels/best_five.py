"""The best hand of two cards from one side and three from the other, worked out and not looked up.

Ranks are bits with the ace lowest, as the lowest bit is the one that is quick to find. The side
that gives two has the ranks `a`, and `aa` are those that it has twice; `b`, `bb` and `bbb` are the
other's. Values are as `layout` describes them, and 0 where there is no such hand.
"""

from typing import Any

from omahakit.cards.ranking import Category
from omahakit.odds.kernels.lanes import bits_in, formula, larger, mirrored, smaller, where
from omahakit.odds.kernels.layout import LOW_TOP, STARTS

_DEUCE = 1 << 12


@formula
def rank_bit(card: Any) -> Any:
    return _DEUCE >> (card >> 2)


@formula
def high(a: Any, aa: Any, b: Any, bb: Any, bbb: Any) -> Any:
    """Flushes aside."""
    return larger(_by_repeats(a, aa, b, bb, bbb), _straight(a, b, Category.STRAIGHT))


@formula
def flush(a: Any, b: Any) -> Any:
    """From the ranks of one suit."""
    five = _top(a, 2) | _top(b, 3)
    return where(bits_in(five) == 5, STARTS[Category.FLUSH] + (mirrored(five) >> 4), 0)


@formula
def straight_flush(a: Any, b: Any) -> Any:
    return _straight(a, b, Category.STRAIGHT_FLUSH)


@formula
def runs(ranks: Any) -> Any:
    """The top rank of each five in a row."""
    first, second, third, fourth, fifth = _windows(ranks)
    return first & second & third & fourth & fifth


@formula
def unpaired_low(a: Any, b: Any) -> Any:
    """The lowest five ranks, of which no more than two need one side, or three the other."""
    a, b = ((mirrored(ranks) >> 2 | ranks & 1) & 0x1FFF for ranks in (a, b))
    both = a & b
    five = _top(_top(a ^ both, 2) | _top(b ^ both, 3) | both, 5)
    return where(bits_in(five) == 5, LOW_TOP - (five >> 1), 0)


@formula
def low_of_five(a: Any, aa: Any, b: Any, bb: Any, bbb: Any) -> Any:
    """For sides of just two cards and three, paired or not."""
    return LOW_TOP - _by_repeats(*(ranks >> 1 | (ranks & 1) << 12 for ranks in (a, aa, b, bb, bbb)))


def _by_repeats(a: Any, aa: Any, b: Any, bb: Any, bbb: Any) -> Any:
    """Straights aside too. Two kickers never share a rank, or there would be a better hand."""
    # The ranks of each kind of group, by whether the first side gives none, one or two of it.
    pairs, trips, quads = (bb, a & b, aa), (bbb, a & bb, aa & b), (0, a & bbb, aa & bb)
    has_pair, has_trips, has_quads = ((x | y | z) != 0 for x, y, z in (pairs, trips, quads))
    groups = [
        where(has_quads, four, where(has_trips, three, two))
        for two, three, four in zip(pairs, trips, quads, strict=True)
    ]
    # The pairs that can join each group. Two pair leaves a card to spare, from either side.
    partners = (
        pairs[2] | where(has_trips, 0, pairs[1]),
        where(_without_top(pairs[1]), pairs[1], 0) | where(has_trips, 0, pairs[0]),
        pairs[0],
    )
    joined = _any_of(groups, partners)
    joined = where(has_quads, 0, joined)
    first = _top(where(joined, joined, groups[0] | groups[1] | groups[2]))
    second = _any_of(partners, [group & first for group in groups])
    second = where(joined, _top(_without(second, first)), 0)

    kickers = 5 - 2 * has_pair - has_trips - has_quads - where(second, 2, 0)
    from_a = 2 - _given(first, groups) - _given(second, pairs)
    from_a = smaller(from_a, kickers)
    used = first | second
    rest = _top_few(_without(a, used), from_a, 2) | _top_few(_without(b, used), kickers - from_a, 3)

    # The ranks in order of weight, as digits.
    later = where(second, rest, _without_top(rest))
    place = (_rank(first) * 13 + _rank(where(second, second, rest))) * 13 + _rank(later)
    pair = STARTS[Category.ONE_PAIR] + place * 13 + _rank(_without_top(later))
    value = where(has_pair, pair, mirrored(rest) >> 4)
    value = where(second, STARTS[Category.TWO_PAIR] + place, value)
    three = where(second, STARTS[Category.FULL_HOUSE], STARTS[Category.THREE_OF_A_KIND])
    return where(has_trips, where(has_quads, STARTS[Category.FOUR_OF_A_KIND], three) + place, value)


def _any_of(sets: Any, conditions: Any) -> Any:
    x, y, z = (where(met, ranks, 0) for ranks, met in zip(sets, conditions, strict=True))
    return x | y | z


def _given(rank: Any, groups: Any) -> Any:
    """How many cards of this rank's group are the first side's."""
    return where(rank & groups[2], 2, rank & groups[1] != 0)


def _straight(a: Any, b: Any, category: Category) -> Any:
    made = runs(a | b) & _at_least(2, _windows(a)) & _at_least(3, _windows(b))
    return where(made, STARTS[category] + _rank(made), 0)


def _windows(ranks: Any) -> list[Any]:
    """Under the top rank of each straight, each of its five ranks in turn."""
    with_low_ace = ranks | (ranks & 1) << 13
    return [with_low_ace >> step for step in range(5)]


def _at_least(count: int, sets: list[Any]) -> Any:
    """The bits that are in so many of the sets."""
    seen: list[Any] = [0] * count
    for each in sets:
        seen = [own | fewer & each for own, fewer in zip(seen, [0xFFFF, *seen], strict=False)]
    return seen[-1]


def _without(ranks: Any, others: Any) -> Any:
    return ranks & (others ^ 0xFFFF)


def _without_top(ranks: Any) -> Any:
    return ranks & ranks - 1


def _top(ranks: Any, count: int = 1) -> Any:
    rest = ranks
    for _ in range(count):
        rest = _without_top(rest)
    return ranks ^ rest


def _top_few(ranks: Any, count: Any, most: int) -> Any:
    rest = ranks
    for taken in range(most):
        rest = rest & rest - (count > taken)
    return ranks ^ rest


def _rank(ranks: Any) -> Any:
    """The top one, from 0 for the deuce or for none."""
    return bits_in((ranks | 0 - ranks) & 0xFFF)
