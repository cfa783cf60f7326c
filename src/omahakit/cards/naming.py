"""Hands in words."""

from omahakit.cards.card import RANKS
from omahakit.cards.ranking import Category, category_of, high_ranks, low_ranks

RANK_NAMES = tuple(
    "two three four five six seven eight nine ten jack queen king ace".split()  # noqa: SIM905
)
RANK_PLURALS = tuple("sixes" if name == "six" else name + "s" for name in RANK_NAMES)
SUIT_NAMES = ("club", "diamond", "heart", "spade")


def name_high(high: int) -> str:
    """As in "Full house, kings full of nines"."""
    ranks = high_ranks(high)
    top, tops = RANK_NAMES[ranks[0]], RANK_PLURALS[ranks[0]]
    match category_of(high):
        case Category.HIGH_CARD:
            return f"{top.capitalize()} high"
        case Category.ONE_PAIR:
            return f"Pair of {tops}"
        case Category.TWO_PAIR:
            return f"Two pair, {tops} and {RANK_PLURALS[ranks[2]]}"
        case Category.THREE_OF_A_KIND:
            return f"Three {tops}"
        case Category.FULL_HOUSE:
            return f"Full house, {tops} full of {RANK_PLURALS[ranks[3]]}"
        case Category.FOUR_OF_A_KIND:
            return f"Four {tops}"
        case Category.STRAIGHT_FLUSH if top == "ace":
            return "Royal flush"
        case category:
            return f"{str(category).capitalize()}, {top} high"


def name_low(low: int) -> str:
    """As in "7-6-4-3-A low"."""
    return "-".join(RANKS[rank] for rank in low_ranks(low)) + " low"
