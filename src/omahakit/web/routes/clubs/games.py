"""A club's games: opening one from a set-up, sitting in one tap, ending one that was left."""

import msgspec
from fastapi import APIRouter, Request, Response
from msgspec.structs import replace

from omahakit.club import Club
from omahakit.club.model.people import Member
from omahakit.director import Director
from omahakit.director.commands import Register
from omahakit.server.club.clubs import line_in
from omahakit.server.club.games import TakePlace
from omahakit.server.tournament.lobby import table_id
from omahakit.store.streams import club_of, stream_of
from omahakit.table.model.commands import Command, EndGame, Sit
from omahakit.text import say
from omahakit.web.bodies import Problem, json_response, read_json
from omahakit.web.club_access import accepted, club_for, count_command, members_only
from omahakit.web.gate import browser_key
from omahakit.web.links import page_of
from omahakit.web.routes.clubs.home import one_of
from omahakit.web.routes.clubs.shapes import ClubListed, GameLink, NewGame, SeatWanted
from omahakit.web.routes.new_table import NewTable, open_table
from omahakit.web.routes.same_again import game_at
from omahakit.web.routes.tournaments import NewTournament, open_tournament
from omahakit.web.services import services

router = APIRouter()


@router.post("/api/clubs/{club_id}/setups/{setup}/open")
async def open_setup(request: Request, club_id: str, setup: str) -> Response:
    asked = await read_json(request, NewGame)
    saved = one_of((await club_for(request, club_id)).state.setups, setup, "setup")
    form = replace(saved.form, title=saved.form.title or saved.title)
    if saved.many_tables:
        return await open_tournament(
            request, NewTournament(form=form, sit=asked.sit, password=asked.password, club=club_id)
        )
    return await open_table(
        request, NewTable(form=form, sit=asked.sit, password=asked.password, club=club_id)
    )


@router.get("/api/games/{game_id}/club")
async def club_of_game(request: Request, game_id: str) -> Response:
    await services(request).journal.require_log(game_id)
    if not (club_id := club_of(game_id)):
        return json_response(None)
    club, member = await _attendee(request, game_id)
    return json_response(ClubListed(club_id, page_of(club_id), club.state.terms.title, member.name))


@router.post("/api/games/{game_id}/sit")
async def sit_down(request: Request, game_id: str) -> Response:
    asked, stream = await read_json(request, SeatWanted), stream_of(game_id)
    await _attendee(request, stream)
    key = browser_key(request)
    await _ask(request, stream, key, TakePlace(insist=True))
    game = await game_at(request, stream)
    if isinstance(game, Director):
        entrant = game.state.entrants.get(game.state.by_key.get(key, 0))
        if entrant is None:
            await _ask(request, stream, key, Register("", seq=game.length))
        elif entrant.seat and not (game.real_chips or game.state.finished):
            # Their blinds are being taken, so they skip the lobby.
            return json_response(GameLink(stream, f"/t/{table_id(stream, entrant.seat.table)}"))
    else:
        state = game.state
        placed = {*state.requests, *(player.id for player in state.game.seated.values())}
        if not any(state.members[each].key == key for each in placed):
            await _ask(request, stream, key, Sit("", asked.buy_in, seq=state.seq))
    return json_response(GameLink(stream, page_of(stream)))


@router.post("/api/games/{game_id}/end")
async def end_game(request: Request, game_id: str) -> Response:
    stream = stream_of(game_id)
    if not (await _attendee(request, stream))[1].organiser:
        raise Problem(403, say("server.organisers_only"))
    game = await game_at(request, stream)
    host = next(filter(game.is_host, game.members()), None)
    if host is None:
        raise Problem(409, say("server.no_host"))
    seq = game.length if isinstance(game, Director) else game.state.seq
    await _ask(request, stream, host, EndGame(seq=seq))
    return json_response({})


async def _attendee(request: Request, game_id: str) -> tuple[Club, Member]:
    if not (club_id := club_of(game_id)):
        raise Problem(404, say("server.not_a_club_game"))
    club = await services(request).clubs.stored(club_id)
    if (member := club.member_on(line_in(browser_key(request)))) is None:
        raise members_only()
    return club, member


async def _ask(request: Request, game_id: str, key: str, command: Command) -> None:
    count_command(request)
    accepted(await services(request).switchboard.ask(game_id, key, msgspec.json.encode(command)))
