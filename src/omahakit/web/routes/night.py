"""The end of the night: its page, its figures and its spreadsheet."""

import re
import unicodedata

from fastapi import APIRouter, Request, Response
from msgspec.structs import asdict
from starlette.responses import RedirectResponse

from omahakit.review.night.tally import Night, Tally
from omahakit.review.night.text import chat_summary, spreadsheet
from omahakit.store import stream_of
from omahakit.web.bodies import json_response
from omahakit.web.links import page_of
from omahakit.web.rendering import PAGE_METHODS, render
from omahakit.web.services import services

router = APIRouter()


@router.api_route("/t/{table_id}/night", methods=PAGE_METHODS)
async def night_page(request: Request, table_id: str) -> Response:
    await services(request).journal.require(table_id)
    if (stream := stream_of(table_id)) != table_id:
        return RedirectResponse(f"{page_of(stream)}/night")
    return render(request, "night.html", {"id": table_id, "page": "t"})


@router.get("/api/tables/{table_id}/night")
async def night_figures(request: Request, table_id: str) -> Response:
    return figures_of(await _night(request, table_id))


def figures_of(night: Night) -> Response:
    return json_response(asdict(night) | {"summary": chat_summary(night)})


@router.get("/t/{table_id}/night.csv")
async def night_spreadsheet(request: Request, table_id: str) -> Response:
    return spreadsheet_of(await _night(request, table_id))


def spreadsheet_of(night: Night) -> Response:
    title = unicodedata.normalize("NFKD", night.title).encode("ascii", "ignore").decode()
    name = "-".join(["night", *re.findall("[a-z0-9]+", title.lower().replace("'", ""))])
    return Response(
        spreadsheet(night),
        media_type="text/csv; charset=utf-8",
        headers={"Content-Disposition": f'attachment; filename="{name[:80]}.csv"'},
    )


async def _night(request: Request, table_id: str) -> Night:
    await services(request).journal.require(table_id)
    return await services(request).nights.ask(table_id, Tally.night)
