"""The lessons: a few steps each, of something to read and a question about it.

Only the cards are written here. The answers come from the same code as a drill's.
"""

from collections.abc import Callable, Iterator
from random import Random
from typing import NamedTuple

from omahakit.cards.card import DECK, Cards, parse_cards
from omahakit.cards.variants import VARIANTS
from omahakit.engine.open_hand import OpenHand
from omahakit.learn.questions.chips import all_in, pot_raise, side_pots
from omahakit.learn.questions.draws import count_outs, drawing_cards, pick_next_cards
from omahakit.learn.questions.nuts import find_nuts
from omahakit.learn.questions.own_hand import cards_that_play, name_hand
from omahakit.learn.questions.showdowns import who_wins
from omahakit.learn.reading_cards import value_of
from omahakit.learn.shapes import Exercise, LessonStep
from omahakit.odds.nuts import nuts
from omahakit.text import say

OMAHA, HI_LO, FIVE, COURCHEVEL, BOISE = (
    VARIANTS[name] for name in ("omaha", "omaha-hilo", "omaha5", "courchevel", "boise")
)
_POINTS_APART = 15

Steps = Iterator[tuple[str, Exercise]]


def _spot(hole: str, board: str) -> tuple[Cards, Cards]:
    return parse_cards(hole), parse_cards(board)


def _deal(*cards: str) -> tuple[list[Cards], Cards]:
    """The hands, and last the board."""
    *holes, board = map(parse_cards, cards)
    return holes, board


def _exactly_two(rng: Random) -> Steps:
    yield "flush", cards_that_play(OMAHA, *_spot("AhKcQd9s", "Kh9h4h2s7h"))
    yield "straight", name_hand(OMAHA, *_spot("AdAhKcTs", "9c8d7h6s5c"), rng)
    yield "full_house", name_hand(OMAHA, *_spot("AcKdQh5h", "QsQd8c8h3s"), rng)
    yield "three_held", name_hand(OMAHA, *_spot("AsAdAc6h", "Kd9s7c4h2d"), rng)
    yield "showdown", who_wins(OMAHA, *_deal("AsAhKcQd", "9d9c6s2s", "Js8s5s3sKd"))


def _pot_raise(rng: Random) -> Steps:
    def after(players: int, blinds: tuple[int, int], *moves: int | str) -> Exercise:
        hand = OpenHand(OMAHA, [10_000] * players, blinds)
        hand.deal(DECK)
        for move in moves:
            if isinstance(move, int):
                hand.raise_to(move)
            else:
                hand.fold() if move == "fold" else hand.call()
        return pot_raise(hand, rng)

    yield "sum", after(2, (50, 100), "call", "check", 200)
    yield "blinds", after(3, (5, 10))
    yield "callers", after(5, (1, 2), *["call"] * 5, 4, "call")
    yield "own_chips", after(3, (5, 10), 35, "fold")


def _nuts(_: Random) -> Steps:
    yield "set", find_nuts(OMAHA, *_spot("Kd9c4h2s7d", "AsAcKsKc9h9d"))
    yield "flush", find_nuts(OMAHA, *_spot("Qh9h5h3hJc", "AhAsKcQsTd8h"))
    yield "paired", find_nuts(OMAHA, *_spot("JdJs8c5h2d", "AdAcJh8s8d5c"))
    yield "second_best", who_wins(OMAHA, *_deal("JdTsTh7c", "QhJc4d4c", "Td9c8h3s2d"))


def _wraps(rng: Random) -> Steps:
    from omahakit.learn.questions.chances import guess_equity

    hole, flop = _spot("JsTc8d6h", "9c7d2s")
    straights, offered = drawing_cards(OMAHA, hole, flop)[0], parse_cards("KdQhJdTh8s6c5h4c")
    ask = say("learn.ask.tap_straights")
    yield "wrap", pick_next_cards(OMAHA, hole, flop, offered, ask, lambda b: b[-1] in straights)
    yield "count", count_outs(OMAHA, *_spot("JsTc7d6h", "9c8d2s"), "straight", rng)
    yield "nut_outs", count_outs(OMAHA, *_spot("Ks7d6c5h", "9c8d2s"), "nut_straight", rng)

    made, board = _spot("KcQhJh4d", "Th9h8c")

    def improves(turn: Cards) -> bool:
        return value_of(OMAHA, made, turn) > value_of(OMAHA, made, board)

    offered, ask = parse_cards("AsKdJs8d4s2h"), say("learn.ask.tap_redraws")
    yield "redraw", pick_next_cards(OMAHA, made, board, offered, ask, improves)
    yield "race", guess_equity(OMAHA, *_deal("JhTh7c6c", "AcKd9s9d", "9h8h2s"), _POINTS_APART, rng)


def _starting_hands(rng: Random) -> Steps:
    from omahakit.learn.questions.chances import guess_equity
    from omahakit.learn.questions.starting import best_start, find_dangler

    yield "together", best_start(OMAHA, _spot("AcKd7h2s", "JsTs9h8h"))
    yield "dangler", find_dangler(OMAHA, parse_cards("KsQsJd3c"))
    yield "three_alike", best_start(OMAHA, _spot("QsQhJsTh", "KhKdKc7s"))
    yield "aces", guess_equity(OMAHA, *_deal("AsAd8c3h", "JhTh9d8d", ""), _POINTS_APART, rng)


def _low(rng: Random) -> Steps:
    yield "low", cards_that_play(HI_LO, *_spot("AcKh8s3d", "2c5d7hQsJc"), low=True)
    yield "three_on_board", name_hand(HI_LO, *_spot("AcQs4h2d", "3c6dThJsKd"), rng, low=True)

    hole, turn = _spot("AcKhQs2d", "4c6d8hJs")

    def spoils(river: Cards) -> bool:
        standing = nuts(river, HI_LO, hole).hand_low
        return standing is None or standing.place > 1

    offered, ask = parse_cards("AsKc7c4d3s2h"), say("learn.ask.tap_counterfeits")
    yield "counterfeit", pick_next_cards(HI_LO, hole, turn, offered, ask, spoils, low=True)
    hand = all_in(HI_LO, *_deal("AcKhQs2d", "Ad9s9c2h", "4c6d8h9dJs"), [100, 100])
    yield "quartered", side_pots(hand, 0, rng)


def _five_cards(rng: Random) -> Steps:
    from omahakit.learn.questions.chances import guess_equity

    yield "ten_ways", cards_that_play(FIVE, *_spot("JsJc8s7h7d", "Td9c7s2h2d"))
    yield "still_two", who_wins(FIVE, *_deal("AhKhQhJh9c", "Td8d8c4s3s", "8h5hKd9s2c"))
    race = _deal("9s9h6c5d2c", "AsAhKcQd3h", "9d")
    yield "courchevel", guess_equity(COURCHEVEL, *race, _POINTS_APART, rng)


def _boise(_: Random) -> Steps:
    yield "two_or_three", cards_that_play(BOISE, *_spot("QhJhTsTc6h", "Kh9h4c2s7d"))
    yield "low", cards_that_play(BOISE, *_spot("AcKsKd5h2d", "3c7dQhJs9c"), low=True)
    yield "qualifier", who_wins(BOISE, *_deal("AcKcQdJd9s", "JsTh6h3d2c", "AdKh7s4c9d"))
    yield "nobody", who_wins(BOISE, *_deal("QdQcJh9c5d", "AdAcKh9s4c", "KsJd7h7c2s"))


class Lesson(NamedTuple):
    steps: Callable[[Random], Steps]
    # The drill that practises it, and in which game.
    drill: str
    game: str = "omaha"
    needs_odds: bool = False


LESSONS = {
    "exactly-two": Lesson(_exactly_two, "name-hand"),
    "pot-raise": Lesson(_pot_raise, "pot-raise"),
    "nuts": Lesson(_nuts, "find-nuts"),
    "wraps": Lesson(_wraps, "count-outs", needs_odds=True),
    "starting-hands": Lesson(_starting_hands, "guess-equity", needs_odds=True),
    "low": Lesson(_low, "read-low", HI_LO.name),
    "five-cards": Lesson(_five_cards, "who-wins", FIVE.name, needs_odds=True),
    "boise": Lesson(_boise, "who-wins", BOISE.name),
}


def lesson(name: str) -> list[LessonStep]:
    steps = LESSONS[name].steps(Random(name))
    return [LessonStep(say(f"lesson.{name}.{step}"), exercise) for step, exercise in steps]
