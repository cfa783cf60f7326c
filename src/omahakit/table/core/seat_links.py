"""The link that moves a place at a table, or in a lobby, to another browser."""

from collections.abc import Mapping
from hashlib import sha256
from typing import Protocol

from omahakit.refusal import Refusal
from omahakit.table.model.commands import ClaimSeat, SeatLink
from omahakit.table.model.context import Context
from omahakit.table.model.state import SeatToken
from omahakit.text import say

TOKEN_LIFE = 24 * 3600 * 1000


class Holder(Protocol):
    @property
    def bot(self) -> str: ...

    @property
    def token(self) -> SeatToken | None: ...


class Sender(Protocol):
    @property
    def id(self) -> int: ...

    @property
    def is_host(self) -> bool: ...


def digest_of(token: str) -> str:
    return sha256(token.encode(errors="replace")).hexdigest()


def new_token(context: Context, *, by_host: bool) -> tuple[str, SeatToken]:
    """The secret for a link, and what is kept of it."""
    secret = f"{context.rng.getrandbits(128):032x}"
    return secret, SeatToken(digest_of(secret), context.now + TOKEN_LIFE, by_host)


def new_link(
    command: SeatLink, people: Mapping[int, Holder], who: Sender, context: Context
) -> tuple[int, str, SeatToken]:
    """Whose place it moves, its secret, and what is kept of that."""
    number = who.id if command.player is None else command.player
    if number != who.id and not who.is_host:
        raise Refusal(say("people.host_moves_seats"), "not_allowed")
    if number not in people or people[number].bot:
        raise Refusal(say("people.no_such_person"))
    return number, *new_token(context, by_host=number != who.id)


def link_used(
    command: ClaimSeat, people: Mapping[int, Holder], who: Sender, context: Context
) -> tuple[int, SeatToken]:
    """Whose place the link moves, and what was kept of it."""
    digest = digest_of(command.token)
    for number, person in people.items():
        token = person.token
        if token and token.digest == digest and context.now < token.expires:
            if number == who.id:
                raise Refusal(say("people.own_link"))
            return number, token
    raise Refusal(say("people.link_spent"))
