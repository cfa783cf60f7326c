"""Scripts, styles and pictures, served compressed and from memory.

Each has two addresses. The one under `/static/v/` changes with the files, so browsers keep it for
good. At the fixed one they ask before each use, so an upgrade never mixes old modules with new.
"""

import gzip
import re
from functools import cache, lru_cache, partial
from hashlib import sha256
from pathlib import Path
from posixpath import dirname, normpath, splitext

from starlette.datastructures import Headers
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Mount, Route

# Not from `mimetypes`: Windows takes them from its registry, where ".js" is often "text/plain".
_MEDIA_TYPES = {
    ".js": "text/javascript; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".svg": "image/svg+xml",
    ".png": "image/png",
    ".webmanifest": "application/manifest+json",
}
_IMPORT = re.compile(rb'^(?:import|export) (?:[^";]*from )?"(\.[^"]+)";', re.MULTILINE)
_FOR_GOOD = "public, max-age=31536000, immutable"


class Assets:
    """A file is read once, so that what an address holds cannot change."""

    def __init__(self, folder: Path) -> None:
        self._paths = {
            path.relative_to(folder).as_posix()
            for path in folder.rglob("*")
            if path.suffix in _MEDIA_TYPES
        }
        self._read = cache(lambda path: (folder / path).read_bytes())
        self._imported = cache(self._with_imports)
        self._version = ""
        routes = [Route("/v/{version}/{path:path}", self._kept), Route("/{path:path}", self._fixed)]
        self.mount = Mount("/static", routes=routes)

    def take_version(self) -> None:
        """This reads every file. Until then, pages are given the fixed addresses."""
        named = (part for path in sorted(self._paths) for part in (path.encode(), self._read(path)))
        self._version = _digest(b"\0".join(named))

    def url(self, path: str) -> str:
        return f"/static/v/{self._version}/{path}" if self._version else f"/static/{path}"

    def styles(self, *sheets: str) -> str:
        """One address for several stylesheets."""
        return self.url(f"css/{'+'.join(sheets)}.css")

    def modules(self, *scripts: str) -> list[str]:
        """These and all that they import at once, which a page can then fetch together."""
        return [*map(self.url, self._imported(*scripts))]

    def _with_imports(self, *scripts: str) -> list[str]:
        found = [f"js/{script}.js" for script in scripts]
        for path in found:
            for name in _IMPORT.findall(self._read(path)):
                if (imported := normpath(f"{dirname(path)}/{name.decode()}")) not in found:
                    found.append(imported)
        return found

    async def _kept(self, request: Request) -> Response:
        response = self._file(request)
        # A page that was opened before an upgrade may yet need a picture.
        is_current = request.path_params["version"] == self._version
        response.headers["cache-control"] = _FOR_GOOD if is_current else "no-store"
        return response

    async def _fixed(self, request: Request) -> Response:
        response = self._file(request)
        tag = f'W/"{_digest(bytes(response.body))}"'
        if tag in request.headers.get("if-none-match", ""):
            response = Response(status_code=304)
        response.headers.update({"cache-control": "no-cache", "etag": tag})
        return response

    def _file(self, request: Request) -> Response:
        stem, suffix = splitext(request.path_params["path"])
        first, *others = dict.fromkeys(stem.split("+"))
        paths = [first + suffix, *(f"css/{sheet}.css" for sheet in others)]
        if not self._paths.issuperset(paths):
            raise HTTPException(404)
        response = Response(b"".join(map(self._read, paths)), media_type=_MEDIA_TYPES[suffix])
        return compressed(response, request.headers, keep=True)


def _digest(content: bytes) -> str:
    return sha256(content).hexdigest()[:12]


_kept_gzip = lru_cache(maxsize=512)(partial(gzip.compress, mtime=0))


def compressed(response: Response, request: Headers, *, keep: bool = False) -> Response:
    """Only for a body that echoes nothing of the request, since its length would give that away."""
    response.headers.add_vary_header("accept-encoding")
    if "gzip" in request.get("accept-encoding", ""):
        body = bytes(response.body)
        response.body = _kept_gzip(body) if keep else gzip.compress(body, 4)
        response.headers["content-encoding"] = "gzip"
        response.headers["content-length"] = str(len(response.body))
    return response
