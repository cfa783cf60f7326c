"""Text to which a street's words can be added, so that a range keeps its hands on later streets."""

import re

from omahakit.cards.card import Cards, join_cards
from omahakit.odds.ranges import Range
from omahakit.odds.ranges.parsing import plain
from omahakit.odds.ranges.words import STREET_MASK, STREETS, WORD_MASK, masked


def narrowing(hands: Range, board: Cards) -> str:
    """As in `15%:flop`, to be followed by words in parentheses."""
    street = next(name for name, cards in STREETS.items() if cards == len(board))
    if hands.known_cards is not None:
        return f"{join_cards(hands.known_cards)}:{street}".removeprefix(":")
    text, is_list = hands.text.strip(), False
    # For each open bracket, whether it is a street's.
    opened: list[bool] = []
    for token in re.findall(rf"{STREET_MASK}+\s*\(|[][(),@{WORD_MASK}]", masked(plain(text))[0]):
        if token[-1] in "([":
            opened.append(len(token) > 1)
        elif token in ")]":
            opened.pop()
        elif token == WORD_MASK and not any(opened):
            return f"{street}({text}):{street}"
        else:
            is_list |= not opened
    return f"({text}):{street}" if is_list else f"{text}:{street}"
