"""A table's link as others can reach it, in text and as a QR code."""

import io

import segno
from fastapi import APIRouter, Request, Response

from omahakit.web.addresses import reach, shared_origin
from omahakit.web.bodies import json_response
from omahakit.web.services import services

router = APIRouter()


@router.get("/api/tables/{table_id}/invite")
async def invite(request: Request, table_id: str) -> Response:
    link = await _link(request, table_id)
    return json_response({"url": link, "reach": reach(link)})


@router.get("/t/{table_id}/qr.svg")
async def qr_code(request: Request, table_id: str) -> Response:
    picture = io.BytesIO()
    code = segno.make_qr(await _link(request, table_id))
    # On white whatever the page's colours, since many cameras read no other.
    code.save(picture, kind="svg", scale=6, light="white")
    return Response(picture.getvalue(), media_type="image/svg+xml")


async def _link(request: Request, table_id: str) -> str:
    shared = services(request)
    await shared.journal.require(table_id)
    return f"{shared_origin(request, shared.settings)}/t/{table_id}"
