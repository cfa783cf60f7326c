"""For whatever watches the server."""

from fastapi import APIRouter, Request, Response

from omahakit.web.bodies import json_response
from omahakit.web.services import services

router = APIRouter()


@router.api_route("/health", methods=["GET", "HEAD"])
async def health(request: Request) -> Response:
    shared = services(request)
    journal = shared.journal
    status = "damaged" if journal.is_damaged else "cannot_write" if journal.is_failing else "ok"
    report = {"status": status} | shared.registry.census()._asdict()
    return json_response(report, 200 if status == "ok" else 503)
