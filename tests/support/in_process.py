"""A server with no HTTP, in the test's own process, and sockets that are only queues."""

import asyncio
import json
import socket
from contextlib import asynccontextmanager
from random import Random

import msgspec

from omahakit.server.card_room import CardRoom
from omahakit.server.clock import now_ms
from omahakit.server.visits import Caller
from omahakit.table import Context, Table, TableForm, commands

HELLO = commands.Chat(seq=0, text="hello")
OK = {"type": "ok", "id": 0}


def context():
    return Context(now_ms(), Random(1))


class Socket:
    """Stands where a client's wire would. `closed` gives the code that it is closed with."""

    on_ready = on_lost = None

    def __init__(self, server, log_id, key="ann", address="home"):
        self.is_reading = True
        self.views, self.replies, self.said = (asyncio.Queue() for _ in range(3))
        self.joined = asyncio.get_running_loop().create_future()
        caller = Caller(key, address, self, self.said.get)
        self.closed = asyncio.create_task(server.switchboard.attend(log_id, caller))

    def offer(self, texts):
        if not self.is_reading:
            return False
        if not self.joined.done():
            self.joined.set_result(None)
        for message in map(json.loads, texts):
            (self.views if message["type"] == "view" else self.replies).put_nowait(message)
        return True

    def say(self, command):
        self.said.put_nowait(msgspec.json.encode(command))

    async def send(self, command):
        self.say(command)
        return await self.replies.get()


class Server(CardRoom):
    def __init__(
        self, store, take_command=lambda *_: True, idle_seconds=300, lease_seconds=5, pace=0
    ):
        super().__init__(
            store, take_command, pace=pace, idle_seconds=idle_seconds, lease_seconds=lease_seconds
        )
        self.store = store

    @asynccontextmanager
    async def started(self):
        with socket.create_server(("127.0.0.1", 0)) as self.link:
            async with self.running(self.link):
                yield self

    async def add(self, mark="", awake=None, **options):
        opening = Table.open(TableForm(), "ann", "Ann", context(), **options)
        return await self.journal.create(opening, mark, awake)

    async def visit(self, log_id, key="ann", address="home"):
        """Returns once it has a view, or has been turned away."""
        socket = Socket(self, log_id, key, address)
        await asyncio.wait([socket.joined, socket.closed], return_when=asyncio.FIRST_COMPLETED)
        return socket

    async def in_memory(self, table_id):
        return (await self.registry.find(table_id)).place(table_id).table


async def until(condition):
    while not condition():
        await asyncio.sleep(0.01)
