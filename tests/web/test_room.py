"""Faults that no client can cause, put into one room on a real store."""

import asyncio
from random import Random

import pytest

from omahakit.bots import seat
from omahakit.store import Store
from omahakit.table import Context, Table, TableForm
from omahakit.table.model.commands import Call, Chat, Check
from omahakit.table.view.shapes import ActPrompt
from omahakit.web.lobby import Lobby
from omahakit.web.messages import CloseCode, Ok
from omahakit.web.outbox import Outbox
from omahakit.web.room import now_ms
from omahakit.web.settings import ServerSettings

HELLO = Chat(seq=0, text="hello")


@pytest.fixture
def in_lobby(tmp_path):
    async def run(scenario, store):
        lobby = Lobby(store, ServerSettings(pace=0))
        try:
            await asyncio.wait_for(scenario(lobby), 15)
        finally:
            await lobby.close()

    with Store(tmp_path) as store:
        yield lambda scenario: asyncio.run(run(scenario, store))


async def visit_new_table(lobby, **options):
    opening = Table.open(TableForm(), "ann", "Ann", Context(now_ms(), Random(1)), **options)
    table_id = await lobby.add(opening)
    room, outbox = await lobby.room(table_id), Outbox("ann")
    room.join(outbox)
    return table_id, room, outbox


def broken(*_):
    raise ZeroDivisionError


def test_a_command_that_crashes_is_refused_and_the_table_goes_on(in_lobby, monkeypatch):
    async def scenario(lobby):
        _, room, _ = await visit_new_table(lobby)
        with monkeypatch.context() as patch:
            patch.setattr(room.table, "handle", broken)
            assert (await room.submit("ann", HELLO)).code == "error"
        assert await room.submit("ann", HELLO) == Ok(0)

    in_lobby(scenario)


def test_a_table_that_crashes_is_reloaded_and_touches_no_other(in_lobby, monkeypatch):
    async def scenario(lobby):
        table_id, room, outbox = await visit_new_table(lobby)
        _, other, other_outbox = await visit_new_table(lobby)
        monkeypatch.setattr(room.table, "due", broken)
        room.join(Outbox("ben"))
        assert await outbox.closed == CloseCode.SERVER_ERROR
        assert await other.submit("ann", HELLO) == Ok(0)
        assert not other_outbox.closed.done()
        assert await (await lobby.room(table_id)).submit("ann", HELLO) == Ok(0)

    in_lobby(scenario)


def test_a_table_that_is_behind_its_log_is_reloaded_from_it(in_lobby):
    async def scenario(lobby):
        table_id, room, outbox = await visit_new_table(lobby)
        # As if a commit had reported failure, and reached the disk even so.
        unseen = room.table.handle("ann", Chat(seq=0, text="unseen"), Context(now_ms(), Random(1)))
        await lobby.journal.record(table_id, unseen, now_ms())
        assert (await room.submit("ann", HELLO)).code == "error"
        assert await outbox.closed == CloseCode.SERVER_ERROR
        assert (await lobby.room(table_id)).table.log[-1].text == "unseen"

    in_lobby(scenario)


def test_a_bot_that_crashes_tries_again(in_lobby, monkeypatch):
    respond, attempts = seat.respond, []

    def fail_once(table, key, view, rng):
        attempts.append(view)
        return respond(table, key, view, rng) if len(attempts) > 1 else broken()

    async def scenario(lobby):
        _, room, outbox = await visit_new_table(lobby, bots=1)
        while len(attempts) < 2:
            view = (await outbox.take()).view
            if isinstance(view.you.prompt, ActPrompt):
                await room.submit("ann", (Call if view.you.prompt.call else Check)(seq=view.seq))
        assert attempts[0].seq == attempts[1].seq

    monkeypatch.setattr(seat, "respond", fail_once)
    in_lobby(scenario)
