"""The solver's page. Every request names its spot, so any server can answer it."""

from collections.abc import Callable
from functools import partial
from typing import TypeVar

from fastapi import APIRouter, Request, Response

from omahakit.cards.variants import VARIANTS, game_name
from omahakit.solver.sizes import PLAYERS, STREETS
from omahakit.solver.terms import GAMES
from omahakit.text import say, worded
from omahakit.web.addresses import shared_origin
from omahakit.web.bodies import Problem, json_response, read_json
from omahakit.web.jobs import client_of, while_wanted
from omahakit.web.password import check_password
from omahakit.web.rendering import PAGE_METHODS, render
from omahakit.web.routes.who_wins import game_choice
from omahakit.web.services import services
from omahakit.web.solving import work
from omahakit.web.solving.presets import PRESETS
from omahakit.web.solving.service import Solves
from omahakit.web.solving.spots import About, AtNode, Cancel, HandList, Play, Solve
from omahakit.web.solving.work import Progress

Asked = TypeVar("Asked", bound=About)

router = APIRouter()


@router.api_route("/solver", methods=PAGE_METHODS)
async def solver_page(request: Request, game: str = "") -> Response:
    shared, context = services(request), game_choice(game)
    if (chosen := str(context["chosen"])) not in GAMES:
        problem = worded(say("solver.choose_another_game", game=game_name(VARIANTS[chosen])))
        context |= {"chosen": "omaha", "problem": problem}
    context |= {
        "games": {name: worded(game_name(VARIANTS[name])) for name in GAMES},
        "presets": {worded(say(title)): spot for title, spot in PRESETS.items()},
        "streets": STREETS,
        "players": PLAYERS,
        "origin": shared_origin(request, shared.settings),
    }
    return render(request, "solver.html", context)


@router.post("/api/solver/estimate")
async def estimate(request: Request) -> Response:
    asked = await _read(request, About)
    job = _solves(request).read(client_of(request), work.estimate, asked.spot)
    return json_response(await while_wanted(request, job))


@router.post("/api/solver/solve")
async def solve(request: Request) -> Response:
    return await _answer(request, Solve, None)


@router.post("/api/solver/cancel")
async def cancel(request: Request) -> Response:
    asked = await read_json(request, Cancel)
    _solves(request).cancel(client_of(request), asked)
    return json_response({})


@router.post("/api/solver/node")
async def node(request: Request) -> Response:
    return await _answer(request, AtNode, work.node)


@router.post("/api/solver/hands")
async def hands(request: Request) -> Response:
    return await _answer(request, HandList, work.hands)


@router.post("/api/solver/play")
async def play(request: Request) -> Response:
    return await _answer(request, Play, work.play)


def _solves(request: Request) -> Solves:
    solves: Solves = request.app.state.solves
    return solves


async def _read(request: Request, shape: type[Asked]) -> Asked:
    asked = await read_json(request, shape)
    if not services(request).limits.odds.take(client_of(request).address):
        raise Problem(429, say("server.too_many_requests"))
    asked.spot.check()
    return asked


async def _answer(
    request: Request, shape: type[Solve], job: Callable[..., dict[str, object]] | None
) -> Response:
    asked, solves, client = await _read(request, shape), _solves(request), client_of(request)
    admit = partial(check_password, request, asked.password, "solve")
    found = await solves.solution(client, asked, admit)
    if isinstance(found, Progress):
        return json_response({"progress": found}, 202)
    view = await while_wanted(request, solves.read(client, job, found, asked)) if job else {}
    return json_response({"solution": found.summary, **view})
