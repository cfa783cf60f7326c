"""Hands as a file, which a job writes."""

import asyncio
from collections.abc import AsyncIterator, Callable, Iterable
from typing import Any

from starlette.requests import Request
from starlette.responses import Response, StreamingResponse

from omahakit.text import say
from omahakit.web.bodies import Problem
from omahakit.web.histories import work
from omahakit.web.histories.service import histories, require_read
from omahakit.web.histories.sources import Hands
from omahakit.web.histories.spool import Spool
from omahakit.web.jobs import client_of, while_wanted
from omahakit.web.services import services

FILE_NAMES = {"phh": "hands.phhs", "pokerstars": "hands.txt", "ohh": "hands.ohh"}
_LOOK_SECONDS = 0.1


async def download(request: Request, hands: Hands, form: str) -> Response:
    if form not in FILE_NAMES:
        raise Problem(404, say("hands.formats", formats=[*FILE_NAMES]))
    await require_read(request, hands)
    is_one = form == "phh" and await histories(request).run(hands.count) == 1
    name = "hand.phh" if is_one else FILE_NAMES[form]
    return await file_from_job(request, name, work.export, form, feed=hands.packed())


async def file_from_job(
    request: Request,
    name: str,
    write: Callable[..., object],
    *arguments: object,
    feed: Iterable[Any] = (),
) -> Response:
    """`write` is a job that gives the file in blocks."""
    blocks = _blocks(request, write, arguments, feed)
    # A job that is refused, or fails at once, can then still be answered with its status.
    first = await while_wanted(request, anext(blocks, b""))

    async def body() -> AsyncIterator[bytes]:
        yield first
        async for block in blocks:
            yield block

    return StreamingResponse(
        body(),
        media_type="application/zip" if name.endswith(".zip") else "text/plain; charset=utf-8",
        headers={"Content-Disposition": f'attachment; filename="{name}"'},
    )


async def _blocks(
    request: Request, write: Callable[..., object], arguments: Iterable[object], feed: Iterable[Any]
) -> AsyncIterator[bytes]:
    spool, pool = Spool(histories(request).folder), services(request).jobs.long
    job = pool.start(client_of(request), write, *arguments, feed=feed, take=spool.add)
    try:
        while True:
            is_over = job.result.done()
            if block := await asyncio.to_thread(spool.take):
                yield block
            elif is_over:
                job.result.result()
                return
            else:
                await asyncio.wait([job.result], timeout=_LOOK_SECONDS)
    finally:
        job.result.cancel()
