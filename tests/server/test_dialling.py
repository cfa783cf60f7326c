"""Dialling another server, which may be found dead at any moment."""

import asyncio
import socket
from time import monotonic
from types import SimpleNamespace

import pytest

from omahakit.server.relay.outgoing import NotThere, OutgoingLinks
from omahakit.store.leases import Peer


def test_giving_up_at_any_turn_of_the_loop_writes_to_no_closed_connection():
    uvloop = pytest.importorskip("uvloop")
    failures = []

    async def give_up_after(turns, port):
        asyncio.get_running_loop().set_exception_handler(lambda _, error: failures.append(error))
        links = OutgoingLinks(SimpleNamespace(server_id="here", seconds=5))
        owner = Peer(id="there", host="127.0.0.1", port=port, secret="s" * 64)
        asking = asyncio.create_task(links.to(owner, patience=30))
        for _ in range(turns):
            await asyncio.sleep(0)
        links.keep_only((), monotonic())
        with pytest.raises(NotThere):
            await asking

    with socket.create_server(("127.0.0.1", 0)) as silent:
        for turns in range(1, 12):
            uvloop.run(give_up_after(turns, silent.getsockname()[1]))
    assert not failures
