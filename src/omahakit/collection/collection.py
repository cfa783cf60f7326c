"""One collection: adding to it, and asking it. Every call blocks."""

import os
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager
from itertools import groupby
from pathlib import Path
from typing import Any, NamedTuple, Self

from omahakit.collection import spelling
from omahakit.collection.answers import (
    Chart,
    Exported,
    FileList,
    Group,
    HandList,
    HandRow,
    Imported,
    LeftOut,
    Name,
    Overview,
    Report,
    Rows,
)
from omahakit.collection.asking import everyone, exporting, lists, programs, reports
from omahakit.collection.asking.files import file_list, moved_notes
from omahakit.collection.asking.finding import Finder
from omahakit.collection.index.blocks import Block, in_its_file, read_block
from omahakit.collection.index.parts import Parts, remove_indexes
from omahakit.collection.index.tables import Tables, opened
from omahakit.collection.index.updating import update
from omahakit.collection.intake import Intake, Source, Taken
from omahakit.collection.question import HandSearch
from omahakit.collection.whereabouts import Whereabouts
from omahakit.errors import OmahaError
from omahakit.history.checking import run
from omahakit.history.parsed import ParsedHand, parsed
from omahakit.history.record import Record
from omahakit.history.stats import Stats
from omahakit.store import default_folder
from omahakit.store.chores import Chores
from omahakit.store.collections import Collections
from omahakit.store.collections.remarks import Note
from omahakit.store.location import Location, beside, read_address
from omahakit.store.sqlite.opening import DATABASE_NAME
from omahakit.text import say

MOST_LISTED = 10_000
MOST_FAULTS = 1_000
MOST_NOTE_LETTERS = 2_000
MOST_TAGS = 20
MOST_PERSON_LETTERS = 60
# Of an import's time, as a progress bar shows it.
_STORING = 0.05

# Told the share done, from 0 to 1. It may raise, which stops the work and loses nothing.
Progress = Callable[[float], None]
EVERYTHING = HandSearch()


def unwatched(share: float) -> None:
    pass


class NoSuchHand(OmahaError):
    pass


class KeptHand(NamedTuple):
    id: str
    hand: ParsedHand
    file: str
    note: str
    tags: list[str]


class Collection:
    """A hand database. `Collection.open()` gives the one that `omaha import` adds to.

    Questions are answered from the index as it stands, and may be asked from several threads.
    """

    def __init__(self, collections: Collections, whereabouts: Whereabouts) -> None:
        self.whereabouts = whereabouts
        self.id = whereabouts.id
        self._collections = collections
        self._files = collections.files(self.id)
        self._remarks = collections.remarks(self.id)
        self._parts = Parts(whereabouts.folder, self.id, self._files)
        self._intake = Intake(self._files)
        self._open = ExitStack()

    @classmethod
    def open(
        cls,
        data: str | os.PathLike[str] | None = None,
        *,
        database: str = "",
        id: str | None = None,
        create: bool = True,
        update: bool = True,
    ) -> Self:
        """The one in this data folder or `postgresql://` database, even beside a running server.

        `id` picks one that was made in a browser. With `update`, the index is brought up to date.
        """
        folder = Path(data).expanduser() if data else default_folder()
        if not (create or database or (folder / DATABASE_NAME).exists()):
            raise _nothing_in(folder)
        collection = cls._opened(folder, read_address(database) if database else folder, id, create)
        with ExitStack() as failure:
            failure.enter_context(collection)
            if update:
                collection.update()
            failure.pop_all()
        return collection

    @classmethod
    def _opened(cls, folder: Path, location: Location, id: str | None, create: bool) -> Self:
        with ExitStack() as stack:
            database = stack.enter_context(beside(location))
            collections = Collections(database, stack.enter_context(closing(Chores())))
            main = collections.main_or_new if create else collections.main
            if (listed := collections.get(id) if id else main()) is None:
                raise _nothing_in(location)
            collection = cls(collections, Whereabouts(folder, location, listed.id))
            collection._open = stack.pop_all()
        return collection

    def close(self) -> None:
        self._open.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    # Adding

    def add(self, *sources: Source, progress: Progress = unwatched, workers: int = 1) -> Imported:
        """Import files, folders and zips, each a path or else a name and its bytes or text."""
        return self._add(sources, progress, workers, None, True)

    def _add(
        self,
        sources: Sequence[Source],
        progress: Progress,
        workers: int,
        room: int | None,
        only_histories: bool,
    ) -> Imported:
        with self._parts.locked(lambda: progress(0)):
            taken = self._intake.take(
                sources, lambda share: progress(share * _STORING), room, only_histories
            )
            before = self._outcome(taken, 0).added
            self._update(lambda share: progress(_STORING + share * (1 - _STORING)), workers)
            return self._outcome(taken, before)

    def _outcome(self, taken: Taken, before: int) -> Imported:
        with self._tables() as tables:
            tables.load("taken", {"file": "INTEGER", "times": "INTEGER"}, [*taken.files.items()])
            held, met = tables.row(
                "SELECT count(*), coalesce(sum(times), 0) FROM all_hands JOIN taken USING (file)"
            )
            query = "SELECT status, sum(times) FROM all_left_out JOIN taken USING (file) GROUP BY 1"
            left_out = Counter(dict(tables.rows(query)))
            among = "file IN (SELECT file FROM taken)"
            any_faults = left_out.keys() - {"repeated", "skipped"}
            faults = everyone.faults(tables, 0, MOST_FAULTS, among) if any_faults else []
        added = max(held - before, 0)
        repeated = met - added + left_out.pop("repeated", 0)
        left_out.update(each.status for each in taken.refused)
        faults = (taken.refused + faults)[:MOST_FAULTS]
        return Imported(added, repeated, dict(left_out.most_common()), faults, taken.files.total())

    @property
    def is_current(self) -> bool:
        """Whether the index has every file. It lags on another server, or under a new reader."""
        parts = self._parts.current()
        return self._files.count() == (parts[-1].last if parts else 0)

    def update(self, progress: Progress = unwatched, workers: int = 1) -> None:
        """Read the files that the index lacks."""
        if not self.is_current:
            with self._parts.locked(lambda: progress(0)):
                self._update(progress, workers)

    def rebuild(self, progress: Progress = unwatched, workers: int = 1) -> None:
        """Throw the index away, and read every file again."""
        with self._parts.locked(lambda: progress(0)):
            self._parts.clear()
            self._update(progress, workers)

    def _update(self, progress: Progress, workers: int) -> None:
        update(self._parts, self._files, progress, workers)

    def files(self, search: str = "", count: int = 50) -> FileList:
        """Those whose names hold this text, the last added first."""
        _check_page(count, 0)
        with self._tables() as tables:
            return file_list(tables, self._files.versions(), spelling.storable(search), count)

    def remove(
        self, *files: int, progress: Progress = unwatched, workers: int = 1, update: bool = True
    ) -> None:
        """Erase these files, with the notes on any hands that no other file has.

        The index is made again from the first of them on: now with `update`, or else when next
        it is updated.
        """
        with self._parts.locked(lambda: progress(0)):
            # A span of numbers has gaps, since each time that a file grows it takes one.
            going = sorted({each.file for each in self._files.versions()}.intersection(files))
            if files and not going:
                raise OmahaError(say("kept_file.no_such", number=files[0]))
            if notes := self._remarks.notes():
                self._update(progress, workers)
                with self._tables() as tables:
                    for note, old in moved_notes(tables, notes, going):
                        self._remarks.set_note(note, [old])
            self._collections.remove_files(self.id, going)
            self._parts.tidy()
            if update:
                self._update(progress, workers)

    def delete(self) -> None:
        """With its files, notes and index, for good."""
        self._collections.delete(self.id)
        remove_indexes(self.whereabouts.folder, self._collections.ids)

    # Asking

    @contextmanager
    def _tables(self) -> Iterator[Tables]:
        with opened(self._parts.folder, self._parts.current()) as tables:
            yield tables

    @contextmanager
    def _finder(self) -> Iterator[Finder]:
        with self._tables() as tables:
            yield Finder(tables, self._remarks)

    def hands(self, search: HandSearch = EVERYTHING, count: int = 50, offset: int = 0) -> HandList:
        """One page of the list, the newest first unless the search has a `sort`."""
        _check_page(count, offset)
        with self._finder() as finder:
            return lists.hand_list(finder, search, offset, count)

    def every_hand(
        self, search: HandSearch = EVERYTHING, count: int | None = None, offset: int = 0
    ) -> Iterator[HandRow]:
        """The list with no bound on its length."""
        _check_page(0, offset)
        with self._finder() as finder:
            yield from lists.every_hand(finder, search, count, offset)

    def report(self, search: HandSearch = EVERYTHING) -> Report:
        with self._finder() as finder:
            return reports.report(finder, search)

    def groups(self, search: HandSearch) -> list[Group]:
        """A report for each value of the search's `by`."""
        with self._finder() as finder:
            return reports.groups(finder, search)

    def chart(self, search: HandSearch = EVERYTHING, in_big_blinds: bool = False) -> Chart:
        with self._finder() as finder:
            return reports.chart(finder, search, in_big_blinds)

    def stats(self, search: HandSearch = EVERYTHING) -> Stats:
        """Every player's results, as `omahakit.stats` gives them for files."""
        with self._finder() as finder:
            return everyone.player_stats(finder, search)

    def overview(self) -> Overview:
        with self._finder() as finder:
            return everyone.overview(finder)

    def names(self, search: str = "", count: int = 50) -> list[Name]:
        """The players whose names hold this text: the histories' own first, then the commonest."""
        _check_page(count, 0)
        with self._finder() as finder:
            return everyone.names(finder, spelling.storable(search), count)

    def faults(self, count: int = 50, offset: int = 0) -> list[LeftOut]:
        """The broken hands."""
        _check_page(count, offset)
        with self._tables() as tables:
            return everyone.faults(tables, offset, count)

    def hand(self, hand_id: str) -> KeptHand:
        """Read again from its file. Raises `NoSuchHand`."""
        with self._finder() as finder:
            row, hand_id, *block = located(finder.tables, hand_id)
            finder.need_notes()
            noted = finder.tables.rows(f"SELECT note, tags FROM notes WHERE hand = {row:d}")
        note, tags = noted[0] if noted else ("", [])
        return KeptHand(hand_id, _parsed(next(self._read({hand_id}, *block))), block[1], note, tags)

    def parsed_hands(self, search: HandSearch = EVERYTHING) -> Iterator[ParsedHand]:
        """The hands that the search finds, in the order of import."""
        return map(_parsed, self._records(search))

    def _records(self, search: HandSearch) -> Iterator[Record]:
        with self._finder() as finder:
            found = finder.find(search, "own or none")
            query = f"SELECT h.id, {_BLOCK} {found.sql} ORDER BY h.hand"
            rows = finder.tables.rows(query, found.values)
        for block, own in groupby(rows, lambda row: row[1:]):
            yield from self._read({row[0] for row in own}, *block)

    def _read(self, ids: set[str], *place: Any) -> Iterator[Record]:
        file, name, start, size, line = place
        block = Block(
            file, name, start, line, b"".join(self._files.read(file, start, start + size))
        )
        for hand_id, record in read_block(block):
            if hand_id in ids and isinstance(record, Record):
                ids.remove(hand_id)
                yield in_its_file(record, block)
            if not ids:
                return
        raise NoSuchHand(say("collection.index_stale"))

    def sql(self, query: str, *values: object) -> Rows:
        """DuckDB's SQL over `hands`, `players` and `left_out`, with a value for each `?`.

        It can read and write files as you can, so never pass it a stranger's text.
        """
        with self._finder() as finder:
            return programs.run_sql(finder, query, values)

    def export(
        self, folder: str | os.PathLike[str], search: HandSearch = EVERYTHING, to: str = "parquet"
    ) -> Exported:
        """Write the hands that the search finds there: as Parquet, or as `convert` would."""
        if to != "parquet":
            return exporting.as_history(self._records(search), Path(folder), to)
        with self._finder() as finder:
            return exporting.as_parquet(finder, search, Path(folder))

    # Remarks

    def annotate(
        self, hand_id: str, note: str | None = None, tags: Iterable[str] | None = None
    ) -> Note:
        """Set a hand's note, its tags or both. None leaves one as it is."""
        with self._tables() as tables:
            hand_id = located(tables, hand_id)[1]
            query = "SELECT id FROM all_left_out WHERE same_as = $id"
            tellings = [hand_id, *(each for (each,) in tables.rows(query, {"id": hand_id}))]
        written = (each for each in self._remarks.notes() if each.hand in tellings)
        new = next(written, Note("", "", []))._replace(hand=hand_id)
        if note is not None:
            new = new._replace(note=spelling.storable(note).strip())
        if tags is not None:
            words = tags.split(",") if isinstance(tags, str) else tags
            new = new._replace(tags=sorted({spelling.tag(w) for w in words if w.strip()}))
        if len(new.note) > MOST_NOTE_LETTERS or len(new.tags) > MOST_TAGS:
            raise OmahaError(
                say("collection.note_too_long", letters=MOST_NOTE_LETTERS, tags=MOST_TAGS)
            )
        self._remarks.set_note(new, tellings)
        return new

    def join(self, person: str, names: Sequence[tuple[str, str]]) -> None:
        """Make these (site, name) one person's, in place of any before. None parts them again."""
        person = spelling.storable(person).strip()
        if not 0 < len(person) <= MOST_PERSON_LETTERS or not person.isprintable():
            raise OmahaError(say("collection.name_length", most=MOST_PERSON_LETTERS))
        wanted = {(spelling.storable(site), spelling.storable(name)) for site, name in names}
        with self._tables() as tables:
            tables.load("wanted", {"site": "VARCHAR", "name": "VARCHAR"}, sorted(wanted))
            query = "FROM wanted ANTI JOIN all_players USING (site, name) ORDER BY ALL LIMIT 1"
            for site, name in tables.rows(query):
                raise OmahaError(
                    say(
                        "collection.nobody_at",
                        name=repr(name),
                        site=site or say("collection.unnamed_site"),
                    )
                )
        self._remarks.set_person(person, sorted(wanted))

    def people(self) -> dict[str, list[tuple[str, str]]]:
        """Each person's joined names, as (site, name)."""
        people: dict[str, list[tuple[str, str]]] = {}
        for site, name, person in self._remarks.joined():
            people.setdefault(person, []).append((site, name))
        return people


_BLOCK = "file, file_name, block, block_size, block_line"


def located(tables: Tables, hand_id: str) -> tuple[Any, ...]:
    """Its row, id and block. A repeat's id leads to the telling that counts."""
    query = f"SELECT hand, id, {_BLOCK} FROM all_hands WHERE id = $id"
    values = {"id": spelling.storable(hand_id)}
    if not (rows := tables.rows(query, values)):
        for (first,) in tables.rows("SELECT same_as FROM all_left_out WHERE id = $id", values):
            rows = tables.rows(query, {"id": first})
    if not rows:
        raise NoSuchHand(say("collection.no_such_hand", hand=repr(hand_id[:40])))
    return rows[0]


def _parsed(record: Record) -> ParsedHand:
    """The index has only hands that replay, unless another version of the readers made it."""
    if (ended := run(record)[1]) is None:
        raise NoSuchHand(say("collection.index_stale"))
    return parsed(record, ended)


def _check_page(count: int, offset: int) -> None:
    if not 0 <= count <= MOST_LISTED or not 0 <= offset < 2**53:
        raise OmahaError(f"a page has up to {MOST_LISTED:,} rows, from an offset of 0 or more")


def _nothing_in(location: Location) -> OmahaError:
    return OmahaError(f"no hands have been imported into {location}: add some with `omaha import`")
