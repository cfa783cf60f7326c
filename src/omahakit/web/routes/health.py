"""For whatever watches the server."""

from fastapi import APIRouter, Request, Response

from omahakit.web.bodies import json_response
from omahakit.web.services import services

router = APIRouter()


@router.api_route("/health", methods=["GET", "HEAD"])
async def health(request: Request) -> Response:
    lobby = services(request).lobby
    failing = lobby.journal.is_failing
    report = {
        "status": "cannot_write" if failing else "ok",
        "tables": len(lobby.rooms),
        "sockets": sum(room.sockets for room in lobby.rooms.values()),
    }
    return json_response(report, 503 if failing else 200)
