"""Bringing histories in, listing a browser's own, and deleting them."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import suppress
from typing import Annotated

import msgspec
from fastapi import APIRouter, Request, Response
from msgspec import Meta, Struct
from starlette.requests import ClientDisconnect

from omahakit.server.clock import now_ms
from omahakit.server.ids import new_id
from omahakit.server.messages import UNREADABLE
from omahakit.store import InDoubt, StoreError
from omahakit.store.uploads import PART_BYTES, Upload
from omahakit.web.bodies import Problem, json_response
from omahakit.web.gate import browser_key
from omahakit.web.histories.quota import require_quota
from omahakit.web.histories.screening import screen
from omahakit.web.histories.service import histories
from omahakit.web.histories.sources import upload_title
from omahakit.web.jobs import client_of
from omahakit.web.limits import client_address
from omahakit.web.routes.new_table import check_password
from omahakit.web.services import services

MOST_BYTES = 50 * 2**20
MOST_FILES = 2000
_MANIFEST_BYTES = 2**20
_TOO_LARGE = f"An upload may hold {MOST_BYTES >> 20} MB at most. Send the files in several goes."
_CUT_SHORT = "The upload was cut short, and nothing was kept."

router = APIRouter()


class File(Struct, forbid_unknown_fields=True):
    name: Annotated[str, Meta(max_length=255)]
    size: Annotated[int, Meta(ge=0)]


class Manifest(Struct, forbid_unknown_fields=True):
    """The body's first line. The files' bytes follow it, end to end."""

    files: list[File]
    password: str = ""


class _Body:
    def __init__(self, chunks: AsyncIterator[bytes]) -> None:
        self._chunks = chunks
        self._held = bytearray()

    async def _more(self) -> None:
        try:
            self._held += await anext(self._chunks)
        except (StopAsyncIteration, ClientDisconnect):
            raise Problem(400, _CUT_SHORT) from None

    async def take(self, count: int) -> bytes:
        while len(self._held) < count:
            await self._more()
        taken = bytes(self._held[:count])
        del self._held[:count]
        return taken

    async def manifest(self) -> Manifest:
        while b"\n" not in self._held and len(self._held) < _MANIFEST_BYTES:
            await self._more()
        try:
            return msgspec.json.decode(await self.take(self._held.find(b"\n") + 1), type=Manifest)
        except UNREADABLE as error:
            raise Problem(400, f"The list of files cannot be read: {error}") from None

    async def is_over(self) -> bool:
        try:
            while not self._held:
                await self._more()
        except Problem:
            return True
        return False


@router.api_route("/history", methods=["GET", "HEAD"])
async def upload_page(request: Request) -> Response:
    shared = services(request)
    context = {"most_bytes": MOST_BYTES, "password_required": bool(shared.settings.password)}
    return shared.templates.TemplateResponse(request, "history.html", context)


@router.get("/api/uploads")
async def own_uploads(request: Request) -> Response:
    found = await asyncio.to_thread(histories(request).uploads.of, browser_key(request))
    return json_response(
        [
            {"id": u.upload_id, "title": upload_title(u), "size": u.size, "created": u.created}
            for u in found
        ]
    )


@router.post("/api/uploads")
async def add_upload(request: Request) -> Response:
    if int(request.headers.get("content-length", 0)) > MOST_BYTES + _MANIFEST_BYTES:
        raise Problem(413, _TOO_LARGE)
    body = _Body(request.stream())
    manifest = await body.manifest()
    await check_password(request, manifest.password, "upload hands")
    files, size = manifest.files, sum(file.size for file in manifest.files)
    if size > MOST_BYTES:
        raise Problem(413, _TOO_LARGE)
    if len(files) > MOST_FILES:
        raise Problem(413, f"An upload may hold {MOST_FILES:,} files at most.")
    if not size:
        raise Problem(400, "There is nothing in that to read.")
    await require_quota(request, size)
    if not await services(request).limits.tables.take(client_address(request)):
        raise Problem(429, "Too many tables and uploads came from your address. Try again later.")
    uploads, upload_id = histories(request).uploads, new_id()
    try:
        for number, file in enumerate(files):
            for part, start in enumerate(range(0, file.size, PART_BYTES)):
                content = await body.take(min(PART_BYTES, file.size - start))
                await asyncio.to_thread(uploads.add_part, upload_id, number, part, content)
        if not await body.is_over():
            raise Problem(400, "The upload is longer than its list of files says.")
        names = [file.name for file in files]
        pool, location = services(request).jobs.quick, histories(request).location
        if rejection := await pool.start(
            client_of(request), screen, location, upload_id, names
        ).result:
            raise Problem(*rejection)
        upload = Upload(upload_id, browser_key(request), names, size, now_ms())
        await asyncio.to_thread(uploads.add, upload)
        await require_quota(request, size, listed=True)
    except InDoubt:
        # If this fails too, the reply must still be that it may have been kept.
        with suppress(StoreError):
            await asyncio.to_thread(uploads.delete, upload_id)
        raise
    except Exception:
        await asyncio.to_thread(uploads.delete, upload_id)
        raise
    return json_response({"id": upload_id, "url": f"/h/{upload_id}"}, 201)


@router.post("/api/uploads/{upload_id}/delete")
async def delete_upload(request: Request, upload_id: str) -> Response:
    shared = histories(request)
    if (await shared.upload(upload_id)).browser != browser_key(request):
        raise Problem(403, "Only the browser that uploaded these hands can delete them.")
    await shared.delete(upload_id)
    return json_response({})
