"""Faults that no client can cause, put into one room on a real store."""

import asyncio
import json
from random import Random

import pytest

from omahakit.bots import seat
from omahakit.server.clock import now_ms
from omahakit.server.jobs import Jobs
from omahakit.server.journal import Journal, NoSuchTable, TableUnreadable
from omahakit.server.messages import CloseCode
from omahakit.server.outbox import Outbox
from omahakit.server.registry import Registry
from omahakit.server.room import Surroundings
from omahakit.store import Store, TableWrite
from omahakit.table import FORMAT_VERSION, Context, Table, TableForm, commands

HELLO = commands.Chat(seq=0, text="hello")
OK = {"type": "ok", "id": 0}


class Socket:
    """Stands where a client's wire would."""

    def __init__(self, key):
        self.outbox = Outbox(key, self)
        self.views, self.replies = asyncio.Queue(), asyncio.Queue()

    def offer(self, texts):
        for message in map(json.loads, texts):
            (self.views if message["type"] == "view" else self.replies).put_nowait(message)
        return True

    async def send(self, command):
        self.table.submit(self.outbox.key, command, self.outbox.reply)
        return await self.replies.get()


class Server:
    def __init__(self, store):
        self.store, self.journal, self.jobs = store, Journal(store), Jobs()
        self.registry = Registry(Surroundings(self.journal, self.jobs, 0, 300))

    async def add(self, **options):
        context = Context(now_ms(), Random(1))
        return await self.registry.add(Table.open(TableForm(), "ann", "Ann", context, **options))

    async def visit(self, table_id, key="ann"):
        socket = Socket(key)
        socket.table = await self.registry.attend(table_id, socket.outbox)
        return socket


@pytest.fixture
def in_server(tmp_path, database):
    async def run(scenario, store):
        server = Server(store)
        try:
            await asyncio.wait_for(scenario(server), 15)
        finally:
            for part in (server.registry, server.jobs, server.journal):
                await part.close()

    with Store(tmp_path, database) as store:
        yield lambda scenario: asyncio.run(run(scenario, store))


def broken(*_):
    raise ZeroDivisionError


def test_a_command_that_crashes_is_refused_and_the_table_goes_on(in_server, monkeypatch):
    async def scenario(server):
        ann = await server.visit(await server.add())
        with monkeypatch.context() as patch:
            patch.setattr(Table, "handle", broken)
            assert (await ann.send(HELLO))["code"] == "error"
        assert await ann.send(HELLO) == OK

    in_server(scenario)


def test_a_table_that_crashes_is_reloaded_and_touches_no_other(in_server, monkeypatch):
    async def scenario(server):
        table_id = await server.add()
        ann, other = await server.visit(table_id), await server.visit(await server.add())
        monkeypatch.setattr(await server.registry.table(table_id), "agenda", broken)
        await server.visit(table_id, "ben")
        assert await ann.outbox.closed == CloseCode.SERVER_ERROR
        assert await other.send(HELLO) == OK
        assert not other.outbox.closed.done()
        assert await (await server.visit(table_id)).send(HELLO) == OK

    in_server(scenario)


def test_a_table_that_is_behind_its_log_is_reloaded_from_it(in_server):
    async def scenario(server):
        table_id = await server.add()
        ann, table = await server.visit(table_id), await server.registry.table(table_id)
        # As if a commit had reported failure, and reached the disk even so.
        chat = commands.Chat(seq=0, text="unseen")
        unseen = table.handle("ann", chat, Context(now_ms(), Random(1)))
        await server.journal.record({table_id: unseen})
        assert (await ann.send(HELLO))["code"] == "error"
        assert await ann.outbox.closed == CloseCode.SERVER_ERROR
        again = await server.visit(table_id)
        assert (await again.views.get())["log"][-1]["text"] == "unseen"

    in_server(scenario)


def test_a_bot_that_crashes_tries_again(in_server, monkeypatch):
    respond, attempts = seat.respond, []

    def fail_once(table, key, view, rng):
        attempts.append(view)
        return respond(table, key, view, rng) if len(attempts) > 1 else broken()

    async def scenario(server):
        ann = await server.visit(await server.add(bots=1))
        while len(attempts) < 2:
            view = (await ann.views.get())["view"]
            if "call" in (prompt := view["you"].get("prompt") or {}):
                move = commands.Call if prompt["call"] else commands.Check
                await ann.send(move(seq=view["seq"]))
        assert attempts[0].seq == attempts[1].seq

    monkeypatch.setattr(seat, "respond", fail_once)
    in_server(scenario)


def test_looking_at_a_table_starts_no_room(in_server):
    async def scenario(server):
        table_id = await server.add(bots=2)
        await server.registry.require(table_id)
        assert (await server.registry.table(table_id)).members() == {"ann": "Ann"}
        assert server.registry.census() == (0, 0)
        await server.visit(table_id)
        assert server.registry.census() == (1, 1)

    in_server(scenario)


def test_a_table_that_is_missing_or_newer_is_refused_however_it_is_asked_for(in_server):
    async def scenario(server):
        newer = await server.add()
        length = (await server.registry.table(newer)).length
        server.store.append([TableWrite(newer, length + 1, FORMAT_VERSION + 1, [b"{}"])])
        for ask in (server.registry.require, server.registry.table, server.visit):
            with pytest.raises(TableUnreadable):
                await ask(newer)
            with pytest.raises(NoSuchTable):
                await ask("missing")

    in_server(scenario)
