"""A table's socket: commands in, and views and replies out."""

import asyncio
from contextlib import suppress

from fastapi import APIRouter, WebSocket, WebSocketDisconnect

from omahakit.server import messages
from omahakit.server.journal import NoSuchTable, TableUnreadable
from omahakit.server.messages import CloseCode, Ping, Pong, Refused
from omahakit.server.outbox import Outbox
from omahakit.server.registry import Attended
from omahakit.web.gate import browser_key
from omahakit.web.limits import client_address
from omahakit.web.services import services
from omahakit.web.sockets.wire import wire_of

CLOSE_SECONDS = 2
# A client over its rate is read this slowly, so that refusing it costs the others nothing.
FLOOD_PAUSE_SECONDS = 0.01
# What Starlette and Uvicorn raise on sending to a socket that has just closed.
_GONE = (WebSocketDisconnect, RuntimeError)
_TOO_FAST = "That is too many commands at once. Slow down."

router = APIRouter()


@router.websocket("/t/{table_id}/socket")
async def table_socket(socket: WebSocket, table_id: str) -> None:
    try:
        await socket.accept()
    except (OSError, *_GONE):
        return
    code = await _attend(socket, table_id)
    if code is not None:
        with suppress(TimeoutError, *_GONE):
            await asyncio.wait_for(socket.close(code), CLOSE_SECONDS)


async def _attend(socket: WebSocket, table_id: str) -> CloseCode | None:
    """Keep the socket at its table. Returns why it is to be closed, or None if the client left."""
    shared = services(socket)
    key = browser_key(socket)
    # Arriving sends everyone a view, so it counts as a command.
    if not shared.limits.take_command(key, client_address(socket)):
        return CloseCode.TRY_LATER
    wire = wire_of(socket)
    outbox = Outbox(key, wire)
    wire.on_ready, wire.on_lost = outbox.flush, outbox.close
    try:
        table = await shared.registry.attend(table_id, outbox)
    except NoSuchTable:
        return CloseCode.NO_SUCH_TABLE
    except TableUnreadable:
        return CloseCode.SERVER_ERROR
    if shared.metrics:
        table = shared.metrics.timed(table)
    receiving = asyncio.create_task(_receive(socket, table, outbox))
    receiving.add_done_callback(lambda _: outbox.close())
    try:
        code = await outbox.closed
        if receiving.done():
            receiving.result()
        return code
    finally:
        receiving.cancel()
        table.leave(outbox)


async def _receive(socket: WebSocket, table: Attended, outbox: Outbox) -> None:
    limits = services(socket).limits
    address = client_address(socket)
    # Past the layers that would each wrap every message.
    receive = wire_of(socket).receive
    while (frame := await receive())["type"] == "websocket.receive":
        await outbox.owe_reply()
        if outbox.closed.done():
            return
        message = messages.read(frame.get("text") or frame.get("bytes") or "")
        allowed = limits.take_command(outbox.key, address)
        if isinstance(message, Ping):
            outbox.reply(Pong())
        elif isinstance(message, Refused):
            outbox.reply(message)
        elif allowed:
            table.submit(outbox.key, message, outbox.reply)
        else:
            outbox.reply(Refused(message.id, "too_fast", _TOO_FAST))
        if not allowed:
            await asyncio.sleep(FLOOD_PAUSE_SECONDS)
