"""Tournaments over many tables: making one, its lobby, its report and its settling up."""

import msgspec
from fastapi import APIRouter, Request, Response, WebSocket
from msgspec import Struct

from omahakit.director import Director, Report
from omahakit.director.core.terms import read_terms
from omahakit.review.night.tournament import night_of
from omahakit.server.ids import mark_of
from omahakit.server.journal import NoSuchTable
from omahakit.server.messages import Ok, Refused
from omahakit.server.tournament import MARK, GetReport
from omahakit.store import Awake, stream_of
from omahakit.table import BotLevel, TableForm
from omahakit.table.model.commands import Command, StartTournament
from omahakit.table.view.forms import preview_of
from omahakit.text import reader, say
from omahakit.web.bodies import Problem, json_response, read_json
from omahakit.web.gate import browser_key
from omahakit.web.routes.new_table import create, host_of, opening_context
from omahakit.web.routes.night import figures_of, spreadsheet_of
from omahakit.web.services import services
from omahakit.web.sockets.serving import serve_socket

_STATUSES = {"not_allowed": 409, "stale": 409, "not_saved": 503, "error": 503}

router = APIRouter()


class NewTournament(Struct, forbid_unknown_fields=True):
    name: str = ""
    form: TableForm = TableForm()
    bots: int = 0
    bot_level: BotLevel = "medium"
    sit: bool = True
    players: list[str] = []
    starts_at: int | None = None
    password: str | None = None
    club: str | None = None


@router.post("/api/tournaments")
async def create_tournament(request: Request) -> Response:
    return await open_tournament(request, await read_json(request, NewTournament))


async def open_tournament(request: Request, asked: NewTournament) -> Response:
    context = await opening_context(request, asked.password)
    opening = Director.open(
        asked.form,
        *await host_of(request, asked.name, asked.club),
        context,
        sit=asked.sit,
        bots=asked.bots,
        bot_level=asked.bot_level,
        players=asked.players,
        starts_at=asked.starts_at,
    )
    return await create(request, opening, MARK, Awake(opening.director.awake_from), asked.club)


@router.post("/api/tournaments/preview")
async def preview_tournament(request: Request) -> Response:
    return json_response(preview_of(read_terms(await read_json(request, TableForm)), reader()))


@router.post("/api/tournaments/{tournament_id}/start")
async def start_tournament(request: Request, tournament_id: str) -> Response:
    director = await _director(request, tournament_id)
    if not director.is_host(browser_key(request)):
        raise Problem(403, say("server.host_starts"))
    await _ask(request, tournament_id, StartTournament(seq=director.length))
    return json_response({})


@router.post("/api/tournaments/{tournament_id}/delete")
async def delete_tournament(request: Request, tournament_id: str) -> Response:
    if not (await _director(request, tournament_id)).is_host(browser_key(request)):
        raise Problem(403, say("server.host_deletes_tournament"))
    if not await services(request).deleter.delete_ended(tournament_id):
        raise Problem(409, say("server.end_tournament_first"))
    return json_response({})


@router.get("/api/tournaments/{tournament_id}")
async def tournament_report(request: Request, tournament_id: str) -> Response:
    return json_response(await _report(request, tournament_id))


@router.get("/api/tournaments/{tournament_id}/settings")
async def tournament_settings(request: Request, tournament_id: str) -> Response:
    return json_response((await _director(request, tournament_id)).form)


@router.get("/api/tournaments/{tournament_id}/night")
async def tournament_night(request: Request, tournament_id: str) -> Response:
    return figures_of(night_of(await _report(request, tournament_id)))


@router.get("/tournament/{tournament_id}/night.csv")
async def tournament_spreadsheet(request: Request, tournament_id: str) -> Response:
    return spreadsheet_of(night_of(await _report(request, tournament_id)))


@router.websocket("/tournament/{tournament_id}/socket")
async def lobby_socket(socket: WebSocket, tournament_id: str) -> None:
    await serve_socket(socket, tournament_id if is_tournament(tournament_id) else "")


async def require_tournament(request: Request, tournament_id: str) -> None:
    await services(request).journal.require_log(_checked(tournament_id))


def is_tournament(log_id: str) -> bool:
    return mark_of(log_id) == MARK and stream_of(log_id) == log_id


def _checked(tournament_id: str) -> str:
    if not is_tournament(tournament_id):
        raise NoSuchTable
    return tournament_id


async def _director(request: Request, tournament_id: str) -> Director:
    return await services(request).journal.restore_log(_checked(tournament_id), Director.restore)


async def _report(request: Request, tournament_id: str) -> Report:
    """From the owner's memory: to load a hundred tables for each reader would cost too much."""
    report = (await _ask(request, tournament_id, GetReport())).report
    assert report is not None
    return report


async def _ask(request: Request, tournament_id: str, command: Command) -> Ok:
    switchboard, sent = services(request).switchboard, msgspec.json.encode(command)
    reply = await switchboard.ask(_checked(tournament_id), browser_key(request), sent)
    if isinstance(reply, Refused):
        raise Problem(_STATUSES.get(reply.code, 400), reply.message, reply.field)
    return reply
