"""A club in the middle of a command: a copy, so that a refusal leaves nothing behind."""

from collections.abc import Callable, Mapping, Sized
from typing import Any, TypeVar

from omahakit.club.model import events as e
from omahakit.club.model.apply import apply
from omahakit.club.model.people import Member
from omahakit.club.model.state import State
from omahakit.refusal import Refusal
from omahakit.table import Context
from omahakit.table.model.typed_text import fold
from omahakit.text import say

K = TypeVar("K")
T = TypeVar("T")

LIMITS = {
    "members": 1000,
    "applicants": 50,
    "devices": 10,
    "setups": 50,
    "plans": 50,
    "seasons": 200,
    "running": 50,
    "nights": 10_000,
    "postings": 100_000,
}


class Draft:
    def __init__(self, state: State, context: Context, key: str = "") -> None:
        self.state, self.context, self.key = state.copy(), context, key
        # The sender's number; 0 for a visitor, and for what the club does by itself.
        self.by = state.by_key.get(key, 0)
        self.events: list[e.Event] = []
        # The secret of a link, which only the sender is told.
        self.token: str | None = None

    @property
    def me(self) -> Member:
        return self.state.members[self.by]

    @property
    def next_id(self) -> int:
        return self.state.length + 1

    def emit(self, event: e.Event, by: int | None = None) -> None:
        event.at, event.by = self.context.now, self.by if by is None else by
        apply(self.state, event)
        self.events.append(event)

    def member(self, number: int, field: str = "member") -> Member:
        """Also one who was removed, whose results and balance stay."""
        member = self.state.members.get(number)
        if member is None or member.merged_into:
            raise Refusal(say("club.no_such.member"), field=field)
        return member

    def active_member(self, number: int, field: str = "member") -> Member:
        member = self.member(number, field)
        if member.removed:
            raise Refusal(say("club.was_removed", name=member.name), field=field)
        return member

    def require_organiser(self, *unless: int) -> None:
        """Or else one of these members."""
        if not (self.me.organiser or self.by in unless):
            raise Refusal(say("club.organisers_only"), "not_allowed")


Handlers = dict[type, Callable[[Draft, Any], None]]


def by_name(state: State) -> dict[str, Member]:
    """By folded name. A removed member's stays taken, since the standings show it."""
    return {fold(each.name): each for each in state.members.values() if not each.merged_into}


def found(among: Mapping[K, T], key: K, what: str) -> T:
    if key not in among:
        raise Refusal(say(f"club.no_such.{what}"), field=what)
    return among[key]


def require_room(held: Sized, what: str) -> None:
    if len(held) >= LIMITS[what]:
        raise Refusal(say(f"club.too_many.{what}", most=LIMITS[what]))
