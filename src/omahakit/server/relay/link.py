"""One end of a connection between servers. What is sent in one turn of the loop goes together."""

import asyncio
from abc import ABC, abstractmethod
from time import monotonic
from typing import Any, ClassVar, cast

import msgspec

GREETING_SECONDS = 5
_GREETING_BYTES = 512
_HEADER_BYTES = 4

_encode = msgspec.msgpack.Encoder().encode


class Link(asyncio.Protocol, ABC):
    """Each batch is its length, then a list of frames in MessagePack."""

    _decoder: ClassVar[msgspec.msgpack.Decoder[Any]]
    _transport: asyncio.Transport

    def __init__(self) -> None:
        self.since = monotonic()
        self.is_trusted = self.is_full = self.is_closed = False
        self._loop = asyncio.get_running_loop()
        self._unread = bytearray()
        self._batch: list[object] = []

    @abstractmethod
    def _greet(self, frame: Any) -> bool:
        """Whether the other end's first frame shows it to be a server."""

    @abstractmethod
    def _take(self, frame: Any) -> None: ...

    @abstractmethod
    def _on_closed(self) -> None: ...

    def send(self, frame: object) -> None:
        if not self._batch:
            self._loop.call_soon(self._flush)
        self._batch.append(frame)

    def close(self) -> None:
        if not self.is_closed:
            self._flush()
            self.is_closed = True
            # Closing would wait for ever on a frozen server that has not read what it was sent.
            self._transport.abort()
            self._on_closed()

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)
        self._loop.call_later(GREETING_SECONDS, self._close_unless_trusted)

    def connection_lost(self, exc: Exception | None) -> None:
        self.close()

    def pause_writing(self) -> None:
        self.is_full = True

    def resume_writing(self) -> None:
        self.is_full = False

    def data_received(self, data: bytes) -> None:
        unread = self._unread
        unread += data
        while len(unread) >= _HEADER_BYTES and not self.is_closed:
            end = _HEADER_BYTES + int.from_bytes(unread[:_HEADER_BYTES])
            if not self.is_trusted and end > _GREETING_BYTES:
                return self.close()
            if len(unread) < end:
                return None
            try:
                frames = self._decoder.decode(unread[_HEADER_BYTES:end])
            except (msgspec.DecodeError, UnicodeError):
                return self.close()
            del unread[:end]
            for frame in frames:
                if self.is_trusted:
                    self._take(frame)
                elif self._greet(frame):
                    self.is_trusted = True
                else:
                    return self.close()
        return None

    def _close_unless_trusted(self) -> None:
        if not self.is_trusted:
            self.close()

    def _flush(self) -> None:
        batch, self._batch = self._batch, []
        if batch and not self._transport.is_closing():
            body = _encode(batch)
            self._transport.write(len(body).to_bytes(_HEADER_BYTES) + body)
