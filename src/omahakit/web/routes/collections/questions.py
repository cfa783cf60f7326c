"""Asking a collection. A question is the address's query, and never SQL."""

from fastapi import APIRouter, Request, Response

from omahakit.cards.variants import VARIANTS, game_name
from omahakit.collection.question import FILTERS
from omahakit.text import percent_of, say, worded
from omahakit.web.bodies import Problem, json_response
from omahakit.web.collections import asking, work
from omahakit.web.collections.service import Indexing, Owned, question_of
from omahakit.web.histories import replies
from omahakit.web.histories.download import FILE_NAMES, file_from_job
from omahakit.web.histories.listing import number

router = APIRouter()

_FILE_NAMES = {"parquet": "hands.zip"} | FILE_NAMES


@router.get("/api/collections/{collection_id}")
async def overview(own: Owned) -> Response:
    choices = {name: each.choices for name, each in FILTERS.items() if each.choices}
    titles = {name: worded(game_name(game)) for name, game in VARIANTS.items()}
    return json_response(await own.ask(asking.overview) | {"choices": choices, "titles": titles})


@router.get("/api/collections/{collection_id}/hands")
async def hands(request: Request, own: Owned, page: str = "", hand: str = "") -> Response:
    question = question_of(request, "page", "hand")
    return json_response(await own.ask(asking.hands, question, number(page), hand))


@router.get("/api/collections/{collection_id}/figures")
async def figures(request: Request, own: Owned, unit: str = "") -> Response:
    return json_response(await own.ask(asking.figures, question_of(request, "unit"), unit == "bb"))


@router.get("/api/collections/{collection_id}/players")
async def players(own: Owned, search: str = "") -> Response:
    return json_response(await own.ask(asking.players, search))


@router.get("/api/collections/{collection_id}/faults")
async def faults(own: Owned, page: str = "") -> Response:
    return json_response(await own.ask(asking.faults, number(page)))


@router.get("/api/collections/{collection_id}/files")
async def files(own: Owned, search: str = "") -> Response:
    return json_response(await own.ask(asking.files, search))


@router.get("/api/collections/{collection_id}/hands/{hand_id}")
async def replay(request: Request, own: Owned, hand_id: str) -> Response:
    record, about = await own.ask(asking.hand, hand_id, question_of(request))
    return await replies.replay(request, record, about, own=True)


@router.get("/api/collections/{collection_id}/hands/{hand_id}/equities")
async def equities(request: Request, own: Owned, hand_id: str) -> Response:
    return await replies.equities(request, await own.ask(asking.record, hand_id))


@router.get("/hands/{collection_id}/download/{form}")
async def save(request: Request, own: Owned, form: str) -> Response:
    if form not in _FILE_NAMES:
        raise Problem(404, say("hands.any_formats", formats=[*_FILE_NAMES]))
    question = question_of(request)
    try:
        # So that a question that is refused gets its status, and no file is left out.
        await own.ask(asking.hands, question, 1, "")
    except Indexing as waiting:
        raise Problem(503, say("hands.being_read", share=percent_of(waiting.progress))) from None
    name = _FILE_NAMES[form]
    return await file_from_job(request, name, work.export, own.whereabouts, question, form)
