"""The files that a collection holds, and what becomes of notes when some are removed."""

from collections.abc import Iterator, Sequence
from datetime import UTC, datetime

from omahakit.collection.answers import FileList, FileRow
from omahakit.collection.index.tables import Tables
from omahakit.store.collections.files import Version
from omahakit.store.collections.remarks import Note


def file_list(tables: Tables, versions: Sequence[Version], search: str, count: int) -> FileList:
    """The last added first."""
    latest = {each.file: each for each in versions if each.size}
    found = [each for each in reversed(latest.values()) if search.lower() in each.name.lower()]
    tables.load("listed", {"file": "INTEGER"}, [(each.file,) for each in found[:count]])
    hands, left_out = (
        dict(tables.rows(f"SELECT file, count(*) FROM {name} JOIN listed USING (file) GROUP BY 1"))
        for name in ("all_hands", "all_left_out")
    )
    rows = [
        FileRow(
            each.file,
            each.name,
            datetime.fromtimestamp(each.created // 1000, UTC),
            each.size,
            hands.get(each.file, 0),
            left_out.get(each.file, 0),
        )
        for each in found[:count]
    ]
    return FileList(len(found), rows)


def moved_notes(
    tables: Tables, notes: Sequence[Note], going: Sequence[int]
) -> Iterator[tuple[Note, str]]:
    """Each note in those files that another telling of its hand can take, and where it was."""
    tables.load("going", {"file": "INTEGER"}, [(file,) for file in going])
    tables.load("noted", {"id": "VARCHAR"}, [(note.hand,) for note in notes])
    rows = tables.rows("""
        WITH tellings AS (
            SELECT hand, id, id AS counted, file FROM all_hands
            UNION ALL SELECT hand, id, same_as, file FROM all_left_out WHERE same_as IS NOT NULL
        )
        SELECT old.id, arg_min(new.id, new.hand) FROM tellings old JOIN tellings new USING (counted)
        WHERE old.id IN (FROM noted) AND old.file IN (FROM going) AND new.file NOT IN (FROM going)
        GROUP BY 1
    """)
    moves = dict(rows)
    return (
        (note._replace(hand=moves[note.hand]), note.hand) for note in notes if note.hand in moves
    )
