"""The reply to an import. Its progress comes in the reply itself, so any server can take it."""

import asyncio
from collections.abc import AsyncIterator, Callable

import msgspec
from starlette.requests import Request
from starlette.responses import Response, StreamingResponse

from omahakit.collection.answers import Imported, as_plain
from omahakit.errors import OmahaError
from omahakit.server.jobs import Job
from omahakit.text import worded
from omahakit.web.bodies import json_response
from omahakit.web.failures import as_problem
from omahakit.web.jobs import while_wanted
from omahakit.web.services import services

_LINES = "application/x-ndjson"
_REPORT_SECONDS = 0.3


async def imported(request: Request, start: Callable[[], Job[Imported]]) -> Response:
    """A client that leaves stops the job. What was stored by then is indexed when next asked."""
    if _LINES not in request.headers.get("accept", ""):
        await services(request).jobs.wait_for_odds()
        return json_response(as_plain(await while_wanted(request, start().result)))
    # Or nginx would hold the lines back.
    headers = {"X-Accel-Buffering": "no"}
    return StreamingResponse(_lines(request, start), media_type=_LINES, headers=headers)


async def _lines(request: Request, start: Callable[[], Job[Imported]]) -> AsyncIterator[bytes]:
    yield _line({"progress": 0})
    await services(request).jobs.wait_for_odds()
    job = start()
    try:
        while not (await asyncio.wait([job.result], timeout=_REPORT_SECONDS))[0]:
            yield _line({"progress": min(job.progress, 0.99)})
        yield _line(as_plain(job.result.result()))
    except Exception as error:
        problem = as_problem(error)
        yield _line({"status": problem.status, "message": worded(problem.message)})
        if not isinstance(error, OmahaError):
            # For the log.
            raise
    finally:
        job.result.cancel()


def _line(content: object) -> bytes:
    return msgspec.json.encode(content) + b"\n"
