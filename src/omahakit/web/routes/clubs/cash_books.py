"""Cash nights of buy-ins and cash-outs. They are changed by the club's commands."""

from asyncio import to_thread

from fastapi import APIRouter, Request, Response

from omahakit.club.view.cash_books import cash_view, listed
from omahakit.web.bodies import json_response
from omahakit.web.club_access import club_for
from omahakit.web.gate import own_key
from omahakit.web.rendering import PAGE_METHODS
from omahakit.web.routes.clubs.home import one_of
from omahakit.web.routes.clubs.pages import club_page

LISTED_ENDED = 10

router = APIRouter()


@router.api_route("/club/{club_id}/cash", methods=PAGE_METHODS)
async def cash_nights_page(request: Request, club_id: str) -> Response:
    return await club_page(request, club_id, "cash-nights", "nights")


@router.api_route("/club/{club_id}/cash/{number:int}", methods=PAGE_METHODS)
async def cash_night_page(request: Request, club_id: str) -> Response:
    return await club_page(request, club_id, "cash-night", "nights")


@router.get("/api/clubs/{club_id}/cash")
async def cash_nights(request: Request, club_id: str) -> Response:
    state = (await club_for(request, club_id)).state
    books, viewer = [*reversed(state.cash_books.values())], state.by_key[own_key(request)]
    shown = [x for x in books if not x.ending] + [x for x in books if x.ending][:LISTED_ENDED]
    return json_response([listed(state, book, viewer) for book in shown])


@router.get("/api/clubs/{club_id}/cash/{night}")
async def cash_night(request: Request, club_id: str, night: str) -> Response:
    state = (await club_for(request, club_id)).state
    book, viewer = one_of(state.cash_books, night, "night"), state.by_key[own_key(request)]
    return json_response(await to_thread(cash_view, state, book, viewer))
