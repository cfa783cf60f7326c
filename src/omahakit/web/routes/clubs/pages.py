"""A club's pages. They hold nothing of it: scripts fetch that, for members alone."""

from fastapi import APIRouter, Request, Response

from omahakit.web.services import services

router = APIRouter()


@router.api_route("/clubs", methods=["GET", "HEAD"])
async def clubs_page(request: Request) -> Response:
    shared = services(request)
    about = {"password_required": bool(shared.settings.password)}
    return shared.templates.TemplateResponse(request, "clubs.html", about)


@router.api_route("/club/{club_id}", methods=["GET", "HEAD"])
async def home_page(request: Request, club_id: str) -> Response:
    return await club_page(request, club_id, "home")


@router.api_route("/club/{club_id}/nights", methods=["GET", "HEAD"])
async def nights_page(request: Request, club_id: str) -> Response:
    return await club_page(request, club_id, "nights")


@router.api_route("/club/{club_id}/nights/{number:int}", methods=["GET", "HEAD"])
async def night_page(request: Request, club_id: str) -> Response:
    return await club_page(request, club_id, "night", tab="nights")


@router.api_route("/club/{club_id}/standings", methods=["GET", "HEAD"])
async def standings_page(request: Request, club_id: str) -> Response:
    return await club_page(request, club_id, "standings")


@router.api_route("/club/{club_id}/balances", methods=["GET", "HEAD"])
async def balances_page(request: Request, club_id: str) -> Response:
    return await club_page(request, club_id, "balances")


@router.api_route("/club/{club_id}/members", methods=["GET", "HEAD"])
async def members_page(request: Request, club_id: str) -> Response:
    return await club_page(request, club_id, "members")


@router.api_route("/club/{club_id}/members/{number:int}", methods=["GET", "HEAD"])
async def member_page(request: Request, club_id: str) -> Response:
    return await club_page(request, club_id, "member", tab="members")


@router.api_route("/club/{club_id}/you", methods=["GET", "HEAD"])
async def own_page(request: Request, club_id: str) -> Response:
    return await club_page(request, club_id, "you")


@router.api_route("/club/{club_id}/settings", methods=["GET", "HEAD"])
async def settings_page(request: Request, club_id: str) -> Response:
    return await club_page(request, club_id, "settings")


async def club_page(
    request: Request,
    club_id: str,
    script: str,
    tab: str = "",
    template: str = "club.html",
    **more: object,
) -> Response:
    """`script` names a module in static/js/club/pages/, and `tab` the one that it is under."""
    shared = services(request)
    await shared.clubs.stored(club_id)
    about = {"club_id": club_id, "script": script, "tab": tab or script, **more}
    return shared.templates.TemplateResponse(request, template, about)
