"""Deleting at the moments that no client can choose."""

import asyncio
import threading

from omahakit.review.night.tally import Tally
from omahakit.server.deleting import Deleter
from omahakit.server.following import Following
from omahakit.server.messages import CloseCode
from omahakit.store import Store
from omahakit.table import commands
from tests.support.in_process import HELLO, OK, Server


def test_a_write_on_its_way_and_a_visitor_at_the_door_leave_nothing_behind(tmp_path, database):
    async def run(store):
        async with Server(store).started() as server:
            await scenario(server, store)

    async def scenario(server, store):
        nights = Following(store, Tally, 4)
        deleter = Deleter(store.keeping, server.registry, [nights], 0)
        table_id, other = await server.add(), await server.add()
        ann = await server.visit(table_id)
        seq = (await server.journal.restore(table_id)).state.seq
        assert await ann.send(commands.EndGame(seq=seq)) == OK
        for each in (table_id, other):
            await nights.ask(each, Tally.night)

        append, writing, go_on = store.append, threading.Event(), threading.Event()
        store.append = lambda writes: (writing.set(), go_on.wait(10), append(writes))
        ann.say(HELLO)
        await asyncio.to_thread(writing.wait)
        deleting = asyncio.create_task(deleter.delete_ended(table_id))
        assert await ann.closed == CloseCode.RESTARTING
        returning = asyncio.create_task(server.visit(table_id))
        await asyncio.sleep(0.1)
        go_on.set()

        assert await deleting
        assert await (await returning).closed == CloseCode.NO_SUCH_TABLE
        nights.close()
        assert [table.id for table in store.keeping.tables()] == [other]
        assert list(nights._followers) == [other]

    with Store(tmp_path, database) as store:
        asyncio.run(asyncio.wait_for(run(store), 30))
