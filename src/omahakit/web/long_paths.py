"""Refuses a path that can lead nowhere.

The router fails on a number of thousands of digits, and PostgreSQL on text with a NUL.
"""

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.types import ASGIApp, Receive, Scope, Send

# Below 640, the fewest digits to which Python can be set to limit `int`.
LONGEST_PATH = 600


class RefuseLongPaths:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        reply = self._app
        if scope["type"] == "http" and (len(scope["path"]) > LONGEST_PATH or "\0" in scope["path"]):
            explain = scope["app"].exception_handlers[HTTPException]
            reply = await explain(Request(scope), HTTPException(404))
        await reply(scope, receive, send)
