"""The chances of all-in hands. The hand goes on meanwhile, showing the last street's figures."""

import asyncio
import logging
from collections.abc import Callable

from omahakit.server.jobs import Jobs, Task
from omahakit.table import Race

Equities = dict[tuple[int, int], float]

logger = logging.getLogger(__name__)


class EquityRunner:
    def __init__(self, label: str, jobs: Jobs, on_change: Callable[[], None]) -> None:
        self.equities: Equities = {}
        self._label = label
        self._jobs = jobs
        self._on_change = on_change
        self._race: Race | None = None
        self._reckoning: asyncio.Task[None] | None = None

    def follow(self, race: Race | None) -> None:
        if race != self._race:
            if self._reckoning is not None:
                self._reckoning.cancel()
            self._race = race
            self._reckoning = asyncio.create_task(self._reckon(race)) if race else None

    async def _reckon(self, race: Race) -> None:
        try:
            self.equities = await self._jobs.for_table(self._label, _equities, race)
        except Exception:
            logger.exception("Table %s has no equities for an all-in", self._label)
            self.equities = {}
        self._on_change()


def _equities(_: Task, race: Race) -> Equities:
    return race.equities()
