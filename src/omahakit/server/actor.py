"""The one task that changes a log: it takes commands in order, and keeps the time."""

import asyncio
import logging
from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Callable, Mapping
from contextvars import Context
from dataclasses import dataclass

from omahakit.refusal import Refusal
from omahakit.server.clock import now_ms
from omahakit.server.jobs import Jobs
from omahakit.server.journal import NOT_SAVED, Journal
from omahakit.server.logs import table_label
from omahakit.server.messages import CloseCode, Ok, Refused, interrupted, refused
from omahakit.server.presence import Presence
from omahakit.server.streams import Answer
from omahakit.server.timer import Timer, retry_seconds
from omahakit.store import Conflict, InDoubt, LeaseLost, StoreError
from omahakit.table.model.commands import Command
from omahakit.text import Language, read_in, reader, say

# With the language of its sender, in which it is read and answered.
Request = tuple[str, Command, Answer, Language]

# After these the disk may hold more than memory does, so the stream must be loaded again.
UNSURE = (Conflict, InDoubt, LeaseLost, ExceptionGroup)

logger = logging.getLogger(__name__)


@dataclass(frozen=True)
class Surroundings:
    """What a server gives each of its streams."""

    journal: Journal
    jobs: Jobs
    pace: float
    # How long one that nobody is connected to stays in memory.
    idle_seconds: float
    # The operator's bots, as module:Class, by the level that they play.
    own_bots: Mapping[str, str]


class Actor(ABC):
    """What it holds is always what the disk does: a change counts only once it is stored."""

    def __init__(
        self, log_id: str, around: Surroundings, presence: Presence, on_close: Callable[[], object]
    ) -> None:
        self.label = table_label(log_id)
        self._id, self._around, self._presence, self._on_close = log_id, around, presence, on_close
        self._is_open = True
        self._timer = Timer(self.wake)
        self._failed_steps = self._retry_at = 0
        # None asks the task to look at the time. Each socket and bot has one request here at most.
        self._inbox: deque[Request | None] = deque()
        self._loop = asyncio.get_running_loop()
        self._asleep: asyncio.Future[None] | None = None
        # Not in the language of whoever happened to come first.
        self._task = asyncio.create_task(self._run(), context=Context())

    @property
    def sockets(self) -> int:
        return len(self._presence.outboxes)

    def submit(self, key: str, command: Command, answer: Answer) -> None:
        """Take a command in its turn, and call `answer` once. `Ok` means that it is on disk."""
        if self._is_open:
            self._post((key, command, answer, reader()))
        else:
            answer(interrupted(command.id))

    def wake(self) -> None:
        # The first in the inbox may have had its look already.
        if len(self._inbox) < 2 or self._inbox[-1] is not None:
            self._post(None)

    async def close(self) -> None:
        self._task.cancel()
        await asyncio.wait([self._task])
        if self._is_open:
            # It was cancelled before it had begun.
            self._shut(CloseCode.RESTARTING)

    @abstractmethod
    async def _obey(self, key: str, command: Command) -> Ok:
        """Handle, store and tell. Raises `Refusal` or `StoreError`."""

    @abstractmethod
    async def _keep_time(self) -> None:
        """Do the same for whatever is due."""

    @abstractmethod
    def _plan(self) -> None:
        """Set the timer for whatever comes next."""

    def _is_wanted(self) -> bool:
        return bool(self._presence.outboxes) or now_ms() < self._idle_at()

    def _ring_by(self, at: int, now: int) -> None:
        """Or sooner, to leave memory."""
        if not self._presence.outboxes and (now < self._idle_at() or not self._is_wanted()):
            at = min(at, self._idle_at())
        self._timer.ring_by(at, now)

    def _idle_at(self) -> int:
        return self._presence.empty_since + int(1000 * self._around.idle_seconds)

    def _post(self, request: Request | None) -> None:
        self._inbox.append(request)
        if self._asleep is not None and not self._asleep.done():
            self._asleep.set_result(None)

    async def _run(self) -> None:
        code = CloseCode.RESTARTING
        try:
            while self._inbox or self._is_wanted():
                self._plan()
                if self._inbox:
                    # One table's backlog must not keep the loop from the others.
                    await asyncio.sleep(0)
                else:
                    self._asleep = self._loop.create_future()
                    await self._asleep
                # It stays in the inbox while it is owed a reply.
                if (request := self._inbox[0]) is None:
                    await self._step()
                else:
                    key, command, answer, language = request
                    with read_in(language):
                        answer(await self._reply_to(key, command))
                self._inbox.popleft()
        except (InDoubt, LeaseLost) as error:
            logger.warning("Table %s is leaving memory, since the server %s", self.label, error)
        except Exception:
            # Whoever connects next gets the table as the disk has it.
            logger.exception("Table %s failed and is leaving memory", self.label)
            code = CloseCode.SERVER_ERROR
        finally:
            self._shut(code)

    async def _reply_to(self, key: str, command: Command) -> Ok | Refused:
        try:
            return await self._obey(key, command)
        except Refusal as refusal:
            return refused(command.id, refusal.code, refusal.message, refusal.field)
        except UNSURE:
            raise
        except StoreError:
            return refused(command.id, "not_saved", NOT_SAVED)
        except Exception:
            logger.exception("Table %s failed at %s", self.label, type(command).__name__)
            return refused(command.id, "error", say("server.not_done"))

    async def _step(self) -> None:
        try:
            await self._keep_time()
        except UNSURE:
            raise
        except Exception as error:
            if not (self._failed_steps or isinstance(error, StoreError)):
                logger.exception("Table %s failed at an automatic step", self.label)
            self._retry_at = now_ms() + int(1000 * retry_seconds(self._failed_steps))
            self._failed_steps += 1

    def _stored(self, tell: Callable[[], None]) -> None:
        """Take up and tell a change that is on disk, which no failure may now be said to undo."""
        self._failed_steps = self._retry_at = 0
        try:
            tell()
        except Exception as error:
            raise ExceptionGroup("after a commit", [error]) from None

    def _shut(self, code: CloseCode) -> None:
        self._is_open = False
        self._on_close()
        self._timer.stop()
        for _, command, answer, language in filter(None, self._inbox):
            with read_in(language):
                answer(interrupted(command.id))
        self._presence.flush()
        self._presence.close(code)
