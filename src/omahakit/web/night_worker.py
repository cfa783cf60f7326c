"""Tables' nights, worked out off the event loop. Asking again reads only the new events."""

import asyncio
from concurrent.futures import ThreadPoolExecutor

from omahakit.store import Store
from omahakit.table.night.tally import Night, Tally
from omahakit.table.table import decode_event

KEPT_TABLES = 64
EVENTS_AT_ONCE = 2000


class Nights:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._tallies: dict[str, Tally] = {}
        # One thread: no tally is touched by two, and no crowd here takes the threads that commit.
        self._worker = ThreadPoolExecutor(1, "nights")

    async def of(self, table_id: str) -> Night:
        """The night of a table that exists."""
        tally = self._tallies.pop(table_id, Tally())
        self._tallies[table_id] = tally
        if len(self._tallies) > KEPT_TABLES:
            del self._tallies[next(iter(self._tallies))]
        loop, night = asyncio.get_running_loop(), None
        try:
            # A batch at a time, so that a long log takes turns with other tables.
            while night is None:
                night = await loop.run_in_executor(self._worker, self._read_on, table_id, tally)
        except Exception:
            # It may have stopped halfway through an event.
            self._tallies.pop(table_id, None)
            raise
        return night

    def close(self) -> None:
        self._worker.shutdown(cancel_futures=True)

    def _read_on(self, table_id: str, tally: Tally) -> Night | None:
        events = self._store.events(table_id, after=tally.length, limit=EVENTS_AT_ONCE)
        tally.add(map(decode_event, events))
        return tally.night() if len(events) < EVENTS_AT_ONCE else None
