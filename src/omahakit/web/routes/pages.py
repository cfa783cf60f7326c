"""The pages. They hold nothing of a table: scripts fetch that."""

from fastapi import APIRouter, Request, Response

from omahakit.store import stream_of
from omahakit.web.services import services

router = APIRouter()


@router.api_route("/", methods=["GET", "HEAD"])
async def home(request: Request) -> Response:
    return services(request).templates.TemplateResponse(request, "home.html")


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
    await shared.journal.require(table_id)
    about = {"table_id": table_id, "many_tables": stream_of(table_id) != table_id}
    return shared.templates.TemplateResponse(request, "table.html", about)
