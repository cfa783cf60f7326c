"""Bringing in earlier results. The server keeps nothing of a file: each request carries it."""

from asyncio import to_thread
from random import Random
from typing import Any

from fastapi import APIRouter, Request, Response
from msgspec import Struct

from omahakit.club import Club, commands
from omahakit.club.importing.preview import preview
from omahakit.club.importing.reading import MOST_BYTES, Reading, read_results
from omahakit.club.importing.shapes import ImportChoices, ImportPreview
from omahakit.club.model.books import name_of
from omahakit.refusal import Refusal
from omahakit.server.clock import now_ms
from omahakit.server.jobs import Task
from omahakit.table import Context
from omahakit.text import say, worded
from omahakit.web.bodies import Problem, json_response, read_json
from omahakit.web.club_access import ask_club, club_for_organiser, count_command
from omahakit.web.gate import own_key
from omahakit.web.jobs import client_of, while_wanted
from omahakit.web.rendering import PAGE_METHODS
from omahakit.web.routes.clubs.pages import club_page
from omahakit.web.services import services

router = APIRouter()


class ResultsFile(Struct, forbid_unknown_fields=True):
    # In base 64.
    file: bytes
    choices: ImportChoices | None = None
    # The preview's, to save.
    club_nights: int | None = None


@router.api_route("/club/{club_id}/import", methods=PAGE_METHODS)
async def import_page(request: Request, club_id: str) -> Response:
    template = "club_import.html"
    return await club_page(request, club_id, "import", "nights", template, most_bytes=MOST_BYTES)


@router.post("/api/clubs/{club_id}/import/preview")
async def preview_results(request: Request, club_id: str) -> Response:
    return json_response((await _previewed(request, club_id))[1])


@router.post("/api/clubs/{club_id}/import")
async def import_results(request: Request, club_id: str) -> Response:
    body, shown, command = await _previewed(request, club_id)
    if body.club_nights != shown.club_nights:
        raise Problem(409, say("import.changed"), "club_nights")
    if command is None:
        unanswered = [each.text for each in shown.questions if each.answer is None]
        raise Problem(400, " ".join(unanswered) or shown.obstacle or "", "choices")
    await ask_club(request, club_id, command)
    return json_response({"nights": len(command.nights)}, 201)


async def _previewed(
    request: Request, club_id: str
) -> tuple[ResultsFile, ImportPreview, commands.RecordNights | None]:
    club = await club_for_organiser(request, club_id)
    count_command(request)
    body = await read_json(request, ResultsFile, 2 * MOST_BYTES)
    choices = body.choices or ImportChoices()
    units = [*map(name_of, (await to_thread(club.books.period, None)).units)]
    asked = (body.file, choices.answers, club.state.terms, units)
    job = services(request).jobs.quick.start(client_of(request), _read, *asked)
    reading = await while_wanted(request, job.result)
    club = await club_for_organiser(request, club_id)
    return body, *await to_thread(_tried, club, own_key(request), reading, choices)


def _read(_: Task, *asked: Any) -> Reading:
    return read_results(*asked)


def _tried(
    club: Club, key: str, reading: Reading, choices: ImportChoices
) -> tuple[ImportPreview, commands.RecordNights | None]:
    """Whatever the club would refuse is said in the preview."""
    shown, command = preview(club.state, reading, choices)
    if command:
        try:
            club.handle(key, command, Context(now_ms(), Random()))
        except Refusal as refusal:
            shown.obstacle, command = worded(refusal.message), None
    return shown, command
