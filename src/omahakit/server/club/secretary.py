"""The one task that changes a club. It takes in its games' reports before anything else."""

import asyncio
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from random import SystemRandom
from typing import Self

import msgspec

from omahakit.club import Club, ClubChange, commands
from omahakit.club.core.games import GameReport
from omahakit.club.model.games import Sheet
from omahakit.server import messages
from omahakit.server.actor import Actor, Surroundings
from omahakit.server.clock import now_ms
from omahakit.server.journal import NoSuchTable
from omahakit.server.messages import CloseCode, Ok, Refused
from omahakit.server.outbox import Outbox
from omahakit.server.presence import Presence
from omahakit.server.streams import Census, Place
from omahakit.server.timer import LONGEST_WAIT_MS
from omahakit.store.clubs import ClubMail, StoredReport
from omahakit.table import Context
from omahakit.table.model.commands import Command

REPORTS_AT_ONCE = 200

_rng = SystemRandom()
_sheets = msgspec.json.Decoder(Sheet)


class CatchUp(commands.Command, tag="catch_up"):
    """Only take in the reports."""


_Message = commands.AnyCommand | CatchUp
_decoder: msgspec.json.Decoder[_Message] = msgspec.json.Decoder(_Message)


class Secretary(Actor):
    def __init__(
        self,
        club_id: str,
        club: Club,
        mail: ClubMail,
        around: Surroundings,
        on_close: Callable[[], None],
    ) -> None:
        super().__init__(club_id, around, Presence(), on_close)
        self._club, self._mail = club, mail

    @classmethod
    async def load(
        cls, mail: ClubMail, around: Surroundings, club_id: str, on_close: Callable[[], None]
    ) -> Self:
        club = await around.journal.restore_log(club_id, Club.restore)
        return cls(club_id, club, mail, around, on_close)

    def place(self, log_id: str) -> Place:
        if log_id != self._id:
            raise NoSuchTable
        return self

    def census(self) -> Census:
        return Census(0, 0)

    def read(self, data: str | bytes) -> _Message | Refused:
        return messages.read_with(_decoder, data)

    def join(self, outbox: Outbox) -> None:
        """A club is asked by its routes alone."""
        outbox.close(CloseCode.NO_SUCH_TABLE)

    def leave(self, outbox: Outbox) -> None:
        pass

    async def _obey(self, key: str, command: Command) -> Ok:
        assert isinstance(command, commands.Command)
        self._presence.empty_since = now_ms()
        await self._take_reports()
        if isinstance(command, CatchUp):
            return Ok(command.id)
        change = await asyncio.to_thread(self._club.handle, key, command, _context())
        await self._commit(change)
        return Ok(command.id, change.token)

    async def _take_reports(self) -> None:
        """After a crash between the two commits the reports come again, and change nothing."""
        while stored := await asyncio.to_thread(self._mail.reports, self._id, REPORTS_AT_ONCE):
            await self._commit(await asyncio.to_thread(self._club.take, _read(stored), _context()))
            await asyncio.to_thread(self._mail.discard, stored)
            if len(stored) < REPORTS_AT_ONCE:
                break

    async def _commit(self, change: ClubChange) -> None:
        await self._around.journal.record({self._id: change})
        self._stored(partial(setattr, self, "_club", change.result))

    async def _keep_time(self) -> None:
        pass

    def _plan(self) -> None:
        now = now_ms()
        self._ring_by(now + LONGEST_WAIT_MS, now)


def _context() -> Context:
    return Context(now_ms(), _rng)


def _read(stored: Sequence[StoredReport]) -> Iterator[GameReport]:
    """Of a game's sheets only the last matters, and the first after its start, which dates it."""
    last = {each.game: each for each in sorted(stored, key=lambda x: x.length) if each.sheet}
    started: set[str] = set()
    for each in stored:
        sheet = _sheets.decode(each.sheet) if each.sheet else None
        begins = sheet is not None and sheet.heading.started and each.game not in started
        if begins:
            started.add(each.game)
        if begins or sheet is None or each is last[each.game]:
            yield GameReport(each.game, each.length, each.at, sheet)
