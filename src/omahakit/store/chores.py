"""Clean-ups that may fail for now, on a full disk or beside a backup, and must not be forgotten."""

import logging
import threading
from collections.abc import Callable

from omahakit.store.errors import Damaged, StoreError

RETRY_SECONDS = 1

Chore = Callable[[], None]

logger = logging.getLogger(__name__)


class Chores:
    def __init__(self) -> None:
        self._waiting: list[Chore] = []
        self._lock = threading.Lock()
        self._closed = threading.Event()
        self._thread: threading.Thread | None = None

    def do(self, chore: Chore) -> None:
        """Do it now, or else as soon as it can be done."""
        if error := _attempt(chore):
            logger.warning("A clean-up is put off: %s", error)
            with self._lock:
                self._waiting.append(chore)
                if self._thread is None:
                    self._thread = threading.Thread(target=self._retry, name="chores", daemon=True)
                    self._thread.start()

    def close(self) -> None:
        """What is still undone is found again at the next start."""
        self._closed.set()
        if self._thread is not None:
            self._thread.join()

    def _retry(self) -> None:
        while not self._closed.wait(RETRY_SECONDS):
            # One failure a turn, since the rest would most likely fail for the same cause.
            while self._waiting and not _attempt(self._waiting[0]):
                del self._waiting[0]


def _attempt(chore: Chore) -> StoreError | None:
    """The failure, if it is one that may pass."""
    try:
        chore()
    except Damaged:
        # The database has logged it.
        return None
    except StoreError as error:
        return error
    return None
