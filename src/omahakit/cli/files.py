"""The hands in the files, folders and zips named on a command line."""

import glob
import sys
from collections.abc import Iterator, Sequence
from decimal import Decimal
from pathlib import Path

from omahakit.cli.options import expand_home
from omahakit.cli.output import one_line
from omahakit.cli.progress import progress_bar
from omahakit.errors import OmahaError
from omahakit.history.decoding import MOST_BYTES
from omahakit.history.folders import files_in
from omahakit.history.formats import Found, NotAHistory, find_hands, why_no_hands
from omahakit.history.record import Record, Unread
from omahakit.history.replay import Replay

# A hand with one of these gives a command the status 1.
FAILED = frozenset({"mismatch", "illegal", "unreadable"})


class Reading:
    """Gives each hand as it is read. A file that cannot be read is one `Unread`, at line 0."""

    def __init__(self, paths: Sequence[Path]) -> None:
        self._paths = named(paths)
        # The file that the last hand came from.
        self.file = Path()
        self.count = 0
        self._any_read = False
        self._first_fault: str | None = None
        # Why each file that was named outright is no history at all.
        self._refusals: dict[Path, str] = {}

    def __iter__(self) -> Iterator[Record | Unread]:
        files = [file for path in self._paths for file in files_in(path)]
        done, total = 0, sum(file.stat().st_size for file, _ in files)
        with progress_bar("read") as progress:
            for file, expected in files:
                size = file.stat().st_size
                for number, (hand, member, share_read) in enumerate(_read(file, expected)):
                    self.file = Path(f"{file}/{member}") if member else file
                    self._note(hand, is_first=not number)
                    progress(done + int(size * share_read), total)
                    yield hand
                done += size

    def _note(self, hand: Record | Unread, *, is_first: bool) -> None:
        self.count += 1
        if isinstance(hand, Record) or hand.status != "unreadable":
            self._any_read = True
            return
        fault = f"{self.file}: {reason_of(Replay(*hand))}"
        self._first_fault = self._first_fault or fault
        if is_first and not hand.line and self.file in self._paths:
            self._refusals[self.file] = fault

    def line(self, result: Replay) -> str:
        """How the last hand fared."""
        hand = f", hand {result.hand}" if result.hand else ""
        detail = reason_of(result) or "stacks " + " ".join(map(stack_text, result.stacks or ()))
        return one_line(f"{result.status:<10} {self.file}{hand}: {detail}")

    def report(self, result: Replay) -> None:
        """Name a hand that is left out, unless `check` will do so."""
        if self.file != next(iter(self._refusals), None):
            print(self.line(result), file=sys.stderr)

    def check(self) -> None:
        """Afterwards: refuse a named file that is no history, or input with nothing to read."""
        sys.stdout.flush()
        if self._refusals:
            first, *others = self._refusals.values()
            raise OmahaError(first + (f" (and {len(others)} more unreadable)" if others else ""))
        if self._any_read:
            return
        if self._first_fault:
            raise OmahaError(f"no hand could be read: {self._first_fault}")
        raise OmahaError(f"no hand histories in {', '.join(map(str, self._paths))}")


def reason_of(result: Replay) -> str | None:
    if result.reason and result.line:
        return f"line {result.line}: {result.reason}"
    return result.reason


def stack_text(stack: Decimal) -> str:
    return f"{stack:f}" if stack.is_finite() else "inf"


def named(paths: Sequence[Path]) -> list[Path]:
    """With patterns such as *.txt filled in, which Windows leaves to the program."""
    found: list[Path] = []
    for path in map(expand_home, paths):
        # `Path.glob` takes no absolute pattern, and matches hidden files.
        matches = [] if path.exists() else glob.glob(str(path), recursive=True)  # noqa: PTH207
        found += sorted(map(Path, matches)) or [path]
    return found


def _read(file: Path, expected: bool) -> Iterator[Found]:
    try:
        with file.open("rb") as stream:
            # A film in a folder is passed over like any other file, and not refused for its size.
            if not expected and file.stat().st_size > MOST_BYTES and why_no_hands(stream):
                return
            yield from find_hands(stream)
    except (OmahaError, OSError) as error:
        if expected or not isinstance(error, NotAHistory):
            cause = getattr(error, "strerror", None) or str(error)
            yield Found(Unread("", 0, "unreadable", cause), "", 1)
