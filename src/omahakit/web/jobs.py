"""Jobs on behalf of a request. One that nobody waits for any more is cancelled."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import Any, TypeVar

import msgspec
from starlette.requests import Request
from starlette.responses import Response

from omahakit.server.jobs import Client, Task
from omahakit.text import say
from omahakit.web.bodies import Problem
from omahakit.web.gate import browser_key
from omahakit.web.limits import client_address
from omahakit.web.services import services

T = TypeVar("T")


def client_of(request: Request) -> Client:
    return Client(client_address(request), browser_key(request))


def count_odds(request: Request) -> None:
    if not services(request).limits.odds.take(client_address(request)):
        raise Problem(429, say("server.too_many_odds"))


async def odds(request: Request, work: Callable[..., T], *arguments: Any) -> T:
    """The only way to odds, so all of them count against the rate limit."""
    count_odds(request)
    job = services(request).jobs.odds(client_of(request), work, *arguments)
    return await while_wanted(request, job)


async def odds_reply(request: Request, work: Callable[..., object], *arguments: Any) -> Response:
    """Encoded by the worker: to unpickle a result's class would load NumPy into the server."""
    return Response(await odds(request, _as_json, work, *arguments), media_type="application/json")


def _as_json(task: Task, work: Callable[..., object], *arguments: Any) -> bytes:
    return msgspec.json.encode(work(task, *arguments))


async def while_wanted(request: Request, job: Awaitable[T]) -> T:
    """Only once the request's body has been read, if it is needed."""
    result, left = asyncio.ensure_future(job), asyncio.create_task(_left(request))
    try:
        await asyncio.wait([result, left], return_when=asyncio.FIRST_COMPLETED)
        if not result.done():
            raise Problem(400, say("server.cut_short"))
        return result.result()
    finally:
        result.cancel()
        left.cancel()


async def _left(request: Request) -> None:
    while (await request.receive())["type"] != "http.disconnect":
        pass
