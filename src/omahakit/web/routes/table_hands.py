"""A table's finished hands, as this browser saw them: their list, downloads, replays and links."""

import asyncio

from fastapi import APIRouter, Request, Response

from omahakit.server.ids import new_id
from omahakit.store.shared_hands import SharedTableHand
from omahakit.text import say
from omahakit.web.bodies import Problem, json_response
from omahakit.web.gate import browser_key
from omahakit.web.histories import replies
from omahakit.web.histories.download import download
from omahakit.web.histories.listing import listing
from omahakit.web.histories.replies import Place
from omahakit.web.histories.service import ask_table, hands_seen, histories
from omahakit.web.rendering import PAGE_METHODS
from omahakit.web.services import services

router = APIRouter()


async def _place(request: Request, table_id: str) -> Place:
    await services(request).journal.require(table_id)
    table = f"/t/{table_id}"
    return Place(f"tables/{table_id}", f"{table}/hands", f"{table}/stats", table)


@router.api_route("/t/{table_id}/hands", methods=PAGE_METHODS)
async def list_page(request: Request, table_id: str) -> Response:
    return replies.page(request, "hands.html", await _place(request, table_id))


@router.api_route("/t/{table_id}/hands/{number:int}", methods=PAGE_METHODS)
async def replay_page(request: Request, table_id: str, number: int) -> Response:
    return replies.page(request, "replay.html", await _place(request, table_id), number)


@router.get("/t/{table_id}/hands/download/{form}")
async def save(request: Request, table_id: str, form: str) -> Response:
    return await download(request, await hands_seen(request, table_id), form)


@router.get("/api/tables/{table_id}/hands")
async def list_hands(request: Request, table_id: str) -> Response:
    return await listing(request, await hands_seen(request, table_id))


@router.get("/api/tables/{table_id}/hands/{number:int}")
async def replay(request: Request, table_id: str, number: int) -> Response:
    return await replies.listed_replay(request, await hands_seen(request, table_id), number)


@router.get("/api/tables/{table_id}/hands/{number:int}/equities")
async def equities(request: Request, table_id: str, number: int) -> Response:
    hands = await hands_seen(request, table_id)
    return await replies.equities(request, await replies.record_at(request, hands, number - 1))


@router.get("/api/tables/{table_id}/hands/{number:int}/proof")
async def proof(request: Request, table_id: str, number: int) -> Response:
    key = browser_key(request)
    played = await ask_table(request, table_id, lambda table: table.numbered(number))
    if played is None:
        raise Problem(404, say("proof.no_hand"))
    found = await histories(request).run(lambda: played.proof(table_id, key))
    if found is None:
        raise Problem(404, say("proof.too_old"))
    return json_response(found)


@router.post("/api/tables/{table_id}/hands/{number:int}/share")
async def share(request: Request, table_id: str, number: int) -> Response:
    record = await replies.record_at(request, await hands_seen(request, table_id), number - 1)
    hand = SharedTableHand(table_id, int(record.hand), record.hero)
    share_id = await asyncio.to_thread(histories(request).links.share, hand, new_id())
    return json_response(replies.share_links(request, share_id))
