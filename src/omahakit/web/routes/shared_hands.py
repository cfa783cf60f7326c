"""A link to one hand. Nothing here may name its upload, table or collection."""

import asyncio

from fastapi import APIRouter, Request, Response

from omahakit.collection.played import read_hand
from omahakit.history.record import Record
from omahakit.store.shared_hands import Shared, SharedHand, SharedTableHand
from omahakit.text import say
from omahakit.web.bodies import Problem
from omahakit.web.collections.service import shelf
from omahakit.web.histories import replies
from omahakit.web.histories.old_links import in_zip_as_text
from omahakit.web.histories.replies import Place
from omahakit.web.histories.service import ask_table, histories, require_read, uploaded_hands
from omahakit.web.rendering import PAGE_METHODS

router = APIRouter()

_GONE = say("hands.no_shared_hand")


@router.api_route("/hand/{share_id}", methods=PAGE_METHODS)
async def replay_page(request: Request, share_id: str) -> Response:
    await _shared(request, share_id)
    return replies.page(request, "replay.html", Place(f"shared/{share_id}"))


@router.get("/api/shared/{share_id}")
async def replay(request: Request, share_id: str) -> Response:
    links = {"previous": 0, "next": 0} | replies.share_links(request, share_id)
    return await replies.replay(request, await _record(request, share_id), links, own=False)


@router.get("/api/shared/{share_id}/equities")
async def equities(request: Request, share_id: str) -> Response:
    return await replies.equities(request, await _record(request, share_id))


async def _shared(request: Request, share_id: str) -> Shared | str:
    """Where the hand is, or its text."""
    links, collections = histories(request).links, shelf(request).collections
    hand = await asyncio.to_thread(lambda: links.shared(share_id) or collections.shared(share_id))
    if hand is None:
        raise Problem(404, _GONE)
    return hand


async def _record(request: Request, share_id: str) -> Record:
    hand = await _shared(request, share_id)
    if isinstance(hand, str):
        return await _of_text(request, hand)
    if isinstance(hand, SharedTableHand):
        return await _of_table(request, hand)
    return await _of_upload(request, hand)


async def _of_text(request: Request, text: str) -> Record:
    record = await histories(request).run(lambda: read_hand(text))
    if not isinstance(record, Record):
        raise Problem(404, replies.NO_HAND)
    return record


async def _of_table(request: Request, hand: SharedTableHand) -> Record:
    played = await ask_table(request, hand.table_id, lambda table: table.numbered(hand.hand))
    if played is None:
        raise Problem(404, _GONE)
    return await histories(request).run(lambda: played.record(hand.hero))


async def _of_upload(request: Request, hand: SharedHand) -> Record:
    worker = histories(request)
    if record := await worker.run(lambda: in_zip_as_text(worker.uploads, hand)):
        return record
    hands = await uploaded_hands(request, hand.upload_id)
    if (index := await worker.run(lambda: hands.find(hand))) is None:
        await require_read(request, hands)
        index = await worker.run(lambda: hands.find(hand))
    if index is None:
        raise Problem(404, replies.NO_HAND)
    return await replies.record_at(request, hands, index)
