"""A table's socket: commands in, and views and replies out."""

from fastapi import APIRouter, WebSocket

from omahakit.web.sockets.serving import serve_socket

router = APIRouter()


@router.websocket("/t/{table_id}/socket")
async def table_socket(socket: WebSocket, table_id: str) -> None:
    await serve_socket(socket, table_id)
