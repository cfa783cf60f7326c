"""A club as a value. A command gives a new one and the events that lead to it, or a refusal."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

import msgspec

from omahakit.club import commands as c
from omahakit.club.core import (
    cash_books,
    devices,
    games,
    ledger,
    members,
    nights,
    planning,
    terms,
    waiting,
)
from omahakit.club.core.draft import Draft
from omahakit.club.figures.books import Books
from omahakit.club.model import events as e
from omahakit.club.model.apply import apply
from omahakit.club.model.people import Member
from omahakit.club.model.state import State, Terms
from omahakit.refusal import Refusal
from omahakit.table import Context, Listing
from omahakit.table.model.lines import Line
from omahakit.text import say

SNAPSHOT_EVENTS = 500

_STATES = msgspec.json.Decoder(State)
_LISTED = (e.TermsSet, e.DeviceAdded, e.DeviceDropped, e.Renamed, e.Removed, e.Merged)
_HANDLERS = {
    kind: handler
    for subject in (cash_books, devices, ledger, members, nights, planning, terms, waiting)
    for kind, handler in subject.HANDLERS.items()
}


class ClubChange(NamedTuple):
    result: "Club"
    # To be stored before `result` is used or anyone is told.
    events: list[bytes]
    token: str | None
    checkpoint: bool
    members_changed: bool

    @property
    def lines(self) -> list[Line]:
        return []


class Club:
    def __init__(self, state: State, earlier: Books | None = None) -> None:
        self.state, self.books = state, Books(state, earlier)

    @staticmethod
    def found(
        title: str,
        key: str,
        name: str,
        context: Context,
        *,
        approval: bool = False,
        zone: str = "UTC",
        device: str = "",
    ) -> ClubChange:
        """The token is the founder's recovery link."""
        opening = Terms(terms.read_title(title), approval, terms.read_zone(zone))
        draft = Draft(State(opening), context, key)
        draft.emit(e.TermsSet(opening))
        members.renew_invitation(draft)
        draft.by = members.add_new_member(draft, name)
        draft.emit(e.Appointed(draft.by, True))
        devices.add_device(draft, draft.by, key, device, "invitation")
        devices.make_link(draft, draft.by, "recovery", outlives_device=True)
        return _change(draft)

    @staticmethod
    def restore(snapshot: bytes | None, events: Sequence[bytes]) -> "Club":
        if snapshot:
            return Club(_STATES.decode(snapshot)).after(events)
        if not isinstance(first := e.decode(events[0]), e.TermsSet):
            raise ValueError("a club's log must begin with its terms")
        return Club(State(first.terms)).after(events)

    def after(self, events: Sequence[bytes]) -> "Club":
        """As it is once these stored events have followed."""
        if not events:
            return self
        state = self.state.copy()
        for event in map(e.decode, events):
            apply(state, event)
        return Club(state, self.books)

    def snapshot(self) -> bytes:
        return msgspec.json.encode(self.state)

    @property
    def length(self) -> int:
        return self.state.length

    def listing(self) -> Listing:
        return Listing(self.state.terms.title, say("club.kind"), False)

    def members(self) -> dict[str, str]:
        """The name that each browser goes by."""
        return {key: self.state.name(number) for key, number in self.state.by_key.items()}

    def member(self, key: str) -> Member | None:
        return self.state.members.get(self.state.by_key.get(key, 0))

    def line_of(self, key: str) -> int | None:
        """Whom a browser is at the club's games."""
        member = self.member(key)
        return devices.device_of(member, key).line if member else None

    def member_on(self, line: int) -> Member | None:
        people = self.state.members.values()
        return next((x for x in people if any(each.line == line for each in x.devices)), None)

    def handle(self, key: str, command: c.Command, context: Context) -> ClubChange:
        """Raises `Refusal`, whose code is "forbidden" for someone with no right to be here."""
        draft = Draft(self.state, context, key)
        if not (draft.by or isinstance(command, c.VisitorCommand)):
            raise Refusal(say("club.members_only"), "forbidden")
        if isinstance(command, c.OrganiserCommand):
            draft.require_organiser()
        _HANDLERS[type(command)](draft, command)
        members.require_an_organiser(draft.state)
        devices.void_spent_links(draft)
        return _change(draft)

    def take(self, reports: Iterable[games.GameReport], context: Context) -> ClubChange:
        """Each game's in order. One that has been taken before changes nothing."""
        draft = Draft(self.state, context)
        for report in reports:
            games.take(draft, report)
        return _change(draft)


def _change(draft: Draft) -> ClubChange:
    events = draft.events
    return ClubChange(
        Club(draft.state),
        [msgspec.json.encode(event) for event in events],
        draft.token,
        checkpoint=draft.state.length % SNAPSHOT_EVENTS < len(events),
        members_changed=any(isinstance(event, _LISTED) for event in events),
    )
