"""From files, folders and zips to the store: which are histories, and which are new or grown."""

import io
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from os import PathLike
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from omahakit.collection.answers import LeftOut
from omahakit.collection.played import Written, has_payouts
from omahakit.collection.spelling import storable
from omahakit.errors import OmahaError
from omahakit.history.archives import is_zip, members
from omahakit.history.decoding import MOST_BYTES, read_bytes
from omahakit.history.folders import files_in
from omahakit.history.formats import NotAHistory, find_hands, why_no_hands
from omahakit.store.collections.files import PART_BYTES, Arrival, Files, Version, digest_of
from omahakit.text import say, worded

# Each time that a file is found to have grown counts as one.
MOST_FILES = 2_000_000
_MOST_NAME_LETTERS = 255
_BYTES_TO_TELL = 1 << 18
# Of the files with one name, a new one may have grown from one of the latest.
_NAMESAKES = 8

# A file, a folder or a zip; or a name and what such a file holds.
Source = str | PathLike[str] | tuple[str, bytes | str | PathLike[str]]


class OverQuota(OmahaError):
    """The files need more room than was allowed. Those before them are kept."""


class Taken(NamedTuple):
    # How often each of the store's files was met.
    files: Counter[int]
    refused: list[LeftOut]


class _File(NamedTuple):
    name: str
    content: bytes | Path
    # Whether it is meant to be a history, and so is not passed over in silence.
    expected: bool

    @property
    def size(self) -> int:
        try:
            return (
                self.content.stat().st_size if isinstance(self.content, Path) else len(self.content)
            )
        except OSError:
            return 0


class _Waiting:
    """Small files are stored many to a commit."""

    def __init__(self) -> None:
        self.clear()

    def clear(self) -> None:
        self.arrivals: dict[str, Arrival] = {}
        self.names: set[str] = set()
        self.size = 0

    def add(self, arrival: Arrival) -> None:
        self.arrivals[arrival.digest] = arrival
        self.names.add(_last_name(arrival.name))
        self.size += len(arrival.content)


class Intake:
    def __init__(self, files: Files) -> None:
        self._files = files
        self._count = self._removed = 0
        self._by_digest: dict[str, int] = {}
        self._by_name: dict[str, dict[int, Version]] = {}

    def take(
        self,
        sources: Sequence[Source],
        progress: Callable[[float], None],
        room: int | None = None,
        expected: bool = True,
    ) -> Taken:
        """Store what is new, in at most `room` bytes."""
        files = [file for source in sources for file in _listed(source, expected)]
        if (removed := len(self._files.removed())) != self._removed:
            self._count, self._removed, self._by_digest, self._by_name = 0, removed, {}, {}
        self._learn(self._files.versions(self._count))
        taken, digests = Taken(Counter(), []), Counter[str]()
        waiting = _Waiting()
        done, total = 0, sum(file.size for file in files) + 1
        for file in files:
            for name, content in _histories(file, taken.refused):
                progress(min(done / total, 1))
                digests[digest := digest_of(content)] += 1
                if digest in self._by_digest or digest in waiting.arrivals:
                    continue
                # One that waits may be what this one has grown from.
                if _last_name(name) in waiting.names:
                    self._store(waiting)
                old = self._grown_from(name, content)
                if (
                    room is not None
                    and (room := room - len(content) + (old.size if old else 0)) < 0
                ):
                    self._store(waiting)
                    raise OverQuota(say("file.no_room", name=name))
                waiting.add(Arrival(name, content, digest, old))
                if waiting.size >= PART_BYTES:
                    self._store(waiting)
            done += file.size
        self._store(waiting)
        for digest, count in digests.items():
            taken.files[self._by_digest[digest]] += count
        return taken

    def _store(self, waiting: _Waiting) -> None:
        if self._count + len(waiting.arrivals) > MOST_FILES:
            raise OmahaError(say("file.too_many", most=MOST_FILES))
        if waiting.arrivals:
            self._files.add(list(waiting.arrivals.values()))
            self._learn(self._files.versions(self._count))
            waiting.clear()

    def _learn(self, versions: Sequence[Version]) -> None:
        for each in versions:
            self._count = each.version
            if not each.size:
                continue
            self._by_digest.setdefault(each.digest, each.file)
            namesakes = self._by_name.setdefault(_last_name(each.name), {})
            namesakes.pop(each.file, None)
            namesakes[each.file] = each
            if len(namesakes) > _NAMESAKES:
                del namesakes[next(iter(namesakes))]

    def _grown_from(self, name: str, content: bytes) -> Version | None:
        for old in self._by_name.get(_last_name(name), {}).values():
            if old.size < len(content) and digest_of(memoryview(content)[: old.size]) == old.digest:
                return old
        return None


def _last_name(name: str) -> str:
    return PurePosixPath(name).name


def _listed(source: Source, expected: bool) -> list[_File]:
    if isinstance(source, tuple):
        name, content = source
        if isinstance(content, Written):
            return [_File(name, content, expected)]
        held = Path(content) if isinstance(content, PathLike) else read_bytes(content)
        return [_File(name, held, expected)]
    path = Path(source)
    above = path.parent if path.name else path
    return [
        _File(file.relative_to(above).as_posix(), file, meant and expected)
        for file, meant in files_in(path)
    ]


def _histories(file: _File, refused: list[LeftOut]) -> Iterator[tuple[str, bytes]]:
    """A zip's files are kept apart, so that one hand can be had without the whole of it."""

    def refuse(name: str, error: Exception) -> None:
        cause = getattr(error, "strerror", None) or worded(getattr(error, "message", str(error)))
        refused.append(LeftOut(_kept_name(name), 0, "", "unreadable", cause))

    try:
        if not is_zip(stream := io.BytesIO(content := _content(file))):
            _check(content)
            yield _kept_name(file.name), content
            return
        any_history = False
        for name, member in members(stream):
            try:
                if is_zip(member):
                    raise OmahaError(say("file.zip_in_zip"))
                _check(content := member.read())
            except NotAHistory:
                continue
            except OmahaError as error:
                refuse(f"{file.name}/{name}", error)
            else:
                yield _kept_name(f"{file.name}/{name}"), content
            any_history = True
        if not any_history:
            raise NotAHistory(say("file.zip_no_history"))
    except (OmahaError, OSError) as error:
        if file.expected or not isinstance(error, NotAHistory):
            refuse(file.name, error)


def _content(file: _File) -> bytes:
    if isinstance(file.content, bytes):
        return file.content
    with file.content.open("rb") as stream:
        # A film in a folder is passed over like any other file, and not refused for its size.
        if file.size > MOST_BYTES and (reason := why_no_hands(stream)):
            raise NotAHistory(reason)
        return read_bytes(stream)


def _check(content: bytes) -> None:
    if has_payouts(content) and not isinstance(content, Written):
        raise OmahaError(say("kept_file.claims_payouts"))
    if reason := why_no_hands(io.BytesIO(content)):
        # Raises `NotAHistory` if that is the cause.
        find_hands(content[:_BYTES_TO_TELL])
        raise OmahaError(reason)


def _kept_name(name: str) -> str:
    return storable(name)[-_MOST_NAME_LETTERS:]
