"""Learn: lessons, drills, the glossary, and questions from a night."""

import asyncio
import secrets
from collections.abc import Callable
from typing import Any

from fastapi import APIRouter, Request, Response
from starlette.exceptions import HTTPException

from omahakit.cards.variants import Variant, get_variant
from omahakit.errors import OmahaError
from omahakit.learn.drills import KINDS, LEVELS, MOST_SEED, USUAL_LEVEL
from omahakit.learn.glossary import glossary
from omahakit.learn.lessons import LESSONS
from omahakit.text import say
from omahakit.web import learning
from omahakit.web.addresses import shared_origin
from omahakit.web.bodies import Problem, json_response
from omahakit.web.histories.service import hands_seen
from omahakit.web.jobs import client_of, count_odds, odds_reply, while_wanted
from omahakit.web.rendering import PAGE_METHODS, render
from omahakit.web.services import services

router = APIRouter()

# The page that deals every kind of drill in turn.
MIXED = "mixed"
# Short enough to read out.
_NEW_SEEDS = 10**9


@router.api_route("/learn", methods=PAGE_METHODS)
async def learn_page(request: Request) -> Response:
    return _page(request, "learn.html", lessons=LESSONS, kinds=KINDS)


@router.api_route("/learn/lessons/{name}", methods=PAGE_METHODS)
async def lesson_page(request: Request, name: str) -> Response:
    if name not in LESSONS:
        raise HTTPException(404)
    names = [*LESSONS]
    following = next(iter(names[names.index(name) + 1 :]), None)
    return _page(request, "lesson.html", name=name, lesson=LESSONS[name], following=following)


@router.api_route("/learn/drills/{kind}", methods=PAGE_METHODS)
async def drill_page(request: Request, kind: str) -> Response:
    if kind not in (*KINDS, MIXED):
        raise HTTPException(404)
    kinds = {
        name: {"games": each.games, "lesson": each.lesson}
        for name, each in KINDS.items()
        if kind in (name, MIXED)
    }
    games = dict.fromkeys(game for name in kinds for game in KINDS[name].games)
    return _page(
        request,
        "drill.html",
        kind=kind,
        kinds=kinds,
        games={game: say(f"game.{game}") for game in games},
        origin=shared_origin(request, services(request).settings),
    )


@router.api_route("/learn/glossary", methods=PAGE_METHODS)
async def glossary_page(request: Request) -> Response:
    return _page(request, "glossary.html", terms=learning.in_words(glossary()))


@router.api_route("/t/{table_id}/questions", methods=PAGE_METHODS)
async def night_page(request: Request, table_id: str) -> Response:
    await services(request).journal.require(table_id)
    return _page(request, "night_questions.html", id=table_id)


@router.get("/api/glossary")
async def terms() -> Response:
    return json_response({"terms": learning.in_words(glossary())})


@router.get("/api/lessons/{name}")
async def lesson(request: Request, name: str) -> Response:
    if name not in LESSONS:
        raise Problem(404, say("learn.refused.lesson", name=name[:40], names=[*LESSONS]))
    return await _work(request, LESSONS[name].needs_odds, learning.one_lesson, name)


@router.get("/api/drills/{kind}")
async def drill(
    request: Request, kind: str, game: str = "", seed: str = "", level: str = ""
) -> Response:
    if kind not in KINDS:
        raise Problem(404, say("learn.refused.kind", name=kind[:40], names=[*KINDS]))
    asked = (
        _game(kind, game),
        _number("seed", seed, 0, MOST_SEED) if seed else secrets.randbelow(_NEW_SEEDS),
        _number("level", level, LEVELS[0], LEVELS[-1]) if level else USUAL_LEVEL,
    )
    return await _work(request, KINDS[kind].needs_odds, learning.one_drill, kind, *asked)


@router.get("/api/tables/{table_id}/questions")
async def night_questions(request: Request, table_id: str) -> Response:
    hands, jobs = await hands_seen(request, table_id), services(request).jobs
    if not hands.count():
        return json_response({"questions": []})
    await jobs.wait_for_odds()
    job = jobs.long.start(client_of(request), learning.questions, feed=hands.packed())
    return json_response(await while_wanted(request, job.result))


async def _work(
    request: Request, needs_odds: bool, work: Callable[..., object], *arguments: Any
) -> Response:
    """What needs no odds takes milliseconds, and so waits for no worker to start or compile."""
    if needs_odds:
        return await odds_reply(request, work, *arguments)
    count_odds(request)
    return json_response(await asyncio.to_thread(work, None, *arguments))


def _page(request: Request, template: str, /, **context: object) -> Response:
    return render(request, template, context)


def _game(kind: str, name: str) -> Variant:
    games = KINDS[kind].games
    try:
        game = get_variant(name or games[0])
    except OmahaError:
        game = None
    if game is None or game.name not in games:
        raise Problem(400, say("learn.refused.game", name=name[:40], names=[*games]), "game")
    return game


def _number(field: str, text: str, least: int, most: int) -> int:
    is_number = text.isascii() and text.isdigit() and len(text) <= len(str(most))
    if not is_number or not least <= int(text) <= most:
        raise Problem(400, say("learn.refused.number", field=field, least=least, most=most), field)
    return int(text)
