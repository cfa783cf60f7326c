"""The words for what a hand has on a board. `on_board` gives them their meaning."""

import re
from typing import NamedTuple

from omahakit.cards.ranking import Category

FLOP_CARDS = 3

CATEGORIES = {
    "high-card": Category.HIGH_CARD,
    "pair": Category.ONE_PAIR,
    "two-pair": Category.TWO_PAIR,
    "three-of-a-kind": Category.THREE_OF_A_KIND,
    "straight": Category.STRAIGHT,
    "flush": Category.FLUSH,
    "full-house": Category.FULL_HOUSE,
    "quads": Category.FOUR_OF_A_KIND,
    "straight-flush": Category.STRAIGHT_FLUSH,
}
SETS = ("bottom-set", "middle-set", "top-set")
MADE = ("top-pair", "overpair", "top-two", "trips", "set", *SETS, "nut-straight", "nut-flush")
STRAIGHT_DRAWS = ("gutshot", "open-ender", "wrap")
LOWS = ("low", "nut-low", "low-draw")
OUTS = "outs"
# These take no +, since nothing says what is better.
_PLAIN = (
    "nuts",
    "straight-draw",
    "flush-draw",
    "nut-flush-draw",
    "backdoor-flush-draw",
    "nut-flush-blocker",
    "nut-flush-draw-blocker",
    *LOWS,
)
TAKE_PLUS = frozenset((*CATEGORIES, *MADE, *STRAIGHT_DRAWS, OUTS))
_ALIASES = {
    "no-pair": "high-card",
    "one-pair": "pair",
    "over-pair": "overpair",
    "top-two-pair": "top-two",
    "boat": "full-house",
    "four-of-a-kind": "quads",
    "open-ended": "open-ender",
    "oesd": "open-ender",
    "nfd": "nut-flush-draw",
}
_NAMES = {name: name for name in (*CATEGORIES, *MADE, *STRAIGHT_DRAWS, *_PLAIN)} | _ALIASES
_JOIN = r"[-_\s]{0,3}"
_BY_LETTERS = {spelling.replace("-", ""): name for spelling, name in _NAMES.items()}
_SPELLINGS = "|".join(spelling.replace("-", _JOIN) for spelling in _NAMES)
# For text in small letters.
WORD = (
    rf"(?:(?P<name>{_SPELLINGS})(?:e?s)?|(?P<outs>[0-9]{{1,2}}){_JOIN}outs?)"
    r"(?P<plus>\s{0,3}\+)?"
)


class BoardWord(NamedTuple):
    name: str
    or_better: bool = False
    # For OUTS, the number of cards that make a straight.
    outs: int = 0


def word_in(found: re.Match[str]) -> BoardWord:
    """`found` is a match of `WORD`."""
    if found["outs"]:
        return BoardWord(OUTS, bool(found["plus"]), int(found["outs"]))
    return BoardWord(_BY_LETTERS[re.sub("[^a-z]", "", found["name"])], bool(found["plus"]))
