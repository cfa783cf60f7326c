"""What a hand is, and what someone who plays any five cards would take it for."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

from omahakit.cards.card import Cards, spell_cards
from omahakit.cards.naming import high_name, low_name
from omahakit.cards.ranking import legal_fives, rank_high, rank_low
from omahakit.cards.variants import Variant
from omahakit.cards.winners import Winners, playing_cards, strengths, winners
from omahakit.learn.shapes import Point
from omahakit.text import Message, say


@lru_cache(maxsize=64)
def any_five(game: Variant) -> Variant:
    """The game as it is misplayed by someone who comes from hold'em."""
    return replace(game, plays=tuple(range(min(game.hole_cards, 5) + 1)))


def value_of(game: Variant, hole: Cards, board: Cards, low: bool = False) -> int:
    """0 for no low."""
    return strengths(game, {0: hole}, board)[0][low]


def name_of(value: int, low: bool = False) -> Message:
    if not low:
        return high_name(value)
    return low_name(value) if value else say("learn.no_low")


def five_of(game: Variant, hole: Cards, board: Cards, low: bool = False) -> list[str]:
    """Empty where there is no such hand."""
    if not value_of(game, hole, board, low):
        return []
    return spell_cards(playing_cards(game, hole, board, low=low))


def winners_of(game: Variant, holes: Sequence[Cards], board: Cards) -> Winners:
    return winners(game, strengths(game, dict(enumerate(holes)), board), range(len(holes)))


def paid(best: Winners) -> list[int]:
    return sorted({*best.high, *best.low})


def share_of(best: Winners, player: int) -> float:
    sides = [side for side in best if side]
    return sum(1 / len(side) for side in sides if player in side) / len(sides)


def rule_of(game: Variant) -> Message:
    return say(f"learn.rule.{'_'.join(map(str, game.plays))}")


def is_misread(game: Variant, hole: Cards, board: Cards, low: bool = False) -> bool:
    """A better kicker is no misreading: the hand must seem to have another name."""
    real, seeming = (value_of(rules, hole, board, low) for rules in (game, any_five(game)))
    return name_of(real, low) != name_of(seeming, low)


def misreading(game: Variant, hole: Cards, board: Cards, low: bool = False) -> list[Point]:
    if not is_misread(game, hole, board, low):
        return []
    return [not_playable(game, hole, board, value_of(any_five(game), hole, board, low), low)]


def not_playable(game: Variant, hole: Cards, board: Cards, value: int, low: bool) -> Point:
    """For a hand that only the wrong number of hole cards would make."""
    rank, name = rank_low if low else rank_high, name_of(value, low)
    counts = sorted(any_five(game).plays, key=lambda n: min(abs(n - m) for m in game.plays))
    count, five = next(
        (count, five)
        for count in counts
        for five in legal_fives(hole, board, (count,))
        if rank(five) == value
    )
    rule = rule_of(game)
    if count:
        text = say("learn.misread", hand=name, count=count, rule=rule)
    else:
        text = say("learn.misread_board", hand=name, rule=rule)
    ordered = playing_cards(replace(game, plays=(count,)), five[:count], five[count:], low=low)
    return Point(text, spell_cards(ordered), mistaken=True)
