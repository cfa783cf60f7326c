"""Cards to come: counting outs, and picking out the cards that do something to a hand."""

from collections.abc import Callable
from random import Random
from typing import Literal

from omahakit.cards.card import Cards, join_cards, parse_cards, spell_cards
from omahakit.cards.variants import Variant
from omahakit.learn.questions.parts import choices_around, own_rows
from omahakit.learn.reading_cards import any_five, five_of, misreading, name_of, rule_of, value_of
from omahakit.learn.shapes import Answer, CardRow, Exercise, Point
from omahakit.odds.draws import FLUSH, STRAIGHT, Draw
from omahakit.odds.outs import outs
from omahakit.text import Message, amount_of, say

Goal = Literal["straight", "straight_or_flush", "nut_straight"]


def drawing_cards(game: Variant, hole: Cards, board: Cards) -> tuple[set[int], set[int]]:
    """The cards that complete a straight, and those that complete a flush."""
    draw = Draw(game, hole, board, (), ())
    ranks = {rank for rank in range(13) if draw.straight((4 * rank,))}
    suits = {suit for suit in range(4) if draw.flush((suit,))}
    return (
        {card for card in draw.unseen if card >> 2 in ranks},
        {card for card in draw.unseen if card & 3 in suits},
    )


def count_outs(game: Variant, hole: Cards, board: Cards, goal: Goal, rng: Random) -> Exercise:
    """For a hand below a straight."""
    found = outs(hole, board, game)
    straight, flush = (set(parse_cards(found.outs.get(name, ()))) for name in (STRAIGHT, FLUSH))
    seeming, seeming_flush = drawing_cards(any_five(game), hole, board)
    real, explanation, slips = straight, [], {}
    if goal == "straight_or_flush":
        real, seeming = straight | flush, seeming | seeming_flush
        twice = _point(say("learn.outs.twice"), straight & flush, mistaken=True)
        slips[len(straight) + len(flush)] = twice
        if flush:
            explanation.append(_point(say("learn.outs.flush", count=len(flush)), flush))
    if goal == "nut_straight":
        real = set(parse_cards(found.nut_outs.get(STRAIGHT, ())))
        lesser = straight - real
        slips[len(straight)] = _point(say("learn.outs.not_nuts"), lesser, mistaken=True)
    elif len(seeming) == found.unseen:
        # It seems to be made already.
        explanation += misreading(game, hole, board)
    else:
        false = seeming - real
        slips[len(seeming)] = _point(say("learn.outs.false", rule=rule_of(game)), false, True)
    if straight and goal != "straight":
        explanation.append(_point(say("learn.outs.straight", count=len(straight)), straight))
    if goal != "straight_or_flush":
        ranks = {card >> 2 for card in real}
        held = {card for card in hole + board if card >> 2 in ranks}
        slips.setdefault(len(real | held), _point(say("learn.outs.seen"), held, mistaken=True))
    slips.pop(len(real), None)
    near = [n for n in range(len(real) - 5, len(real) + 5) if n >= 0]
    counts = choices_around(len(real), [*slips, *rng.sample(near, len(near))], rng)
    total = say("learn.outs.total", count=len(real), unseen=found.unseen)
    return Exercise(
        game=game.name,
        prompt=say(f"learn.ask.outs.{goal}"),
        rows=own_rows(hole, board),
        answers=[
            Answer(n == len(real), amount_of(n), why=[slips[n]] if n in slips else [])
            for n in counts
        ],
        explanation=[_point(total, real), *explanation],
        hands=[join_cards(hole)],
        board=join_cards(board),
    )


def pick_next_cards(
    game: Variant,
    hole: Cards,
    board: Cards,
    offered: Cards,
    prompt: Message,
    is_wanted: Callable[[Cards], bool],
    low: bool = False,
) -> Exercise:
    """`is_wanted` is given the board with one of `offered` on it."""
    answers = []
    for card in offered:
        after = (*board, card)
        hand = name_of(value_of(game, hole, after, low), low)
        text = say("learn.after_card", card=say(f"rank.{join_cards([card])[0]}"), hand=hand)
        point = Point(text, five_of(game, hole, after, low))
        answers.append(Answer(is_wanted(after), cards=spell_cards([card]), why=[point]))
    deck = CardRow("deck", say("learn.next_card"), spell_cards(offered), tappable=True)
    return Exercise(
        game=game.name,
        prompt=prompt,
        how="tap_all",
        rows=[*own_rows(hole, board), deck],
        answers=answers,
        explanation=[point for answer in answers if answer.right for point in answer.why],
        hands=[join_cards(hole)],
        board=join_cards(board),
    )


def _point(text: Message, cards: set[int], mistaken: bool = False) -> Point:
    return Point(text, spell_cards(sorted(cards, reverse=True)), mistaken)
