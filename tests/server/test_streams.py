"""Leases, the relay and waking, with several servers in one process and real databases."""

import asyncio
import time
from contextlib import AsyncExitStack
from threading import Event

import msgspec
import pytest

from omahakit.server import kinds
from omahakit.server.clock import now_ms
from omahakit.server.journal import NoSuchTable
from omahakit.server.messages import CloseCode, Ok, Ping
from omahakit.server.relay import frames
from omahakit.server.room import Room
from omahakit.server.streams import Census
from omahakit.store import Awake, LeaseLost, Store, TableWrite, log
from omahakit.table import FORMAT_VERSION, Table, TableForm, commands
from tests.support.cutter import Cutter
from tests.support.in_process import HELLO, OK, Server, context, until
from tests.support.postgresql import run_sql

LEASE_SECONDS = 2


@pytest.fixture
def url(postgres):
    return postgres.new_database()


@pytest.fixture
def play(tmp_path):
    """Runs a scenario, which is given a way to start servers. Each has a `stop`."""

    async def run(scenario):
        async def start(database, **options):
            own = await servers.enter_async_context(AsyncExitStack())
            store = own.enter_context(Store(tmp_path, database))
            server = Server(store, **{"lease_seconds": LEASE_SECONDS} | options)
            server.stop = own.aclose
            return await own.enter_async_context(server.started())

        async with AsyncExitStack() as servers:
            await asyncio.wait_for(scenario(start), 30)

    return lambda scenario: asyncio.run(run(scenario))


def chat(text):
    return commands.Chat(seq=0, text=text)


def chats(table):
    return [line.text for line in table.log if line.kind == "chat"]


def test_a_socket_and_a_request_reach_the_owner_from_any_server(play, url):
    async def scenario(start):
        owner, other = await start(url), await start(url)
        table_id = await other.add()
        here, there = await owner.visit(table_id), await other.visit(table_id, "ben")
        assert (await there.views.get())["view"]["you"] != (await here.views.get())["view"]["you"]
        assert await there.send(commands.Sit(seq=0, name="Ben")) == OK
        assert (owner.registry.census(), other.registry.census()) == ((1, 2), (0, 0))
        for server in (owner, other):
            pause = msgspec.json.encode(commands.Chat(seq=0, id=7, text="asked"))
            assert await server.switchboard.ask(table_id, "ann", pause) == Ok(7)
            end = msgspec.json.encode(commands.EndGame(seq=0))
            assert "host" in (await server.switchboard.ask(table_id, "ben", end)).message
            for bad in (b"{", msgspec.json.encode(Ping())):
                assert (await server.switchboard.ask(table_id, "ann", bad)).code == "unreadable"
            for missing in ("missing", f"{table_id}-1"):
                with pytest.raises(NoSuchTable):
                    await server.switchboard.ask(missing, "ann", end)
                assert await (await server.visit(missing)).closed == CloseCode.NO_SUCH_TABLE
        assert chats(await other.journal.restore(table_id)) == ["asked", "asked"]
        assert run_sql(url, "SELECT stream FROM leases") == [(table_id,)]
        there.said.put_nowait(None)
        await until(lambda: owner.registry.census() == (1, 1))

    play(scenario)


def test_a_relayed_client_that_falls_behind_skips_views_and_one_that_floods_waits(play, url):
    async def scenario(start):
        owner, other = await start(url), await start(url)
        table_id = await owner.add()
        ann, slow = await owner.visit(table_id), await other.visit(table_id, "ben")
        await slow.views.get()
        slow.is_reading = False
        for number in range(40):
            assert await ann.send(chat(str(number))) == OK
        for _ in range(100):
            slow.say(Ping())
        await asyncio.sleep(0.1)
        assert slow.said.qsize() > 100 - 2 * frames.WINDOW
        slow.is_reading = True
        slow.on_ready()
        await until(lambda: slow.replies.qsize() == 100)
        views = [slow.views.get_nowait() for _ in range(slow.views.qsize())]
        assert len(views) < 10
        assert [line["text"] for view in views for line in view["log"]] == [*map(str, range(40))]

    play(scenario)


def test_the_owner_counts_a_relayed_clients_commands_by_its_own_key_and_address(play, url):
    counted = []

    def take_command(key, address):
        counted.append((key, address))
        return len(counted) <= 3

    async def scenario(start):
        owner, other = await start(url, take_command=take_command), await start(url)
        table_id = await owner.add()
        await owner.visit(table_id, "ben", "near")
        ann = await other.visit(table_id, "ann", "far")
        assert await ann.send(HELLO) == OK
        assert (await ann.send(HELLO))["code"] == "too_fast"
        assert counted == [("ben", "near"), *[("ann", "far")] * 3]

    play(scenario)


def batch(*sent):
    body = msgspec.msgpack.encode(sent)
    return len(body).to_bytes(4) + body


def test_the_link_answers_nobody_who_lacks_the_secret(play, url):
    async def scenario(start):
        owner = await start(url)
        table_id = await owner.add()
        [(secret,)] = run_sql(url, "SELECT secret FROM servers")
        password, countersign = frames.halves(secret)
        as_ann = frames.Ask(1, table_id, "ann", msgspec.json.encode(HELLO))

        async def answer_to(data):
            reader, writer = await asyncio.open_connection(*owner.link.getsockname())
            writer.write(data)
            answer = await reader.read(100)
            writer.close()
            return answer

        for data in (
            f"GET /t/{table_id}/socket HTTP/1.1\r\nUpgrade: websocket\r\n\r\n".encode(),
            batch(as_ann),
            batch(frames.Hello("x", ""), as_ann),
            batch(frames.Hello("x", "é" * 16), as_ann),
            batch(frames.Hello("x", countersign), as_ann),
            batch("nonsense"),
        ):
            assert await answer_to(data) == b""
        assert owner.registry.census() == (0, 0)
        assert countersign.encode() in await answer_to(batch(frames.Hello("x", password)))

    play(scenario)


def test_nothing_is_relayed_to_a_program_that_took_a_servers_port(play, url):
    heard = bytearray()

    async def imposter(reader, writer):
        writer.write(batch(frames.Welcome("a guess")))
        heard.extend(await reader.read())
        writer.close()

    async def scenario(start):
        owner, other = await start(url), await start(url, lease_seconds=1)
        table_id = await owner.add()
        await owner.visit(table_id)
        async with await asyncio.start_server(imposter, "127.0.0.1", 0) as listening:
            port = listening.sockets[0].getsockname()[1]
            run_sql(url, "UPDATE servers SET port = %s", port)
            assert await (await other.visit(table_id, "ben's key")).closed == CloseCode.TRY_LATER
        assert b"Hello" in heard and b"ben's key" not in heard and table_id.encode() not in heard

    play(scenario)


def test_a_server_that_stood_still_past_its_lease_shows_and_writes_nothing(play, url):
    async def scenario(start):
        owner, other = await start(url, lease_seconds=1), await start(url, lease_seconds=30)
        ours, theirs = await owner.add(), await owner.add()
        ann, ben = await owner.visit(ours), await other.visit(theirs)
        relayed = await owner.visit(theirs)
        change = (await owner.in_memory(ours)).handle("ann", HELLO, context())
        for socket in (ann, relayed):
            await socket.views.get()
            socket.say(HELLO)
        ben.say(chat("meanwhile"))
        time.sleep(1.1)
        with pytest.raises(LeaseLost):
            await owner.journal.record({ours: change})
        assert owner.journal.is_failing
        for socket in (ann, relayed):
            assert await socket.closed == CloseCode.RESTARTING
            assert socket.views.empty() and socket.replies.empty()
        assert await ben.replies.get() == OK
        assert chats(await other.journal.restore(ours)) == []
        assert chats(await other.journal.restore(theirs)) == ["meanwhile"]
        assert await (await owner.visit(ours)).send(HELLO) == OK

    play(scenario)


def test_an_idle_stream_is_free_for_any_server(play, url):
    async def scenario(start):
        first, second = await start(url, idle_seconds=0.05), await start(url)
        table_id = await first.add()
        (await first.visit(table_id)).said.put_nowait(None)
        await until(lambda: run_sql(url, "SELECT server FROM leases") == [(None,)])
        assert await (await second.visit(table_id)).send(HELLO) == OK
        assert (first.registry.census(), second.registry.census()) == ((0, 0), (1, 1))

    play(scenario)


def test_a_table_deleted_elsewhere_leaves_its_owners_memory(play, url):
    async def scenario(start):
        owner, other = await start(url), await start(url)
        gone, kept = await owner.add(), await owner.add()
        ann, elsewhere = await owner.visit(gone), await owner.visit(kept)
        other.store.keeping.delete(gone)
        assert await ann.closed == CloseCode.RESTARTING
        assert await (await owner.visit(gone)).closed == CloseCode.NO_SUCH_TABLE
        assert await elsewhere.send(HELLO) == OK

    play(scenario)


@pytest.mark.parametrize("lands", [True, False])
@pytest.mark.parametrize("stays_down", [False, True])
def test_not_saved_is_never_said_of_a_commit_that_was_cut_off(
    play, postgres, url, monkeypatch, lands, stays_down
):
    async def scenario(start):
        server = await start(cutter.through(url), lease_seconds=5)
        table_id = await server.add()
        ann, beside = await server.visit(table_id), await server.visit(await server.add())
        cutter.cut(b"marked", lands=lands, stays_down=stays_down)
        # They share a commit.
        ann.say(chat("marked"))
        beside.say(chat("marked"))
        for socket in (ann, beside):
            reply = await socket.replies.get()
            assert "See whether" in reply["message"] if stays_down else reply == OK
        assert cutter.cuts == 1
        cutter.is_down = False
        assert await (await server.visit(table_id)).send(HELLO) == OK
        saved = lands or not stays_down
        assert chats(await server.in_memory(table_id)) == ["marked"] * saved + ["hello"]

    monkeypatch.setattr(log, "PATIENCE_SECONDS", 0.5 if stays_down else 10)
    with Cutter(postgres) as cutter:
        play(scenario)


def test_a_stream_is_loaded_again_only_after_its_last_write(play):
    async def scenario(start):
        server = await start(None)
        table_id = await server.add()
        socket, append, has_begun = await server.visit(table_id), server.store.append, Event()

        def slowly(writes):
            has_begun.set()
            time.sleep(0.2)
            append(writes)

        server.store.append = slowly
        socket.say(chat("late"))
        await until(has_begun.is_set)
        server.registry._drop(table_id)
        assert chats(await server.in_memory(table_id)) == ["late"]

    play(scenario)


def test_a_stream_is_woken_at_its_time_and_at_a_start_until_that_is_cleared(play, database):
    async def scenario(start):
        server = await start(database)
        at = now_ms() + 700
        due, asleep = await server.add(awake=Awake(at)), await server.add()
        later = await server.add(awake=Awake(at + 3_600_000))
        await until(lambda: due in server.registry)
        assert now_ms() >= at
        await server.stop()

        server = await start(database, idle_seconds=0.3)
        await until(lambda: due in server.registry)
        assert asleep not in server.registry and later not in server.registry
        change = (await server.in_memory(due)).handle("ann", HELLO, context())
        await server.journal.record({due: change}, Awake(None))
        await until(lambda: due not in server.registry)
        assert server.store.leases.wakings(now_ms()) == []

    play(scenario)


def test_a_stream_that_cannot_be_woken_is_logged_once_and_holds_up_no_other(play, caplog):
    async def scenario(start):
        server = await start(None, lease_seconds=0.25)
        server.store.append([TableWrite("bad", 1, FORMAT_VERSION, [b"?"], awake=Awake(0))])
        sound = await server.add(awake=Awake(now_ms() + 300))
        await until(lambda: sound in server.registry)
        assert caplog.text.count("cannot be loaded") == 1

    play(scenario)


class Pair:
    """A kind of stream with more than one log."""

    def __init__(self, rooms):
        self.rooms = rooms

    @classmethod
    async def load(cls, around, stream, on_close):
        def build(logs):
            return {name: Table.restore(each.snapshot, each.events) for name, each in logs.items()}

        tables = await around.journal.restore_stream(stream, build)
        return cls({name: Room(name, table, around, on_close) for name, table in tables.items()})

    def place(self, log_id):
        if log_id not in self.rooms:
            raise NoSuchTable
        return self.rooms[log_id]

    def census(self):
        return Census(len(self.rooms), sum(room.sockets for room in self.rooms.values()))

    async def close(self):
        await asyncio.gather(*(room.close() for room in self.rooms.values()))


def test_the_logs_of_another_kind_of_stream_share_one_owner(play, url, monkeypatch):
    async def scenario(start):
        owner, other = await start(url), await start(url)
        stream = await owner.add(mark="9")
        await owner.journal.record({f"{stream}-1": Table.open(TableForm(), "ben", "B", context())})
        lobby, table = await owner.visit(stream), await other.visit(f"{stream}-1", "ben")
        assert [await lobby.send(HELLO), await table.send(HELLO)] == [OK, OK]
        assert (owner.registry.census(), other.registry.census()) == ((2, 2), (0, 0))
        await owner.stop()
        assert [await lobby.closed, await table.closed] == [CloseCode.RESTARTING] * 2
        assert await (await other.visit(f"{stream}-1", "ben")).send(HELLO) == OK
        assert other.registry.census() == (2, 1)

    monkeypatch.setitem(kinds.KINDS, "9", Pair.load)
    play(scenario)
