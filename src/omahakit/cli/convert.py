"""`omaha convert`"""

import os
import shutil
import sys
from collections.abc import Iterable, Iterator
from itertools import chain
from pathlib import Path
from typing import Annotated

from typer import Argument, Exit, Option

from omahakit.cli.files import hands_in
from omahakit.errors import OmahaError
from omahakit.history.convert import converted
from omahakit.history.record import Record, Unread
from omahakit.history.replay import Replay


def convert(
    paths: Annotated[
        list[Path], Argument(metavar="FILE...", help="Histories. A folder stands for its files.")
    ],
    to: Annotated[str, Option(metavar="phh|pokerstars", help="The format to write.")],
    output: Annotated[
        Path | None,
        Option("--output", "-o", metavar="FILE", help="Write here, and not to standard output."),
    ] = None,
) -> None:
    """Write hand histories as PHH or PokerStars text."""
    progress = _Progress()
    texts = converted(progress.hands(paths), to.lower(), progress.left_out)
    if output is None or str(output) == "-":
        for text in texts:
            # Histories are UTF-8 whatever the terminal is.
            sys.stdout.buffer.write(text.encode())
    else:
        _refuse_to_replace_input(output.expanduser(), paths)
        _save(texts, output.expanduser())
    sys.stdout.flush()
    if bad_files := [str(file) for file, read in progress.files.items() if not read]:
        more = f" (and {len(bad_files) - 1} more files)" if len(bad_files) > 1 else ""
        raise OmahaError(f"nothing could be read from {bad_files[0]}{more}")
    if progress.lost:
        print(
            f"{progress.count - progress.lost} of {progress.count} hands written", file=sys.stderr
        )
    if progress.failed:
        raise Exit(1)


class _Progress:
    """Knows the file being read, so as to name it for a hand that is left out."""

    def __init__(self) -> None:
        self.file = Path()
        # Whether each file has given anything but unreadable hands.
        self.files: dict[Path, bool] = {}
        self.count = self.lost = 0
        self.failed = False

    def hands(self, paths: list[Path]) -> Iterator[Record | Unread]:
        for self.file, hand in hands_in(paths):
            read = isinstance(hand, Record) or hand.status != "unreadable"
            self.files[self.file] = self.files.get(self.file, False) or read
            self.count += 1
            yield hand

    def left_out(self, result: Replay, failed: bool) -> None:
        self.lost += 1
        self.failed |= failed
        hand = f", hand {result.hand}" if result.hand else ""
        line = f"line {result.line}: " if result.line else ""
        text = f"{result.status:<10} {self.file}{hand}: {line}{result.reason}"
        # A file's own text must not break the line or steer the terminal.
        print("".join(char if char.isprintable() else " " for char in text), file=sys.stderr)


def _refuse_to_replace_input(output: Path, paths: list[Path]) -> None:
    """No format keeps all of another, nor any broken hand, so an input is never written over."""
    if not output.is_file():
        return
    for path in map(Path.expanduser, paths):
        files = path.rglob("*") if path.is_dir() else [path]
        if any(file.is_file() and file.samefile(output) for file in files):
            raise OmahaError(f"{output} is among the files to read: choose another --output")


def _save(texts: Iterator[str], output: Path) -> None:
    """An older file stays as it is until the new one is whole, and for good if that is empty."""
    if output.is_dir():
        raise OmahaError(f"{output} is a folder: --output names a file")
    if not output.parent.is_dir():
        raise OmahaError(f"{output.parent}: no such folder")
    if (first := next(texts, None)) is None:
        return
    if output.suffix.lower() == ".phhs" and first.startswith("variant"):
        first = "[1]\n" + first
    if output.exists() and not output.is_file():
        _write(chain([first], texts), output)
        return
    target = output.resolve()
    draft = target.with_name(f".{os.getpid()}.omaha-convert")
    try:
        _write(chain([first], texts), draft)
        if target.exists():
            shutil.copymode(target, draft)
        draft.replace(target)
    except OSError as error:
        raise OmahaError(f"{output}: {error.strerror or error}") from None
    finally:
        draft.unlink(missing_ok=True)


def _write(texts: Iterable[str], file: Path) -> None:
    with file.open("w", encoding="utf-8", newline="") as stream:
        stream.writelines(texts)
