"""The pages. They hold nothing of a table: scripts fetch that."""

from typing import get_args

from fastapi import APIRouter, Request, Response

from omahakit.store import stream_of
from omahakit.table.model.commands import Avatar, Reaction
from omahakit.web.assets import compressed
from omahakit.web.services import services

router = APIRouter()

# What js/pages/table.js goes on to import for each kind of table.
_SCRIPTS = {
    "ledger": ["ledger/at-table"],
    "tournament": ["tournament/strip", "tournament/in-room"],
    "directed": ["lobby/at-table", "tournament/in-room"],
}


@router.api_route("/new", methods=["GET", "HEAD"])
async def new_table(request: Request) -> Response:
    return services(request).templates.TemplateResponse(request, "new.html")


@router.api_route("/ledger", methods=["GET", "HEAD"])
async def new_ledger(request: Request) -> Response:
    return services(request).templates.TemplateResponse(request, "ledger.html")


@router.api_route("/hosting", methods=["GET", "HEAD"])
async def hosting(request: Request) -> Response:
    return services(request).templates.TemplateResponse(request, "hosting.html")


@router.api_route("/t/{table_id}/display", methods=["GET", "HEAD"])
async def display(request: Request, table_id: str) -> Response:
    shared = services(request)
    await shared.journal.require(table_id)
    return shared.templates.TemplateResponse(request, "display.html", {"table_id": table_id})


@router.api_route("/t/{table_id}", methods=["GET", "HEAD"])
async def table(request: Request, table_id: str) -> Response:
    shared = services(request)
    # No change of settings makes it another kind of table, so its first event is enough.
    form = (await shared.journal.restore(table_id, 1)).form
    kinds = ["ledger"] if form.kind == "ledger" else []
    if form.tournament:
        kinds.append("tournament" if stream_of(table_id) == table_id else "directed")
    parts = [script for kind in kinds for script in _SCRIPTS[kind]]
    about = {"table_id": table_id, "kinds": kinds, "parts": parts}
    about |= {"avatars": get_args(Avatar), "reactions": get_args(Reaction)}
    page = shared.templates.TemplateResponse(request, "table.html", about)
    return compressed(page, request.headers)
