"""The "Who wins?" page, which knows nothing of any table."""

import asyncio

from fastapi import APIRouter, Request, Response
from msgspec import Struct

from omahakit.cards.card import parse_cards, spell_cards
from omahakit.cards.showdown import showdown
from omahakit.cards.variants import VARIANTS, get_variant
from omahakit.cards.verdict import showdown_fields
from omahakit.errors import OmahaError
from omahakit.table import catalog
from omahakit.text import reader, say, worded
from omahakit.web.bodies import Problem, json_response, read_json
from omahakit.web.gate import browser_key
from omahakit.web.limits import client_address
from omahakit.web.questions import InGame
from omahakit.web.rendering import PAGE_METHODS, render
from omahakit.web.services import services

router = APIRouter()


class Shown(InGame):
    hands: list[str | list[str]]
    board: str | list[str]


class Typed(Struct, forbid_unknown_fields=True):
    text: str


def game_choice(game: str) -> dict[str, object]:
    """What a page needs to offer the games, given the one that its address names."""
    try:
        chosen, problem = get_variant(game or "omaha"), ""
    except OmahaError:
        chosen, problem = VARIANTS["omaha"], worded(say("server.choose_a_game", name=game[:40]))
    return {"games": catalog(reader())["games"], "chosen": chosen.name, "problem": problem}


@router.api_route("/who-wins", methods=PAGE_METHODS)
async def who_wins_page(request: Request, game: str = "") -> Response:
    context = game_choice(game)
    return render(request, "who_wins.html", context)


@router.post("/api/showdown")
async def judge(request: Request) -> Response:
    shown = await read_json(request, Shown)
    if not services(request).limits.take_command(browser_key(request), client_address(request)):
        raise Problem(429, say("server.too_many_requests"))
    result = await asyncio.to_thread(showdown, shown.hands, shown.board, shown.variant)
    return json_response(showdown_fields(result))


@router.post("/api/cards")
async def read_cards(request: Request) -> Response:
    """Cards as typed, in their plain spelling, so that no page needs a reader of its own."""
    typed = await read_json(request, Typed)
    return json_response({"cards": spell_cards(parse_cards(typed.text))})
