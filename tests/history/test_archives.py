import io
from random import Random
from zipfile import ZIP_BZIP2, ZIP_DEFLATED, ZIP_STORED

import pytest

from omahakit import OmahaError, replay
from omahakit.history.archives import members
from omahakit.history.formats import why_no_hands
from omahakit.text import ENGLISH
from tests.history.samples import phh, zipped
from tests.history.site_samples import GG, LIMIT, STARS

FILES = {"a.txt": STARS.encode("utf-16"), "b/c.txt": GG + LIMIT, "d.phh": phh()}
CLUTTER = {"b/": "", "__MACOSX/b/._c.txt": STARS, ".hidden.txt": STARS, "notes.txt": "Ben owes 5"}


@pytest.mark.parametrize("method", [ZIP_STORED, ZIP_DEFLATED])
def test_a_zip_reads_as_its_files_do(method):
    alone = [hand for content in FILES.values() for hand in replay(content)]
    assert [hand.status for hand in alone] == ["ok"] * 4
    assert list(replay(zipped(CLUTTER | FILES, method))) == alone


def test_a_file_that_cannot_be_read_is_named_and_the_others_go_on():
    files = {"a.zip": zipped(FILES), "b.txt": "Game started at: 2014/3/9", "c.txt": GG}
    inner, other, last = replay(zipped(files))
    assert (inner.status, other.status, last.status) == ("unreadable", "unreadable", "ok")
    assert inner.reason.startswith("a.zip: a zip within a zip")
    assert other.reason.startswith("b.txt: WPN's older text is not read")


def with_password():
    packed = bytearray(zipped(FILES))
    packed[packed.index(b"PK\x01\x02") + 8] |= 1
    return bytes(packed)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"hello", "not a hand history"),
        (b"", "empty"),
        (zipped({}), "holds no hand history"),
        (zipped(CLUTTER), "holds no hand history"),
        (zipped(FILES, ZIP_STORED)[:-40], "damaged or cut off"),
        (zipped({"a.txt": GG}, ZIP_STORED).replace(b"Hero", b"Zero"), "damaged at a.txt"),
        (zipped(FILES, ZIP_BZIP2), "unusual method"),
        (with_password(), "password"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_cannot_be_read_is_refused_at_once(content, cause):
    with pytest.raises(OmahaError, match=cause):
        replay(content)
    assert cause in ENGLISH(why_no_hands(io.BytesIO(content)))


def test_the_limits_are_checked_before_anything_is_unpacked():
    packed = zipped({"a": "x" * 1_500_000, "b": "x" * 500_001})
    with pytest.raises(OmahaError, match="more than 2 MB"):
        next(members(io.BytesIO(packed), most_bytes=2_000_000))
    with pytest.raises(OmahaError, match="more than 1 files"):
        next(members(io.BytesIO(packed), most_files=1))
    assert [name for name, _ in members(io.BytesIO(packed), 2, 2_000_001)] == ["a", "b"]


def test_a_damaged_zip_is_refused_and_never_crashes():
    chance, packed, refused = Random(3), zipped(FILES), 0
    for _ in range(400):
        damaged = bytearray(packed)
        damaged[chance.choice([chance.randrange(4, 60), -chance.randrange(1, 180)])] ^= 0xFF
        try:
            list(members(io.BytesIO(damaged)))
        except OmahaError:
            refused += 1
    assert refused > 100


@pytest.mark.parametrize("content", [STARS.encode(), zipped(CLUTTER | FILES)], ids=["text", "zip"])
def test_a_look_at_a_history_leaves_it_to_be_read(content):
    stream = io.BytesIO(content)
    assert why_no_hands(stream) is None
    assert list(replay(stream)) == list(replay(content))
