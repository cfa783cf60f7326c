"""The hands of an upload or a table: their list, their downloads, and each one's replay."""

import asyncio
from collections.abc import Iterator
from typing import NamedTuple

from fastapi import APIRouter, Request, Response
from msgspec.structs import asdict
from starlette.responses import StreamingResponse

from omahakit.history.formats import WRITERS
from omahakit.history.record import Record, Unread
from omahakit.store.shared_hands import SharedHand
from omahakit.table.review.frames import frames
from omahakit.table.review.retelling import hand_row
from omahakit.web.bodies import Problem, json_response
from omahakit.web.gate import browser_key
from omahakit.web.histories.service import hands_behind, histories, require_whole
from omahakit.web.histories.sources import Hands, UploadedHands
from omahakit.web.limits import client_address
from omahakit.web.lobby import new_id
from omahakit.web.odds_worker import Check
from omahakit.web.services import services

PAGE = 50
_PAGES = ["GET", "HEAD"]
_FILE_NAMES = {"phh": "hands.phhs", "pokerstars": "hands.txt"}
_BLOCK = 1 << 16
_NO_HAND = "There is no finished hand at this link."

router = APIRouter()


class _Place(NamedTuple):
    """The paths that a page needs. A shared hand has only `api`."""

    api: str
    listing: str = ""
    stats: str = ""
    table: str = ""


async def _place(request: Request) -> _Place:
    named = request.path_params
    if table_id := named.get("table_id"):
        await services(request).lobby.require(table_id)
        table = f"/t/{table_id}"
        return _Place(f"tables/{table_id}", f"{table}/hands", f"{table}/stats", table)
    if upload_id := named.get("upload_id"):
        await histories(request).upload(upload_id)
        return _Place(f"uploads/{upload_id}", f"/h/{upload_id}", f"/h/{upload_id}/stats")
    await _shared(request)
    return _Place(f"shared/{named['share_id']}")


async def _shared(request: Request) -> SharedHand:
    links = histories(request).links
    shared = await asyncio.to_thread(links.shared, request.path_params["share_id"])
    if shared is None:
        raise Problem(404, "There is no hand at this link. It may have been deleted.")
    return shared


async def _hand(request: Request) -> tuple[Hands, int, Record]:
    worker = histories(request)
    hands: Hands
    if "share_id" in request.path_params:
        upload_id, file, line = await _shared(request)
        hands = upload = await worker.of_upload(upload_id)
        index = await worker.run(lambda: upload.find(file, line))
    else:
        hands, index = await hands_behind(request), request.path_params["number"] - 1
    if index is None or not 0 <= index < len(hands):
        require_whole(hands)
        raise Problem(404, _NO_HAND)
    found = index
    record = await worker.run(lambda: hands[found])
    if isinstance(record, Unread):
        raise Problem(422, f"This hand cannot be replayed. Line {record.line}: {record.reason}")
    return hands, index, record


@router.api_route("/h/{upload_id}", methods=_PAGES)
@router.api_route("/t/{table_id}/hands", methods=_PAGES)
async def list_page(request: Request) -> Response:
    context = {"place": await _place(request)}
    return services(request).templates.TemplateResponse(request, "hands.html", context)


@router.api_route("/h/{upload_id}/{number:int}", methods=_PAGES)
@router.api_route("/t/{table_id}/hands/{number:int}", methods=_PAGES)
@router.api_route("/hand/{share_id}", methods=_PAGES)
async def replay_page(request: Request) -> Response:
    context = {"place": await _place(request), "number": request.path_params.get("number", 0)}
    return services(request).templates.TemplateResponse(request, "replay.html", context)


@router.get("/api/uploads/{upload_id}/hands")
@router.get("/api/tables/{table_id}/hands")
async def list_hands(request: Request) -> Response:
    hands, query = await hands_behind(request), request.query_params
    # Read first, so that a list which says it is whole has every hand.
    progress = hands.progress
    is_upload = isinstance(hands, UploadedHands)
    every = range(len(hands)) if is_upload else range(len(hands))[::-1]
    chosen = hands.broken if query.get("only") == "broken" else every
    pages = max(1, -(-len(chosen) // PAGE))
    asked = query.get("page", "")[:9]
    page = min(max(int(asked) if asked.isdecimal() else 1, 1), pages)
    rows = await histories(request).run(
        lambda: [
            asdict(hand_row(hands[index])) | {"number": index + 1, "file": hands.file_name(index)}
            for index in chosen[(page - 1) * PAGE : page * PAGE]
        ]
    )
    return json_response(
        {
            "title": hands.title,
            "progress": progress,
            "count": len(hands),
            "broken": len(hands.broken),
            "page": page,
            "pages": pages,
            "own": isinstance(hands, UploadedHands)
            and hands.upload.browser == browser_key(request),
            "hands": rows,
        }
    )


@router.get("/api/uploads/{upload_id}/hands/{number:int}")
@router.get("/api/tables/{table_id}/hands/{number:int}")
@router.get("/api/shared/{share_id}")
async def replay_frames(request: Request) -> Response:
    hands, index, record = await _hand(request)
    shared = "share_id" in request.path_params

    def tell() -> Response:
        told = {"frames": frames(record, own=not shared)[0], "hero": record.hero is not None}
        before, after = (-1, -1) if shared else hands.neighbours(index)
        around = {"previous": before + 1, "next": after + 1}
        return json_response(asdict(hand_row(record)) | told | around)

    return await histories(request).run(tell)


@router.get("/api/uploads/{upload_id}/hands/{number:int}/equities")
@router.get("/api/tables/{table_id}/hands/{number:int}/equities")
@router.get("/api/shared/{share_id}/equities")
async def replay_equities(request: Request) -> Response:
    """For each frame, the known live hands' shares by seat."""
    shared = services(request)
    if not shared.limits.odds.take(client_address(request)):
        raise Problem(429, "Too many odds were asked for. Try again in a moment.")
    record = (await _hand(request))[2]
    races = await histories(request).run(lambda: frames(record)[1])

    def count(check: Check) -> list[dict[int, float]]:
        shares = {}
        for race in filter(None, dict.fromkeys(races)):
            check()
            shares[race] = {seat: share for (_, seat), share in race.equities().items()}
        return [shares[race] if race else {} for race in races]

    return json_response(await shared.odds.run(count) if any(races) else [{} for _ in races])


@router.post("/api/uploads/{upload_id}/hands/{number:int}/share")
async def share_hand(request: Request, upload_id: str) -> Response:
    hands, index, _ = await _hand(request)
    assert isinstance(hands, UploadedHands)
    hand = SharedHand(upload_id, *hands.place(index))
    share_id = await asyncio.to_thread(histories(request).links.share, hand, new_id())
    return json_response({"url": f"/hand/{share_id}"})


@router.get("/h/{upload_id}/download/{form}")
@router.get("/t/{table_id}/hands/download/{form}")
async def download(request: Request, form: str) -> Response:
    if form not in _FILE_NAMES:
        raise Problem(404, f"Hands are written as {' or '.join(_FILE_NAMES)}.")
    hands = await hands_behind(request)
    require_whole(hands)
    name = "hand.phh" if form == "phh" and len(hands) == 1 else _FILE_NAMES[form]
    return StreamingResponse(
        _blocks(hands, form),
        media_type="text/plain; charset=utf-8",
        headers={"Content-Disposition": f'attachment; filename="{name}"'},
    )


def _blocks(hands: Hands, form: str) -> Iterator[bytes]:
    block, left_out = bytearray(), 0

    def refused(*_: object) -> None:
        nonlocal left_out
        left_out += 1

    for text in WRITERS[form](hands.records(), refused):
        block += text.encode(errors="replace")
        if len(block) >= _BLOCK:
            yield bytes(block)
            block.clear()
    if left_out:
        block += f"\nLeft out, as this format cannot tell them: {left_out:,}. PHH can.\n".encode()
    yield bytes(block)
