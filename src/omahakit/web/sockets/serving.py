"""Handing a socket to the switchboard, whatever kind of place it is for."""

import asyncio
from contextlib import suppress

from fastapi import WebSocket, WebSocketDisconnect

from omahakit.server.visits import Caller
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
    caller = Caller(browser_key(socket), client_address(socket), wire, wire.next_message)
    code = await services(socket).switchboard.attend(log_id, caller)
    if code is not None:
        with suppress(TimeoutError, *_GONE):
            await asyncio.wait_for(socket.close(code), CLOSE_SECONDS)
