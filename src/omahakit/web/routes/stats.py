"""The statistics of an upload's hands or a table's."""

import asyncio

from fastapi import APIRouter, Request, Response

from omahakit.web.bodies import json_response
from omahakit.web.histories import work
from omahakit.web.histories.service import hands_seen, histories, uploaded_hands
from omahakit.web.jobs import client_of, while_wanted
from omahakit.web.rendering import PAGE_METHODS, render
from omahakit.web.services import services

router = APIRouter()

# A long upload is answered with its progress.
_ANSWER_SECONDS = 2
# Of the whole wait, the share that is reading and not counting.
_READING_SHARE = 0.5


@router.api_route("/h/{upload_id}/stats", methods=PAGE_METHODS)
async def upload_stats_page(request: Request, upload_id: str) -> Response:
    await histories(request).upload(upload_id)
    return _page(request, f"uploads/{upload_id}/stats", f"/h/{upload_id}")


@router.api_route("/t/{table_id}/stats", methods=PAGE_METHODS)
async def table_stats_page(request: Request, table_id: str) -> Response:
    await services(request).journal.require(table_id)
    return _page(request, f"tables/{table_id}/stats", f"/t/{table_id}/hands")


@router.get("/api/uploads/{upload_id}/stats")
async def upload_figures(request: Request, upload_id: str) -> Response:
    shared, jobs = histories(request), services(request).jobs
    hands = await uploaded_hands(request, upload_id)
    if hands.reading:
        await asyncio.wait([hands.reading.result], timeout=_ANSWER_SECONDS)
        await shared.explain_failure(hands.reading, hands.upload)
    if hands.progress < 1:
        return json_response({"progress": _READING_SHARE * hands.progress})
    if not (figures := await shared.run(lambda: hands.index.result(work.STATISTICS))):
        await jobs.wait_for_odds()
        job = shared.counting.join(
            upload_id,
            lambda: jobs.long.start(
                client_of(request), work.upload_statistics, hands.index, feed=hands.packed()
            ),
        )
        await asyncio.wait([job.result], timeout=_ANSWER_SECONDS)
        await shared.explain_failure(job, hands.upload)
        if not (figures := await shared.run(lambda: hands.index.result(work.STATISTICS))):
            share = _READING_SHARE + (1 - _READING_SHARE) * min(job.progress, 0.99)
            return json_response({"progress": share})
    return Response(figures, media_type="application/json")


@router.get("/api/tables/{table_id}/stats")
async def table_figures(request: Request, table_id: str) -> Response:
    hands, jobs = await hands_seen(request, table_id), services(request).jobs
    if count := hands.count():
        await jobs.wait_for_odds()
    job = jobs.long.start(client_of(request), work.statistics, count, feed=hands.packed())
    return Response(await while_wanted(request, job.result), media_type="application/json")


def _page(request: Request, source: str, hands: str) -> Response:
    context = {"source": source, "hands": hands}
    return render(request, "stats.html", context)
