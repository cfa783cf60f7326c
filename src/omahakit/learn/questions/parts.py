"""What the kinds of question share."""

from collections.abc import Sequence
from random import Random

from omahakit.cards.card import Cards, spell_cards
from omahakit.cards.variants import Variant
from omahakit.cards.winners import least_high
from omahakit.learn.reading_cards import five_of, name_of, value_of
from omahakit.learn.shapes import CardRow, Point
from omahakit.text import Text, say

ANSWERS = 4


def choices_around(real: int, wrong: Sequence[int], rng: Random) -> list[int]:
    """In order, with `real` at any place. The most tempting of `wrong` come first."""
    below = [*dict.fromkeys(n for n in wrong if n < real)]
    above = [*dict.fromkeys(n for n in wrong if n > real)]
    place = max(rng.randrange(ANSWERS), ANSWERS - 1 - len(above))
    below = below[:place]
    return sorted([*below, real, *above[: ANSWERS - 1 - len(below)]])


def lettered(count: int) -> list[Text]:
    return [say("learn.hand", letter=letter) for letter in "ABCDEFGHIJ"[:count]]


def board_rows(*boards: Cards) -> list[CardRow]:
    return [CardRow("board", say("learn.board"), spell_cards(board)) for board in boards if board]


def hand_rows(names: Sequence[Text], holes: Sequence[Cards]) -> list[CardRow]:
    return [
        CardRow("hand", name, spell_cards(hole)) for name, hole in zip(names, holes, strict=True)
    ]


def own_rows(hole: Cards, board: Cards, tappable: bool = False) -> list[CardRow]:
    own = CardRow("hand", say("learn.your_hand"), spell_cards(hole), tappable=tappable)
    return [*board_rows(board), own]


def holds(game: Variant, name: Text, hole: Cards, board: Cards, low: bool = False) -> Point:
    value = value_of(game, hole, board, low)
    hand = name_of(value, low)
    if not low and value < least_high(game):
        hand = say("hand.unqualified", high=hand)
    return Point(say("learn.holds", name=name, hand=hand), five_of(game, hole, board, low))


def halves(game: Variant) -> tuple[bool, ...]:
    """The values of `low` that the game has."""
    return (False, True) if game.low else (False,)
