"""Taking files out of a collection."""

import pytest

from omahakit import HandSearch, OmahaError
from omahakit.collection.index import updating
from omahakit.collection.served import ServedCollection
from omahakit.collection.whereabouts import Whereabouts
from omahakit.store import Store
from omahakit.store.collections import catalogue
from omahakit.store.collections.files import PART_BYTES, Arrival, digest_of
from omahakit.store.errors import Conflict
from tests.collection.made import text
from tests.collection.test_importing import counts, stored_bytes


def numbers(collection):
    return sorted(int(row.number) - 7_000_000 for row in collection.every_hand())


def test_a_files_hands_go_unless_another_has_them(empty, monkeypatch):
    monkeypatch.setattr(updating, "PART_ROWS", 5)
    empty.add(("a.txt", text(0, 10)), ("b.txt", text(10, 20)), ("c.txt", text(15, 25)))
    listed = empty.files()
    assert [(f.number, f.name, f.hands, f.left_out) for f in listed.files] == [
        (3, "c.txt", 5, 5),
        (2, "b.txt", 10, 0),
        (1, "a.txt", 10, 0),
    ]
    ids = {int(row.number) - 7_000_000: row.id for row in empty.every_hand()}
    for number in (3, 12, 17):
        empty.annotate(ids[number], f"On {number}")
    first = min(empty.whereabouts.folder.rglob("hands.parquet"))

    for _ in range(2):
        empty.remove(2)
    assert numbers(empty) == [*range(10), *range(15, 25)]
    assert [row.note for row in empty.every_hand(HandSearch(note="*"))] == ["On 17", "On 3"]
    assert [(f.name, f.hands) for f in empty.files().files] == [("c.txt", 10), ("a.txt", 10)]
    assert empty.overview().left_out == {}
    assert stored_bytes(empty) == len(text(0, 10) + text(15, 25))
    assert first.exists()
    assert counts(empty.add(("b.txt", text(10, 20)))) == (5, 5, {})
    with pytest.raises(OmahaError, match="no file numbered 9"):
        empty.remove(9)


def test_nothing_of_it_stays_on_the_disk(empty):
    empty.add(("private-name.txt", text(0, 2)))
    empty.add(("private-name.txt", text(0, 4)))
    empty.remove(1)
    assert (numbers(empty), empty.is_current, stored_bytes(empty)) == ([], True, 0)
    assert empty.sql("FROM left_out").rows == []
    kept = [file for file in empty.whereabouts.folder.rglob("*") if file.is_file()]
    assert not [file for file in kept if b"private-name" in file.read_bytes()]


def test_what_two_files_have_in_common_stays(empty):
    start = text(0, 2) + "\n" * PART_BYTES
    empty.add(("a.txt", start + text(2, 3)), ("b.txt", start + text(3, 4)))
    empty.remove(1)
    assert numbers(empty) == [0, 1, 3]


def test_another_server_and_a_follower_learn_of_it(empty, tmp_path):
    empty.add(("a.txt", text(0, 5)), ("b.txt", text(5, 10)))
    with ServedCollection.at(Whereabouts(tmp_path / "other", *empty.whereabouts[1:])) as other:
        other.update()
        other.remove(1)
    assert not empty.is_current and numbers(empty) == []
    assert counts(empty.add(("a.txt", text(0, 3)))) == (3, 0, {})
    assert numbers(empty) == [0, 1, 2, *range(5, 10)]


def test_a_file_cannot_grow_from_one_that_has_just_been_removed(empty):
    empty.add(("a.txt", text(0, 2)))
    with Store(empty.whereabouts.folder) as store:
        files, longer = store.collections.files(empty.id), text(0, 3).encode()
        arrival = Arrival("a.txt", longer, digest_of(longer), files.version(1))
        empty.remove(1)
        with pytest.raises(Conflict):
            files.add([arrival])


def test_erasing_is_finished_after_a_crash(empty, monkeypatch):
    empty.add(("a.txt", text(0, 2)))
    with monkeypatch.context() as crashing:
        crashing.setattr(catalogue, "erase_removed", lambda _: None)
        empty.remove(1)
    assert stored_bytes(empty)
    with Store(empty.whereabouts.folder) as store:
        store.collections.sweep()
    assert not stored_bytes(empty)
