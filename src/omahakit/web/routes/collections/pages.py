"""The Hands pages. They hold nothing of a collection, since a new device's link opens them too."""

import asyncio

from fastapi import APIRouter, Request, Response
from fastapi.responses import RedirectResponse
from starlette.exceptions import HTTPException

from omahakit.web.collections.service import shelf
from omahakit.web.gate import own_key
from omahakit.web.histories import replies
from omahakit.web.histories.receiving import MOST_BYTES, MOST_FILES
from omahakit.web.histories.replies import Place
from omahakit.web.rendering import PAGE_METHODS, render
from omahakit.web.services import services

router = APIRouter()

_VIEWS = ("figures", "players", "opponent", "add", "broken", "files", "settings")


@router.api_route("/hands", methods=PAGE_METHODS)
async def own_page(request: Request) -> Response:
    return await _to_own(request, "")


@router.api_route("/hands/{collection_id}", methods=PAGE_METHODS)
async def list_page(request: Request, collection_id: str) -> Response:
    if collection_id in _VIEWS:
        return await _to_own(request, f"/{collection_id}")
    return _page(request, collection_id, "list")


@router.api_route("/hands/{collection_id}/{view}", methods=PAGE_METHODS)
async def other_page(request: Request, collection_id: str, view: str) -> Response:
    if view not in _VIEWS:
        raise HTTPException(404)
    return _page(request, collection_id, view)


@router.api_route("/hands/{collection_id}/replay/{hand_id}", methods=PAGE_METHODS)
async def replay_page(request: Request, collection_id: str, hand_id: str) -> Response:
    place = Place(f"collections/{_checked(collection_id)}", f"/hands/{collection_id}")
    return replies.page(request, "replay.html", place, _checked(hand_id))


async def _to_own(request: Request, view: str) -> Response:
    if not (own := await asyncio.to_thread(shelf(request).collections.of, own_key(request))):
        return _page(request, "", "add")
    query = request.url.query
    return RedirectResponse(f"/hands/{own[0].id}{view}{query and f'?{query}'}", 303)


def _checked(part: str) -> str:
    """Scripts put it into paths."""
    if part and not (part.isascii() and part.replace("-", "").isalnum()):
        raise HTTPException(404)
    return part


def _page(request: Request, collection_id: str, view: str) -> Response:
    shared = services(request)
    context = {
        "collection": _checked(collection_id),
        "view": view,
        "most_bytes": MOST_BYTES,
        "most_files": MOST_FILES,
        "password_required": bool(shared.settings.password),
    }
    return render(request, "collection.html", context)
