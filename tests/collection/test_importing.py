"""Adding to a collection: repeats, growing files, faults, stops, and what is stored."""

import io
import random
import shutil
import zipfile
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from pathlib import Path

import pytest

from omahakit import HandSearch, OmahaError, convert, stats
from omahakit.cards.card import UNSEEN
from omahakit.collection.index import blocks, rows, updating
from omahakit.collection.index.parts import FOLDER_NAME
from omahakit.collection.intake import OverQuota
from omahakit.collection.served import ServedCollection
from omahakit.history.results import results
from omahakit.store import Store, back_up
from omahakit.store.collections.files import Files
from omahakit.store.copying import copy_all
from omahakit.store.location import read_address
from omahakit.store.shared_hands import SharedHand
from tests.collection.made import records, text, texts
from tests.history.made_up import table_records

INPUTS = Path(__file__).parent.parent / "inputs"


def counts(imported):
    return imported.added, imported.repeated, imported.left_out


def listed(collection):
    return list(collection.every_hand())


def stored_bytes(collection):
    with Store(collection.whereabouts.folder) as store:
        return store.keeping.uploaded_bytes()


def test_a_hand_met_again_is_counted_once(empty):
    assert counts(empty.add(("a.txt", text(0, 10)))) == (10, 0, {})
    assert counts(empty.add(("renamed.txt", text(0, 10)))) == (0, 10, {})
    assert stored_bytes(empty) == len(text(0, 10))
    as_phh = convert(text(5, 15), "phh")
    assert counts(empty.add(("b.phhs", as_phh), ("c.txt", text(12, 20)))) == (10, 8, {})
    assert empty.report().hands == 20


@pytest.mark.parametrize(
    ("form", "encoding"), [("pokerstars", "utf-8-sig"), ("pokerstars", "utf-16"), ("phh", "utf-8")]
)
def test_a_file_that_grows_by_any_steps_ends_as_it_would_whole(
    tmp_path, monkeypatch, form, encoding
):
    monkeypatch.setattr(updating, "MERGED_PARTS", 3)
    monkeypatch.setattr(blocks, "BLOCK_BYTES", 2000)
    content = convert(text(0, 8), form).replace("\n", "\r\n").encode(encoding)
    # The second cut leaves a hand that is sound, but lacks its last lines.
    sound = "Seat 1: Flo" if form == "pokerstars" else "finishing_stacks"
    ends = [*random.Random(1).sample(range(0, len(content), 2), 4), len(content)]
    ends.append(max(content.rfind(sound.encode()), 2))
    with (
        ServedCollection.open(tmp_path / "a") as grown,
        ServedCollection.open(tmp_path / "b") as whole,
    ):
        added = sum(grown.add(("a.txt", content[:end])).added for end in sorted(ends))
        whole.add(("a.txt", content))
        assert (added, grown.overview().left_out) == (8, {})
        assert stored_bytes(grown) == len(content)
        assert [replace(row, id="") for row in listed(grown)] == [
            replace(row, id="") for row in listed(whole)
        ]
        assert [r.hand for r in grown.records()] == [r.hand for r in records()[:8]]


@pytest.mark.parametrize("form", ["pokerstars", "phh", "ohh"])
def test_a_long_file_is_cut_between_its_hands(monkeypatch, form):
    monkeypatch.setattr(blocks, "BLOCK_BYTES", 1)
    content = convert(text(0, 40), form).encode()
    pieces = (content[at : at + 999] for at in range(0, len(content), 999))
    cut = list(blocks.cut(blocks.Block(1, "", 0, 1, b""), pieces))
    assert b"".join(block.content for block in cut) == content
    assert [[hand.hand for _, hand in blocks.read_block(block)] for block in cut] == [
        [record.hand] for record in records()[:40]
    ]


def test_a_cut_off_hand_is_completed_by_another_file(empty):
    cut = empty.add(("a.txt", text(0, 2) + texts()[2][:400]))
    assert counts(cut) == (2, 0, {"unfinished": 1})
    assert counts(empty.add(("b.txt", text(2, 4)))) == (2, 0, {})
    assert empty.faults() == []


def test_a_broken_hand_is_named_and_the_others_go_in(empty, tmp_path):
    wrong = texts()[200].replace("collected $", "collected $1")
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w") as packed:
        packed.writestr("in/a.txt", text(0, 200) + wrong + text(201, 205))
        packed.writestr("readme.txt", "My hands")
    folder = tmp_path / "night"
    folder.mkdir()
    (folder / "all.zip").write_bytes(archive.getvalue())
    (folder / "cut.zip").write_bytes(archive.getvalue()[:100])
    (folder / "notes.txt").write_text("Fold more")
    imported = empty.add(folder)
    assert counts(imported) == (204, 0, {"mismatch": 1, "unreadable": 1})
    assert [(fault.file, fault.line) for fault in imported.faults] == [
        ("night/cut.zip", 0),
        ("night/all.zip/in/a.txt", text(0, 200).count("\n") + 1),
    ]
    assert empty.faults() == imported.faults[1:]
    assert "not a hand history" in empty.add(folder / "notes.txt").faults[0].reason


def test_a_reader_that_fails_does_not_stop_later_imports(empty, monkeypatch):
    with monkeypatch.context() as patched:
        patched.setattr("omahakit.collection.index.rows.results", lambda *_: 1 / 0)
        assert "ZeroDivisionError" in empty.add(("a.txt", text(0, 1))).faults[0].reason
    assert empty.add(("b.txt", text(1, 3))).added == 2
    # A mended reader has a new version, and so mends the old import.
    monkeypatch.setattr("omahakit.collection.index.parts.VERSION", "later")
    with ServedCollection.open(empty.whereabouts.folder) as mended:
        assert (mended.report().hands, mended.faults()) == (3, [])
    assert [path.name for path in empty.whereabouts.folder.glob(f"{FOLDER_NAME}/*/*/")] == ["later"]


@pytest.mark.parametrize("share", [0.02, 0.3, 0.9])
def test_an_import_that_is_stopped_goes_on_where_it_was(empty, monkeypatch, share):
    monkeypatch.setattr(updating, "PART_ROWS", 5)
    monkeypatch.setattr("omahakit.collection.intake.PART_BYTES", 1)
    files = [(f"{at}.txt", text(at, at + 5)) for at in range(0, 20, 5)]

    def stop(done):
        if done > share:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        empty.add(*files, progress=stop)
    before = empty.hands().count
    assert counts(empty.add(*files)) == (20 - before, before, {})
    assert stored_bytes(empty) == len(text(0, 20))


def test_parts_stored_before_a_failure_are_not_stored_twice(empty, monkeypatch):
    with monkeypatch.context() as patched, pytest.raises(ZeroDivisionError):
        patched.setattr(Files, "_list", lambda *_: 1 / 0)
        empty.add(("a.txt", text(0, 3)))
    assert (empty.add(("a.txt", text(0, 3))).added, stored_bytes(empty)) == (3, len(text(0, 3)))


def test_the_room_allowed_counts_only_what_is_new(empty):
    empty.add(("a.txt", text(0, 3)))
    assert empty.add(("a.txt", text(0, 4)), room=len(texts()[3])).added == 1
    with pytest.raises(OverQuota, match=r"b\.txt"):
        empty.add(("b.txt", text(4, 6)), room=len(texts()[4]))


def test_a_note_follows_a_hand_when_another_telling_comes_to_count(empty):
    empty.add(("a.txt", text(0, 1)), ("b.txt", text(0, 2)[:-1]))
    empty.annotate("1-1", "Kept")
    empty.add(("a.txt", text(0, 3)))
    empty.rebuild()
    [row] = empty.hands(HandSearch(note="kept")).hands
    assert (row.id, empty.hand("1-1").id, empty.hands().count) == ("2-1", "2-1", 3)


def test_a_restored_backup_does_not_meet_the_newer_index(empty, tmp_path):
    folder = empty.whereabouts.folder
    empty.add(("a.txt", text(0, 2)))
    restored = tmp_path / "restored"
    restored.mkdir()
    back_up(folder, restored / "omahakit.db")
    empty.add(("b.txt", text(2, 9)))
    shutil.copytree(folder / FOLDER_NAME, restored / FOLDER_NAME)
    with ServedCollection.open(restored) as old:
        assert old.hands().count == 2
        old.add(("c.txt", text(9, 10)))
        assert old.hands().count == 3


def test_servers_with_only_postgresql_in_common_agree(tmp_path, postgres):
    with ServedCollection.open(tmp_path / "sqlite") as first:
        first.add(("a.txt", text(0, 4)))
        first.annotate(first.hands().hands[0].id, "Look again", ["river"])
        first.join("Me", [("PokerStars", "Ann")])
        before = listed(first)
    url = postgres.new_database()
    copy_all(tmp_path / "sqlite", read_address(url))
    with (
        ServedCollection.open(tmp_path / "one", database=url) as one,
        ServedCollection.open(tmp_path / "other", database=url) as other,
    ):
        assert listed(one) == before
        assert counts(one.add(("a.txt", text(0, 6)))) == (2, 4, {})
        assert not other.is_current
        assert counts(other.add(("a.txt", text(0, 7))))[0] == 3
        one.update()
        assert listed(one) == listed(other)
        assert other.report(HandSearch(player="Me")).hands == 7
        one.delete()
        with pytest.raises(OmahaError, match="no such collection"):
            other.update()


def test_a_damaged_index_says_how_to_mend_it(empty):
    empty.add(("a.txt", text(0, 3)))
    next(empty.whereabouts.folder.rglob("players.parquet")).write_bytes(b"")
    with pytest.raises(OmahaError, match="--rebuild"):
        empty.report()
    empty.rebuild()
    assert empty.report().hands == 3


def test_deleting_leaves_nothing_of_it(empty):
    empty.add(("secret-name.txt", text(0, 3)))
    empty.delete()
    folder = empty.whereabouts.folder
    assert stored_bytes(empty) == 0 and not list(folder.rglob("*.parquet"))
    assert not any(b"secret-name" in file.read_bytes() for file in folder.glob("*.db*"))


def test_a_link_lets_one_device_in(tmp_path, database, monkeypatch):
    with Store(tmp_path, database) as store:
        collections = store.collections
        own, other = collections.create("laptop").id, collections.create("stranger").id
        token = collections.invite(own)
        assert not collections.admit(other, token, "phone")
        assert collections.admit(own, token, "laptop")
        assert collections.admit(own, token, "phone")
        assert not collections.admit(own, token, "stranger")
        assert {device.browser for device in collections.devices(own)} == {"laptop", "phone"}
        left = collections.invite(own)
        collections.remove_device(own, "phone")
        assert not collections.owns("phone", own) and not collections.admit(own, left, "phone")
        monkeypatch.setattr("omahakit.store.collections.catalogue.LINK_DAYS", -1)
        assert not collections.admit(own, collections.invite(own), "phone")
        assert collections.main() is None


def test_hands_from_our_own_table_hold_only_what_their_player_saw(empty):
    played = table_records(3)
    assert empty.add_played("Friday", played[:4]).added == 4
    assert counts(empty.add_played("Friday", played)) == (len(played) - 4, 4, {})
    seen = {
        (record.hand, record.players[step.action.player])
        for record in played
        for step in record.steps
        if step.action.verb in ("dh", "show") and min(step.action.cards) < UNSEEN
    }
    known = empty.sql("SELECT number, name FROM hands JOIN players USING (hand) WHERE cards <> ''")
    assert set(known.rows) == seen and len(seen) < sum(len(each.players) for each in played)
    assert {row.player for row in listed(empty)} - {None} == {"Ann"}


def test_a_server_and_an_import_write_at_once(empty, monkeypatch):
    monkeypatch.setattr("omahakit.store.collections.files.PART_BYTES", 500)
    with Store(empty.whereabouts.folder) as store, ThreadPoolExecutor(1) as thread:
        adding = thread.submit(empty.add, ("a.txt", text(0, 20)))
        made = []
        while not adding.done():
            # Reads before it writes, which SQLite refuses if another has written in between.
            made.append(store.shared_hands.share(SharedHand("u", 0, len(made)), f"s{len(made)}"))
        assert adding.result().added == 20
        assert all(map(store.shared_hands.shared, made))


def test_the_samples_count_the_same_in_blocks_as_in_files(empty, monkeypatch):
    monkeypatch.setattr(blocks, "BLOCK_BYTES", 1)
    files = [file for file in sorted(INPUTS.iterdir()) if file.suffix in (".txt", ".csv")]
    imported = empty.add(*files)
    refused = {fault.file for fault in imported.faults if not fault.line}
    ours, theirs = empty.stats(), stats(*(f.read_bytes() for f in files if f.name not in refused))
    assert (ours.hands, ours.left_out) == (theirs.hands, theirs.left_out)
    assert [(p.name, p.hands, p.net) for p in ours.players] == [
        (p.name, p.hands, p.net) for p in theirs.players
    ]


def test_a_hand_that_trips_the_counting_spoils_no_other(empty, monkeypatch):
    def tripping(record, *others):
        return 1 / 0 if record.hand == "7000002" else results(record, *others)

    monkeypatch.setattr(rows, "results", tripping)
    imported = empty.add(("a.txt", text(0, 6)))
    assert (imported.added, [fault.hand for fault in imported.faults]) == (5, ["7000002"])
