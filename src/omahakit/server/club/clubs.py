"""Any server's way to the clubs. It reads copies that follow their logs, and asks the owner."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from time import monotonic
from typing import NamedTuple
from weakref import WeakValueDictionary

import msgspec
from cachetools import LRUCache

from omahakit.club import Club, commands
from omahakit.errors import OmahaError
from omahakit.server.club.secretary import CatchUp
from omahakit.server.journal import Journal, NoSuchTable, read_table, require_known
from omahakit.server.messages import Ok, Refused
from omahakit.store import StoreError, Unreachable
from omahakit.store.clubs import ClubMail
from omahakit.store.streams import is_club
from omahakit.text import say

# The copies are bounded by the lengths of their logs, all together.
KEPT_EVENTS = 200_000
# How soon a socket on one server closes, when its device was dropped on another.
WATCH_SECONDS = 1.0

Ask = Callable[[str, str, bytes], Awaitable[Ok | Refused]]


class NoSuchClub(NoSuchTable):
    def __init__(self) -> None:
        OmahaError.__init__(self, say("server.no_club"))


class _Copy(NamedTuple):
    club: Club
    has_reports: bool
    read_at: float


def seat_key(club_id: str, line: int) -> str:
    """Stands for a browser's key at a club's games. No hash of a secret looks like it."""
    return f"{club_id} {line}"


def line_in(key: str) -> int:
    return int(key.rpartition(" ")[2])


class Clubs:
    def __init__(self, mail: ClubMail, journal: Journal, ask: Ask) -> None:
        self.mail, self._journal, self._ask = mail, journal, ask
        self._copies: LRUCache[str, _Copy] = LRUCache(
            KEPT_EVENTS, lambda copy: min(copy.club.length, KEPT_EVENTS // 2)
        )
        self._changes: WeakValueDictionary[str, asyncio.Event] = WeakValueDictionary()

    async def stored(self, club_id: str) -> Club:
        """Enough to say who is a member. Raises `NoSuchClub`."""
        return (await self._read(club_id)).club

    async def current(self, club_id: str) -> Club:
        """With all that its games have stored."""
        copy = await self._read(club_id)
        if not copy.has_reports:
            return copy.club
        if isinstance(await self.ask(club_id, "", CatchUp()), Refused):
            raise Unreachable(say("store.club_behind"))
        return await self.stored(club_id)

    async def ask(self, club_id: str, key: str, command: commands.Command) -> Ok | Refused:
        if not is_club(club_id):
            raise NoSuchClub
        try:
            reply = await self._ask(club_id, key, msgspec.json.encode(command))
        except NoSuchTable:
            raise NoSuchClub from None
        if isinstance(reply, Ok) and (change := self._changes.pop(club_id, None)):
            self._age(club_id)
            change.set()
        return reply

    async def seat_key_of(self, club_id: str, key: str) -> str | None:
        """None for anyone but a member."""
        line = (await self.stored(club_id)).line_of(key)
        return None if line is None else seat_key(club_id, line)

    async def until_shut_out(self, club_id: str, key: str, seat: str) -> None:
        """Returns once this browser no longer goes by `seat`."""
        while True:
            change = self._changes.setdefault(club_id, asyncio.Event())
            # A club's sockets share one reading, and a database that is away closes none of them.
            with suppress(StoreError):
                copy = self._copies.get(club_id)
                if copy is None or copy.read_at < monotonic() - WATCH_SECONDS / 2:
                    copy = await self._read(club_id)
                if copy.club.line_of(key) != line_in(seat):
                    return
            with suppress(TimeoutError):
                await asyncio.wait_for(change.wait(), WATCH_SECONDS / 2)

    def _age(self, club_id: str) -> None:
        if copy := self._copies.get(club_id):
            self._copies[club_id] = copy._replace(read_at=0)

    async def _read(self, club_id: str) -> _Copy:
        if not is_club(club_id):
            raise NoSuchClub
        began, known = monotonic(), self._copies.get(club_id)
        try:
            club = known.club if known else await self._journal.restore_log(club_id, Club.restore)
            copy = await read_table(club_id, partial(self._read_on, club_id, club, began))
        except NoSuchTable:
            self._copies.pop(club_id, None)
            raise NoSuchClub from None
        known = self._copies.get(club_id)
        if known is None or known.club.length <= copy.club.length:
            self._copies[club_id] = copy
        return copy

    def _read_on(self, club_id: str, club: Club, began: float) -> _Copy:
        if (news := self.mail.news(club_id, club.length)) is None:
            raise NoSuchTable
        require_known(news.version)
        return _Copy(club.after(news.events), news.has_reports, began)
