"""Rebuilding a table's state from its stored events."""

from collections.abc import Iterable

from omahakit.table.model import events as e
from omahakit.table.model.apply import apply
from omahakit.table.model.state import Game, State


class Follower:
    """Follows a table's log from its opening, any number of events at a time."""

    def __init__(self, state: State | None = None) -> None:
        self._state = state

    @property
    def length(self) -> int:
        return self._state.length if self._state else 0

    @property
    def state(self) -> State:
        if self._state is None:
            raise ValueError("a table's log must begin with its opening")
        return self._state

    def add(self, events: Iterable[e.Event]) -> None:
        for event in events:
            if isinstance(event, e.Opened):
                self._state = State(Game(event.settings))
            self._take(event)

    def _take(self, event: e.Event) -> None:
        apply(self.state, event)
