"""The bound on all uploads together, counted as they came."""

import asyncio

from starlette.requests import Request

from omahakit.web.bodies import Problem
from omahakit.web.histories.service import histories
from omahakit.web.services import services


async def require_quota(request: Request, size: int, *, listed: bool = False) -> None:
    """Ask before an upload's bytes arrive, and again once it is listed.

    Of uploads that arrive together, on whichever servers, the last to be listed sees all the rest.
    """
    megabytes = services(request).settings.upload_quota
    if not megabytes:
        return
    used = await asyncio.to_thread(histories(request).keeping.uploaded_bytes)
    left = (megabytes << 20) - used + (size if listed else 0)
    if size > left:
        raise Problem(
            507,
            f"This server keeps {megabytes:,} MB of uploads and has {_size(max(left, 0))} left, "
            "which is too little. Delete an older upload, or tell whoever runs the server.",
        )


def _size(count: int) -> str:
    """Rounded down, so that what it names does fit."""
    return f"{count >> 10:,} KB" if count < 10 << 20 else f"{count >> 20:,} MB"
