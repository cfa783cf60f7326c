"""The study page and its odds.

The odds are imported inside the jobs, so that no other page waits for NumPy and Numba.
"""

from collections.abc import Callable
from dataclasses import asdict
from functools import partial
from itertools import accumulate
from math import comb
from typing import TYPE_CHECKING, Annotated

from fastapi import APIRouter, Request, Response
from msgspec import Meta, Struct

from omahakit.amounts import parse_amount
from omahakit.cards.card import DECK, join_cards, parse_cards
from omahakit.cards.ranking import Category
from omahakit.cards.variants import BOARD_CARDS, MOST_SEATS, get_variant
from omahakit.errors import OmahaError
from omahakit.table.view.holdings import street_name
from omahakit.web.addresses import shared_origin
from omahakit.web.bodies import Problem, json_response, read_json
from omahakit.web.limits import client_address
from omahakit.web.odds_worker import Check
from omahakit.web.routes.who_wins import InGame, game_choice
from omahakit.web.services import services
from omahakit.web.study_examples import EXAMPLES, NOTATION

if TYPE_CHECKING:
    from omahakit.odds.equity import Equity

router = APIRouter()

# The standard error that sampling stops at.
PRECISION = 0.002
# One spot always shows the same figures, and the bars agree with the chart.
SEED = 1
FLOP_CARDS = 3


class EquityQuestion(InGame):
    hands: Annotated[list[str], Meta(max_length=MOST_SEATS)]
    board: str = ""
    dead: str = ""


class HandQuestion(InGame):
    hand: str = ""
    board: str = ""
    dead: str = ""
    # Cards known to be in other players' hands.
    others: str = ""
    pot: str = ""
    bet: str = ""


class StartingHand(InGame):
    hand: str


class RangeText(Struct, forbid_unknown_fields=True):
    text: str
    game: str = "omaha"


@router.api_route("/study", methods=["GET", "HEAD"])
async def study_page(request: Request, game: str = "") -> Response:
    shared = services(request)
    origin = shared_origin(request, shared.settings)
    context = {**game_choice(game), "examples": EXAMPLES, "notation": NOTATION, "origin": origin}
    return shared.templates.TemplateResponse(request, "study.html", context)


@router.post("/api/equity")
async def equity_now(request: Request) -> Response:
    asked = await read_json(request, EquityQuestion)

    def job(check: Check) -> Response:
        result = _equity(asked, asked.board, check)
        split = asked.variant.low
        names = ("high", "low", "scoops", "quartered") if split else ("wins", "ties")
        return json_response(
            {
                "equities": result.equities,
                "errors": result.errors,
                "exact": result.exact,
                "samples": result.samples,
                "outcomes": {name: getattr(result, name) for name in names},
                "categories": {
                    str(category): [made.get(category, 0.0) for made in result.categories]
                    for category in reversed(Category)
                },
            }
        )

    return await _answer(request, job)


@router.post("/api/streets")
async def equity_by_street(request: Request) -> Response:
    asked = await read_json(request, EquityQuestion)

    def job(check: Check) -> Response:
        now = _equity(asked, asked.board, check)
        board = parse_cards(asked.board)
        streets = []
        for size in sorted({*accumulate(asked.variant.streets), len(board)}):
            equities = now.equities if size == len(board) else None
            if size < len(board):
                equities = _equity(asked, join_cards(board[:size]), check).equities
            streets.append({"name": street_name(size), "equities": equities})
        return json_response(
            {
                "streets": streets,
                "equities": now.equities,
                "exact": now.exact,
                "next_cards": now.next_cards,
            }
        )

    return await _answer(request, job)


@router.post("/api/hand")
async def study_hand(request: Request) -> Response:
    held = await read_json(request, HandQuestion)

    def job(_: Check) -> Response:
        from omahakit.odds.nuts import nuts
        from omahakit.odds.outs import outs

        dealt = len(parse_cards(held.board))
        found: dict[str, object] = {"nuts": None, "outs": None, "unpriced": None}
        if dealt >= FLOP_CARDS:
            found["nuts"] = asdict(
                nuts(held.board, held.variant, held.hand or None, dead=held.dead)
            )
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
                found["unpriced"] = str(error)
        return json_response(found)

    return await _answer(request, job)


@router.post("/api/rating")
async def rate_hand(request: Request) -> Response:
    held = await read_json(request, StartingHand)

    def job(check: Check) -> Response:
        from omahakit.odds.starting import rate

        return json_response(rate(held.hand, held.variant, threads=1, progress=check))

    return await _answer(request, job)


@router.post("/api/range")
async def read_range(request: Request) -> Response:
    typed = await read_json(request, RangeText)

    def job(_: Check) -> Response:
        from omahakit.odds.ranges import Range, RangeError

        try:
            hands = Range(typed.text, typed.game)
            size = len(hands)
        except RangeError as error:
            fault = {"position": error.position, "hint": error.hint}
            return json_response({"message": str(error), "field": "text", **fault}, 400)
        share = size / comb(len(DECK), hands.game.hole_cards)
        return json_response({"hands": size, "share": share, "hints": hands.hints})

    return await _answer(request, job)


async def _answer(request: Request, job: Callable[[Check], Response]) -> Response:
    shared = services(request)
    if not shared.limits.odds.take(client_address(request)):
        raise Problem(429, "That is too many requests for odds at once.")
    return await shared.odds.run(job)


def _equity(asked: EquityQuestion, board: str, check: Check) -> "Equity":
    from omahakit.odds.equity import equity
    from omahakit.odds.ranges import Range

    hands = [hand if hand.strip() else "*" for hand in asked.hands]
    # A table's own Boise has no order of hands, so its percentages are those of the usual game.
    is_usual = asked.variant == get_variant(asked.game)
    return equity(
        hands if is_usual else [Range(hand, asked.game) for hand in hands],
        board,
        asked.dead,
        asked.variant,
        seed=SEED,
        threads=1,
        precision=PRECISION,
        progress=check,
    )


def _amounts(held: HandQuestion) -> tuple[int, int] | tuple[None, None]:
    """In hundredths, since a price is a ratio."""
    if not (held.pot.strip() and held.bet.strip()):
        return None, None
    return parse_amount(held.pot, 2), parse_amount(held.bet, 2)
