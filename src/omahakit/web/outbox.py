"""What one socket has yet to send. Filling it never waits, and it never grows without bound."""

import asyncio
from collections import deque
from collections.abc import Sequence

from omahakit.table.view.shapes import LogLine, View
from omahakit.web.messages import CloseCode, Reply, Update

MAX_LINES = 500
MAX_REPLIES = 16


class Outbox:
    """A client that falls behind skips to the latest view; it still gets the log and replies."""

    def __init__(self, key: str) -> None:
        self.key = key
        self.closed: asyncio.Future[CloseCode] = asyncio.get_running_loop().create_future()
        self._view: View | None = None
        self._lines: list[LogLine] = []
        self._replies: deque[Reply] = deque()
        self._filled = asyncio.Event()
        self._room_for_replies = asyncio.Semaphore(MAX_REPLIES)

    def show(self, view: View, lines: Sequence[LogLine]) -> None:
        if self._view is not None and len(self._lines) + len(lines) > MAX_LINES:
            # Too far behind to catch up. It gets the recent log when it connects again.
            self.close(CloseCode.TRY_LATER)
            return
        self._view = view
        self._lines += lines
        self._filled.set()

    async def reply(self, reply: Reply) -> None:
        """Waits while earlier replies are unread, which holds up this client alone."""
        await self._room_for_replies.acquire()
        self._replies.append(reply)
        self._filled.set()

    def close(self, code: CloseCode) -> None:
        if not self.closed.done():
            self.closed.set_result(code)

    async def take(self) -> Update | Reply:
        """The next message. Views go first, so a command's effect arrives before its "ok"."""
        while self._view is None and not self._replies:
            self._filled.clear()
            await self._filled.wait()
        if self._view is not None:
            update = Update(self._view, self._lines)
            self._view, self._lines = None, []
            return update
        self._room_for_replies.release()
        return self._replies.popleft()
