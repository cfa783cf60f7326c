"""The statistics of an upload's hands or a table's."""

import asyncio

from fastapi import APIRouter, Request, Response

from omahakit.server.jobs import Job
from omahakit.web.bodies import json_response
from omahakit.web.histories import work
from omahakit.web.histories.service import hands_seen, histories, uploaded_hands
from omahakit.web.histories.sources import Hands
from omahakit.web.jobs import client_of, while_wanted
from omahakit.web.services import services

router = APIRouter()

# A long upload is answered with its progress.
_ANSWER_SECONDS = 2
# Of the whole wait, the share that is reading and not counting.
_READING_SHARE = 0.5


@router.api_route("/h/{upload_id}/stats", methods=["GET", "HEAD"])
async def upload_stats_page(request: Request, upload_id: str) -> Response:
    await histories(request).upload(upload_id)
    return _page(request, f"uploads/{upload_id}/stats", f"/h/{upload_id}")


@router.api_route("/t/{table_id}/stats", methods=["GET", "HEAD"])
async def table_stats_page(request: Request, table_id: str) -> Response:
    await services(request).journal.require(table_id)
    return _page(request, f"tables/{table_id}/stats", f"/t/{table_id}/hands")


@router.get("/api/uploads/{upload_id}/stats")
async def upload_figures(request: Request, upload_id: str) -> Response:
    hands = await uploaded_hands(request, upload_id)
    await asyncio.wait([hands.reading], timeout=_ANSWER_SECONDS)
    if hands.progress < 1:
        return json_response({"progress": _READING_SHARE * hands.progress})
    # Reading may have failed meanwhile, which this raises.
    hands = await uploaded_hands(request, upload_id)
    await _wait_for_odds(request, hands)
    job = hands.statistics = hands.statistics or _count(request, hands)
    await asyncio.wait([job.result], timeout=_ANSWER_SECONDS)
    if not job.result.done() or job.result.cancelled():
        return json_response({"progress": _READING_SHARE + (1 - _READING_SHARE) * job.progress})
    if job.result.exception():
        hands.statistics = None
    return Response(job.result.result(), media_type="application/json")


@router.get("/api/tables/{table_id}/stats")
async def table_figures(request: Request, table_id: str) -> Response:
    hands = await hands_seen(request, table_id)
    await _wait_for_odds(request, hands)
    figures = await while_wanted(request, _count(request, hands).result)
    return Response(figures, media_type="application/json")


async def _wait_for_odds(request: Request, hands: Hands) -> None:
    if len(hands):
        await services(request).jobs.wait_for_odds()


def _count(request: Request, hands: Hands) -> Job[bytes]:
    pool = services(request).jobs.long
    return pool.start(client_of(request), work.statistics, len(hands), feed=hands.packed())


def _page(request: Request, source: str, hands: str) -> Response:
    context = {"source": source, "hands": hands}
    return services(request).templates.TemplateResponse(request, "stats.html", context)
