"""Handing a socket to the switchboard, whatever kind of place it is for."""

import asyncio
from contextlib import suppress

from fastapi import WebSocket, WebSocketDisconnect

from omahakit.server.messages import CloseCode
from omahakit.server.visits import Caller
from omahakit.store.streams import club_of
from omahakit.web.club_access import attend_as_member
from omahakit.web.gate import browser_key
from omahakit.web.limits import client_address
from omahakit.web.services import services
from omahakit.web.sockets.wire import wire_of

CLOSE_SECONDS = 2
# What Starlette and Uvicorn raise on sending to a socket that has just closed.
_GONE = (WebSocketDisconnect, RuntimeError)


async def serve_socket(socket: WebSocket, log_id: str) -> None:
    try:
        await socket.accept()
    except (OSError, *_GONE):
        return
    wire = wire_of(socket)

    async def attend(key: str) -> CloseCode | None:
        caller = Caller(key, client_address(socket), wire, wire.next_message)
        return await services(socket).switchboard.attend(log_id, caller)

    if club_of(log_id):
        code = await attend_as_member(socket, log_id, attend)
    else:
        code = await attend(browser_key(socket))
    if code is not None:
        with suppress(TimeoutError, *_GONE):
            await asyncio.wait_for(socket.close(code), CLOSE_SECONDS)
