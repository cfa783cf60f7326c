"""All that the registry and the relay know of a stream in memory, whatever its kind."""

from collections.abc import Awaitable, Callable
from typing import Any, NamedTuple, Protocol

from omahakit.server.messages import Ok, Ping, Refused
from omahakit.server.outbox import Outbox

Answer = Callable[[Ok | Refused], None]


class Census(NamedTuple):
    tables: int
    sockets: int


class Place(Protocol):
    """Where a socket goes: one for each of a stream's logs. Nothing here waits."""

    def read(self, data: str | bytes) -> Any | Ping | Refused:
        """A client's message as a command, which has an `id`, or else the refusal to send."""

    def join(self, outbox: Outbox) -> None:
        """Fill `outbox` with views until it leaves or is closed."""

    def leave(self, outbox: Outbox) -> None: ...

    def submit(self, key: str, command: Any, answer: Answer) -> None:
        """Take a command in its turn, and call `answer` once. `Ok` means that it is on disk."""


class Stream(Protocol):
    def place(self, log_id: str) -> Place:
        """Raises `NoSuchTable`."""

    def census(self) -> Census: ...

    async def close(self) -> None:
        """Answer every command, close every socket with `RESTARTING`, and write no more."""


# Given a stream's id, and what to call if it closes by itself: when idle, or after a fault.
Load = Callable[[str, Callable[[], None]], Awaitable[Stream]]
