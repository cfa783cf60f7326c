"""The jobs behind the study page, which run in worker processes.

The odds are imported inside them, so that the server itself never loads NumPy and Numba.
"""

from dataclasses import asdict
from functools import lru_cache, partial
from itertools import accumulate
from typing import TYPE_CHECKING

from omahakit.amounts import parse_amount
from omahakit.cards.card import join_cards, parse_cards
from omahakit.cards.ranking import Category
from omahakit.cards.variants import BOARD_CARDS, Variant
from omahakit.errors import OmahaError
from omahakit.server.jobs import Task
from omahakit.table.view.holdings import street_name
from omahakit.text import Language, reader, worded
from omahakit.web.questions import EquityQuestion, HandQuestion, InGame, RangeText, StartingHand

if TYPE_CHECKING:
    from omahakit.odds.equity import Equity
    from omahakit.odds.ranges import Range
    from omahakit.odds.two_boards import TwoBoardEquity


# The standard error that sampling stops at.
PRECISION = 0.002
# One spot always shows the same figures, and the bars agree with the chart.
SEED = 1
FLOP_CARDS = 3


def equity_now(task: Task, asked: EquityQuestion) -> object:
    from omahakit.odds.equity import Equity

    result = race_of(asked, task)
    if isinstance(result, Equity):
        names = ("high", "low", "scoops", "quartered") if asked.variant.low else ("wins", "ties")
        first, outcomes = result, {name: getattr(result, name) for name in names}
    else:
        first, second = result.boards
        outcomes = {
            "first board": first.equities,
            "second": second.equities,
            "scoops": result.scoops,
        }
    return {
        "equities": result.equities,
        "errors": result.errors,
        "exact": result.exact,
        "samples": result.samples,
        "outcomes": outcomes,
        "categories": {
            str(category): [made.get(category, 0.0) for made in first.categories]
            for category in reversed(Category)
        },
    }


def by_street(task: Task, asked: EquityQuestion) -> object:
    from omahakit.odds.ranges.parsing import reads_board

    now = _equity(asked, asked.board, task)
    # Such a range was not these hands before its street came.
    is_narrowed = any(map(reads_board, asked.hands))
    board = parse_cards(asked.board)
    streets = []
    for size in sorted({*accumulate(asked.variant.streets), len(board)}):
        equities = now.equities if size == len(board) else None
        if size < len(board) and not is_narrowed:
            equities = _equity(asked, join_cards(board[:size]), task).equities
        streets.append({"name": worded(street_name(size)), "equities": equities})
    return {
        "streets": streets,
        "equities": now.equities,
        "exact": now.exact,
        "next_cards": now.next_cards,
    }


def nuts_and_outs(_: Task, held: HandQuestion) -> object:
    from omahakit.odds.nuts import nuts
    from omahakit.odds.outs import outs

    dealt = len(parse_cards(held.board))
    found: dict[str, object] = {"nuts": None, "outs": None, "unpriced": None}
    if dealt >= FLOP_CARDS:
        found["nuts"] = asdict(nuts(held.board, held.variant, held.hand or None, dead=held.dead))
    if held.hand and FLOP_CARDS <= dealt < BOARD_CARDS:
        find = partial(
            outs, held.hand, held.board, held.variant, dead=held.dead, others=held.others
        )
        try:
            pot, bet = _amounts(held)
            found["outs"] = asdict(find(pot=pot, bet=bet))
        except OmahaError as error:
            # A half-typed amount does not take the outs away. A bad card fails again here.
            found["outs"] = asdict(find())
            found["unpriced"] = worded(error.message)
    return found


def rating(task: Task, held: StartingHand) -> object:
    from omahakit.odds.starting import rate

    return rate(held.hand, held.variant, threads=1, progress=task.check)


def range_size(_: Task, typed: RangeText) -> dict[str, object]:
    from omahakit.odds.ranges import RangeError

    try:
        hands = _typed(typed, typed.text, typed.board)
        size = len(hands)
    except RangeError as error:
        fault = {"position": error.position, "hint": error.hint}
        return {"message": worded(error.message), "field": "text", **fault}
    return {"hands": size, "share": hands.share, "hints": hands.hints}


def range_in(asked: InGame, text: str, board: str) -> "Range":
    """An empty hand is a random one."""
    return _typed(asked, text if text.strip() else "*", board)


def race_of(asked: EquityQuestion, task: Task) -> "Equity | TwoBoardEquity":
    from omahakit.odds.two_boards import two_board_equity

    if asked.second_board is None:
        return _equity(asked, asked.board, task)
    return two_board_equity(
        [range_in(asked, hand, asked.board) for hand in asked.hands],
        asked.board,
        asked.second_board,
        asked.dead,
        asked.variant,
        seed=SEED,
        threads=1,
        precision=PRECISION,
        progress=task.check,
    )


def _equity(asked: EquityQuestion, board: str, task: Task) -> "Equity":
    from omahakit.odds.equity import equity

    return equity(
        [range_in(asked, hand, board) for hand in asked.hands],
        board,
        asked.out,
        asked.variant,
        seed=SEED,
        threads=1,
        precision=PRECISION,
        progress=task.check,
    )


def _typed(asked: InGame, text: str, board: str) -> "Range":
    from omahakit.odds.ranges.parsing import reads_board

    return _range(text, asked.game, asked.variant, board if reads_board(text) else "", reader())


# One spot asks several questions about the same ranges. Their hints are in one language.
@lru_cache(maxsize=4)
def _range(text: str, game: str, rules: Variant, board: str, _: Language) -> "Range":
    from omahakit.odds.ranges import Range, under_rules

    hands = Range(text, game, board)
    # A table's own Boise has no order of hands, so its percentages are those of the usual game.
    return hands if hands.game == rules else under_rules(hands, rules)


def _amounts(held: HandQuestion) -> tuple[int, int] | tuple[None, None]:
    """In hundredths, since a price is a ratio."""
    if not (held.pot.strip() and held.bet.strip()):
        return None, None
    return parse_amount(held.pot, 2), parse_amount(held.bet, 2)
