"""A club's games in memory, where members sit under their own names, and in their turn."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple, Self

import msgspec
from msgspec.structs import replace

from omahakit.club import Club
from omahakit.club.core.draft import by_name
from omahakit.club.core.waiting import require_turn
from omahakit.club.model.people import Member
from omahakit.director.commands import Register
from omahakit.director.model.state import Person
from omahakit.refusal import Refusal
from omahakit.server import messages
from omahakit.server.actor import Surroundings
from omahakit.server.clock import now_ms
from omahakit.server.club.clubs import Clubs, line_in
from omahakit.server.messages import Ok, Refused
from omahakit.server.room import Room
from omahakit.server.tournament import Lobby
from omahakit.store.streams import club_of
from omahakit.table import Table, events
from omahakit.table.model import state as at_table
from omahakit.table.model.commands import Chat, ClaimPlayer, Command, SeatLink, Sit
from omahakit.table.model.typed_text import fold
from omahakit.text import say


class TakePlace(Command, tag="take_place", kw_only=True):
    """Be whoever this member is here already: by a banker's entry, or on a phone since lost."""

    seq: int = 0
    # Even from a device that was let in later than this one.
    insist: bool = False


_take_place = msgspec.json.Decoder(TakePlace)


def _or_take_place(read: Any, data: str | bytes) -> Any:
    if isinstance(read, Refused) and isinstance(
        own := messages.read_with(_take_place, data), TakePlace
    ):
        return own
    return read


def _refuse_seat_link(command: Command) -> None:
    """It would let one member play a place whose result goes into another's balance."""
    if isinstance(command, SeatLink):
        raise Refusal(say("club.no_seat_links"), "not_allowed")


class _Guest(NamedTuple):
    club: Club
    member: Member
    # What they are called at this game.
    name: str
    # The number there that their browser is to be given.
    takes: int | None


async def _sender(clubs: Clubs, game_id: str, key: str) -> tuple[Club, Member]:
    # Not from its owner, which may be a server that is down, while this game waits.
    club = await clubs.stored(club_of(game_id))
    if (member := club.member_on(line_in(key))) is None:
        raise Refusal(say("club.members_only"), "not_allowed")
    return club, member


async def _find(
    clubs: Clubs,
    game_id: str,
    key: str,
    people: Mapping[int, at_table.Member | Person],
    matters: Callable[[int], bool],
    *,
    insist: bool,
) -> _Guest:
    """`matters` says who has a seat or is the host, and so must not be left with no browser."""
    club, member = await _sender(clubs, game_id, key)
    state = club.state
    known = state.games[game_id].attendees if game_id in state.games else {}

    def is_own(person: at_table.Member | Person) -> bool:
        if person.id in known:
            return state.person(known[person.id].member) == member.id
        # The club has yet to hear of them, or a banker entered them before they joined it.
        return not person.bot and fold(person.name) == fold(member.name)

    own = filter(is_own, people.values())
    place = max(own, key=lambda each: (matters(each.id), each.key == key), default=None)
    if place is None:
        return _Guest(club, member, member.name, None)
    is_busy = any(each.key == key and matters(each.id) for each in people.values())
    may_take = insist or place.key is None or line_in(place.key) < line_in(key)
    takes = may_take and place.key != key and not is_busy
    return _Guest(club, member, place.name, place.id if takes else None)


class ClubRoom(Room):
    def __init__(
        self,
        clubs: Clubs,
        table_id: str,
        table: Table,
        around: Surroundings,
        on_close: Callable[[], object],
    ) -> None:
        super().__init__(table_id, table, around, on_close)
        self._clubs = clubs

    @staticmethod
    def read(data: str | bytes) -> Any:
        return _or_take_place(Room.read(data), data)

    async def _obey(self, key: str, command: Command) -> Ok:
        _refuse_seat_link(command)
        if isinstance(command, ClaimPlayer):
            await self._require_own(key, command.player)
        if isinstance(command, Chat) and key not in self.table.members():
            command = replace(command, name=(await _sender(self._clubs, self._id, key))[1].name)
        if not isinstance(command, Sit | TakePlace):
            return await super()._obey(key, command)
        state, insist = self.table.state, isinstance(command, Sit) or command.insist
        guest = await _find(
            self._clubs,
            self._id,
            key,
            state.members,
            lambda player: player == state.host or state.game.is_seated(player),
            insist=insist,
        )
        if guest.takes:
            # As by a host's link, which shows no cards that were dealt before it.
            moved = events.SeatMoved(guest.takes, key, self.table.form.kind == "online")
            await self._commit(self.table.obey([moved], self.context()), key)
        if isinstance(command, TakePlace) or state.game.is_seated(guest.takes or 0):
            return Ok(command.id)
        if guest.club.state.running.get(self._id):
            club = await self._clubs.current(club_of(self._id))
            require_turn(club.state, self._id, guest.member.id, now_ms())
        return await super()._obey(key, replace(command, name=guest.name))

    async def _require_own(self, key: str, player: int) -> None:
        """What a player loses goes into the balance of the member of that name."""
        club, member = await _sender(self._clubs, self._id, key)
        if (person := self.table.state.members.get(player)) is None:
            return
        state = club.state
        known = state.games[self._id].attendees if self._id in state.games else {}
        named = by_name(state).get(fold(person.name))
        holder = state.members[state.person(known[player].member)] if player in known else named
        if holder and holder.devices and holder.id != member.id:
            raise Refusal(say("club.name_has_a_device", name=holder.name), "not_allowed")


class ClubLobby(Lobby):
    _clubs: Clubs

    @classmethod
    async def load_in(
        cls, clubs: Clubs, around: Surroundings, stream: str, on_close: Callable[[], None]
    ) -> Self:
        lobby = await cls.load(around, stream, on_close)
        lobby._clubs = clubs
        return lobby

    def read(self, data: str | bytes) -> Any:
        return _or_take_place(super().read(data), data)

    async def _obey(self, key: str, command: Command) -> Ok:
        _refuse_seat_link(command)
        if not isinstance(command, Register | TakePlace):
            return await super()._obey(key, command)
        state, insist = self.director.state, isinstance(command, Register) or command.insist
        guest = await _find(
            self._clubs,
            self._id,
            key,
            state.people,
            lambda player: player == state.host or player in state.entrants,
            insist=insist,
        )
        if guest.takes:
            async with self._turns.of_the_director():
                moved = self.director.hand_to(guest.takes, key, self._tables(), self._context())
                await self._commit(moved, key)
                self._due = 0
        if isinstance(command, TakePlace) or guest.takes in state.entrants:
            return Ok(command.id)
        return await super()._obey(key, replace(command, name=guest.name))
