"""The study page and its odds."""

from fastapi import APIRouter, Request, Response

from omahakit.solver.terms import GAMES
from omahakit.text import say, worded
from omahakit.web import study_answers as answers
from omahakit.web import study_ranges
from omahakit.web.addresses import shared_origin
from omahakit.web.bodies import json_response, read_json
from omahakit.web.jobs import odds, odds_reply
from omahakit.web.questions import (
    CallQuestion,
    EquityQuestion,
    HandQuestion,
    HitQuestion,
    RangeText,
    StartingHand,
)
from omahakit.web.rendering import PAGE_METHODS, render
from omahakit.web.routes.who_wins import game_choice
from omahakit.web.services import services
from omahakit.web.study_examples import BOARD_WORDS, EXAMPLES, NOTATION

router = APIRouter()


@router.api_route("/study", methods=PAGE_METHODS)
async def study_page(request: Request, game: str = "") -> Response:
    shared = services(request)
    origin = shared_origin(request, shared.settings)
    context = {
        **game_choice(game),
        "examples": {worded(say(f"example.{name}")): spot for name, spot in EXAMPLES.items()},
        "notation": {
            text: worded(say(f"notation.{name}")) for text, name in (NOTATION | BOARD_WORDS).items()
        },
        "origin": origin,
        "solved_games": GAMES,
    }
    return render(request, "study.html", context)


@router.post("/api/equity")
async def equity_now(request: Request) -> Response:
    asked = await read_json(request, EquityQuestion)
    return await odds_reply(request, answers.equity_now, asked)


@router.post("/api/streets")
async def equity_by_street(request: Request) -> Response:
    asked = await read_json(request, EquityQuestion)
    return await odds_reply(request, answers.by_street, asked)


@router.post("/api/hand")
async def study_hand(request: Request) -> Response:
    asked = await read_json(request, HandQuestion)
    return await odds_reply(request, answers.nuts_and_outs, asked)


@router.post("/api/hit")
async def how_it_hits(request: Request) -> Response:
    asked = await read_json(request, HitQuestion)
    return await odds_reply(request, study_ranges.how_it_hits, asked)


@router.post("/api/curves")
async def equity_curves(request: Request) -> Response:
    asked = await read_json(request, EquityQuestion)
    return await odds_reply(request, study_ranges.curves, asked)


@router.post("/api/call")
async def should_call(request: Request) -> Response:
    asked = await read_json(request, CallQuestion)
    return await odds_reply(request, study_ranges.call, asked)


@router.post("/api/rating")
async def rate_hand(request: Request) -> Response:
    asked = await read_json(request, StartingHand)
    return await odds_reply(request, answers.rating, asked)


@router.post("/api/range")
async def read_range(request: Request) -> Response:
    found = await odds(request, answers.range_size, await read_json(request, RangeText))
    return json_response(found, 400 if "message" in found else 200)
