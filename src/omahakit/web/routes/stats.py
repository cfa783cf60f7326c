"""The statistics of an upload's hands or a table's."""

import math
import threading
import time
from weakref import WeakKeyDictionary

import msgspec
from fastapi import APIRouter, Request, Response

from omahakit.history.stats import Tracker, with_curves
from omahakit.web.bodies import json_response
from omahakit.web.histories.service import hands_seen, histories
from omahakit.web.histories.sources import Hands
from omahakit.web.services import services

router = APIRouter()

# Counting takes turns with the replayer, and a long upload is answered with its progress.
_TURN_SECONDS = 0.1
_ANSWER_SECONDS = 2


class _Count:
    """Goes on from where the last request left it."""

    def __init__(self) -> None:
        self.done = 0
        self.answer: bytes | None = None
        self._tracker = Tracker(charted=True)
        self._lock = threading.Lock()

    def take_turn(self, hands: Hands) -> None:
        until = time.monotonic() + _TURN_SECONDS
        with self._lock:
            while self.done < len(hands) and time.monotonic() < until:
                self._tracker.add(hands[self.done])
                self.done += 1
                # Offers the interpreter to the event loop.
                time.sleep(0)
            if self.answer is None and hands.progress == 1 and self.done == len(hands):
                self.answer = msgspec.json.encode({"progress": 1} | with_curves(self._tracker))
                self._tracker = Tracker()


# Each is kept for as long as its hands are.
_counts: WeakKeyDictionary[Hands, _Count] = WeakKeyDictionary()


@router.api_route("/h/{upload_id}/stats", methods=["GET", "HEAD"])
async def upload_stats_page(request: Request, upload_id: str) -> Response:
    await histories(request).upload(upload_id)
    return _page(request, f"uploads/{upload_id}/stats", f"/h/{upload_id}")


@router.api_route("/t/{table_id}/stats", methods=["GET", "HEAD"])
async def table_stats_page(request: Request, table_id: str) -> Response:
    await services(request).lobby.require(table_id)
    return _page(request, f"tables/{table_id}/stats", f"/t/{table_id}/hands")


@router.get("/api/uploads/{upload_id}/stats")
async def upload_figures(request: Request, upload_id: str) -> Response:
    hands = await histories(request).of_upload(upload_id)
    count = _counts.setdefault(hands, _Count())
    await _count_on(request, count, hands, _ANSWER_SECONDS)
    if count.answer is None:
        return json_response({"progress": hands.progress * count.done / (len(hands) + 1)})
    return Response(count.answer, media_type="application/json")


@router.get("/api/tables/{table_id}/stats")
async def table_figures(request: Request, table_id: str) -> Response:
    # A table's hands are fetched anew for each request, so their count cannot be resumed.
    count = _Count()
    await _count_on(request, count, await hands_seen(request, table_id), math.inf)
    return Response(count.answer, media_type="application/json")


async def _count_on(request: Request, count: _Count, hands: Hands, seconds: float) -> None:
    """Until the answer is there, the hands read so far run out, or the time does."""
    if len(hands):
        # Returns once the odds are loaded, which must not be compiled in this process.
        await services(request).lobby.odds.run_for_table(lambda: None)
    until = time.monotonic() + seconds
    while count.answer is None:
        await histories(request).run(lambda: count.take_turn(hands))
        if count.done == len(hands) or time.monotonic() > until:
            return


def _page(request: Request, source: str, hands: str) -> Response:
    context = {"source": source, "hands": hands}
    return services(request).templates.TemplateResponse(request, "stats.html", context)
