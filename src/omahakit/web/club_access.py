"""Only its members see a club, or anything of its games."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress

import msgspec
from starlette.requests import HTTPConnection

from omahakit.club import Club, commands
from omahakit.server.club.games import TakePlace
from omahakit.server.journal import NoSuchTable, TableUnreadable
from omahakit.server.messages import CloseCode, Ok, Refused
from omahakit.store import StoreError
from omahakit.store.streams import club_of, stream_of
from omahakit.text import say
from omahakit.web.bodies import Problem
from omahakit.web.gate import go_by, own_key
from omahakit.web.limits import client_address
from omahakit.web.services import services

_STATUSES = {"forbidden": 403, "not_allowed": 409, "stale": 409, "not_saved": 503, "error": 503}


def members_only() -> Problem:
    return Problem(403, say("sentence", text=say("club.members_only")))


async def club_for(connection: HTTPConnection, club_id: str) -> Club:
    """The club, up to date, if this browser is a member's."""
    club = await services(connection).clubs.current(club_id)
    if club.member(own_key(connection)) is None:
        raise members_only()
    return club


async def club_for_organiser(connection: HTTPConnection, club_id: str) -> Club:
    club = await club_for(connection, club_id)
    if not ((member := club.member(own_key(connection))) and member.organiser):
        raise Problem(403, say("server.organisers_only"))
    return club


def accepted(reply: Ok | Refused) -> Ok:
    if isinstance(reply, Refused):
        raise Problem(_STATUSES.get(reply.code, 400), reply.message, reply.field)
    return reply


def count_command(connection: HTTPConnection) -> None:
    limits = services(connection).limits
    if not limits.take_command(own_key(connection), client_address(connection)):
        raise Problem(429, say("server.too_fast"))


async def ask_club(connection: HTTPConnection, club_id: str, command: commands.Command) -> Ok:
    count_command(connection)
    return accepted(await services(connection).clubs.ask(club_id, own_key(connection), command))


async def guard_games(connection: HTTPConnection) -> None:
    """Before every route. One that names a club's game knows the member, and not the browser."""
    if connection.scope["type"] != "http":
        return
    for value in connection.path_params.values():
        if club_id := club_of(str(value)):
            seat = await services(connection).clubs.seat_key_of(club_id, own_key(connection))
            if seat is None:
                raise members_only()
            go_by(connection, seat)


async def attend_as_member(
    connection: HTTPConnection, log_id: str, attend: Callable[[str], Awaitable[CloseCode | None]]
) -> CloseCode | None:
    """Keep a socket at a club's game, by its member's key, for as long as it is a member's."""
    shared, club_id, key = services(connection), club_of(log_id), own_key(connection)
    try:
        count_command(connection)
        if (seat := await shared.clubs.seat_key_of(club_id, key)) is None:
            return CloseCode.NO_SUCH_TABLE
        await shared.switchboard.ask(stream_of(log_id), seat, msgspec.json.encode(TakePlace()))
    except NoSuchTable:
        return CloseCode.NO_SUCH_TABLE
    except TableUnreadable:
        return CloseCode.SERVER_ERROR
    except (StoreError, Problem):
        return CloseCode.TRY_LATER
    attending = asyncio.ensure_future(attend(seat))
    watching = asyncio.create_task(shared.clubs.until_shut_out(club_id, key, seat))
    try:
        await asyncio.wait([attending, watching], return_when=asyncio.FIRST_COMPLETED)
    finally:
        attending.cancel()
        watching.cancel()
    if not watching.done():
        return attending.result()
    try:
        with suppress(NoSuchTable):
            watching.result()
    except TableUnreadable:
        return CloseCode.SERVER_ERROR
    return CloseCode.NO_SUCH_TABLE
