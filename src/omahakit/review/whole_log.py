"""Every line of a table's log, where the table itself keeps only the last."""

from bisect import bisect_left

from omahakit.table.model.lines import Line
from omahakit.table.table import Narrator
from omahakit.table.view.felt import log_line
from omahakit.table.view.shapes import LogLine
from omahakit.text import reader

PAGE = 200


class WholeLog(Narrator):
    def __init__(self) -> None:
        super().__init__()
        self._lines: list[Line] = []

    def _tell(self, lines: list[Line]) -> None:
        self._lines += lines

    def page(self, before: int | None) -> list[LogLine]:
        """The lines just before the one with this id, or else the last."""
        lines = self._lines
        end = len(lines) if before is None else bisect_left(lines, before, key=lambda line: line.id)
        return [log_line(line, reader()) for line in lines[max(end - PAGE, 0) : end]]
