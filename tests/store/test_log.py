import asyncio
import sqlite3
import sys
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.config import Config
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory

from omahakit.store import (
    Awake,
    Conflict,
    GroupWriter,
    Heading,
    Store,
    StoredTable,
    StoreError,
    TableWrite,
    log,
)
from omahakit.store.schema import REVISIONS, events, metadata
from omahakit.store.sqlite.opening import DATABASE_NAME, open_database


@pytest.fixture
def store(tmp_path, database):
    with Store(tmp_path, database) as store:
        yield store


def entry(table_id, first, last, **more):
    return TableWrite(table_id, last, 1, [b"%d" % seq for seq in range(first, last + 1)], **more)


def run_sql(folder, statement):
    with closing(sqlite3.connect(folder / DATABASE_NAME)) as connection, connection:
        connection.execute(statement)


def test_events_come_back_in_order_after_reopening(tmp_path, database):
    folder = tmp_path / "poker night #1 é %20?".replace("?", "" if sys.platform == "win32" else "?")
    with Store(folder, database) as store:
        store.append([entry("a", 1, 9), entry("b", 1, 1)])
        store.append([entry("a", 10, 11)])
    with Store(folder, database) as store:
        assert store.load("a") == StoredTable(None, [b"%d" % seq for seq in range(1, 12)], 1)
        assert (store.version("b"), store.version("c"), store.load("c")) == (1, None, None)


@pytest.mark.parametrize(
    ("up_to", "snapshot", "events"),
    [
        (None, b"after 4", [b"5", b"6"]),
        (5, b"after 4", [b"5"]),
        (4, b"after 4", []),
        (3, b"after 2", [b"3"]),
        (1, None, [b"1"]),
    ],
)
def test_a_table_loads_as_of_any_event_from_the_nearest_snapshot(store, up_to, snapshot, events):
    store.append([entry("a", 1, 2, snapshot=b"after 2")])
    store.append([entry("a", 3, 4, snapshot=b"after 4")])
    store.append([entry("a", 5, 6)])
    assert store.load("a", up_to) == StoredTable(snapshot, events, 1)


def test_an_event_is_never_replaced_and_a_failed_commit_stores_nothing(store):
    store.append([entry("a", 1, 2)])
    with pytest.raises(Conflict):
        store.append([entry("b", 1, 1), TableWrite("a", 3, 1, [b"again", b"3"])])
    assert store.load("a").events == [b"1", b"2"]
    assert store.load("b") is None


def test_only_a_taken_event_is_a_conflict(store):
    store.uploads.add_part("u", 0, 0, b"hand")
    for breach in (
        lambda: store.uploads.add_part("u", 0, 0, b"again"),
        lambda: store.append([entry("a", 1, 1, members={"x": None})]),
    ):
        with pytest.raises(StoreError, match="constraint") as raised:
            breach()
        assert raised.type is StoreError


def test_a_stream_loads_with_all_its_logs_and_no_others(store):
    ours = ["cup", "cup-1", "cup-10", "cup-2"]
    store.append([entry(name, 1, 2) for name in [*ours, "cu", "cup2", "cupa", "cuq-1", "Cup-1"]])
    store.append([entry("cup-2", 3, 3, snapshot=b"after 3")])
    assert store.load_stream("cup") == {name: store.load(name) for name in ours}
    assert store.load_stream("c") == {}


def test_a_stream_is_loaded_as_of_one_moment(store, monkeypatch):
    store.append([entry("cup", 1, 1), entry("cup-1", 1, 1)])
    load = log._load

    def load_and_write(connection, log_id):
        if log_id == "cup":
            store.append([entry("cup", 2, 2), entry("cup-1", 2, 2), entry("cup-2", 1, 1)])
        return load(connection, log_id)

    monkeypatch.setattr(log, "_load", load_and_write)
    assert [stored.events for stored in store.load_stream("cup").values()] == [[b"1"], [b"1"]]


def test_the_time_to_be_awake_is_stored_with_the_write_or_not_at_all(store):
    store.append([entry("cup-1", 1, 1, awake=Awake(50)), entry("b", 1, 1, awake=Awake(20))])
    store.append([entry("b", 2, 2)])
    with pytest.raises(Conflict):
        store.append([entry("cup", 1, 1, awake=Awake(None)), entry("b", 1, 1)])
    assert store.leases.wakings(49) == [("b", 20)]
    assert store.leases.wakings(50) == [("b", 20), ("cup", 50)]
    store.append([entry("cup", 1, 1, awake=Awake(None))])
    store.keeping.delete("b")
    assert store.leases.wakings(50) == []


def test_a_gap_in_the_log_is_noticed(store):
    store.append([entry("a", 1, 3)])
    store._database.write(lambda connection: connection.execute(events.delete().filter_by(seq=2)))
    with pytest.raises(StoreError, match="missing"):
        store.load("a")


def test_a_browser_lists_only_its_own_tables_newest_first(store):
    title = "'; DROP TABLE members; --"
    store.append([entry("a", 1, 1, heading=Heading("A", "", False, 1), members={"x": "Ann"})])
    store.append([entry("b", 1, 1, heading=Heading("B", "", False, 2), members={"x": "An"})])
    store.append([entry("a", 2, 2, heading=Heading(title, "", True, 3))])
    assert [(row.table_id, row.name) for row in store.tables_of("x")] == [("a", "Ann"), ("b", "An")]
    store.append([entry("a", 3, 3, members={"y": "Ann"})])
    assert [row.table_id for row in store.tables_of("x")] == ["b"]
    assert [row.heading for row in store.tables_of("y")] == [Heading(title, "", True, 3)]


def test_writes_share_a_commit_and_a_bad_one_fails_alone(store, monkeypatch):
    store.append([entry("taken", 1, 1)])
    commits = []
    append = store.append
    monkeypatch.setattr(store, "append", lambda group: (commits.append(group), append(group)))

    async def write(*table_ids):
        writer = GroupWriter(store)
        writes = (writer.write(entry(table_id, 1, 1)) for table_id in table_ids)
        results = await asyncio.gather(*writes, return_exceptions=True)
        await writer.close()
        return [type(result) if result else None for result in results]

    assert asyncio.run(write("a", "b", "c")) == [None] * 3
    assert len(commits) == 1
    assert asyncio.run(write("d", "taken", "e")) == [None, Conflict, None]
    assert all(store.load(table_id) for table_id in "abcde")


def test_a_batch_over_several_tables_is_stored_whole_or_not_at_all(store):
    store.append([entry("taken", 1, 1)])

    async def write(*batches):
        writer = GroupWriter(store)
        writes = (writer.write(*(entry(name, 1, 1) for name in batch)) for batch in batches)
        results = await asyncio.gather(*writes, return_exceptions=True)
        await writer.close()
        return [type(result) if result else None for result in results]

    assert asyncio.run(write(["a", "taken", "b"], ["c", "d"])) == [Conflict, None]
    assert [name for name in "abcd" if store.load(name)] == ["c", "d"]


def test_connections_are_durable(tmp_path):
    engine = open_database(tmp_path / DATABASE_NAME)
    with engine.connect() as connection:
        assert connection.exec_driver_sql("PRAGMA journal_mode").scalar() == "wal"
        assert connection.exec_driver_sql("PRAGMA synchronous").scalar() == 2
    engine.dispose()


def test_migrations_build_the_schema(store):
    with store._database.reading() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []
    config = Config()
    config.set_main_option("script_location", "omahakit.store:migrations")
    scripts = ScriptDirectory.from_config(config).walk_revisions()
    assert tuple(reversed([script.revision for script in scripts])) == REVISIONS


def test_a_folder_is_held_by_one_store_at_a_time(tmp_path):
    with Store(tmp_path), pytest.raises(StoreError, match="another server"):
        Store(tmp_path)
    Store(tmp_path).close()


def newer(folder):
    Store(folder).close()
    run_sql(folder, "UPDATE alembic_version SET version_num = '9999'")


@pytest.mark.parametrize(
    ("prepare", "cause"),
    [
        (newer, "newer omahakit"),
        (lambda folder: run_sql(folder, "CREATE TABLE recipes (name)"), "not an omahakit database"),
        (lambda folder: (folder / DATABASE_NAME).write_text("notes " * 99), "not a database"),
    ],
)
def test_a_database_that_is_not_ours_is_refused_and_left_untouched(tmp_path, prepare, cause):
    prepare(tmp_path)
    before = (tmp_path / DATABASE_NAME).read_bytes()
    with pytest.raises(StoreError, match=cause):
        Store(tmp_path)
    assert (tmp_path / DATABASE_NAME).read_bytes() == before


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no permission bits")
def test_other_users_cannot_read_the_cards(tmp_path):
    with Store(tmp_path) as store:
        store.append([entry("a", 1, 1)])
        assert {path.stat().st_mode & 0o077 for path in tmp_path.glob("*.db*")} == {0}
