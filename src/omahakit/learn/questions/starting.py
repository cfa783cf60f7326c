"""Starting hands. It loads NumPy."""

from collections.abc import Sequence
from math import ceil

from omahakit.cards.card import Cards, join_cards, spell_cards
from omahakit.cards.variants import Variant
from omahakit.learn.questions.parts import hand_rows, lettered, own_rows
from omahakit.learn.shapes import Answer, Exercise, Point
from omahakit.odds.orders import order_of
from omahakit.odds.starting import dangler
from omahakit.text import Message, Text, percent_of, say


def find_dangler(game: Variant, hole: Cards) -> Exercise:
    """For a hand that has one."""
    stray = dangler(game, hole)
    assert stray is not None
    works = Point(say("learn.starting.works"), spell_cards(card for card in hole if card != stray))
    return Exercise(
        game=game.name,
        prompt=say("learn.ask.dangler"),
        how="tap",
        rows=own_rows(hole, (), tappable=True),
        answers=[Answer(card == stray, cards=spell_cards([card]), why=[works]) for card in hole],
        explanation=[Point(say("learn.starting.dangler"), spell_cards([stray]))],
        hands=[join_cards(hole)],
    )


def best_start(game: Variant, holes: Sequence[Cards]) -> Exercise:
    names, tops = lettered(len(holes)), [*map(order_of(game).top, holes)]
    points = [
        Point(_standing(name, top), spell_cards(hole))
        for name, hole, top in zip(names, holes, tops, strict=True)
    ]
    return Exercise(
        game=game.name,
        prompt=say("learn.ask.best_start"),
        rows=hand_rows(names, holes),
        answers=[
            Answer(top == min(tops), name, why=[point])
            for name, top, point in zip(names, tops, points, strict=True)
        ],
        explanation=points,
        hands=[*map(join_cards, holes)],
    )


def _standing(name: Text, top: float) -> Message:
    if top <= 50:
        return say("learn.starting.top", name=name, share=percent_of(ceil(top) / 100))
    return say("learn.starting.bottom", name=name, share=percent_of((101 - ceil(top)) / 100))
