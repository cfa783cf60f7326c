"""Founding a club, getting into one, and deleting one."""

from fastapi import APIRouter, Request, Response

from omahakit.club import Club, commands
from omahakit.club.view.home import door
from omahakit.store.streams import CLUB_MARK
from omahakit.table.model.typed_text import fold
from omahakit.text import say
from omahakit.web.bodies import Problem, json_response, read_json
from omahakit.web.club_access import ask_club, club_for_organiser, members_only
from omahakit.web.gate import own_key
from omahakit.web.links import page_of
from omahakit.web.routes.clubs.links import link_to
from omahakit.web.routes.clubs.shapes import (
    ClubDeletion,
    ClubFounded,
    ClubJoining,
    ClubKnock,
    ClubLinkUse,
    ClubListed,
    NewClub,
)
from omahakit.web.routes.new_table import opening_context, store_new
from omahakit.web.services import services

router = APIRouter()


@router.post("/api/clubs")
async def found_club(request: Request) -> Response:
    asked = await read_json(request, NewClub)
    opening = Club.found(
        asked.title,
        own_key(request),
        asked.name,
        await opening_context(request, asked.password, "club"),
        approval=asked.approval,
        zone=asked.zone,
        device=asked.device,
    )
    club_id = await store_new(request, opening, CLUB_MARK)
    assert opening.token is not None
    recovery = link_to(request, club_id, "link", opening.token)
    invitation = opening.result.state.invitation
    return json_response(ClubFounded(club_id, page_of(club_id), invitation, recovery), 201)


@router.get("/api/clubs")
async def joined_clubs(request: Request) -> Response:
    joined = await services(request).journal.tables_of(own_key(request), clubs=True)
    return json_response(
        [ClubListed(x.table_id, page_of(x.table_id), x.heading.title, x.name) for x in joined]
    )


@router.post("/api/clubs/{club_id}/door")
async def knock(request: Request, club_id: str) -> Response:
    return await _door(request, club_id, (await read_json(request, ClubKnock)).invitation)


@router.post("/api/clubs/{club_id}/join")
async def join_club(request: Request, club_id: str) -> Response:
    asked = await read_json(request, ClubJoining)
    await ask_club(request, club_id, commands.JoinClub(asked.invitation, asked.name, asked.device))
    return await _door(request, club_id)


@router.post("/api/clubs/{club_id}/link")
async def use_link(request: Request, club_id: str) -> Response:
    asked = await read_json(request, ClubLinkUse)
    await ask_club(request, club_id, commands.UseLink(asked.token, asked.device))
    return await _door(request, club_id)


@router.get("/api/clubs/{club_id}/invitation")
async def invitation(request: Request, club_id: str) -> Response:
    club = await club_for_organiser(request, club_id)
    return json_response(link_to(request, club_id, "invitation", club.state.invitation))


@router.post("/api/clubs/{club_id}/delete")
async def delete_club(request: Request, club_id: str) -> Response:
    asked = await read_json(request, ClubDeletion)
    state = (await club_for_organiser(request, club_id)).state
    if fold(asked.title) != fold(state.terms.title):
        raise Problem(400, say("server.type_title"), "title")
    if state.running:
        raise Problem(409, say("server.end_games"))
    await services(request).deleter.delete_club(club_id, list(state.games))
    return json_response({})


async def _door(request: Request, club_id: str, invitation: str = "") -> Response:
    club = await services(request).clubs.stored(club_id)
    if (told := door(club.state, own_key(request), invitation)) is None:
        raise members_only()
    return json_response(told)
