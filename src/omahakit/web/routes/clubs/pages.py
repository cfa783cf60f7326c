"""A club's pages. They hold nothing of it: scripts fetch that, for members alone."""

from fastapi import APIRouter, Request, Response

from omahakit.web.rendering import PAGE_METHODS, render
from omahakit.web.services import services

router = APIRouter()


@router.api_route("/clubs", methods=PAGE_METHODS)
async def clubs_page(request: Request) -> Response:
    about = {"password_required": bool(services(request).settings.password)}
    return render(request, "clubs.html", about)


@router.api_route("/club/{club_id}", methods=PAGE_METHODS)
async def home_page(request: Request, club_id: str) -> Response:
    return await club_page(request, club_id, "home")


@router.api_route("/club/{club_id}/nights", methods=PAGE_METHODS)
async def nights_page(request: Request, club_id: str) -> Response:
    return await club_page(request, club_id, "nights")


@router.api_route("/club/{club_id}/nights/{number:int}", methods=PAGE_METHODS)
async def night_page(request: Request, club_id: str) -> Response:
    return await club_page(request, club_id, "night", tab="nights")


@router.api_route("/club/{club_id}/standings", methods=PAGE_METHODS)
async def standings_page(request: Request, club_id: str) -> Response:
    return await club_page(request, club_id, "standings")


@router.api_route("/club/{club_id}/balances", methods=PAGE_METHODS)
async def balances_page(request: Request, club_id: str) -> Response:
    return await club_page(request, club_id, "balances")


@router.api_route("/club/{club_id}/members", methods=PAGE_METHODS)
async def members_page(request: Request, club_id: str) -> Response:
    return await club_page(request, club_id, "members")


@router.api_route("/club/{club_id}/members/{number:int}", methods=PAGE_METHODS)
async def member_page(request: Request, club_id: str) -> Response:
    return await club_page(request, club_id, "member", tab="members")


@router.api_route("/club/{club_id}/you", methods=PAGE_METHODS)
async def own_page(request: Request, club_id: str) -> Response:
    return await club_page(request, club_id, "you")


@router.api_route("/club/{club_id}/settings", methods=PAGE_METHODS)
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
    await services(request).clubs.stored(club_id)
    about = {"club_id": club_id, "script": script, "tab": tab or script, **more}
    return render(request, template, about)
