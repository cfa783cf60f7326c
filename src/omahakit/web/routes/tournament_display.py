"""A tournament over many tables on a TV."""

from fastapi import APIRouter, Request, Response

from omahakit.web.routes.tournaments import require_tournament
from omahakit.web.services import services

router = APIRouter()


@router.api_route("/tournament/{tournament_id}/display", methods=["GET", "HEAD"])
async def tournament_display(request: Request, tournament_id: str) -> Response:
    await require_tournament(request, tournament_id)
    return services(request).templates.TemplateResponse(
        request, "tournament_display.html", {"tournament_id": tournament_id}
    )
