"""A consistent copy of the database, taken without stopping the server."""

import shutil
import tempfile
from contextlib import suppress
from datetime import datetime
from pathlib import Path

from filelock import FileLock

from omahakit.store.errors import StoreError
from omahakit.store.sqlite.copying import copy_database
from omahakit.store.sqlite.opening import DATABASE_NAME

# In plain sight, since a backup that is killed cannot remove it.
_UNFINISHED = "omahakit-unfinished-backup-"
_DRAFT, _LOCK = "draft", "lock"


def back_up(folder: Path, destination: Path) -> Path:
    """Copy the database to a new file, or into a folder under a dated name, and return its path.

    The copy gets its name only once it is whole and checked.
    """
    source = folder / DATABASE_NAME
    if not source.is_file():
        raise StoreError(f"there is no database in {folder}: name the server's folder with --data")
    if destination.is_dir():
        destination /= f"omahakit-{datetime.now():%Y%m%d-%H%M%S}.db"
    if destination.exists():
        raise StoreError(f"{destination} already exists, and a backup replaces nothing")
    if not destination.parent.is_dir():
        raise StoreError(f"there is no folder {destination.parent}")
    _remove_abandoned(destination.parent)
    with tempfile.TemporaryDirectory(dir=destination.parent, prefix=_UNFINISHED) as name:
        scratch = Path(name)
        with FileLock(scratch / _LOCK):
            copy_database(source, scratch / _DRAFT)
            (scratch / _DRAFT).rename(destination)
    return destination


def _remove_abandoned(folder: Path) -> None:
    for draft in list(folder.glob(f"{_UNFINISHED}*/{_DRAFT}")):
        # One that is still running holds its lock, and another user's is not ours to remove.
        with suppress(OSError):
            FileLock(draft.with_name(_LOCK)).acquire(timeout=0).lock.release()
            shutil.rmtree(draft.parent)
