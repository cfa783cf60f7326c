"""A table's socket: commands in, and views and replies out."""

import asyncio
from contextlib import suppress
from typing import Any

from fastapi import APIRouter, WebSocket, WebSocketDisconnect

from omahakit.web import messages
from omahakit.web.gate import browser_key
from omahakit.web.limits import client_address
from omahakit.web.lobby import NoSuchTable, TableUnreadable
from omahakit.web.messages import CloseCode, Ping, Pong, Refused, Reply
from omahakit.web.outbox import Outbox
from omahakit.web.room import Room
from omahakit.web.services import services

CLOSE_SECONDS = 2
# A client over its rate is read this slowly, so that refusing it costs the others nothing.
FLOOD_PAUSE_SECONDS = 0.01
# What Starlette and Uvicorn raise on sending to a socket that has just closed.
_GONE = (WebSocketDisconnect, RuntimeError)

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
    try:
        room = await shared.lobby.room(table_id)
    except NoSuchTable:
        return CloseCode.NO_SUCH_TABLE
    except TableUnreadable:
        return CloseCode.SERVER_ERROR
    outbox = Outbox(key)
    tasks: list[asyncio.Future[Any]] = []
    try:
        room.join(outbox)
        if not outbox.closed.done():
            tasks.append(asyncio.create_task(_send(socket, outbox)))
            tasks.append(asyncio.create_task(_receive(socket, room, outbox)))
        done, _ = await asyncio.wait([outbox.closed, *tasks], return_when=asyncio.FIRST_COMPLETED)
        for finished in done:
            finished.result()
    finally:
        for task in tasks:
            task.cancel()
        room.leave(outbox)
    return outbox.closed.result() if outbox.closed.done() else None


async def _send(socket: WebSocket, outbox: Outbox) -> None:
    while True:
        text = messages.write(await outbox.take())
        try:
            await socket.send({"type": "websocket.send", "text": text})
        except _GONE:
            return


async def _receive(socket: WebSocket, room: Room, outbox: Outbox) -> None:
    limits = services(socket).limits
    address = client_address(socket)
    while (frame := await socket.receive())["type"] == "websocket.receive":
        message = messages.read(frame.get("text") or frame.get("bytes") or "")
        allowed = limits.take_command(outbox.key, address)
        reply: Reply
        if isinstance(message, Ping):
            reply = Pong()
        elif isinstance(message, Refused):
            reply = message
        elif allowed:
            reply = await room.submit(outbox.key, message)
        else:
            reply = Refused(message.id, "too_fast", "That is too many commands at once. Slow down.")
        await outbox.reply(reply)
        if not allowed:
            await asyncio.sleep(FLOOD_PAUSE_SECONDS)
