"""Bringing the index up to the files, for the process that holds its lock."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import closing
from itertools import groupby
from typing import NamedTuple

from omahakit.collection.index.blocks import Block, cut
from omahakit.collection.index.draft import Draft
from omahakit.collection.index.layout import EMPTY
from omahakit.collection.index.parts import Part, Parts, stamp_of
from omahakit.collection.index.tables import Tables, opened
from omahakit.collection.index.workers import read_all
from omahakit.store.collections.files import Files, Version

# A part ends with the file that brings it to this many rows.
PART_ROWS = 50_000
# This many parts of fewer rows than that become one.
MERGED_PARTS, _FEW_ROWS = 16, 20_000
# Less than this is read sooner than processes are started.
_BYTES_FOR_WORKERS = 3_000_000


class _Resumption(NamedTuple):
    """The last block that the index has of a file, which is read again with what follows it."""

    start: int = 0
    line: int = 1
    rows: Sequence[int] = ()


def update(parts: Parts, files: Files, progress: Callable[[float], None], workers: int) -> None:
    # Asked first, so that a file which another server removes meanwhile outdates what is written.
    removed = files.removed()
    current = parts.current()
    latest = {each.file: each for each in files.versions(current[-1].last if current else 0)}
    if not latest:
        return
    due = sorted(latest.values())
    with opened(parts.folder, current) as tables:
        resumed = _resumptions(tables, due)
    total, done = sum(each.size - resumed[each.file].start for each in due), 0

    def blocks() -> Iterator[Block]:
        for each in due:
            start, line, _ = resumed[each.file]
            pieces = files.read(each.file, start, each.size)
            yield from cut(Block(each.file, each.name, start, line, b""), pieces)

    with closing(read_all(blocks(), workers if total > _BYTES_FOR_WORKERS else 1)) as read:
        by_file = groupby(read, lambda pair: pair[0].file)
        while not current or current[-1].last < due[-1].version:
            after, first_row = (current[-1].last, current[-1].end) if current else (0, 0)
            with (
                parts.draft() as folder,
                (folder / "hands.json").open("wb") as hands,
                (folder / "left_out.json").open("wb") as left_out,
            ):
                draft = Draft(folder, first_row, hands, left_out)
                for file, pairs in by_file:
                    draft.withdraw(resumed[file].rows)
                    for block, found in pairs:
                        draft.add(block, found)
                        done += len(block.content)
                        progress(done / (total or 1))
                    if draft.next_row - first_row >= PART_ROWS:
                        break
                with opened(parts.folder, current) as tables:
                    draft.finish(tables)
                last = latest[file]
                stamp = stamp_of(last, removed)
                current.append(Part(after, last.version, first_row, draft.next_row, stamp))
                parts.publish(folder, current[-1])
    _merge_small(parts, current)


def _resumptions(tables: Tables, due: Sequence[Version]) -> dict[int, _Resumption]:
    resumed = {each.file: _Resumption() for each in due}
    if grown := [(each.file,) for each in due if each.file != each.version]:
        tables.load("grown", {"file": "INTEGER"}, grown)
        columns = "file, block, block_line, hand"
        for file, *last_block in tables.rows(f"""
            SELECT file, block, any_value(block_line), list(hand)
            FROM (SELECT {columns} FROM all_hands UNION ALL SELECT {columns} FROM all_left_out)
            WHERE file IN (FROM grown) GROUP BY file, block
            QUALIFY block = max(block) OVER (PARTITION BY file)
        """):
            resumed[file] = _Resumption(*last_block)
    return resumed


def _merge_small(parts: Parts, current: Sequence[Part]) -> None:
    """Following a folder adds a part for every hand, and each part slows every question."""
    small: list[Part] = []
    for part in current:
        small = [*small, part] if part.end - part.start < _FEW_ROWS else []
    if len(small) < MERGED_PARTS:
        return
    first = small[0]
    with parts.draft() as folder:
        with opened(parts.folder, small) as tables:
            for name in EMPTY:
                tables.write(f"FROM all_{name} ORDER BY hand", folder / f"{name}.parquet")
            if any((parts.folder / part.name / "withdrawn.parquet").exists() for part in small):
                earlier = f"FROM withdrawn WHERE hand < {first.start}"
                tables.write(earlier, folder / "withdrawn.parquet")
        parts.publish(folder, small[-1]._replace(after=first.after, start=first.start))
