"""The hands that a question finds, as files."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

import duckdb

from omahakit.collection.answers import Exported
from omahakit.collection.asking.finding import Finder
from omahakit.collection.asking.programs import add_views
from omahakit.collection.question import HandSearch
from omahakit.errors import OmahaError
from omahakit.history.formats import WRITERS
from omahakit.history.record import Record

_TABLES = ("hands", "players")
_SUFFIXES = {"phh": "phhs", "pokerstars": "txt"}


def as_parquet(finder: Finder, question: HandSearch, folder: Path) -> Exported:
    """With all their players."""
    add_views(finder)
    found, tables = finder.find(question, "own or none"), finder.tables
    query = f"CREATE TEMP TABLE chosen AS SELECT DISTINCT h.hand {found.sql}"
    (count,) = tables.row(query, found.values)
    files = [folder / f"{name}.parquet" for name in _TABLES]
    with _drafts(files) as drafts:
        for name, draft in zip(_TABLES, drafts, strict=True):
            try:
                tables.write(f"FROM {name} SEMI JOIN chosen USING (hand)", draft)
            except duckdb.IOException as error:
                raise OmahaError(f"cannot write to {folder}: {error}") from None
    return Exported(count, files, [])


def as_history(records: Iterable[Record], folder: Path, to: str) -> Exported:
    if to not in WRITERS:
        raise OmahaError(f"the format is one of parquet, {', '.join(WRITERS)}, not {to!r}")
    left_out: list[str] = []
    count = 0

    def counted() -> Iterator[Record]:
        nonlocal count
        for record in records:
            count += 1
            yield record

    def refused(record: Record, reason: str) -> None:
        left_out.append(f"hand {record.hand} is left out: {reason}")

    file = folder / f"hands.{_SUFFIXES.get(to, to)}"
    with _drafts([file]) as [draft], draft.open("w", encoding="utf-8", errors="replace") as text:
        text.writelines(WRITERS[to](counted(), refused))
    return Exported(count - len(left_out), [file], left_out)


@contextmanager
def _drafts(files: Sequence[Path]) -> Iterator[list[Path]]:
    """The files get their names only once all are whole."""
    for file in files:
        if file.exists():
            raise OmahaError(f"{file} already exists, and an export replaces nothing")
        file.parent.mkdir(parents=True, exist_ok=True)
    drafts = [file.with_name(f"{file.name}.unfinished") for file in files]
    try:
        yield drafts
        for draft, file in zip(drafts, files, strict=True):
            draft.rename(file)
    finally:
        for draft in drafts:
            draft.unlink(missing_ok=True)
