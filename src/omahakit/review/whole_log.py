"""Every line of a table's log, where the table itself keeps only the last."""

from bisect import bisect_left

from omahakit.table import events as e
from omahakit.table.model.apply import Follower, apply
from omahakit.table.view.shapes import LogLine

PAGE = 200


class WholeLog(Follower):
    def __init__(self) -> None:
        super().__init__()
        self._lines: list[LogLine] = []

    def _take(self, event: e.Event) -> None:
        self._lines += apply(self.state, event)

    def page(self, before: int | None) -> list[LogLine]:
        """The lines just before the one with this id, or else the last."""
        lines = self._lines
        end = len(lines) if before is None else bisect_left(lines, before, key=lambda line: line.id)
        return lines[max(end - PAGE, 0) : end]
