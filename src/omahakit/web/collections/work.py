"""The long jobs on a collection: adding to it, indexing it and writing it out."""

import io
import tempfile
import zipfile
from collections.abc import Sequence
from pathlib import Path

from omahakit.collection.answers import Imported
from omahakit.collection.intake import OverQuota
from omahakit.collection.question import HandSearch
from omahakit.collection.whereabouts import Whereabouts
from omahakit.history.decoding import MOST_BYTES
from omahakit.server.jobs import Task
from omahakit.text import say
from omahakit.web.bodies import ProblemInJob
from omahakit.web.collections.opening import opened
from omahakit.web.histories.receiving import File
from omahakit.web.histories.spool import BLOCK_BYTES
from omahakit.web.histories.work import fed_records, give_written

_UNPACKS_TOO_LARGE = say("hands.zips_too_large", most=MOST_BYTES // 10**6)


def add_files(
    task: Task, whereabouts: Whereabouts, files: Sequence[File], strict: bool, room: int | None
) -> Imported:
    """Fed their bytes, end to end. Unless `strict`, what is no history is passed over."""
    content = io.BytesIO(b"".join(task.items()))
    sources = [(file.name, content.read(file.size)) for file in files]
    content.close()
    most = MOST_BYTES if room is None else min(room, MOST_BYTES)
    with opened(whereabouts) as collection:
        try:
            return collection.add(*sources, progress=task.report, room=most, only_histories=strict)
        except OverQuota as error:
            if most != room:
                raise ProblemInJob(413, _UNPACKS_TOO_LARGE) from None
            raise _no_room(error) from None


def add_played(task: Task, whereabouts: Whereabouts, title: str, room: int | None) -> Imported:
    """Fed `Hands.packed`."""
    with opened(whereabouts) as collection:
        try:
            return collection.add_played(title, fed_records(task), progress=task.report, room=room)
        except OverQuota as error:
            raise _no_room(error) from None


def _no_room(error: OverQuota) -> ProblemInJob:
    return ProblemInJob(
        507,
        say("hands.quota_used", fault=error.message),
    )


def update(task: Task, whereabouts: Whereabouts, afresh: bool) -> None:
    with opened(whereabouts) as collection:
        (collection.rebuild if afresh else collection.update)(task.report)


def remove(task: Task, whereabouts: Whereabouts, files: Sequence[int]) -> None:
    """The index catches up at the next question, whose page shows the progress."""
    with opened(whereabouts) as collection:
        collection.remove(*files, progress=task.report, update=False)


def export(task: Task, whereabouts: Whereabouts, question: HandSearch, form: str) -> None:
    """Gives the file in blocks. Parquet's two tables come as a zip."""
    with opened(whereabouts) as collection:
        if form != "parquet":
            give_written(task, form, collection.records(question))
            return
        with tempfile.TemporaryDirectory(prefix="omahakit-") as folder:
            whole = Path(folder, "hands.zip")
            with zipfile.ZipFile(whole, "w") as archive:
                for file in collection.export(folder, question).files:
                    archive.write(file, file.name)
            with whole.open("rb") as written:
                while block := written.read(BLOCK_BYTES):
                    task.give(block)
