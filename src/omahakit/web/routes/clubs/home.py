"""What a club's page reads, and its members' commands."""

from collections.abc import Mapping
from typing import TypeVar, cast

from fastapi import APIRouter, Request, Response

from omahakit.club import Club, commands
from omahakit.club.view import files
from omahakit.club.view.home import Home
from omahakit.server.clock import now_ms
from omahakit.text import say
from omahakit.web.addresses import shared_origin
from omahakit.web.bodies import Problem, json_response, read_json
from omahakit.web.club_access import ask_club, club_for
from omahakit.web.gate import own_key
from omahakit.web.links import page_of
from omahakit.web.routes.clubs.links import link_to
from omahakit.web.routes.clubs.shapes import ClubDone
from omahakit.web.services import services

T = TypeVar("T")

ClubCommand = cast(type[commands.Command], commands.MemberCommand)

router = APIRouter()


@router.get("/api/clubs/{club_id}")
async def club_view(request: Request, club_id: str) -> Response:
    return json_response(_home(request, await club_for(request, club_id)).view(now_ms()))


@router.post("/api/clubs/{club_id}/commands")
async def club_command(request: Request, club_id: str) -> Response:
    token = (await ask_club(request, club_id, await read_json(request, ClubCommand))).token
    club = await services(request).clubs.stored(club_id)
    view = _home(request, club).view(now_ms()) if club.member(own_key(request)) else None
    return json_response(
        ClubDone(view, link_to(request, club_id, "link", token) if token else None)
    )


@router.get("/api/clubs/{club_id}/nights")
async def club_nights(request: Request, club_id: str, skip: str = "") -> Response:
    home = _home(request, await club_for(request, club_id))
    return json_response(home.nights(number_in(skip or "0", "skip")))


@router.get("/api/clubs/{club_id}/nights/{night}")
async def club_night(request: Request, club_id: str, night: str) -> Response:
    club = await club_for(request, club_id)
    return json_response(_home(request, club).night(one_of(club.state.nights, night, "night")))


@router.get("/club/{club_id}/plans/{plan}.ics")
async def calendar_file(request: Request, club_id: str, plan: str) -> Response:
    planned = one_of((await club_for(request, club_id)).state.plans, plan, "plan")
    url = shared_origin(request, services(request).settings) + page_of(club_id)
    content = files.calendar(planned, f"{planned.id}@{club_id}", url, now_ms())
    return attachment(content, "text/calendar", "night.ics")


def _home(request: Request, club: Club) -> Home:
    return Home(club.state, club.books, own_key(request), page_of)


def number_in(text: str, field: str) -> int:
    if not (text.isdecimal() and len(text) < 10):
        raise Problem(400, say("server.not_a_number", field=field), field)
    return int(text)


def one_of(among: Mapping[int, T], number: str, field: str) -> T:
    if (found := among.get(number_in(number, field))) is None:
        raise Problem(404, say("server.club_lacks", field=field), field)
    return found


def attachment(content: bytes, kind: str, name: str) -> Response:
    headers = {"Content-Disposition": f'attachment; filename="{name}"'}
    return Response(content, media_type=f"{kind}; charset=utf-8", headers=headers)
