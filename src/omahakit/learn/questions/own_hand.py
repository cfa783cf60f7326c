"""Reading one's own hand, high or low: by its name, or by the cards that play."""

from dataclasses import replace
from itertools import combinations
from random import Random

from omahakit.cards.card import Cards, join_cards, spell_cards
from omahakit.cards.ranking import legal_fives, rank_high, rank_low
from omahakit.cards.variants import Variant
from omahakit.cards.winners import least_low, playing_cards
from omahakit.learn.questions.parts import ANSWERS, holds, own_rows
from omahakit.learn.reading_cards import (
    any_five,
    five_of,
    misreading,
    name_of,
    not_playable,
    value_of,
)
from omahakit.learn.shapes import Answer, Exercise, Point
from omahakit.text import ENGLISH, say

_TEMPTING = 6


def name_hand(game: Variant, hole: Cards, board: Cards, rng: Random, low: bool = False) -> Exercise:
    real = value_of(game, hole, board, low)
    values = [real, *_other_readings(game, hole, board, rng, low)]
    return Exercise(
        game=game.name,
        prompt=say("learn.ask.read_low" if low else "learn.ask.name_hand"),
        rows=own_rows(hole, board),
        answers=[
            Answer(value == real, name_of(value, low), why=_why(game, hole, board, value, low))
            for value in rng.sample(values, len(values))
        ],
        explanation=_explanation(game, hole, board, low),
        hands=[join_cards(hole)],
        board=join_cards(board),
    )


def cards_that_play(game: Variant, hole: Cards, board: Cards, low: bool = False) -> Exercise:
    real, answers = value_of(game, hole, board, low), []
    for count in game.plays:
        for cards in combinations(hole, count):
            value, point = made_with(game, cards, board, low)
            answers.append(Answer(value == real, cards=spell_cards(cards), why=[point]))
    return Exercise(
        game=game.name,
        prompt=say("learn.ask.tap_low" if low else "learn.ask.tap_high"),
        how="tap",
        rows=own_rows(hole, board, tappable=True),
        answers=answers,
        explanation=_explanation(game, hole, board, low) + misreading(game, hole, board, low),
        hands=[join_cards(hole)],
        board=join_cards(board),
    )


def made_with(game: Variant, cards: Cards, board: Cards, low: bool = False) -> tuple[int, Point]:
    """What is made when all of `cards` play."""
    rules = replace(game, plays=(len(cards),))
    value = value_of(rules, cards, board, low)
    five = five_of(rules, cards, board, low) or spell_cards(cards)
    return value, Point(say("learn.those_make", hand=name_of(value, low)), five)


def _explanation(game: Variant, hole: Cards, board: Cards, low: bool) -> list[Point]:
    points = [holds(game, say("learn.your_hand"), hole, board, low)]
    if low and not value_of(game, hole, board, low):
        # The best that there is shows what spoils it: a pair, or a card above the qualifier.
        nearest = spell_cards(playing_cards(game, hole, board, low=True))
        points.append(Point(say("learn.nearest_low"), nearest, mistaken=True))
    return points


def _other_readings(game: Variant, hole: Cards, board: Cards, rng: Random, low: bool) -> list[int]:
    """The best that any five cards make, and some of the next best, each under its own name."""
    rank, real = rank_low if low else rank_high, value_of(game, hole, board, low)
    made = sorted({*map(rank, legal_fives(hole, board, any_five(game).plays))}, reverse=True)
    if low:
        lows = [value for value in made if value >= least_low(game)]
        made = [*lows[: _TEMPTING - 1], 0]
    by_name = {ENGLISH(name_of(real, low)): real}
    for value in made:
        if len(by_name) <= _TEMPTING:
            by_name.setdefault(ENGLISH(name_of(value, low)), value)
    _, *others = by_name.values()
    chosen = others[:1] + [0] * (0 in others[1:])
    rest = [value for value in others if value not in chosen]
    return chosen + rng.sample(rest, min(len(rest), ANSWERS - 1 - len(chosen)))


def _why(game: Variant, hole: Cards, board: Cards, value: int, low: bool) -> list[Point]:
    real = value_of(game, hole, board, low)
    if value == real:
        return []
    if value > real:
        return [not_playable(game, hole, board, value, low)]
    return [Point(say("learn.can_do_better"), five_of(game, hole, board, low))]
