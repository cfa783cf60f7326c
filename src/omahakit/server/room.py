"""A table in memory, and the one task that changes it."""

import asyncio
import logging
from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from random import SystemRandom

from omahakit.server import messages
from omahakit.server.bot_runner import BotRunner
from omahakit.server.clock import now_ms
from omahakit.server.equity_runner import EquityRunner
from omahakit.server.jobs import Jobs
from omahakit.server.journal import NOT_SAVED, Journal
from omahakit.server.logs import table_label
from omahakit.server.messages import CloseCode, Ok, Refused, interrupted
from omahakit.server.outbox import Outbox
from omahakit.server.presence import Presence
from omahakit.server.streams import Answer
from omahakit.server.timer import LONGEST_WAIT_MS, Timer, retry_seconds
from omahakit.store import Conflict, InDoubt, LeaseLost, StoreError
from omahakit.table import AnyCommand, Change, Context, LogLine, PastNeeded, Refusal, Table

logger = logging.getLogger(__name__)
_rng = SystemRandom()


@dataclass(frozen=True)
class Surroundings:
    """What a server gives each of its rooms."""

    journal: Journal
    jobs: Jobs
    pace: float
    # How long a table that nobody is connected to stays in memory.
    idle_seconds: float


class Room:
    """`table` is always what the disk holds: a change takes its place only once it is stored."""

    read = staticmethod(messages.read)

    def __init__(
        self, table_id: str, table: Table, around: Surroundings, on_close: Callable[[], object]
    ) -> None:
        self.table = table
        self.label = table_label(table_id)
        self._id = table_id
        self._around = around
        self._on_close = on_close
        self._is_open = True
        self._presence = Presence()
        self._timer = Timer(self.wake)
        self._bots = BotRunner(self, around.jobs)
        self._race = EquityRunner(self.label, around.jobs, self._show_everyone)
        self._refresh_at: int | None = None
        self._failed_steps = self._retry_at = 0
        # None asks the task to look at the time. Each socket and bot has one request here at most.
        self._inbox: deque[tuple[str, AnyCommand, Answer] | None] = deque()
        self._loop = asyncio.get_running_loop()
        self._asleep: asyncio.Future[None] | None = None
        self._task = asyncio.create_task(self._run())

    @property
    def sockets(self) -> int:
        return len(self._presence.outboxes)

    def join(self, outbox: Outbox) -> None:
        """Send a socket the view and the recent log, and every change from now on."""
        members = self.table.members()
        if not self._presence.admit(outbox, members):
            return
        if outbox.key in members and self._presence.of(outbox.key) == [outbox]:
            self._show([other for other in self._presence.outboxes if other is not outbox])
        self._show([outbox], self.table.log)
        self.wake()

    def leave(self, outbox: Outbox) -> None:
        if self._presence.release(outbox, self.table.members()):
            self._show_everyone()
        self.wake()

    def submit(self, key: str, command: AnyCommand, answer: Answer) -> None:
        """Take a command in its turn, and call `answer` once. `Ok` means that it is on disk."""
        if self._is_open:
            self._post((key, command, answer))
        else:
            answer(interrupted(command.id))

    def wake(self) -> None:
        self._post(None)

    async def close(self) -> None:
        self._task.cancel()
        await asyncio.wait([self._task])

    def context(self) -> Context:
        return Context(
            now_ms(),
            _rng,
            self._presence.seen,
            self._presence.attended_since,
            self._around.pace,
            self._race.equities,
            self._around.jobs.odds_ready,
        )

    def _post(self, request: tuple[str, AnyCommand, Answer] | None) -> None:
        self._inbox.append(request)
        if self._asleep is not None and not self._asleep.done():
            self._asleep.set_result(None)

    async def _run(self) -> None:
        code = CloseCode.RESTARTING
        try:
            while self._inbox or self._presence.outboxes or now_ms() < self._idle_at():
                self._plan()
                if self._inbox:
                    # One table's backlog must not keep the loop from the others.
                    await asyncio.sleep(0)
                else:
                    self._asleep = self._loop.create_future()
                    await self._asleep
                # It stays in the inbox while it is owed a reply.
                if (request := self._inbox[0]) is None:
                    await self._keep_time()
                else:
                    key, command, answer = request
                    answer(await self._obey(key, command))
                self._inbox.popleft()
        except (InDoubt, LeaseLost) as error:
            logger.warning("Table %s is leaving memory, since the server %s", self.label, error)
        except Exception:
            # Whoever connects next gets the table as the disk has it.
            logger.exception("Table %s failed and is leaving memory", self.label)
            code = CloseCode.SERVER_ERROR
        finally:
            self._shut(code)

    def _shut(self, code: CloseCode) -> None:
        self._is_open = False
        self._on_close()
        self._timer.stop()
        self._bots.stop()
        self._race.follow(None)
        for _, command, answer in filter(None, self._inbox):
            answer(interrupted(command.id))
        self._presence.flush()
        self._presence.close(code)

    async def _obey(self, key: str, command: AnyCommand) -> Ok | Refused:
        try:
            change = await self._handle(key, command)
        except Refusal as refusal:
            return Refused(command.id, refusal.code, str(refusal), refusal.field)
        except Exception:
            logger.exception("Table %s failed at %s", self.label, type(command).__name__)
            return Refused(command.id, "error", "The server failed at that, so it was not done.")
        if not await self._commit(change, key):
            return Refused(command.id, "not_saved", NOT_SAVED)
        return Ok(command.id, change.token, change.amendment)

    async def _handle(self, key: str, command: AnyCommand) -> Change:
        past: list[Table] = []
        while True:
            try:
                return self.table.handle(key, command, self.context(), past)
            except PastNeeded as needed:
                then = await self._around.journal.restore(self._id, needed.length)
                assert then.length == needed.length
                past.append(then)

    async def _keep_time(self) -> None:
        context = self.context()
        if self._refresh_at is not None and self._refresh_at <= context.now:
            self._refresh_at = None
            self._show_everyone()
        due = self.table.due(context)
        if due is None or max(due, self._retry_at) > context.now:
            return
        try:
            change = self.table.tick(context)
        except Exception:
            if not self._failed_steps:
                logger.exception("Table %s failed at an automatic step", self.label)
            change = None
        if change is None or not await self._commit(change, None):
            self._retry_at = now_ms() + int(1000 * retry_seconds(self._failed_steps))
            self._failed_steps += 1

    async def _commit(self, change: Change, sender: str | None) -> bool:
        """Store, then tell. False if it could not be stored, and nothing has changed."""
        try:
            await self._around.journal.record({self._id: change})
        except (Conflict, InDoubt, LeaseLost):
            # The disk may hold more than `table` does, so it must be loaded again.
            raise
        except StoreError:
            return False
        self.table = change.table
        self._failed_steps = self._retry_at = 0
        audience = self._presence.of(sender) if change.private else self._presence.outboxes
        self._show(audience, change.lines)
        return True

    def _show(self, outboxes: Sequence[Outbox], lines: Sequence[LogLine] = ()) -> None:
        if outboxes:
            views = self.table.views_json({outbox.key for outbox in outboxes}, self.context())
            written = [messages.write(line) for line in lines]
            for outbox in outboxes:
                outbox.add_view(views[outbox.key], written)
            # Then the sender's view and reply leave in one packet, and the tables that shared a
            # commit all write together, which is cheaper than by turns with building views.
            self._loop.call_soon(self._presence.flush)

    def _show_everyone(self) -> None:
        self._show(self._presence.outboxes)

    def _plan(self) -> None:
        """Set the timer for whatever comes next, and start any bot or equities that are due."""
        context = self.context()
        agenda = self.table.agenda(context)
        # A refresh that came due while the task was busy is still owed.
        if self._refresh_at is None or self._refresh_at > context.now:
            self._refresh_at = agenda.refresh_at
        at = self._refresh_at or context.now + LONGEST_WAIT_MS
        if agenda.due is not None:
            at = min(at, max(agenda.due, self._retry_at))
        if not self._presence.outboxes:
            at = min(at, self._idle_at())
        self._timer.ring_by(at, context.now)
        self._bots.start(agenda.bots)
        self._race.follow(agenda.race)

    def _idle_at(self) -> int:
        return self._presence.empty_since + int(1000 * self._around.idle_seconds)
