"""`omaha convert`"""

import os
import shutil
import sys
from collections.abc import Iterable, Iterator
from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Exit, Option

from omahakit.cli.options import Histories, expand_home
from omahakit.cli.output import counted, say
from omahakit.errors import OmahaError

if TYPE_CHECKING:
    from omahakit.history.record import Record, Unread
    from omahakit.history.replay import Replay


def convert(
    paths: Histories,
    to: Annotated[str, Option(metavar="phh|pokerstars|ohh", help="The format to write.")],
    output: Annotated[
        Path | None,
        Option("--output", "-o", metavar="FILE", help="Write here, and not to standard output."),
    ] = None,
) -> None:
    """Write hand histories as PHH, PokerStars text or Open Hand History."""
    from omahakit.cli.files import Reading, named
    from omahakit.history.convert import converted

    reading = Reading(paths)
    # For each hand left out, whether that is a failure.
    failures: list[bool] = []

    def left_out(result: "Replay", failed: bool) -> None:
        failures.append(failed)
        reading.report(result)

    hands = _with_cautions(reading) if to.lower() == "pokerstars" else reading
    texts = converted(hands, to.lower(), left_out)
    if output is None or str(output) == "-":
        for text in texts:
            # Histories are UTF-8 whatever the terminal is.
            sys.stdout.buffer.write(text.encode())
    else:
        _refuse_to_replace_input(expand_home(output), named(paths))
        _save(texts, expand_home(output))
    reading.check()
    if failures:
        written = reading.count - len(failures)
        print(f"{written:,} of {counted(reading.count, 'hand')} written", file=sys.stderr)
    if any(failures):
        raise Exit(1)


def _with_cautions(hands: Iterable["Record | Unread"]) -> Iterator["Record | Unread"]:
    """Afterwards, say once each thing that a tracker will get wrong."""
    from omahakit.history.pokerstars_text.writer import cautions
    from omahakit.history.record import Record

    found: set[str] = set()
    for hand in hands:
        found.update(cautions(hand) if isinstance(hand, Record) else ())
        yield hand
    for caution in sorted(found):
        say(caution)


def _refuse_to_replace_input(output: Path, paths: list[Path]) -> None:
    """No format keeps all of another, nor any broken hand, so an input is never written over."""
    if not output.is_file():
        return
    for path in paths:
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
