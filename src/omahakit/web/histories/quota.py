"""The bounds on uploads and imports: on all together, counted as they came, and on their rate."""

import asyncio

from starlette.requests import Request

from omahakit.web.bodies import Problem
from omahakit.web.histories.service import histories
from omahakit.web.limits import client_address
from omahakit.web.services import services


async def count_upload(request: Request) -> None:
    if not await services(request).limits.tables.take(client_address(request)):
        raise Problem(429, "Too many tables and uploads came from your address. Try again later.")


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
            f"This server keeps {megabytes:,} MB of uploads and has {_size(max(left, 0))} left, "
            "which is too little. Delete an older upload, or tell whoever runs the server.",
        )


def _size(count: int) -> str:
    """Rounded down, so that what it names does fit."""
    return f"{count >> 10:,} KB" if count < 10 << 20 else f"{count >> 20:,} MB"
