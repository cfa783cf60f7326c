"""What both kinds of database do about a read or write that fails."""

import logging
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager

from omahakit.store.errors import Damaged

READING, WRITING = "cannot read the database", "cannot write to the database"

logger = logging.getLogger(__name__)


class Watched:
    """`explained` turns the database's own errors into a `StoreError`. Damage is logged once."""

    def __init__(
        self, place: object, explained: Callable[[str], AbstractContextManager[None]]
    ) -> None:
        self.is_damaged = False
        self._place, self._explained = place, explained

    @contextmanager
    def _watched(self, failure: str) -> Iterator[None]:
        try:
            with self._explained(failure):
                yield
        except Damaged as error:
            if not self.is_damaged:
                self.is_damaged = True
                logger.error("%s is damaged, so restore a backup: %s", self._place, error)
            raise
