"""Changing a collection: files, hands played at this server's tables, notes, links and names."""

import asyncio

from fastapi import APIRouter, Request, Response
from msgspec import Struct

from omahakit.server.ids import new_id
from omahakit.web.bodies import json_response, read_json
from omahakit.web.club_access import count_command
from omahakit.web.collections import asking, work
from omahakit.web.collections.importing import imported
from omahakit.web.collections.service import Owned, shelf
from omahakit.web.histories.quota import count_upload, room_left
from omahakit.web.histories.receiving import Body
from omahakit.web.histories.replies import share_links
from omahakit.web.histories.service import hands_seen
from omahakit.web.histories.spool import BLOCK_BYTES, Spool
from omahakit.web.jobs import client_of, while_wanted
from omahakit.web.password import check_password
from omahakit.web.routes.collections.owning import WithPassword
from omahakit.web.routes.tournaments import is_tournament
from omahakit.web.services import services

router = APIRouter()


class Remark(Struct, forbid_unknown_fields=True):
    """What is left out stays as it is."""

    note: str | None = None
    tags: list[str] | None = None


class Removal(Struct, forbid_unknown_fields=True):
    files: list[int]


class SiteName(Struct, forbid_unknown_fields=True):
    site: str
    name: str


class Person(Struct, forbid_unknown_fields=True):
    person: str
    names: list[SiteName]


@router.post("/api/collections/{collection_id}/files")
async def add_files(request: Request, own: Owned) -> Response:
    body, spool = Body(request), Spool(own.whereabouts.folder)
    manifest = await body.manifest()
    await check_password(request, manifest.password, "hands")
    manifest.checked_size()
    await count_upload(request)
    async for _, _, content in body.parts(manifest, BLOCK_BYTES):
        await asyncio.to_thread(spool.add, content)
    is_strict = request.query_params.get("folder") != "yes"
    given = own.whereabouts, manifest.files, is_strict, await room_left(request)
    pool, client, feed = services(request).jobs.long, client_of(request), iter(spool.take, b"")
    return await imported(request, lambda: pool.start(client, work.add_files, *given, feed=feed))


@router.post("/api/collections/{collection_id}/files/remove")
async def remove_files(request: Request, own: Owned) -> Response:
    files = (await read_json(request, Removal)).files
    # Like adding them, it sets the server to reading.
    await count_upload(request)
    jobs = services(request).jobs
    await jobs.wait_for_odds()
    job = jobs.long.start(client_of(request), work.remove, own.whereabouts, files)
    await while_wanted(request, job.result)
    return json_response({})


@router.post("/api/collections/{collection_id}/tables/{table_id}")
async def add_played(request: Request, own: Owned, table_id: str) -> Response:
    password = (await read_json(request, WithPassword)).password
    await check_password(request, password, "hands")
    count_command(request)
    seen = [await hands_seen(request, each) for each in await _tables_of(request, table_id)]
    feed = [hand for hands in seen for hand in hands.dealt_in()]
    given = own.whereabouts, seen[0].title if seen else "", await room_left(request)
    pool, client = services(request).jobs.long, client_of(request)
    return await imported(request, lambda: pool.start(client, work.add_played, *given, feed=feed))


async def _tables_of(request: Request, log_id: str) -> list[str]:
    """A tournament over many tables stands for them all."""
    if not is_tournament(log_id):
        return [log_id]
    journal = services(request).journal
    await journal.require_log(log_id)
    return await journal.restore_stream(log_id, lambda logs: sorted(logs.keys() - {log_id}))


@router.post("/api/collections/{collection_id}/hands/{hand_id}/note")
async def annotate(request: Request, own: Owned, hand_id: str) -> Response:
    given = await read_json(request, Remark)
    count_command(request)
    return json_response(await own.ask(asking.annotate, hand_id, given.note, given.tags))


@router.post("/api/collections/{collection_id}/hands/{hand_id}/share")
async def share(request: Request, own: Owned, hand_id: str) -> Response:
    count_command(request)
    hand, text = await own.ask(asking.to_share, hand_id)
    remarks = shelf(request).collections.remarks(own.id)
    share_id = await asyncio.to_thread(remarks.share, hand, text, new_id())
    return json_response(share_links(request, share_id))


@router.post("/api/collections/{collection_id}/people")
async def join(request: Request, own: Owned) -> Response:
    given = await read_json(request, Person)
    count_command(request)
    names = [(each.site, each.name) for each in given.names]
    return json_response(await own.ask(asking.join, given.person, names))


@router.post("/api/collections/{collection_id}/rebuild")
async def rebuild(request: Request, own: Owned) -> Response:
    await count_upload(request)
    await own.index(afresh=True)
    return json_response({})
