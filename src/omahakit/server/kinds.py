"""The kinds of stream. Another needs a `Stream`, a mark for its ids, and a line in `KINDS`."""

from collections.abc import Awaitable, Callable
from typing import Self

from omahakit.server import tournament
from omahakit.server.actor import Surroundings
from omahakit.server.club.clubs import Clubs
from omahakit.server.club.games import ClubLobby, ClubRoom
from omahakit.server.club.secretary import Secretary
from omahakit.server.ids import mark_of
from omahakit.server.journal import NoSuchTable
from omahakit.server.room import Room
from omahakit.server.streams import Census, Place, Stream
from omahakit.store.streams import CLUB_MARK, club_of


class LoneTable:
    def __init__(self, table_id: str, room: Room) -> None:
        self._id, self._room = table_id, room

    @classmethod
    async def load(cls, around: Surroundings, table_id: str, on_close: Callable[[], None]) -> Self:
        table = await around.journal.restore(table_id)
        return cls(table_id, Room(table_id, table, around, on_close))

    def place(self, log_id: str) -> Place:
        if log_id != self._id:
            raise NoSuchTable
        return self._room

    def census(self) -> Census:
        return Census(1, self._room.sockets)

    async def close(self) -> None:
        await self._room.close()


# By the mark that their ids begin with. A club and its games also need the clubs.
KINDS: dict[str, Callable[[Surroundings, str, Callable[[], None]], Awaitable[Stream]]] = {
    "": LoneTable.load,
    tournament.MARK: tournament.Lobby.load,
}


async def load(
    around: Surroundings, clubs: Clubs, stream: str, on_close: Callable[[], None]
) -> Stream:
    if mark_of(stream) == CLUB_MARK:
        return await Secretary.load(clubs.mail, around, stream, on_close)
    if club_of(stream) and mark_of(stream) == tournament.MARK:
        return await ClubLobby.load_in(clubs, around, stream, on_close)
    if club_of(stream):
        table = await around.journal.restore(stream)
        return LoneTable(stream, ClubRoom(clubs, stream, table, around, on_close))
    if (kind := KINDS.get(mark_of(stream))) is None:
        raise NoSuchTable
    return await kind(around, stream, on_close)
