"""Beginning and deleting a collection, and its owner's devices."""

import asyncio
from hashlib import sha256

import segno
from fastapi import APIRouter, Request, Response
from msgspec import Struct

from omahakit.store.collections.catalogue import LINK_DAYS, Listed
from omahakit.text import say
from omahakit.web.addresses import reach, shared_origin
from omahakit.web.bodies import Problem, json_response, read_json
from omahakit.web.club_access import count_command
from omahakit.web.collections.service import Owned, shelf
from omahakit.web.gate import own_key
from omahakit.web.histories.quota import count_upload
from omahakit.web.password import check_password
from omahakit.web.services import services

router = APIRouter()

_SPENT = say("hands.link_spent", days=LINK_DAYS)


class WithPassword(Struct, forbid_unknown_fields=True):
    password: str = ""


class Admission(Struct, forbid_unknown_fields=True):
    token: str


class Dropped(Struct, forbid_unknown_fields=True):
    device: str


def _listed(each: Listed) -> dict[str, object]:
    return {
        "id": each.id,
        "url": f"/hands/{each.id}",
        "created": each.created,
        "main": each.is_main,
    }


def _device_id(browser: str) -> str:
    return sha256(browser.encode()).hexdigest()[:12]


@router.get("/api/collections")
async def own_collections(request: Request) -> Response:
    own = await asyncio.to_thread(shelf(request).collections.of, own_key(request))
    return json_response([*map(_listed, own)])


@router.post("/api/collections")
async def begin(request: Request) -> Response:
    given = await read_json(request, WithPassword)
    collections, key = shelf(request).collections, own_key(request)
    if own := await asyncio.to_thread(collections.of, key):
        return json_response(_listed(own[0]))
    await check_password(request, given.password, "hands")
    await count_upload(request)
    return json_response(_listed(await asyncio.to_thread(collections.create, key)), 201)


@router.post("/api/collections/{collection_id}/delete")
async def delete(request: Request, own: Owned) -> Response:
    await shelf(request).delete(own.id)
    return json_response({})


@router.get("/api/collections/{collection_id}/devices")
async def devices(request: Request, own: Owned) -> Response:
    found = await asyncio.to_thread(shelf(request).collections.devices, own.id)
    return json_response(
        [
            {"id": _device_id(browser), "added": added, "this": browser == own_key(request)}
            for browser, added in found
        ]
    )


@router.post("/api/collections/{collection_id}/devices/link")
async def link(request: Request, own: Owned) -> Response:
    count_command(request)
    token = await asyncio.to_thread(shelf(request).collections.invite, own.id)
    url = f"{shared_origin(request, services(request).settings)}/hands/{own.id}#device={token}"
    code = await asyncio.to_thread(lambda: segno.make_qr(url).svg_data_uri(scale=6, light="white"))
    return json_response({"url": url, "reach": reach(url), "code": code, "days": LINK_DAYS})


@router.post("/api/collections/{collection_id}/devices")
async def admit(request: Request, collection_id: str) -> Response:
    given = await read_json(request, Admission)
    count_command(request)
    admit = shelf(request).collections.admit
    if not (
        collection_id.isalnum()
        and await asyncio.to_thread(admit, collection_id, given.token, own_key(request))
    ):
        raise Problem(403, _SPENT)
    return json_response({})


@router.post("/api/collections/{collection_id}/devices/drop")
async def drop(request: Request, own: Owned) -> Response:
    given = await read_json(request, Dropped)
    collections = shelf(request).collections
    for browser, _ in await asyncio.to_thread(collections.devices, own.id):
        if _device_id(browser) == given.device:
            await asyncio.to_thread(collections.remove_device, own.id, browser)
    return json_response({})
