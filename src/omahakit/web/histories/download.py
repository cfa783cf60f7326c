"""Hands as a file. A job writes it to a spool, so that a slow client holds no worker."""

import asyncio
import threading
from collections.abc import AsyncIterator
from pathlib import Path
from tempfile import SpooledTemporaryFile

from starlette.requests import Request
from starlette.responses import Response, StreamingResponse

from omahakit.web.bodies import Problem
from omahakit.web.histories import work
from omahakit.web.histories.service import histories, require_read
from omahakit.web.histories.sources import Hands
from omahakit.web.jobs import client_of, while_wanted
from omahakit.web.services import services

_FILE_NAMES = {"phh": "hands.phhs", "pokerstars": "hands.txt"}
# A night's hands fit, and so can be saved from a server whose disk is full.
_IN_MEMORY_BYTES = 8 << 20
_BLOCK = 1 << 18
_LOOK_SECONDS = 0.1


class _Spool:
    """Both calls block. The file is closed with the last reference to it."""

    def __init__(self, folder: Path) -> None:
        self._file = SpooledTemporaryFile(_IN_MEMORY_BYTES, dir=str(folder))  # noqa: SIM115
        self._lock = threading.Lock()
        self._written = self._read = 0

    def __del__(self) -> None:
        self._file.close()

    def add(self, block: bytes) -> None:
        with self._lock:
            self._file.seek(self._written)
            self._written += self._file.write(block)

    def take(self) -> bytes:
        with self._lock:
            self._file.seek(self._read)
            block = self._file.read(_BLOCK)
        self._read += len(block)
        return block


async def download(request: Request, hands: Hands, form: str) -> Response:
    if form not in _FILE_NAMES:
        raise Problem(404, f"Hands are written as {' or '.join(_FILE_NAMES)}.")
    await require_read(hands)
    blocks = _blocks(request, hands, form)
    # A job that is refused, or fails at once, can then still be answered with its status.
    first = await while_wanted(request, anext(blocks, b""))

    async def body() -> AsyncIterator[bytes]:
        yield first
        async for block in blocks:
            yield block

    name = "hand.phh" if form == "phh" and len(hands) == 1 else _FILE_NAMES[form]
    return StreamingResponse(
        body(),
        media_type="text/plain; charset=utf-8",
        headers={"Content-Disposition": f'attachment; filename="{name}"'},
    )


async def _blocks(request: Request, hands: Hands, form: str) -> AsyncIterator[bytes]:
    spool, pool = _Spool(histories(request).folder), services(request).jobs.long
    job = pool.start(client_of(request), work.export, form, feed=hands.packed(), take=spool.add)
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
