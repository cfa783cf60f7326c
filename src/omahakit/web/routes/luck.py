"""Luck in all-ins: a table's, a tournament's, and a club's over a season."""

from asyncio import to_thread

from fastapi import APIRouter, Request, Response

from omahakit.review.luck.shapes import LuckReport
from omahakit.server.luck.reckoner import Reckoner, dealt_here
from omahakit.store import stream_of
from omahakit.web.bodies import json_response
from omahakit.web.club_access import count_command
from omahakit.web.jobs import client_of
from omahakit.web.links import page_of
from omahakit.web.rendering import PAGE_METHODS, render
from omahakit.web.routes.clubs.figures import period_asked
from omahakit.web.routes.clubs.pages import club_page
from omahakit.web.routes.tournaments import require_tournament
from omahakit.web.services import services

router = APIRouter()


@router.api_route("/t/{table_id}/luck", methods=PAGE_METHODS)
async def table_luck_page(request: Request, table_id: str) -> Response:
    await services(request).journal.require(table_id)
    return _page(request, f"tables/{table_id}", f"{page_of(stream_of(table_id))}/night")


@router.api_route("/tournament/{tournament_id}/luck", methods=PAGE_METHODS)
async def tournament_luck_page(request: Request, tournament_id: str) -> Response:
    await require_tournament(request, tournament_id)
    return _page(request, f"tournaments/{tournament_id}", f"{page_of(tournament_id)}/night")


@router.api_route("/club/{club_id}/luck", methods=PAGE_METHODS)
async def club_luck_page(request: Request, club_id: str) -> Response:
    return await club_page(request, club_id, "luck", "standings", "club_luck.html")


@router.get("/api/tables/{table_id}/luck")
async def table_luck(request: Request, table_id: str) -> Response:
    await services(request).journal.require(table_id)
    return await _night(request, stream_of(table_id))


@router.get("/api/tournaments/{tournament_id}/luck")
async def tournament_luck(request: Request, tournament_id: str) -> Response:
    await require_tournament(request, tournament_id)
    return await _night(request, tournament_id)


@router.get("/api/clubs/{club_id}/luck")
async def club_luck(request: Request, club_id: str) -> Response:
    club, period = await period_asked(request, club_id)
    count_command(request)
    nights = await to_thread(lambda: [x for x in period.nights if dealt_here(club.state, x)])
    subject = (club_id, period.season and period.season.id)
    found = await _reckoner(request).season(client_of(request), subject, club.state, nights)
    without_cards = len(period.nights) - len(nights)
    return json_response(LuckReport(found.tables, len(nights), without_cards, found.progress))


async def _night(request: Request, stream: str) -> Response:
    count_command(request)
    found = await _reckoner(request).night(client_of(request), stream)
    return json_response(LuckReport(found.tables, None, None, found.progress))


def _page(request: Request, api: str, back: str) -> Response:
    about = {"api": api, "back": back}
    return render(request, "luck.html", about)


def _reckoner(request: Request) -> Reckoner:
    reckoner: Reckoner = request.app.state.luck
    return reckoner
