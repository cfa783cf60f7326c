"""What every request passes through: the origin check, the browser's identity, safe headers."""

import hashlib
import logging
import re
import secrets

from starlette.requests import HTTPConnection
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from omahakit.text import say, worded
from omahakit.web.addresses import browsed_host, normal_origin, uses_tls
from omahakit.web.limits import RateLimit
from omahakit.web.settings import ServerSettings

COOKIE = "omaha_secret"
# The longest that browsers allow. Each visit renews it.
_COOKIE_SECONDS = 400 * 24 * 3600
_SECRET = re.compile(r"[A-Za-z0-9_-]{43}")
_ANONYMOUS_PATHS = ("/static/", "/health", "/metrics", "/favicon.ico")
_SAFE_HEADERS = [
    (
        b"content-security-policy",
        b"default-src 'self'; img-src 'self' data:; "
        b"frame-ancestors 'none'; base-uri 'none'; form-action 'self'",
    ),
    # Not "no-referrer", under which a form's post would carry "Origin: null".
    (b"referrer-policy", b"same-origin"),
    (b"x-content-type-options", b"nosniff"),
    (b"x-robots-tag", b"noindex"),
]

logger = logging.getLogger(__name__)


def browser_key(connection: HTTPConnection) -> str:
    """The hash of the browser's secret, which is all that the rest of the server sees of it."""
    key: str = connection.scope.get("omahakit.alias") or own_key(connection)
    return key


def own_key(connection: HTTPConnection) -> str:
    """Even where it goes by another."""
    key: str = connection.scope["omahakit.key"]
    return key


def go_by(connection: HTTPConnection, key: str) -> None:
    """For the rest of a request about a club's game, where a member's devices share one key."""
    connection.scope["omahakit.alias"] = key


class Gate:
    def __init__(self, app: ASGIApp, settings: ServerSettings) -> None:
        self._app = app
        self._settings = settings
        self._warnings = RateLimit(1, 60)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await self._app(scope, receive, send)
            return
        connection = HTTPConnection(scope)
        headers = _SAFE_HEADERS.copy() if scope["type"] == "http" else []

        async def send_with_headers(message: Message) -> None:
            if message["type"] in ("http.response.start", "websocket.accept"):
                message["headers"] = [*message.get("headers", ()), *headers]
            await send(message)

        if scope.get("method") not in ("GET", "HEAD") and not self._is_own_origin(connection):
            # No cookie goes with this reply: a new one would take the place of the seat's.
            await self._refuse(scope, receive, send_with_headers)
            return
        if not scope["path"].startswith(_ANONYMOUS_PATHS):
            secret = connection.cookies.get(COOKIE, "")
            if not _SECRET.fullmatch(secret):
                secret = secrets.token_urlsafe(32)
            scope["omahakit.key"] = hashlib.sha256(secret.encode()).hexdigest()
            headers.append((b"set-cookie", _cookie(secret, secure=uses_tls(connection))))
            headers.append((b"cache-control", b"no-store"))
        await self._app(scope, receive, send_with_headers)

    def _is_own_origin(self, connection: HTTPConnection) -> bool:
        header = connection.headers.get("origin")
        if header is None:
            # Browsers always send it with posts and sockets; a program has only its own cookie.
            return True
        host = browsed_host(connection)
        # A proxy may end TLS without saying so, which is why https always passes.
        allowed = {self._settings.url, normal_origin(f"https://{host}")}
        if not uses_tls(connection):
            allowed.add(normal_origin(f"http://{host}"))
        origin = normal_origin(header)
        return origin is not None and origin in allowed

    async def _refuse(self, scope: Scope, receive: Receive, send: Send) -> None:
        if self._warnings.take(""):
            logger.warning(
                "Refused a request from another site's page. "
                "Behind a proxy, pass on the Host header or set --url."
            )
        if scope["type"] == "websocket":
            await send({"type": "websocket.close"})
        else:
            message = worded(say("server.other_site"))
            await JSONResponse({"message": message}, 403)(scope, receive, send)


def _cookie(secret: str, *, secure: bool) -> bytes:
    # Lax, since with Strict a link opened from a chat would arrive without the seat's cookie.
    cookie = f"{COOKIE}={secret}; Path=/; Max-Age={_COOKIE_SECONDS}; HttpOnly; SameSite=Lax"
    return (f"{cookie}; Secure" if secure else cookie).encode()
