"""The jobs over a hand database. They run in worker processes, which alone load DuckDB."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, Literal

from omahakit.collection.answers import Imported
from omahakit.collection.whereabouts import Whereabouts
from omahakit.history.record import Record
from omahakit.server.jobs import Task

if TYPE_CHECKING:
    from omahakit.collection.collection import Collection
    from omahakit.collection.intake import Source

# Never `sql` or `export`, which reach the server's files.
Asked = Literal[
    "hands", "place", "report", "groups", "chart", "stats", "overview", "names", "faults", "hand",
    "annotate", "join", "people",
]  # fmt: skip


def import_files(
    task: Task, where: Whereabouts, sources: "Sequence[Source]", room: int | None = None
) -> Imported:
    with _opened(where) as collection:
        return collection.add(*sources, progress=task.report, room=room)


def import_played(task: Task, where: Whereabouts, name: str, room: int | None = None) -> Imported:
    """It is fed calls that each give a record, with the cards that one player saw."""
    records: list[Record] = [seen() for seen in task.items()]
    with _opened(where) as collection:
        return collection.add_played(name, records, progress=task.report, room=room)


def update_index(task: Task, where: Whereabouts) -> None:
    with _opened(where) as collection:
        collection.update(task.report)


def ask(task: Task, where: Whereabouts, method: Asked, *arguments: Any) -> Any:
    """One of `Collection`'s answers, from the index as it stands."""
    with _opened(where) as collection:
        return getattr(collection, method)(*arguments)


def _opened(where: Whereabouts) -> "Collection":
    from omahakit.collection.collection import Collection

    return Collection.at(where)
