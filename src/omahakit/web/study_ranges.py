"""The study page's jobs about ranges: how one hits the board, its curve, and calling against it."""

from dataclasses import asdict

from omahakit.amounts import parse_amount
from omahakit.cards.card import parse_cards
from omahakit.server.jobs import Task
from omahakit.web.questions import CallQuestion, EquityQuestion, HitQuestion
from omahakit.web.study_answers import SEED, race_of, range_in

# Every range of four cards is smaller, and so is counted exactly.
MOST_HANDS = 280_000


def how_it_hits(task: Task, asked: HitQuestion) -> object:
    from omahakit.odds.hit import board_hit
    from omahakit.odds.ranges.narrowing import narrowing

    hands = range_in(asked, asked.text, asked.board)
    found = board_hit(
        hands, asked.board, dead=asked.dead, most_hands=MOST_HANDS, progress=task.check
    )
    return asdict(found) | {"narrowing": narrowing(hands, parse_cards(asked.board))}


def curves(task: Task, asked: EquityQuestion) -> object:
    from omahakit.odds.curves import equity_curves

    hands = [range_in(asked, hand, asked.board) for hand in asked.hands]
    return equity_curves(
        hands, asked.board, asked.out, asked.variant, seed=SEED, progress=task.check
    )


def call(task: Task, asked: CallQuestion) -> object:
    from omahakit.odds.calling import should_call

    pot, bet = (parse_amount(text, 2) / 100 for text in (asked.pot, asked.bet))
    return should_call(race_of(asked, task), pot, bet, asked.player)
