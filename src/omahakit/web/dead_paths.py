"""Deals with a path that can lead nowhere.

The router fails on a number of thousands of digits, and PostgreSQL on text with a NUL.
"""

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.types import ASGIApp, Receive, Scope, Send

# Below 640, the fewest digits to which Python can be set to limit `int`.
LONGEST_PATH = 600


class RefuseDeadPaths:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        reply = self._app
        if "\0" in scope.get("path", ""):
            # Its route then says in its own words that nothing is there.
            scope["path"] = scope["path"].replace("\0", "\N{REPLACEMENT CHARACTER}")
        if scope["type"] == "http" and len(scope["path"]) > LONGEST_PATH:
            explain = scope["app"].exception_handlers[HTTPException]
            reply = await explain(Request(scope), HTTPException(404))
        await reply(scope, receive, send)
