import pytest
from sqlalchemy import select

from omahakit.store import Heading, Store, TableWrite
from omahakit.store.keeping import OF_A_TABLE
from omahakit.store.schema import metadata
from omahakit.store.shared_hands import SharedTableHand
from omahakit.store.uploads import Upload


@pytest.fixture
def store(tmp_path, database):
    with Store(tmp_path, database) as store:
        yield store


def add(store, table_id, *, ended=True, updated=10):
    heading = Heading(f"Title {table_id}", "PLO", ended, updated)
    events = [f"secret of {table_id}.".encode().ljust(50)] * 2
    store.append([TableWrite(table_id, 2, 1, events, b"state", heading, {"key": "Ann"})])
    store.shared_hands.share(SharedTableHand(table_id, 1, None), f"link to {table_id}")


def ids_left(store):
    """In each of the database's tables that names one."""
    with store._database.reading() as connection:
        return [set(connection.scalars(select(table.c.table_id))) for table in OF_A_TABLE]


def test_deleting_knows_every_place_that_names_a_table():
    assert {table for table in metadata.tables.values() if "table_id" in table.c} == {*OF_A_TABLE}


def test_a_tournament_is_listed_aged_and_deleted_as_one(store):
    neighbours = {"cu", "cup2", "cup2-1", "cupz", "cuq"}
    for table_id in neighbours:
        add(store, table_id, ended=False, updated=99)
    add(store, "cup", updated=20)
    for number, ended in ((1, True), (2, False), (10, True), (999, True)):
        add(store, f"cup-{number}", ended=ended, updated=5)
    cup, cu, *others = store.keeping.tables()
    assert cup == ("cup", "Title cup", "PLO", True, 20, 5 * cu.stored) and cu.stored > 100
    assert [table.id for table in others] == ["cup2", "cupz", "cuq"]
    assert (store.keeping.ended_before(20), store.keeping.ended_before(21)) == ([], ["cup"])
    assert store.keeping.delete_ended("cup")
    assert ids_left(store) == [neighbours] * len(OF_A_TABLE)
    assert not store.keeping.delete_ended("cup")


def test_only_force_deletes_what_is_in_play_or_has_just_ended_again(store):
    add(store, "open", ended=False)
    add(store, "open-1")
    add(store, "late", updated=50)
    assert store.keeping.ended_before(50) == []
    assert not store.keeping.delete_ended("open")
    assert not store.keeping.delete_ended("late", before=50)
    assert ids_left(store) == [{"open", "open-1", "late"}] * len(OF_A_TABLE)
    store.keeping.delete("open")
    assert ids_left(store) == [{"late"}] * len(OF_A_TABLE)


def test_uploads_count_as_they_came_once_they_are_whole(store):
    assert store.keeping.uploaded_bytes() == 0
    for upload_id in ("whole", "arriving"):
        store.uploads.add_part(upload_id, 0, 0, bytes(5000))
    store.uploads.add(Upload("whole", "key", ["a.phh"], 5000, 7))
    [upload] = store.keeping.uploads()
    assert upload[:4] == ("whole", ["a.phh"], 7, 5000) and 0 < upload.stored < 100
    assert store.keeping.uploaded_bytes() == 5000


def test_a_deleted_table_leaves_no_bytes_in_the_folder(tmp_path):
    with Store(tmp_path) as store:
        add(store, "gone")
        add(store, "kept")
        store.keeping.delete_ended("gone")
        files = b"".join(file.read_bytes() for file in tmp_path.iterdir())
    assert b"secret of kept" in files and b"gone" not in files
