"""The pages of a tournament over many tables, and its invitation."""

from fastapi import APIRouter, Request, Response

from omahakit.web.routes.invites import invitation_to, qr_code_of
from omahakit.web.routes.tournaments import require_tournament
from omahakit.web.services import services

router = APIRouter()


@router.api_route("/tournament", methods=["GET", "HEAD"])
async def new_tournament(request: Request) -> Response:
    return services(request).templates.TemplateResponse(request, "new_tournament.html")


@router.api_route("/tournament/{tournament_id}", methods=["GET", "HEAD"])
async def lobby_page(request: Request, tournament_id: str) -> Response:
    await require_tournament(request, tournament_id)
    return services(request).templates.TemplateResponse(
        request, "tournament.html", {"tournament_id": tournament_id}
    )


@router.api_route("/tournament/{tournament_id}/night", methods=["GET", "HEAD"])
async def tournament_night_page(request: Request, tournament_id: str) -> Response:
    await require_tournament(request, tournament_id)
    return services(request).templates.TemplateResponse(
        request, "night.html", {"id": tournament_id, "page": "tournament"}
    )


@router.get("/api/tournaments/{tournament_id}/invite")
async def tournament_invitation(request: Request, tournament_id: str) -> Response:
    await require_tournament(request, tournament_id)
    return invitation_to(request, tournament_id)


@router.get("/tournament/{tournament_id}/qr.svg")
async def tournament_qr_code(request: Request, tournament_id: str) -> Response:
    await require_tournament(request, tournament_id)
    return qr_code_of(request, tournament_id)
