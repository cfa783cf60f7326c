"""Finding the nuts among some cards."""

from collections.abc import Sequence
from itertools import combinations

from omahakit.cards.card import Cards, join_cards, spell_cards
from omahakit.cards.naming import high_name
from omahakit.cards.variants import Variant
from omahakit.learn.questions.own_hand import made_with
from omahakit.learn.questions.parts import board_rows
from omahakit.learn.shapes import Answer, CardRow, Exercise, Point
from omahakit.odds.rivals import Holding, high_holdings, without
from omahakit.text import say


def best_holdings(game: Variant, board: Cards, unseen: Sequence[int]) -> list[Holding]:
    return sorted(high_holdings(game, board, unseen), reverse=True)


def find_nuts(game: Variant, board: Cards, offered: Cards) -> Exercise:
    """`offered` holds the nuts. Cards that block every better hand are the nuts too."""
    ladder, answers, nuts = best_holdings(game, board, without(board)), [], []
    for count in game.plays:
        for cards in combinations(offered, count):
            value, point = made_with(game, cards, board)
            why = [point]
            if better := _beaten_by(game, board, ladder, cards, value):
                five = made_with(game, better.cards, board)[1].cards
                why.append(Point(say("learn.beaten", hand=high_name(better.value)), five))
            else:
                nuts.append((value, point.cards))
            answers.append(Answer(not better, cards=spell_cards(cards), why=why))
    value, five = max(nuts)
    deck = CardRow("deck", say("learn.choose_from"), spell_cards(offered), tappable=True)
    return Exercise(
        game=game.name,
        prompt=say(f"learn.ask.nuts.{'_'.join(map(str, game.plays))}"),
        how="tap",
        rows=[*board_rows(board), deck],
        answers=answers,
        explanation=[Point(say("learn.the_nuts", hand=high_name(value)), five)],
        board=join_cards(board),
    )


def _beaten_by(
    game: Variant, board: Cards, ladder: list[Holding], cards: Cards, value: int
) -> Holding | None:
    better = [holding for holding in ladder if holding.value > value]
    free = next((holding for holding in better if set(holding.cards).isdisjoint(cards)), None)
    if free or not better:
        return free
    # The ladder has one example of each holding, and other suits may still make it.
    best = best_holdings(game, board, without(board + cards))[0]
    return best if best.value > value else None
