"""The pages of a tournament over many tables, and its invitation."""

from fastapi import APIRouter, Request, Response

from omahakit.web.rendering import PAGE_METHODS, render
from omahakit.web.routes.invites import invitation_to, qr_code_of
from omahakit.web.routes.tournaments import require_tournament

router = APIRouter()


@router.api_route("/tournament", methods=PAGE_METHODS)
async def new_tournament(request: Request) -> Response:
    return render(request, "new_tournament.html")


@router.api_route("/tournament/{tournament_id}", methods=PAGE_METHODS)
async def lobby_page(request: Request, tournament_id: str) -> Response:
    await require_tournament(request, tournament_id)
    return render(request, "tournament.html", {"tournament_id": tournament_id})


@router.api_route("/tournament/{tournament_id}/night", methods=PAGE_METHODS)
async def tournament_night_page(request: Request, tournament_id: str) -> Response:
    await require_tournament(request, tournament_id)
    return render(request, "night.html", {"id": tournament_id, "page": "tournament"})


@router.get("/api/tournaments/{tournament_id}/invite")
async def tournament_invitation(request: Request, tournament_id: str) -> Response:
    await require_tournament(request, tournament_id)
    return invitation_to(request, tournament_id)


@router.get("/tournament/{tournament_id}/qr.svg")
async def tournament_qr_code(request: Request, tournament_id: str) -> Response:
    await require_tournament(request, tournament_id)
    return qr_code_of(request, tournament_id)
