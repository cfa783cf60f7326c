"""The kinds of starting hand, pot and street. docs/reference/filters.md defines them."""

from functools import lru_cache
from itertools import combinations

from omahakit.cards.card import RANKS, Cards

UNKNOWN = "unknown"
POTS = ("walk", "limped", "raised", "3-bet", "4-bet", "bomb")
STREETS = ("preflop", "flop", "turn", "river", "showdown")
KINDS = (
    "trips",
    "aces",
    "ace-deuce",
    "ace-three",
    "kings",
    "two-pair",
    "high-pair",
    "low-pair",
    "broadway",
    "rundown",
    "ace-high",
    "other",
    UNKNOWN,
)
SUITINGS = ("double-suited", "single-suited", "rainbow", UNKNOWN)

_DEUCE, _THREE, _TEN, _KING, _ACE = map(RANKS.index, "23TKA")


def kind_of(hole: Cards, has_low: bool) -> str:
    """The first of `KINDS` that fits."""
    return _kind(tuple(sorted([card >> 2 for card in hole])), has_low)


@lru_cache(1 << 15)
def _kind(ranks: tuple[int, ...], has_low: bool) -> str:
    different = sorted(set(ranks))
    pairs = [rank for rank in different if ranks.count(rank) > 1]
    if any(ranks.count(rank) > 2 for rank in pairs):
        return "trips"
    if _ACE in pairs:
        return "aces"
    if has_low and _ACE in ranks and different[0] in (_DEUCE, _THREE):
        return "ace-deuce" if different[0] == _DEUCE else "ace-three"
    if _KING in pairs:
        return "kings"
    if pairs:
        return "two-pair" if len(pairs) > 1 else "high-pair" if pairs[0] >= _TEN else "low-pair"
    if sum(rank >= _TEN for rank in ranks) >= 4:
        return "broadway"
    if any(four[-1] - four[0] <= 4 for four in combinations(different, 4)):
        return "rundown"
    return "ace-high" if _ACE in ranks else "other"


def suiting_of(hole: Cards) -> str:
    return _suiting(tuple(sorted([card & 3 for card in hole])))


@lru_cache(256)
def _suiting(suits: tuple[int, ...]) -> str:
    suited = sum(suits.count(suit) > 1 for suit in set(suits))
    return SUITINGS[max(2 - suited, 0)]
