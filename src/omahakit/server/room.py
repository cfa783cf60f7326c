"""A table in memory, with its sockets, bots and clock."""

from collections.abc import Callable, Sequence
from functools import partial
from random import SystemRandom

from omahakit.bots.seat import Contest
from omahakit.server import messages
from omahakit.server.actor import Actor, Surroundings
from omahakit.server.bot_runner import BotRunner
from omahakit.server.checkers import Checkers, SeedFrom
from omahakit.server.clock import now_ms
from omahakit.server.equity_runner import EquityRunner
from omahakit.server.messages import CloseCode, Ok
from omahakit.server.outbox import Outbox, by_language
from omahakit.server.presence import Presence
from omahakit.server.timer import LONGEST_WAIT_MS
from omahakit.table import Change, Context, PastNeeded, Table
from omahakit.table.formats.tournament.entrants import field_of
from omahakit.table.model.commands import Command
from omahakit.table.model.lines import Line

_rng = SystemRandom()


class Room(Actor):
    read = staticmethod(messages.read)

    def __init__(
        self, table_id: str, table: Table, around: Surroundings, on_close: Callable[[], object]
    ) -> None:
        super().__init__(table_id, around, Presence(), on_close)
        self.table = table
        self._bots = BotRunner(self, table_id, around.jobs, around.own_bots)
        self._race = EquityRunner(self.label, around.jobs, self._show_everyone)
        self._checkers = Checkers(table_id)
        self._refresh_at: int | None = None

    def join(self, outbox: Outbox) -> None:
        """Send a socket the view and the recent log, and every change from now on."""
        members = self.table.members()
        if not self._presence.admit(outbox, members):
            return
        if outbox.key in members and self._presence.of(outbox.key) == [outbox]:
            self._show([other for other in self._presence.outboxes if other is not outbox])
        self._show([outbox], self.table.lines)
        self.wake()

    def leave(self, outbox: Outbox) -> None:
        self._checkers.release(outbox)
        if self._presence.release(outbox, self.table.members()):
            self._show_everyone()
        self.wake()

    def context(self) -> Context:
        return Context(
            now_ms(),
            _rng,
            self._presence.seen,
            self._presence.attended_since,
            self._around.pace,
            self._race.equities,
            self._around.jobs.odds_ready,
            self._checkers.offers,
        )

    def contest(self) -> Contest:
        return Contest.of(field_of(self.table.state.game)) if self.table.has_prizes else Contest()

    def _shut(self, code: CloseCode) -> None:
        self._bots.stop()
        self._race.follow(None)
        super()._shut(code)

    async def _obey(self, key: str, command: Command) -> Ok:
        if isinstance(command, SeedFrom):
            self._checkers.hear(command.outbox, command.offer, self.table)
            return Ok(command.id)
        change = await self._handle(key, command)
        await self._commit(change, key)
        return Ok(command.id, change.token, change.amendment)

    async def _handle(self, key: str, command: Command) -> Change:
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
        if self._retry_at <= context.now and (change := self.table.tick(context)):
            await self._commit(change, None)

    async def _commit(self, change: Change, sender: str | None) -> None:
        await self._around.journal.record({self._id: change})
        self._stored(partial(self._take, change, sender))

    def _take(self, change: Change, sender: str | None) -> None:
        before, self.table = self.table, change.table
        if not change.only_bets:
            self._checkers.follow(before, self.table)
            self._bots.follow(self.table)
            if change.private:
                # A seal may come with no view to carry it.
                self._loop.call_soon(self._presence.flush)
        audience = self._presence.of(sender) if change.private else self._presence.outboxes
        self._show(audience, change.lines)

    def _show(self, outboxes: Sequence[Outbox], lines: Sequence[Line] = ()) -> None:
        if outboxes:
            context = self.context()
            for language, readers in by_language(outboxes).items():
                views = self.table.views_json({each.key for each in readers}, context, language)
                written = messages.write_lines(lines, language)
                for outbox in readers:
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
        self._ring_by(at, context.now)
        self._bots.start(agenda.bots)
        self._race.follow(agenda.race)
