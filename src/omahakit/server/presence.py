"""Who is connected to a table, and when the others were last seen."""

from collections.abc import Container

from omahakit.server.clock import now_ms
from omahakit.server.messages import CloseCode
from omahakit.server.outbox import Outbox

MAX_SOCKETS = 200
MAX_SOCKETS_PER_BROWSER = 10


class Presence:
    def __init__(self, most_sockets: int = MAX_SOCKETS) -> None:
        self._most_sockets = most_sockets
        self.outboxes: list[Outbox] = []
        # As `Context` has them.
        self.seen: dict[str, int | None] = {}
        self.attended_since = self.empty_since = now_ms()

    def of(self, key: str | None) -> list[Outbox]:
        return [outbox for outbox in self.outboxes if outbox.key == key]

    def admit(self, outbox: Outbox, members: Container[str]) -> bool:
        """False if there is no room, and the socket has been closed."""
        # A crowd of spectators must not keep a player from their seat.
        if outbox.key not in members and len(self.outboxes) >= self._most_sockets:
            outbox.close(CloseCode.TRY_LATER)
            return False
        if len(own := self.of(outbox.key)) >= MAX_SOCKETS_PER_BROWSER:
            # The oldest is the likeliest to be a dead one that a phone left behind.
            self.outboxes.remove(own[0])
            own[0].close(CloseCode.TRY_LATER)
        if not self.outboxes:
            self.attended_since = now_ms()
        self.seen[outbox.key] = None
        self.outboxes.append(outbox)
        return True

    def release(self, outbox: Outbox, members: Container[str]) -> bool:
        """Whether a member has gone with it, which the others can see."""
        if outbox not in self.outboxes:
            return False
        self.outboxes.remove(outbox)
        if not self.outboxes:
            self.empty_since = now_ms()
        if self.of(outbox.key):
            return False
        if outbox.key in members:
            self.seen[outbox.key] = now_ms()
            return True
        del self.seen[outbox.key]
        return False

    def flush(self) -> None:
        for outbox in self.outboxes:
            outbox.flush()

    def close(self, code: CloseCode) -> None:
        for outbox in self.outboxes:
            outbox.close(code)
        self.outboxes.clear()
