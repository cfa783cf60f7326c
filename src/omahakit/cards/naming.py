"""Hands in words."""

from functools import lru_cache

from omahakit.cards.card import RANKS
from omahakit.cards.ranking import Category, category_of, high_ranks, low_ranks
from omahakit.text import ENGLISH, Message, say

RANK_NAMES = tuple(ENGLISH(say(f"rank.{rank}")) for rank in RANKS)
RANK_PLURALS = tuple(ENGLISH(say(f"ranks.{rank}")) for rank in RANKS)
SUIT_NAMES = ("club", "diamond", "heart", "spade")


def high_name(high: int) -> Message:
    ranks, category = high_ranks(high), category_of(high)
    if category is Category.STRAIGHT_FLUSH and RANKS[ranks[0]] == "A":
        return say("hand.royal_flush")
    second = ranks[2] if category is Category.TWO_PAIR else ranks[3]
    return say(
        f"hand.{category.name.lower()}",
        top=say(f"rank.{RANKS[ranks[0]]}"),
        tops=say(f"ranks.{RANKS[ranks[0]]}"),
        seconds=say(f"ranks.{RANKS[second]}"),
    )


def low_name(low: int) -> Message:
    return say("hand.low", ranks="-".join(RANKS[rank] for rank in low_ranks(low)))


@lru_cache(maxsize=8192)
def name_high(high: int) -> str:
    """As in "Full house, kings full of nines"."""
    return ENGLISH(high_name(high))


def name_low(low: int) -> str:
    """As in "7-6-4-3-A low"."""
    return ENGLISH(low_name(low))
