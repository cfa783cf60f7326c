"""The pages. They hold nothing of a table: scripts fetch that."""

from typing import get_args

from fastapi import APIRouter, Request, Response

from omahakit.store import stream_of
from omahakit.table.model.commands import Avatar, Reaction
from omahakit.web.assets import compressed
from omahakit.web.rendering import PAGE_METHODS, render
from omahakit.web.services import services

router = APIRouter()

# What js/pages/table.js goes on to import for each kind of table.
_SCRIPTS = {
    "ledger": ["ledger/at-table"],
    "tournament": ["tournament/strip", "tournament/in-room"],
    "directed": ["lobby/at-table", "tournament/in-room"],
}


@router.api_route("/new", methods=PAGE_METHODS)
async def new_table(request: Request) -> Response:
    return render(request, "new.html")


@router.api_route("/ledger", methods=PAGE_METHODS)
async def new_ledger(request: Request) -> Response:
    return render(request, "ledger.html")


@router.api_route("/hosting", methods=PAGE_METHODS)
async def hosting(request: Request) -> Response:
    return render(request, "hosting.html")


@router.api_route("/t/{table_id}/display", methods=PAGE_METHODS)
async def display(request: Request, table_id: str) -> Response:
    await services(request).journal.require(table_id)
    return render(request, "display.html", {"table_id": table_id})


@router.api_route("/t/{table_id}", methods=PAGE_METHODS)
async def table(request: Request, table_id: str) -> Response:
    # No change of settings makes it another kind of table, so its first event is enough.
    form = (await services(request).journal.restore(table_id, 1)).form
    kinds = ["ledger"] if form.kind == "ledger" else []
    if form.tournament:
        kinds.append("tournament" if stream_of(table_id) == table_id else "directed")
    parts = [script for kind in kinds for script in _SCRIPTS[kind]]
    about = {"table_id": table_id, "kinds": kinds, "parts": parts}
    about |= {"avatars": get_args(Avatar), "reactions": get_args(Reaction)}
    page = render(request, "table.html", about)
    return compressed(page, request.headers)
