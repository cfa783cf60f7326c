"""The hands in the files and folders named on a command line."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from omahakit.cli.progress import progress_bar
from omahakit.errors import OmahaError
from omahakit.history.formats import NotAHistory, read_hands
from omahakit.history.record import Record, Unread

# In a folder, other files that hold no history are passed over.
_SUFFIXES = (".phh", ".phhs")


def hands_in(paths: Sequence[Path]) -> Iterator[tuple[Path, Record | Unread]]:
    """Each hand as it is read. A file that cannot be read is one `Unread`, at line 0."""
    files = [file for path in paths for file in _files(path.expanduser())]
    found, done = False, 0
    total = sum(file.stat().st_size for file, _ in files)
    with progress_bar("read") as progress:
        for file, named in files:
            for hand, offset in _read(file, named):
                found = True
                progress(done + offset, total)
                yield file, hand
            done += file.stat().st_size
    if not found:
        raise OmahaError(f"no hand histories in {', '.join(map(str, paths))}")


def _files(path: Path) -> list[tuple[Path, bool]]:
    """Each file, and whether it is meant to be a history."""
    if not path.is_dir():
        if not path.exists():
            raise OmahaError(f"{path}: no such file or folder")
        return [(path, True)]
    return [
        (file, file.suffix.lower() in _SUFFIXES)
        for file in sorted(path.rglob("*"))
        if file.is_file() and not any(part[0] == "." for part in file.relative_to(path).parts)
    ]


def _read(file: Path, named: bool) -> Iterator[tuple[Record | Unread, int]]:
    try:
        with file.open("rb") as stream:
            seekable = stream.seekable()
            for hand in read_hands(stream):
                yield hand, stream.tell() if seekable else 0
    except (OmahaError, OSError) as error:
        if named or not isinstance(error, NotAHistory):
            yield Unread("", 0, "unreadable", getattr(error, "strerror", None) or str(error)), 0
