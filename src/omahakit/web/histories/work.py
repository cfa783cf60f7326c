"""The jobs over hands. They run in worker processes, and those over many are fed `Hands.packed`."""

from collections.abc import Iterator, Sequence

import msgspec

from omahakit.history.formats import WRITERS
from omahakit.history.record import Record
from omahakit.history.stats import Tracker, with_curves
from omahakit.server.jobs import Task
from omahakit.table import Race

_BLOCK = 1 << 16


def equities(task: Task, races: Sequence[Race | None]) -> list[dict[int, float]]:
    shares = {}
    for race in filter(None, dict.fromkeys(races)):
        task.check()
        shares[race] = {seat: share for (_, seat), share in race.equities().items()}
    return [shares[race] if race else {} for race in races]


def statistics(task: Task, count: int) -> bytes:
    tracker = Tracker(charted=True)
    for done, unpack in enumerate(task.items()):
        task.report(done / count)
        tracker.add(unpack())
    return msgspec.json.encode({"progress": 1} | with_curves(tracker))


def export(task: Task, form: str) -> None:
    """Gives the file in blocks: every hand that gave a record, whether or not it replays."""
    block, left_out = bytearray(), 0

    def refused(*_: object) -> None:
        nonlocal left_out
        left_out += 1

    for text in WRITERS[form](_records(task), refused):
        block += text.encode(errors="replace")
        if len(block) >= _BLOCK:
            task.give(bytes(block))
            block.clear()
    if left_out:
        block += f"\nLeft out, as this format cannot tell them: {left_out:,}. PHH can.\n".encode()
    task.give(bytes(block))


def _records(task: Task) -> Iterator[Record]:
    return (hand for unpack in task.items() if isinstance(hand := unpack(), Record))
