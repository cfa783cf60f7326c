"""An upload's hands: their list, their downloads, and each one's replay and link."""

import asyncio

from fastapi import APIRouter, Request, Response

from omahakit.server.ids import new_id
from omahakit.web.bodies import json_response
from omahakit.web.gate import browser_key
from omahakit.web.histories import replies
from omahakit.web.histories.download import download
from omahakit.web.histories.listing import listing
from omahakit.web.histories.replies import Place
from omahakit.web.histories.service import histories, uploaded_hands
from omahakit.web.rendering import PAGE_METHODS

router = APIRouter()


async def _place(request: Request, upload_id: str) -> Place:
    await histories(request).upload(upload_id)
    return Place(f"uploads/{upload_id}", f"/h/{upload_id}", f"/h/{upload_id}/stats")


@router.api_route("/h/{upload_id}", methods=PAGE_METHODS)
async def list_page(request: Request, upload_id: str) -> Response:
    return replies.page(request, "hands.html", await _place(request, upload_id))


@router.api_route("/h/{upload_id}/{number:int}", methods=PAGE_METHODS)
async def replay_page(request: Request, upload_id: str, number: int) -> Response:
    return replies.page(request, "replay.html", await _place(request, upload_id), number)


@router.get("/h/{upload_id}/download/{form}")
async def save(request: Request, upload_id: str, form: str) -> Response:
    return await download(request, await uploaded_hands(request, upload_id), form)


@router.get("/api/uploads/{upload_id}/hands")
async def list_hands(request: Request, upload_id: str) -> Response:
    hands = await uploaded_hands(request, upload_id)
    return await listing(request, hands, own=hands.upload.browser == browser_key(request))


@router.get("/api/uploads/{upload_id}/hands/{number:int}")
async def replay(request: Request, upload_id: str, number: int) -> Response:
    hands = await uploaded_hands(request, upload_id)
    return await replies.listed_replay(request, hands, number)


@router.get("/api/uploads/{upload_id}/hands/{number:int}/equities")
async def equities(request: Request, upload_id: str, number: int) -> Response:
    hands = await uploaded_hands(request, upload_id)
    return await replies.equities(request, await replies.record_at(request, hands, number - 1))


@router.post("/api/uploads/{upload_id}/hands/{number:int}/share")
async def share(request: Request, upload_id: str, number: int) -> Response:
    hands = await uploaded_hands(request, upload_id)
    hand = hands.link_to(await replies.entry_at(request, hands, number - 1))
    share_id = await asyncio.to_thread(histories(request).links.share, hand, new_id())
    return json_response(replies.share_links(request, share_id))
