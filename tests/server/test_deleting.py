"""Deleting at the moments that no client can choose."""

import asyncio
import threading

import pytest

from omahakit.review.night.tally import Tally
from omahakit.server.deleting import Deleter
from omahakit.server.following import Following
from omahakit.server.journal import NoSuchTable
from omahakit.server.messages import CloseCode
from omahakit.store import Store
from omahakit.table import commands
from tests.server.test_room import HELLO, OK, Server


def test_a_write_on_its_way_and_a_visitor_at_the_door_leave_nothing_behind(tmp_path):
    async def scenario(store):
        server, nights = Server(store), Following(store, Tally, 4)
        deleter = Deleter(store.keeping, server.registry, [nights], 0)
        table_id, other = await server.add(), await server.add()
        ann = await server.visit(table_id)
        seq = (await server.registry.table(table_id)).state.seq
        assert await ann.send(commands.EndGame(seq=seq)) == OK
        for each in (table_id, other):
            await nights.ask(each, Tally.night)

        append, writing, go_on = store.append, threading.Event(), threading.Event()
        store.append = lambda writes: (writing.set(), go_on.wait(10), append(writes))
        ann.table.submit("ann", HELLO, ann.outbox.reply)
        await asyncio.to_thread(writing.wait)
        deleting = asyncio.create_task(deleter.delete_ended(table_id))
        assert await ann.outbox.closed == CloseCode.RESTARTING
        returning = asyncio.create_task(server.visit(table_id))
        await asyncio.sleep(0.1)
        go_on.set()

        assert await deleting
        with pytest.raises(NoSuchTable):
            await returning
        await server.registry.close()
        await server.journal.close()
        nights.close()
        assert [table.id for table in store.keeping.tables()] == [other]
        assert list(nights._followers) == [other]

    with Store(tmp_path) as store:
        asyncio.run(asyncio.wait_for(scenario(store), 30))
