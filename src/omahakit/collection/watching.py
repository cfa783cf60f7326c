"""Following folders and files as a site writes hands to them."""

import logging
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from watchfiles import watch

from omahakit.collection.answers import Imported
from omahakit.collection.served import ServedCollection
from omahakit.errors import OmahaError
from omahakit.history.folders import files_in
from omahakit.store.errors import Conflict, InDoubt, Unreachable

# A network drive tells of no changes, so the files are also looked at this often.
_LOOK_MS = 5_000
_SETTLE_MS = 200

logger = logging.getLogger(__name__)

_Seen = dict[Path, tuple[str, int, int]]


def follow(
    collection: ServedCollection,
    paths: Sequence[Path],
    first: Imported,
    watching: Callable[[], None],
) -> Iterator[Imported]:
    """What is new since the `first` import, each time that there is something. It never ends.

    A hand that stops short is no news, since the rest may be on its way.
    """
    told = set(first.faults)
    # Empty at first: a hand may have been written since that import read its file.
    seen: _Seen = {}
    changes = watch(
        *(path if path.is_dir() else path.parent for path in paths),
        watch_filter=None,
        debounce=5 * _SETTLE_MS,
        step=_SETTLE_MS,
        rust_timeout=_LOOK_MS,
        yield_on_timeout=True,
        recursive=any(path.is_dir() for path in paths),
        ignore_permission_denied=True,
    )
    watching()
    for _ in changes:
        now = _look(paths)
        changed = [(state[0], file) for file, state in now.items() if seen.get(file) != state]
        if not changed:
            continue
        try:
            imported = collection.add(*changed, only_histories=False)
        except (Conflict, InDoubt, Unreachable) as error:
            logger.warning("The new hands will be tried again: %s", error)
            continue
        seen = now
        faults = [f for f in imported.faults if f not in told and f.status != "unfinished"]
        told.update(faults)
        if imported.added or faults:
            left_out = dict(Counter(fault.status for fault in faults))
            yield replace(imported, left_out=left_out, faults=faults)


def _look(paths: Sequence[Path]) -> _Seen:
    """Each file's name in the collection, its size and when it changed."""
    found: _Seen = {}
    for path in paths:
        # A site may remove a file at any moment.
        with suppress(OmahaError):
            for file, _ in files_in(path):
                with suppress(OSError):
                    state = file.stat()
                    name = file.relative_to(path.parent).as_posix()
                    found[file] = (name, state.st_size, state.st_mtime_ns)
    return found
