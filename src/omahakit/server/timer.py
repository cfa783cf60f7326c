"""Waking a room at a time of day, and the waits between tries of what failed."""

import asyncio
from collections.abc import Callable

# Timers stand still while a laptop sleeps, and the table's deadlines do not.
LONGEST_WAIT_MS = 30_000
RETRY_SECONDS = (0.25, 0.5, 1, 2, 5)


def retry_seconds(failures: int) -> float:
    return RETRY_SECONDS[min(failures, len(RETRY_SECONDS) - 1)]


class Timer:
    """Rings no later than asked, and may ring sooner."""

    def __init__(self, ring: Callable[[], None]) -> None:
        self._ring = ring
        self._handle: asyncio.TimerHandle | None = None
        self._at = 0

    def ring_by(self, at: int, now: int) -> None:
        at = min(at, now + LONGEST_WAIT_MS)
        # Each action puts the deadline off, and one early ring costs less than many new timers.
        if self._handle is None or at < self._at or self._at < now:
            self.stop()
            self._at = at
            self._handle = asyncio.get_running_loop().call_later(max(0, at - now) / 1000, self._due)

    def stop(self) -> None:
        if self._handle is not None:
            self._handle.cancel()
            self._handle = None

    def _due(self) -> None:
        self._handle = None
        self._ring()
