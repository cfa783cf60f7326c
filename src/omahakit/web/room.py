"""A table in memory: the one task that changes it, its sockets, its timer and its bots."""

import asyncio
import logging
import time
from collections.abc import Callable, Collection, Sequence
from functools import partial
from random import SystemRandom

from omahakit.bots import seat
from omahakit.store import Conflict, StoreError
from omahakit.table import AnyCommand, Change, Context, LogLine, PastNeeded, Race, Refusal, Table
from omahakit.web.journal import NOT_SAVED, Journal
from omahakit.web.logs import table_label
from omahakit.web.messages import CloseCode, Ok, Refused
from omahakit.web.odds_worker import OddsWorker
from omahakit.web.outbox import Outbox
from omahakit.web.settings import ServerSettings

MAX_SOCKETS = 200
MAX_SOCKETS_PER_BROWSER = 10
BOT_SECONDS = (0.6, 1.6)
# After an automatic step or a bot's move fails, the wait before each further try.
RETRY_SECONDS = (0.25, 0.5, 1, 2, 5)
# Timers stand still while a laptop sleeps, and the table's deadlines do not.
LONGEST_WAIT_MS = 30_000

logger = logging.getLogger(__name__)

_Request = tuple[str, AnyCommand, asyncio.Future[Ok | Refused]]


def now_ms() -> int:
    return time.time_ns() // 1_000_000


class Room:
    """`table` is always what the disk holds: a change takes its place only once it is stored."""

    def __init__(
        self,
        table_id: str,
        table: Table,
        journal: Journal,
        odds: OddsWorker,
        settings: ServerSettings,
        on_close: Callable[[], object],
    ) -> None:
        self.table = table
        self.is_open = True
        self._id = table_id
        self._label = table_label(table_id)
        self._journal = journal
        self._odds = odds
        self._settings = settings
        self._on_close = on_close
        self._rng = SystemRandom()
        self._attended_since = self._empty_since = now_ms()
        self._outboxes: list[Outbox] = []
        self._seen: dict[str, int | None] = {}
        self._refresh_at: int | None = None
        self._failed_steps = 0
        self._retry_at = 0
        self._thinking: dict[str, asyncio.Task[None]] = {}
        self._race: Race | None = None
        self._reckoning: asyncio.Task[None] | None = None
        self._equities: dict[tuple[int, int], float] = {}
        self._timer: asyncio.TimerHandle | None = None
        # None asks the task to look at the time. Each socket and bot has one request here at most.
        self._inbox: asyncio.Queue[_Request | None] = asyncio.Queue()
        self._task = asyncio.create_task(self._run())

    @property
    def sockets(self) -> int:
        return len(self._outboxes)

    def join(self, outbox: Outbox) -> None:
        """Send a socket the view and the recent log, and every change from now on."""
        key = outbox.key
        own = [other for other in self._outboxes if other.key == key]
        is_member = key in self.table.members()
        # A crowd of spectators must not keep a player from their seat.
        if not is_member and self.sockets >= MAX_SOCKETS:
            outbox.close(CloseCode.TRY_LATER)
            return
        if len(own) >= MAX_SOCKETS_PER_BROWSER:
            # The oldest is the likeliest to be a dead one that a phone left behind.
            self._outboxes.remove(own[0])
            own[0].close(CloseCode.TRY_LATER)
        if not self._outboxes:
            self._attended_since = now_ms()
        self._seen[key] = None
        if is_member and not own:
            self._show(self._outboxes)
        self._outboxes.append(outbox)
        self._show([outbox], self.table.log)
        self._wake()

    def leave(self, outbox: Outbox) -> None:
        if outbox not in self._outboxes:
            return
        self._outboxes.remove(outbox)
        if not self._outboxes:
            self._empty_since = now_ms()
        self._wake()
        if any(other.key == outbox.key for other in self._outboxes):
            return
        if outbox.key in self.table.members():
            self._seen[outbox.key] = now_ms()
            self._show(self._outboxes)
        else:
            del self._seen[outbox.key]

    async def submit(self, key: str, command: AnyCommand) -> Ok | Refused:
        """Take a command in its turn. `Ok` means that it is on disk."""
        if not self.is_open:
            return _interrupted(command)
        reply: asyncio.Future[Ok | Refused] = asyncio.get_running_loop().create_future()
        self._inbox.put_nowait((key, command, reply))
        return await reply

    async def close(self) -> None:
        self._task.cancel()
        await asyncio.wait([self._task])

    async def _run(self) -> None:
        code, request = CloseCode.RESTARTING, None
        try:
            while not self._is_idle():
                self._plan()
                request = await self._inbox.get()
                if request is None:
                    await self._keep_time()
                else:
                    key, command, reply = request
                    outcome = await self._obey(key, command)
                    if not reply.cancelled():
                        reply.set_result(outcome)
        except Exception:
            # Whoever connects next gets the table as the disk has it.
            logger.exception("Table %s failed and is leaving memory", self._label)
            code = CloseCode.SERVER_ERROR
        finally:
            # The request that was being handled may still be owed its reply.
            self._inbox.put_nowait(request)
            self._shut(code)

    def _shut(self, code: CloseCode) -> None:
        self.is_open = False
        self._on_close()
        if self._timer is not None:
            self._timer.cancel()
        for task in filter(None, (*self._thinking.values(), self._reckoning)):
            task.cancel()
        while not self._inbox.empty():
            if (request := self._inbox.get_nowait()) and not request[2].done():
                request[2].set_result(_interrupted(request[1]))
        for outbox in self._outboxes:
            outbox.close(code)
        self._outboxes.clear()

    async def _obey(self, key: str, command: AnyCommand) -> Ok | Refused:
        try:
            change = await self._handle(key, command)
        except Refusal as refusal:
            return Refused(command.id, refusal.code, str(refusal), refusal.field)
        except Exception:
            logger.exception("Table %s failed at %s", self._label, type(command).__name__)
            return Refused(command.id, "error", "The server failed at that, so it was not done.")
        if not await self._commit(change, key):
            return Refused(command.id, "not_saved", NOT_SAVED)
        return Ok(command.id, change.token, change.amendment)

    async def _handle(self, key: str, command: AnyCommand) -> Change:
        past: list[Table] = []
        while True:
            try:
                return self.table.handle(key, command, self._context(), past)
            except PastNeeded as needed:
                then = await self._journal.restore(self._id, needed.length)
                assert then is not None and then.length == needed.length
                past.append(then)

    async def _keep_time(self) -> None:
        context = self._context()
        if self._refresh_at is not None and self._refresh_at <= context.now:
            self._refresh_at = None
            self._show(self._outboxes)
        due = self.table.due(context)
        if due is None or max(due, self._retry_at) > context.now:
            return
        try:
            change = self.table.tick(context)
        except Exception:
            if not self._failed_steps:
                logger.exception("Table %s failed at an automatic step", self._label)
            change = None
        if change is None or not await self._commit(change, None):
            self._retry_at = now_ms() + int(1000 * _retry_seconds(self._failed_steps))
            self._failed_steps += 1

    async def _commit(self, change: Change, sender: str | None) -> bool:
        """Store, then tell. False if it could not be stored, and nothing has changed."""
        try:
            await self._journal.record(self._id, change, now_ms())
        except Conflict:
            # A commit that reported failure reached the disk after all.
            raise
        except StoreError:
            return False
        self.table = change.table
        self._failed_steps = self._retry_at = 0
        audience = self._outboxes
        if change.private:
            audience = [outbox for outbox in audience if outbox.key == sender]
        self._show(audience, change.lines)
        return True

    def _show(self, outboxes: Collection[Outbox], lines: Sequence[LogLine] = ()) -> None:
        if outboxes:
            views = self.table.views({outbox.key for outbox in outboxes}, self._context())
            for outbox in outboxes:
                outbox.show(views[outbox.key], lines)

    def _plan(self) -> None:
        """Set the timer for whatever comes next, and start any bot or equities that are due."""
        context = self._context()
        # A refresh that came due while the task was busy is still owed.
        if self._refresh_at is None or self._refresh_at > context.now:
            refresh_at = self.table.refresh_at(context)
            self._refresh_at = refresh_at if refresh_at and refresh_at > context.now else None
        times = [context.now + LONGEST_WAIT_MS]
        if self._refresh_at is not None:
            times.append(self._refresh_at)
        if (due := self.table.due(context)) is not None:
            times.append(max(due, self._retry_at))
        if not self._outboxes:
            times.append(self._idle_at())
        if self._timer is not None:
            self._timer.cancel()
        wait = max(0, min(times) - context.now) / 1000
        self._timer = asyncio.get_running_loop().call_later(wait, self._wake)
        for key in self.table.waiting_bots(context):
            if key not in self._thinking:
                self._thinking[key] = asyncio.create_task(self._play_bot(key))
        if (race := self.table.race(context)) != self._race:
            if self._reckoning is not None:
                self._reckoning.cancel()
            self._race = race
            self._reckoning = asyncio.create_task(self._reckon(race)) if race else None

    async def _reckon(self, race: Race) -> None:
        """The hand goes on meanwhile, showing the last street's figures."""
        try:
            self._equities = await self._odds.run_for_table(race.equities)
        except Exception:
            logger.exception("Table %s has no equities for an all-in", self._label)
            self._equities = {}
        self._show(self._outboxes)

    async def _play_bot(self, key: str) -> None:
        await asyncio.sleep(self._rng.uniform(*BOT_SECONDS) * self._settings.pace)
        failures = 0
        while not await self._try_bot(key, report=not failures):
            await asyncio.sleep(_retry_seconds(failures))
            failures += 1
        del self._thinking[key]
        self._wake()

    async def _try_bot(self, key: str, *, report: bool) -> bool:
        """Whether the bot has moved, or no longer needs to."""
        try:
            context = self._context()
            if key not in self.table.waiting_bots(context):
                return True
            view = self.table.views([key], context)[key]
            think = partial(seat.respond, self.table, key, view, self._rng)
            # The others need no compiled odds, so a first game starts at once.
            is_strong = self.table.bot_level(key) == "strong"
            command = await (self._odds.run_for_table if is_strong else asyncio.to_thread)(think)
        except Exception:
            if report:
                logger.exception("A bot at table %s failed", self._label)
            return False
        reply = await self.submit(key, command)
        if report and isinstance(reply, Refused) and reply.code not in ("stale", "not_saved"):
            logger.warning("A bot at table %s was refused: %s", self._label, reply.code)
        return isinstance(reply, Ok)

    def _wake(self) -> None:
        self._inbox.put_nowait(None)

    def _idle_at(self) -> int:
        return self._empty_since + int(1000 * self._settings.idle_seconds)

    def _is_idle(self) -> bool:
        return not self._outboxes and self._inbox.empty() and now_ms() >= self._idle_at()

    def _context(self) -> Context:
        return Context(
            now_ms(),
            self._rng,
            self._seen,
            self._attended_since,
            self._settings.pace,
            self._equities,
            self._odds.is_loaded,
        )


def _retry_seconds(failures: int) -> float:
    return RETRY_SECONDS[min(failures, len(RETRY_SECONDS) - 1)]


def _interrupted(command: AnyCommand) -> Refused:
    return Refused(command.id, "error", "The table is being reloaded. See whether that was done.")
