"""Bringing histories in, listing a browser's own, and deleting them."""

import asyncio
from contextlib import suppress

from fastapi import APIRouter, Request, Response

from omahakit.server.clock import now_ms
from omahakit.server.ids import new_id
from omahakit.store import InDoubt, StoreError
from omahakit.store.uploads import PART_BYTES, Upload
from omahakit.text import say
from omahakit.web.bodies import Problem, json_response
from omahakit.web.gate import browser_key
from omahakit.web.histories.quota import count_upload, require_quota
from omahakit.web.histories.receiving import MOST_BYTES, Body
from omahakit.web.histories.screening import screen
from omahakit.web.histories.service import histories
from omahakit.web.histories.sources import upload_title
from omahakit.web.jobs import client_of
from omahakit.web.password import check_password
from omahakit.web.rendering import PAGE_METHODS, render
from omahakit.web.services import services

router = APIRouter()


@router.api_route("/history", methods=PAGE_METHODS)
async def upload_page(request: Request) -> Response:
    context = {
        "most_bytes": MOST_BYTES,
        "password_required": bool(services(request).settings.password),
    }
    return render(request, "history.html", context)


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
    body = Body(request)
    manifest = await body.manifest()
    await check_password(request, manifest.password, "upload")
    size = manifest.checked_size()
    await require_quota(request, size)
    await count_upload(request)
    uploads, upload_id = histories(request).uploads, new_id()
    try:
        async for part in body.parts(manifest, PART_BYTES):
            await asyncio.to_thread(uploads.add_part, upload_id, *part)
        names = [file.name for file in manifest.files]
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
        raise Problem(403, say("hands.uploader_deletes"))
    await shared.delete(upload_id)
    return json_response({})
