"""Equities between hands that are face up, and the calls that they pay for. It loads NumPy."""

from collections.abc import Callable, Iterator, Sequence
from random import Random

from omahakit.cards.card import Cards, join_cards, spell_cards
from omahakit.cards.variants import BOARD_CARDS, Variant
from omahakit.learn.questions.parts import (
    ANSWERS,
    board_rows,
    halves,
    hand_rows,
    holds,
)
from omahakit.learn.reading_cards import misreading, share_of, value_of, winners_of
from omahakit.learn.shapes import Answer, Exercise, Point
from omahakit.odds.board_words import FLOP_CARDS
from omahakit.odds.equity import known_equities
from omahakit.odds.rivals import without
from omahakit.text import Message, Text, amount_of, percent_of, say


def you_and_opponent() -> list[Text]:
    return [say("learn.your_hand"), say("learn.opponent")]


def guess_equity(
    game: Variant, holes: Sequence[Cards], board: Cards, apart: int, rng: Random
) -> Exercise:
    """For the first of two hands. The answers are `apart` points from each other."""
    equity, names = known_equities(game, holes, board)[0], you_and_opponent()
    real = round(100 * equity)
    steps = range(real % apart, 101, apart)
    at = steps.index(real)
    first = rng.randint(max(0, at - ANSWERS + 1), min(at, len(steps) - ANSWERS))
    return Exercise(
        game=game.name,
        prompt=say("learn.ask.equity"),
        rows=board_rows(board) + hand_rows(names, holes),
        answers=[Answer(n == real, percent_of(n / 100)) for n in steps[first : first + ANSWERS]],
        explanation=[
            Point(say("learn.equity.is", equity=percent_of(equity))),
            *_race(game, holes, board, names),
        ],
        hands=[*map(join_cards, holes)],
        board=join_cards(board),
    )


def call_or_fold(
    game: Variant,
    holes: Sequence[Cards],
    boards: Sequence[Cards],
    names: Sequence[Text],
    *,
    pot: int,
    call: int,
    equity: float,
    chips: Callable[[int], Message] = amount_of,
) -> Exercise:
    """For the first hand. `pot` is all that the call can win, and no betting follows it."""
    final = pot + call
    gain, price = equity * final - call, percent_of(call / final)
    verdict = say(
        "learn.call.gains" if gain >= 0 else "learn.call.loses",
        equity=percent_of(equity),
        chips=chips(round(abs(gain))),
    )
    board = boards[0]
    return Exercise(
        game=game.name,
        prompt=say("learn.ask.call"),
        facts=[say("learn.call.facing", pot=chips(pot), call=chips(call))],
        rows=board_rows(*boards) + hand_rows(names, holes),
        answers=[
            Answer(gain <= 0, say("learn.call.fold")),
            Answer(gain >= 0, say("learn.call.call"), why=_false_hopes(game, holes[0], board)),
        ],
        explanation=[
            Point(say("learn.call.price", call=chips(call), pot=chips(final), price=price)),
            Point(verdict),
            *(_race(game, holes, board, names) if len(boards) == 1 else ()),
        ],
        hands=[*map(join_cards, holes)],
        board=join_cards(board),
    )


def next_shares(game: Variant, holes: Sequence[Cards], board: Cards) -> dict[int, float]:
    """The first hand's share after each card, if the hands were judged then."""
    unseen = without(card for cards in (*holes, board) for card in cards)
    return {card: share_of(winners_of(game, holes, (*board, card)), 0) for card in unseen[::-1]}


def _false_hopes(game: Variant, hole: Cards, board: Cards) -> list[Point]:
    return misreading(game, hole, board) if len(board) >= FLOP_CARDS else []


def _race(
    game: Variant, holes: Sequence[Cards], board: Cards, names: Sequence[Text]
) -> Iterator[Point]:
    if not FLOP_CARDS <= len(board) < BOARD_CARDS:
        return
    shares = next_shares(game, holes, board)
    is_ahead = share_of(winners_of(game, holes, board), 0) == 1
    whole = [card for card, share in shares.items() if share == (0 if is_ahead else 1)]
    part = [card for card, share in shares.items() if 0 < share < 1]
    key = "learn.race.behind" if is_ahead else "learn.race.ahead"
    yield Point(say(key, count=len(whole), unseen=len(shares)), spell_cards(whole))
    if part:
        text = say("learn.race.split", count=len(part), unseen=len(shares))
        yield Point(text, spell_cards(part))
    for name, hole in zip(names, holes, strict=True):
        for low in halves(game):
            if value_of(game, hole, board, low):
                yield holds(game, name, hole, board, low)
