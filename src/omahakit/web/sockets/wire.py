"""Writing straight to a ready socket, where ASGI would need a task woken for every message."""

import struct
from collections.abc import Callable, Sequence

from starlette.websockets import WebSocket
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.http11 import Request
from websockets.protocol import OPEN

_EXTENSION = "omahakit.wire"

# A whole text frame's header for each size of length, from RFC 6455, section 5.2.
_TEXT = 0x81
_SHORT, _MEDIUM, _LONG = (struct.Struct(form).pack for form in ("!BB", "!BBH", "!BBQ"))


class SocketWire(WebSocketsSansIOProtocol):
    """It relies on Uvicorn's attributes, whose version is bounded, and on compression being off."""

    on_ready: Callable[[], None] | None = None
    on_lost: Callable[[], None] | None = None
    _heard_at = 0.0

    def offer(self, texts: Sequence[bytes]) -> bool:
        if self.conn.state is not OPEN or not self.writable.is_set() or self.transport.is_closing():
            return False
        frames: list[bytes] = []
        for text in texts:
            frames += _header(len(text)), text
        self.transport.write(b"".join(frames))
        return True

    async def next_message(self) -> str | bytes | None:
        """None once the client has left. This goes past the layers that would each wrap it."""
        frame = await self.receive()
        if frame["type"] != "websocket.receive":
            return None
        return frame.get("text") or frame.get("bytes") or ""

    def handle_connect(self, event: Request) -> None:
        super().handle_connect(event)
        if hasattr(self, "scope"):
            self.scope["extensions"][_EXTENSION] = {"wire": self}

    def send_receive_event_to_app(self) -> None:
        self._heard_at = self.loop.time()
        super().send_receive_event_to_app()

    def send_keepalive_ping(self) -> None:
        """Only after a silence, since any message shows that the client is there."""
        wait = self._heard_at + (self.ping_interval or 0) - self.loop.time()
        if wait > 1:
            self.ping_timer = self.loop.call_later(wait, self.send_keepalive_ping)
        else:
            super().send_keepalive_ping()

    def resume_writing(self) -> None:
        super().resume_writing()
        if self.on_ready:
            self.loop.call_soon(self.on_ready)

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        if self.on_lost:
            self.on_lost()


def wire_of(socket: WebSocket) -> SocketWire:
    wire: SocketWire = socket.scope["extensions"][_EXTENSION]["wire"]
    return wire


def _header(size: int) -> bytes:
    if size < 126:
        return _SHORT(_TEXT, size)
    return _MEDIUM(_TEXT, 126, size) if size < 1 << 16 else _LONG(_TEXT, 127, size)
