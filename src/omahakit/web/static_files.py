"""Scripts, styles and pictures."""

from pathlib import PurePath

from starlette.responses import Response
from starlette.staticfiles import StaticFiles
from starlette.types import Scope

# Windows takes these from its registry, where ".js" is often "text/plain"; modules then fail.
MEDIA_TYPES = {
    ".js": "text/javascript; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".svg": "image/svg+xml",
    ".png": "image/png",
    ".json": "application/json",
    ".webmanifest": "application/manifest+json",
}


class FreshStaticFiles(StaticFiles):
    """Browsers ask before reusing a file, so an upgrade never mixes old modules with new."""

    async def get_response(self, path: str, scope: Scope) -> Response:
        response = await super().get_response(path, scope)
        response.headers["cache-control"] = "no-cache"
        if media_type := MEDIA_TYPES.get(PurePath(path).suffix):
            response.headers["content-type"] = media_type
        return response
