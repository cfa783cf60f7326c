"""Hands in words."""

from functools import lru_cache

from omahakit.cards.card import RANKS
from omahakit.cards.ranking import Category, category_of, high_ranks, low_ranks
from omahakit.text import ENGLISH, Language, Message, say


def rank_name(rank: int) -> Message:
    return say(f"rank.{RANKS[rank]}")


def ranks_name(rank: int) -> Message:
    return say(f"ranks.{RANKS[rank]}")


def category_name(category: Category) -> Message:
    return say(f"category.{category.name.lower()}")


def high_name(high: int) -> Message:
    ranks, category = high_ranks(high), category_of(high)
    if category is Category.STRAIGHT_FLUSH and RANKS[ranks[0]] == "A":
        return say("hand.royal_flush")
    second = ranks[2] if category is Category.TWO_PAIR else ranks[3]
    return say(
        f"hand.{category.name.lower()}",
        top=rank_name(ranks[0]),
        tops=ranks_name(ranks[0]),
        seconds=ranks_name(second),
    )


def low_name(low: int) -> Message:
    return say("hand.low", ranks="-".join(RANKS[rank] for rank in low_ranks(low)))


@lru_cache(maxsize=8192)
def name_high(high: int, words: Language = ENGLISH) -> str:
    """As in "Full house, kings full of nines"."""
    return words(high_name(high))


def name_low(low: int, words: Language = ENGLISH) -> str:
    """As in "7-6-4-3-A low"."""
    return words(low_name(low))
