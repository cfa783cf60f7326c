"""Faults that no client can cause, put into one room on a real store."""

import asyncio
from random import Random

import pytest

from omahakit.bots import seat
from omahakit.server.clock import now_ms
from omahakit.server.journal import NoSuchTable, TableUnreadable
from omahakit.server.messages import CloseCode
from omahakit.store import Store, TableWrite
from omahakit.table import FORMAT_VERSION, Context, Table, commands
from tests.support.in_process import HELLO, OK, Server


@pytest.fixture
def in_server(tmp_path, database):
    async def run(scenario, store):
        async with Server(store).started() as server:
            await asyncio.wait_for(scenario(server), 15)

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
        monkeypatch.setattr(await server.in_memory(table_id), "agenda", broken)
        await server.visit(table_id, "ben")
        assert await ann.closed == CloseCode.SERVER_ERROR
        assert await other.send(HELLO) == OK
        assert not other.closed.done()
        assert await (await server.visit(table_id)).send(HELLO) == OK

    in_server(scenario)


def test_a_table_that_is_behind_its_log_is_reloaded_from_it(in_server):
    async def scenario(server):
        table_id = await server.add()
        ann, table = await server.visit(table_id), await server.journal.restore(table_id)
        # As if a commit had reported failure, and reached the disk even so.
        chat = commands.Chat(seq=0, text="unseen")
        unseen = table.handle("ann", chat, Context(now_ms(), Random(1)))
        await server.journal.record({table_id: unseen})
        assert (await ann.send(HELLO))["code"] == "error"
        assert await ann.closed == CloseCode.SERVER_ERROR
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
        await server.journal.require(table_id)
        assert (await server.journal.restore(table_id)).members() == {"ann": "Ann"}
        assert server.registry.census() == (0, 0)
        await server.visit(table_id)
        assert server.registry.census() == (1, 1)

    in_server(scenario)


def test_a_table_that_is_missing_or_newer_is_refused_however_it_is_asked_for(in_server):
    async def scenario(server):
        newer = await server.add()
        length = (await server.journal.restore(newer)).length
        server.store.append([TableWrite(newer, length + 1, FORMAT_VERSION + 1, [b"{}"])])
        for ask in (server.journal.require, server.journal.restore, server.registry.find):
            with pytest.raises(TableUnreadable):
                await ask(newer)
            with pytest.raises(NoSuchTable):
                await ask("missing")
        assert await (await server.visit(newer)).closed == CloseCode.SERVER_ERROR
        for missing in ("missing", f"{await server.add()}-1", "nul\0", "0marked", ""):
            assert await (await server.visit(missing)).closed == CloseCode.NO_SUCH_TABLE

    in_server(scenario)
