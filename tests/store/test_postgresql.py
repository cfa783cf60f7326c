"""What only a shared database has: leases, commits in doubt, and other servers' uploads."""

import logging
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import pytest

from omahakit.store import (
    Awake,
    Heading,
    InDoubt,
    LeaseLost,
    Store,
    StoreError,
    TableWrite,
    Unreachable,
    log,
)
from omahakit.store.leases import Peer
from omahakit.store.uploads import Upload, Uploads
from tests.support.cutter import Cutter
from tests.support.postgresql import run_sql


@pytest.fixture
def url(postgres):
    return postgres.new_database()


def peer(store):
    return Peer(store.leases.server_id, "127.0.0.1", 1, "secret")


@pytest.fixture
def server(tmp_path, url):
    """The store of one more server, which is alive."""

    def join(url=url):
        store = stack.enter_context(Store(tmp_path, url))
        store.leases.renew(peer(store), 60)
        return store

    with ExitStack() as stack:
        yield join


def let_lapse(url, store):
    run_sql(url, "UPDATE servers SET expires = 0 WHERE id = %s", store.leases.server_id)


def event(seq, body=b"event", log_id="a", **more):
    return TableWrite(log_id, seq, 1, [body], **more)


def test_a_stream_has_one_owner_until_it_lets_go_or_lapses(server, url):
    one, two = server(), server()
    first = one.leases.take("a")
    assert two.leases.take("a") == peer(one)
    one.leases.release("a", first)
    second = two.leases.take("a")
    one.leases.release("a", first)
    assert one.leases.take("a") == peer(two)
    let_lapse(url, two)
    assert first < second < one.leases.take("a")
    assert not two.leases.renew(peer(two), 60).unbroken
    assert two.leases.renew(peer(two), 60).unbroken
    assert two.leases.take("a") == peer(one)


def test_of_servers_that_reach_for_a_stream_at_once_one_gets_it(server):
    stores = [server() for _ in range(4)]
    with ThreadPoolExecutor(4) as pool:
        for stream in map(str, range(25)):
            got = list(pool.map(lambda store, stream=stream: store.leases.take(stream), stores))
            assert got.count(1) == 1
            assert set(got) == {1, peer(stores[got.index(1)])}


def test_a_former_owner_writes_to_none_of_the_streams_logs(server, url):
    one, two = server(), server()
    old = one.leases.take("a")
    one.append([event(1, epoch=old), event(1, log_id="a-1", epoch=old)])
    let_lapse(url, one)
    new = two.leases.take("a")
    for log_id in ("a", "a-1", "a-2"):
        with pytest.raises(LeaseLost):
            one.append([event(1, log_id="b"), event(2, log_id=log_id, epoch=old)])
    two.append([event(2, b"new", epoch=new)])
    assert (one.load("a").events, one.load("b")) == ([b"event", b"new"], None)


def test_a_server_that_froze_inside_a_write_holds_nothing_up_and_never_commits(server, url):
    frozen, other = server(), server()
    epoch = frozen.leases.take("a")
    inside, woken = threading.Event(), threading.Event()

    class Freezing(dict):
        def items(self):
            inside.set()
            woken.wait(15)
            return super().items()

    with ThreadPoolExecutor(1) as pool:
        writing = pool.submit(frozen.append, [event(1, members=Freezing(x="Ann"), epoch=epoch)])
        inside.wait(15)
        let_lapse(url, frozen)
        assert other.leases.renew(peer(other), 60).servers == {other.leases.server_id}
        other.append([event(1, b"other", epoch=other.leases.take("a"))])
        woken.set()
        assert isinstance(writing.exception(), LeaseLost)
    assert other.load("a").events == [b"other"]


def test_deleting_a_table_fences_off_its_owner_and_tells_it(server):
    owner, other = server(), server()
    epochs = {"a": owner.leases.take("a")}
    owner.append([event(1, heading=Heading("A", "", False, 1), epoch=epochs["a"])])
    assert not other.keeping.delete_ended("a")
    owner.append([event(2, heading=Heading("A", "", True, 2), epoch=epochs["a"])])
    assert other.keeping.delete_ended("a")
    with pytest.raises(LeaseLost):
        owner.append([event(3, epoch=epochs["a"])])
    assert owner.leases.renew(peer(owner), 60).revocations == 1
    assert owner.leases.lost_of(epochs) == ["a"]


def test_a_stream_that_must_be_awake_is_offered_unless_another_server_has_it(server, url):
    one, two = server(), server()
    one.append([event(1, awake=Awake(5), epoch=one.leases.take("a"))])
    assert (one.leases.wakings(9), two.leases.wakings(9)) == ([("a", 5)], [])
    let_lapse(url, one)
    assert two.leases.wakings(9) == [("a", 5)]


@pytest.mark.parametrize("lands", [True, False])
def test_a_commit_that_is_cut_off_is_stored_once(postgres, server, url, lands):
    with Cutter(postgres) as cutter:
        store = server(cutter.through(url))
        cutter.cut(b"marked", lands=lands)
        store.append([event(1, b"marked")])
        assert (cutter.cuts, store.load("a").events) == (1, [b"marked"])


@pytest.mark.parametrize("lands", [True, False])
def test_a_commit_in_doubt_is_judged_rightly_after_another_has_taken_over(
    postgres, server, url, lands
):
    with Cutter(postgres) as cutter, ThreadPoolExecutor(1) as pool:
        store, other = server(cutter.through(url)), server()
        write = event(1, b"marked", epoch=store.leases.take("a"))
        cutter.cut(b"marked", lands=lands, stays_down=True)
        writing = pool.submit(store.append, [write])
        while not cutter.cuts:
            time.sleep(0.01)
        let_lapse(url, store)
        other.append([event(1 + lands, b"other", epoch=other.leases.take("a"))])
        cutter.is_down = False
        assert type(writing.exception()) is (type(None) if lands else LeaseLost)


def test_a_database_that_stays_away_leaves_only_a_cut_commit_in_doubt(
    postgres, server, url, monkeypatch
):
    monkeypatch.setattr(log, "PATIENCE_SECONDS", 0.3)
    with Cutter(postgres) as cutter:
        store = server(cutter.through(url))
        cutter.cut(b"marked", lands=True, stays_down=True)
        with pytest.raises(InDoubt):
            store.append([event(1, b"marked")])
        with pytest.raises(Unreachable):
            store.append([event(2)])
        cutter.is_down = False
        assert store.load("a").events == [b"marked"]


@pytest.mark.parametrize("sweep", [Uploads.sweep, Uploads.sweep_abandoned])
def test_a_sweep_takes_only_the_uploads_of_servers_that_are_gone(server, url, sweep):
    busy, frozen = server(), server()
    busy.uploads.add_part("arriving", 0, 0, b"hand")
    frozen.uploads.add_part("stalled", 0, 0, b"hand")
    let_lapse(url, frozen)
    sweep(server().uploads)
    assert run_sql(url, "SELECT upload_id FROM upload_parts") == [("arriving",)]
    busy.uploads.add(Upload("arriving", "ann", ["file"], 4, 0))
    frozen.uploads.add_part("stalled", 0, 1, b"rest")
    with pytest.raises(StoreError, match="out of touch"):
        frozen.uploads.add(Upload("stalled", "ann", ["file"], 8, 0))
    assert [upload.upload_id for upload in busy.uploads.of("ann")] == ["arriving"]


def test_a_bucket_is_shared_and_fills_again(server, url):
    stores = [server(), server()]
    taken = [stores[turn % 2].buckets.take("ann", 3, 3600) for turn in range(5)]
    assert taken == [True, True, True, False, False]
    stores[0].buckets.give_back("ann", 3, 3600)
    assert [stores[1].buckets.take("ann", 3, 3600) for _ in range(2)] == [True, False]
    run_sql(url, "UPDATE buckets SET full_at = full_at - 3601000")
    assert stores[0].buckets.take("ben", 3, 3600)
    assert run_sql(url, "SELECT count(*) FROM buckets") == [(1,)]


def test_stores_that_open_at_once_migrate_once(tmp_path, url, caplog):
    with caplog.at_level(logging.INFO, "omahakit"), ThreadPoolExecutor(4) as pool:
        for store in list(pool.map(lambda _: Store(tmp_path, url), range(4))):
            store.close()
    assert caplog.text.count("brought up to date") == 1


def test_commits_are_synced_even_where_the_database_would_not(server, url):
    run_sql(url, f"ALTER DATABASE {url.rpartition('/')[2]} SET synchronous_commit = off")
    show = "SHOW synchronous_commit"
    assert server()._database.write(lambda link: link.exec_driver_sql(show).scalar()) == "on"
