"""The home page and the static files, which are served while the rest of the app is loading."""

import asyncio
from contextlib import suppress
from pathlib import Path

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Match, Route, Router
from starlette.types import ASGIApp, Receive, Scope, Send

from omahakit.web.assets import Assets
from omahakit.web.languages.templates import page_templates
from omahakit.web.settings import ServerSettings

_HERE = Path(__file__).parent


class Front:
    """Any other request waits for `open`. The app is given `routes` too, and then serves them."""

    def __init__(self, settings: ServerSettings) -> None:
        self._assets = assets = Assets(_HERE / "static")
        self.templates = page_templates(_HERE)
        self.templates.env.globals.update(assets=assets, has_solver=settings.solver_memory > 0)
        self.routes = [Route("/", self._home), assets.mount]
        self._app: ASGIApp = Router(self.routes)
        self._opened = asyncio.Event()

    def open(self, app: ASGIApp) -> None:
        self._assets.take_version()
        self._app = app
        self._opened.set()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if not self._opened.is_set():
            if scope["type"] == "http" and self._has_route(scope):
                # The app has a page for a file that is missing.
                with suppress(HTTPException):
                    await self._app(dict(scope), receive, send)
                    return
            await self._opened.wait()
        await self._app(scope, receive, send)

    def _has_route(self, scope: Scope) -> bool:
        return any(route.matches(scope)[0] is Match.FULL for route in self.routes)

    async def _home(self, request: Request) -> Response:
        return self.templates.TemplateResponse(request, "home.html")
