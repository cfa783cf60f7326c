"""What one socket has yet to send. Filling it never waits, and it never grows without bound."""

import asyncio
from collections.abc import Callable, Sequence
from typing import Protocol

from omahakit.server import messages
from omahakit.server.messages import CloseCode, Reply
from omahakit.server.tenure import Tenure
from omahakit.text import ENGLISH, Language

MAX_LINES = 500
MAX_NEWS = 200


class Wire(Protocol):
    """The way to one client."""

    on_ready: Callable[[], None] | None
    on_lost: Callable[[], None] | None

    def offer(self, texts: Sequence[bytes]) -> bool:
        """Send these messages at once, or none. After none, call `on_ready` when ready."""


class Outbox:
    """A client that falls behind skips to the latest view; it still gets the log and replies."""

    __slots__ = (
        "_answered",
        "_lines",
        "_news",
        "_owed",
        "_reply",
        "_tenure",
        "_view",
        "_wire",
        "closed",
        "key",
        "language",
    )

    def __init__(self, key: str, wire: Wire, tenure: Tenure, language: Language = ENGLISH) -> None:
        self.key, self.language = key, language
        # Its result is None if the client left.
        self.closed: asyncio.Future[CloseCode | None] = asyncio.get_running_loop().create_future()
        self._wire, self._tenure = wire, tenure
        self._view: bytes | None = None
        self._lines: Sequence[bytes] = ()
        self._news: list[bytes] = []
        self._reply: Reply | None = None
        self._owed = False
        self._answered: asyncio.Future[None] | None = None

    def add_view(self, view: bytes, lines: Sequence[bytes]) -> None:
        """Both in JSON. They go with the next `flush`."""
        if self._view is None:
            self._view, self._lines = view, lines
        elif len(self._lines) + len(lines) <= MAX_LINES:
            self._view, self._lines = view, [*self._lines, *lines]
        else:
            # Too far behind to catch up. It gets the recent log when it connects again.
            self.close(CloseCode.TRY_LATER)

    def add_news(self, news: bytes) -> None:
        """Of the deal, in JSON. None is skipped, and it goes ahead of the view that needs it."""
        if len(self._news) < MAX_NEWS:
            self._news.append(news)
        else:
            self.close(CloseCode.TRY_LATER)

    async def owe_reply(self) -> None:
        """Call for each message read. It waits until the last one's reply has gone."""
        if self._owed:
            self._answered = asyncio.get_running_loop().create_future()
            await self._answered
        self._owed = True

    def reply(self, reply: Reply) -> None:
        """It goes with the next `flush`, which is soon."""
        self._reply = reply
        self.closed.get_loop().call_soon(self.flush)

    def flush(self) -> None:
        """The view goes first, so a command's effect arrives before its "ok"."""
        if self._view is None and self._reply is None and not self._news:
            return
        if not self._tenure.holds:
            # Another server may have played on, so none of this can be trusted to be current.
            self.close(CloseCode.RESTARTING)
        texts = self._news.copy()
        if self._view is not None:
            texts.append(messages.write_update(self._view, self._lines))
        if self._reply is not None:
            texts.append(messages.write(self._reply))
        if self.closed.done() or not self._wire.offer(texts):
            return
        self._view, self._lines = None, ()
        self._news.clear()
        if self._reply is not None:
            self._reply, self._owed = None, False
            if self._answered is not None and not self._answered.done():
                self._answered.set_result(None)

    def close(self, code: CloseCode | None = None) -> None:
        if not self.closed.done():
            self.closed.set_result(code)


def by_language(outboxes: Sequence[Outbox]) -> dict[Language, list[Outbox]]:
    """Those that can share the words of a view."""
    readers: dict[Language, list[Outbox]] = {}
    for outbox in outboxes:
        readers.setdefault(outbox.language, []).append(outbox)
    return readers
