"""The bounds on uploads and imports: on all together, counted as they came, and on their rate."""

import asyncio

from starlette.requests import Request

from omahakit.text import Message, say
from omahakit.web.bodies import Problem
from omahakit.web.histories.service import histories
from omahakit.web.limits import client_address
from omahakit.web.services import services


async def count_upload(request: Request) -> None:
    if not await services(request).limits.tables.take(client_address(request)):
        raise Problem(429, say("hands.too_many_uploads"))


async def room_left(request: Request) -> int | None:
    """In bytes. None without a quota."""
    if not (megabytes := services(request).settings.upload_quota):
        return None
    return (megabytes << 20) - await asyncio.to_thread(histories(request).keeping.uploaded_bytes)


async def require_quota(request: Request, size: int, *, listed: bool = False) -> None:
    """Ask before an upload's bytes arrive, and again once it is listed.

    Of uploads that arrive together, on whichever servers, the last to be listed sees all the rest.
    """
    if (left := await room_left(request)) is None:
        return
    left += size if listed else 0
    if size > left:
        megabytes = services(request).settings.upload_quota
        raise Problem(
            507,
            say("hands.quota", megabytes=megabytes, left=_size(max(left, 0))),
        )


def _size(count: int) -> Message:
    """Rounded down, so that what it names does fit."""
    return (
        say("hands.kilobytes", count=count >> 10)
        if count < 10 << 20
        else say("hands.megabytes", count=count >> 20)
    )
