"""A request's language.

A page is in the person's choice, or else their browser's. The API and sockets are in English
unless they are asked for another by name, since released programs read their English.
"""

import re

from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from omahakit.text import ENGLISH, LANGUAGES, Language, language_named, read_in

COOKIE = "omaha_language"
HEADER = "omaha-language"
PARAMETER = "language"
_RANGE = re.compile(r"\s*([a-z]{1,8})[a-z0-9-]*\s*(?:;\s*q=([01](?:\.[0-9]{0,3})?)\s*)?")
_MOST_RANGES = 32


class ChooseLanguage:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan" or scope["path"].startswith("/static/"):
            await self._app(scope, receive, send)
            return
        connection = HTTPConnection(scope)
        if scope["type"] == "websocket":
            with read_in(language_named(connection.query_params.get(PARAMETER, ""))):
                await self._app(scope, receive, send)
            return
        if scope["path"].startswith("/api/"):
            language = language_named(connection.headers.get(HEADER, ""))
            vary = b"Omaha-Language"
        else:
            language = LANGUAGES.get(connection.cookies.get(COOKIE, "")) or preferred(
                connection.headers.get("accept-language", "")
            )
            vary = b"Accept-Language, Cookie"

        async def send_with_vary(message: Message) -> None:
            if message["type"] == "http.response.start":
                message["headers"] = [*message.get("headers", ()), (b"vary", vary)]
            await send(message)

        with read_in(language):
            await self._app(scope, receive, send_with_vary)


def preferred(accept_language: str) -> Language:
    """The most wanted of our languages, and among equals the first named."""
    ranges = map(_RANGE.fullmatch, accept_language.lower().split(",")[:_MOST_RANGES])
    wishes = [(float(each[2] or 1), each[1]) for each in ranges if each and each[1] in LANGUAGES]
    weight, code = max(wishes, key=lambda wish: wish[0], default=(0, ""))
    return LANGUAGES[code] if weight else ENGLISH
