"""A client at a place of this server's, whether its socket is here or on another server."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import NamedTuple

from omahakit.server.checkers import SeedFrom
from omahakit.server.leases import Leaseholder
from omahakit.server.messages import CloseCode, Ok, Ping, Pong, Refused, Seed, interrupted, refused
from omahakit.server.outbox import Outbox, Wire
from omahakit.server.streams import Answer, Place
from omahakit.text import reader, say

# A client over its rate is read this slowly, so that refusing it costs the others nothing.
FLOOD_PAUSE_SECONDS = 0.01


class Caller(NamedTuple):
    """A socket. Its key and address are the finding of the server that it is connected to."""

    key: str
    address: str
    wire: Wire
    # Gives the next message, or None once the client has left.
    receive: Callable[[], Awaitable[str | bytes | None]]


class Visits:
    def __init__(self, leases: Leaseholder, take_command: Callable[[str, str], bool]) -> None:
        """`take_command` is the rate limit for a key and an address."""
        self._leases = leases
        self.take_command = take_command
        # Wraps each command's `Answer` as the command is read.
        self.timed: Callable[[Answer], Answer] | None = None

    async def attend(self, place: Place, caller: Caller) -> CloseCode | None:
        """Keep the socket there. Returns why it is to be closed, or None if the client left."""
        outbox = Outbox(caller.key, caller.wire, self._leases.tenure, reader())
        caller.wire.on_ready, caller.wire.on_lost = outbox.flush, outbox.close
        receiving = asyncio.create_task(self._receive(place, caller, outbox))
        receiving.add_done_callback(lambda _: outbox.close())
        try:
            place.join(outbox)
            code = await outbox.closed
            if receiving.done():
                receiving.result()
            return code
        finally:
            receiving.cancel()
            place.leave(outbox)

    async def ask(self, place: Place, key: str, data: bytes) -> Ok | Refused:
        """One command, with no socket."""
        command = place.read(data)
        if isinstance(command, Refused):
            return command
        if isinstance(command, Ping | Seed):
            return refused(0, "unreadable", say("server.not_a_command"))
        replies: asyncio.Queue[Ok | Refused] = asyncio.Queue()
        tenure = self._leases.tenure
        place.submit(key, command, replies.put_nowait)
        reply = await replies.get()
        # A refusal or a report may rest on what another server has changed since.
        is_stored = isinstance(reply, Ok) and reply.report is None
        return reply if tenure.holds or is_stored else interrupted(command.id)

    async def _receive(self, place: Place, caller: Caller, outbox: Outbox) -> None:
        key, address, _, receive = caller
        while (data := await receive()) is not None:
            await outbox.owe_reply()
            if outbox.closed.done():
                return
            message = place.read(data)
            allowed = self.take_command(key, address)
            if isinstance(message, Ping):
                outbox.reply(Pong())
            elif isinstance(message, Refused):
                outbox.reply(message)
            elif allowed and isinstance(message, Seed):
                sent = SeedFrom(seq=0, id=message.id, outbox=outbox, offer=message)
                place.submit(key, sent, outbox.reply)
            elif allowed:
                place.submit(key, message, self.timed(outbox.reply) if self.timed else outbox.reply)
            else:
                outbox.reply(refused(message.id, "too_fast", say("server.too_fast")))
            if not allowed:
                await asyncio.sleep(FLOOD_PAUSE_SECONDS)
