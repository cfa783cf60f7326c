"""The link to a table or a lobby as others can reach it, in text and as a QR code."""

import io

import segno
from fastapi import APIRouter, Request, Response

from omahakit.store import stream_of
from omahakit.web.addresses import reach, shared_origin
from omahakit.web.bodies import json_response
from omahakit.web.links import page_of
from omahakit.web.services import services

router = APIRouter()


@router.get("/api/tables/{table_id}/invite")
async def invite(request: Request, table_id: str) -> Response:
    await services(request).journal.require(table_id)
    return invitation_to(request, table_id)


@router.get("/t/{table_id}/qr.svg")
async def qr_code(request: Request, table_id: str) -> Response:
    await services(request).journal.require(table_id)
    return qr_code_of(request, table_id)


def invitation_to(request: Request, log_id: str) -> Response:
    link = _link(request, log_id)
    return json_response({"url": link, "reach": reach(link)})


def qr_code_of(request: Request, log_id: str) -> Response:
    picture = io.BytesIO()
    # On white whatever the page's colours, since many cameras read no other.
    segno.make_qr(_link(request, log_id)).save(picture, kind="svg", scale=6, light="white")
    return Response(picture.getvalue(), media_type="image/svg+xml")


def _link(request: Request, log_id: str) -> str:
    """One of a tournament's tables seats nobody, so it invites to the lobby."""
    return shared_origin(request, services(request).settings) + page_of(stream_of(log_id))
