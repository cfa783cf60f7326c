"""The jobs over hands. They run in worker processes, and those over many are fed `Hands.packed`."""

from collections.abc import Iterable, Iterator, Sequence

import msgspec

from omahakit.collection.index.blocks import Block
from omahakit.history.formats import WRITERS
from omahakit.history.record import Record, Unread
from omahakit.history.stats import Tracker, with_curves
from omahakit.server.jobs import Task
from omahakit.table import Race
from omahakit.web.histories.reading import hands_of
from omahakit.web.histories.upload_index import UploadIndex

# The name of that result in an upload's index.
STATISTICS = "statistics"
_BLOCK = 1 << 16


def equities(task: Task, races: Sequence[Race | None]) -> list[dict[int, float]]:
    shares = {}
    for race in filter(None, dict.fromkeys(races)):
        task.check()
        shares[race] = {seat: share for (_, seat), share in race.equities().items()}
    return [shares[race] if race else {} for race in races]


def record(task: Task, block: Block, at: int) -> Record:
    for count, hand in enumerate(hands_of(block)):
        task.check()
        if count == at and isinstance(hand, Record):
            return hand
    raise LookupError("the index does not match its text")


def upload_statistics(task: Task, index: UploadIndex) -> None:
    index.keep(STATISTICS, statistics(task, index.count()))


def statistics(task: Task, count: int) -> bytes:
    tracker = Tracker(charted=True)
    for done, hand in enumerate(_fed(task)):
        task.report(done / count)
        tracker.add(hand)
    return msgspec.json.encode({"progress": 1} | with_curves(tracker))


def export(task: Task, form: str) -> None:
    """Every hand that gave a record, whether or not it replays."""
    give_written(task, form, fed_records(task))


def give_written(task: Task, form: str, records: Iterable[Record]) -> None:
    """Gives the file in blocks."""
    block, left_out = bytearray(), 0

    def refused(*_: object) -> None:
        nonlocal left_out
        left_out += 1

    for text in WRITERS[form](records, refused):
        block += text.encode(errors="replace")
        if len(block) >= _BLOCK:
            task.give(bytes(block))
            block.clear()
    if left_out:
        block += f"\nLeft out, as this format cannot tell them: {left_out:,}. PHH can.\n".encode()
    task.give(bytes(block))


def fed_records(task: Task) -> Iterator[Record]:
    return (hand for hand in _fed(task) if isinstance(hand, Record))


def _fed(task: Task) -> Iterator[Record | Unread]:
    return (hand for unpack in task.items() for hand in unpack())
