"""A body that brings files: one line of JSON that lists them, and then their bytes end to end."""

from collections.abc import AsyncIterator
from typing import Annotated

import msgspec
from msgspec import Meta, Struct
from starlette.requests import ClientDisconnect, Request

from omahakit.server.messages import UNREADABLE
from omahakit.text import say
from omahakit.web.bodies import Problem

MOST_BYTES = 50 * 2**20
MOST_FILES = 2000
_MANIFEST_BYTES = 2**20
_TOO_LARGE = say("hands.upload_too_large", most=MOST_BYTES >> 20)
_CUT_SHORT = say("hands.upload_cut_short")


class File(Struct, forbid_unknown_fields=True):
    name: Annotated[str, Meta(max_length=255)]
    size: Annotated[int, Meta(ge=0)]


class Manifest(Struct, forbid_unknown_fields=True):
    files: list[File]
    password: str = ""

    def checked_size(self) -> int:
        size = sum(file.size for file in self.files)
        if size > MOST_BYTES:
            raise Problem(413, _TOO_LARGE)
        if len(self.files) > MOST_FILES:
            raise Problem(413, say("hands.too_many_files", most=MOST_FILES))
        if not size:
            raise Problem(400, say("hands.nothing_to_read"))
        return size


class Body:
    def __init__(self, request: Request) -> None:
        if int(request.headers.get("content-length", 0)) > MOST_BYTES + _MANIFEST_BYTES:
            raise Problem(413, _TOO_LARGE)
        self._chunks = request.stream()
        self._held = bytearray()

    async def manifest(self) -> Manifest:
        while b"\n" not in self._held and len(self._held) < _MANIFEST_BYTES:
            await self._more()
        try:
            return msgspec.json.decode(await self._take(self._held.find(b"\n") + 1), type=Manifest)
        except UNREADABLE as error:
            raise Problem(400, say("hands.list_unreadable", fault=str(error))) from None

    async def parts(self, manifest: Manifest, most: int) -> AsyncIterator[tuple[int, int, bytes]]:
        """Each of up to `most` bytes, after its file's number and its own."""
        for number, file in enumerate(manifest.files):
            for part, start in enumerate(range(0, file.size, most)):
                yield number, part, await self._take(min(most, file.size - start))
        if not await self._is_over():
            raise Problem(400, say("hands.longer_than_listed"))

    async def _more(self) -> None:
        try:
            self._held += await anext(self._chunks)
        except (StopAsyncIteration, ClientDisconnect):
            raise Problem(400, _CUT_SHORT) from None

    async def _take(self, count: int) -> bytes:
        while len(self._held) < count:
            await self._more()
        taken = bytes(self._held[:count])
        del self._held[:count]
        return taken

    async def _is_over(self) -> bool:
        try:
            while not self._held:
                await self._more()
        except Problem:
            return True
        return False
