"""Reading and writing the JSON of the HTTP routes."""

import re
from typing import TypeVar

import msgspec
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response

from omahakit.errors import OmahaError
from omahakit.server.messages import UNREADABLE
from omahakit.text import ENGLISH, Text, say
from omahakit.web.settings import MAX_MESSAGE_BYTES

T = TypeVar("T")

# msgspec ends its messages with where the fault is: "... - at `$.form.games[0]`".
_FIELD = re.compile(r"\.(\w+)(?:\[[^`]*\])?`$")


class Problem(Exception):
    """A request that is refused. `field` names the input to correct."""

    def __init__(self, status: int, message: Text, field: str | None = None) -> None:
        super().__init__(ENGLISH(message))
        self.message = message
        self.status = status
        self.field = field


class ProblemInJob(OmahaError):
    """A `Problem` that a job raises, since only an `OmahaError` reaches the server as it is."""

    def __init__(self, status: int, message: Text) -> None:
        super().__init__(message)
        self.status = status


async def read_json(request: Request, shape: type[T], most: int = MAX_MESSAGE_BYTES) -> T:
    """The request's body, checked against `shape`. An empty one takes every default."""
    body = bytearray()
    try:
        async for chunk in request.stream():
            body += chunk
            if len(body) > most:
                raise Problem(413, say("server.body_too_large", most=most // 1024))
    except ClientDisconnect:
        raise Problem(400, say("server.cut_short")) from None
    try:
        return msgspec.json.decode(body or b"{}", type=shape)
    except UNREADABLE as error:
        field = _FIELD.search(str(error))
        raise Problem(
            400, say("server.body_unreadable", detail=str(error)), field[1] if field else None
        ) from None


def json_response(content: object, status: int = 200) -> Response:
    return Response(msgspec.json.encode(content), status, media_type="application/json")
