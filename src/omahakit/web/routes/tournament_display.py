"""A tournament over many tables on a TV."""

from fastapi import APIRouter, Request, Response

from omahakit.web.rendering import PAGE_METHODS, render
from omahakit.web.routes.tournaments import require_tournament

router = APIRouter()


@router.api_route("/tournament/{tournament_id}/display", methods=PAGE_METHODS)
async def tournament_display(request: Request, tournament_id: str) -> Response:
    await require_tournament(request, tournament_id)
    return render(request, "tournament_display.html", {"tournament_id": tournament_id})
