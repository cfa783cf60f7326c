"""Static files at addresses that change with them, so that browsers may keep them for good.

They are served compressed and from memory. `static_files.py` serves the same at fixed addresses.
"""

import gzip
import re
from functools import cache, lru_cache
from hashlib import sha256
from pathlib import Path
from posixpath import dirname, normpath, splitext

from starlette.datastructures import Headers
from starlette.exceptions import HTTPException
from starlette.responses import Response
from starlette.types import Receive, Scope, Send

from omahakit.web.static_files import MEDIA_TYPES

MOUNT = "/static/v/{version}"

_IMPORT = re.compile(rb'^(?:import|export) (?:[^";]*from )?"(\.[^"]+)";', re.MULTILINE)
_FOR_GOOD = "public, max-age=31536000, immutable"


class Assets:
    """Read once, so that what an address holds cannot change."""

    def __init__(self, folder: Path) -> None:
        self._files = {
            path.relative_to(folder).as_posix(): path.read_bytes()
            for path in sorted(folder.rglob("*"))
            if path.suffix in MEDIA_TYPES
        }
        digest = sha256(b"\0".join([*map(str.encode, self._files), *self._files.values()]))
        self._version = digest.hexdigest()[:12]
        self.modules = cache(self._modules)

    def url(self, path: str) -> str:
        return f"{MOUNT.format(version=self._version)}/{path}"

    def styles(self, *sheets: str) -> str:
        """One address for several stylesheets."""
        return self.url(f"css/{'+'.join(sheets)}.css")

    def _modules(self, *scripts: str) -> list[str]:
        """These and all that they import at once, which a page can then fetch together."""
        found = [f"js/{script}.js" for script in scripts]
        for path in found:
            for name in _IMPORT.findall(self._files[path]):
                if (imported := normpath(f"{dirname(path)}/{name.decode()}")) not in found:
                    found.append(imported)
        return [*map(self.url, found)]

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["method"] not in ("GET", "HEAD"):
            raise HTTPException(405)
        version = scope["path_params"]["version"]
        stem, suffix = splitext(scope["path"].removeprefix(f"{MOUNT.format(version=version)}/"))
        first, *others = dict.fromkeys(stem.split("+"))
        paths = [first + suffix, *(f"css/{sheet}.css" for sheet in others)]
        if not all(path in self._files for path in paths):
            raise HTTPException(404)
        body = b"".join(self._files[path] for path in paths)
        # A page that was opened before an upgrade may yet need a picture.
        keeping = _FOR_GOOD if version == self._version else "no-store"
        response = Response(body, 200, {"cache-control": keeping}, MEDIA_TYPES[suffix])
        await compressed(response, Headers(scope=scope), keep=True)(scope, receive, send)


_kept_gzip = lru_cache(maxsize=512)(gzip.compress)


def compressed(response: Response, request: Headers, *, keep: bool = False) -> Response:
    """Only for a body that echoes nothing of the request, since its length would give that away."""
    response.headers.add_vary_header("accept-encoding")
    if "gzip" in request.get("accept-encoding", ""):
        body = bytes(response.body)
        response.body = _kept_gzip(body) if keep else gzip.compress(body, 4)
        response.headers["content-encoding"] = "gzip"
        response.headers["content-length"] = str(len(response.body))
    return response
