"""The end of the relay that owns the stream."""

import asyncio
import logging
import socket
from collections.abc import Awaitable, Callable, Container, Sequence
from functools import partial
from secrets import compare_digest

import msgspec

from omahakit.server import messages
from omahakit.server.journal import NoSuchTable, TableUnreadable
from omahakit.server.messages import CloseCode
from omahakit.server.registry import Registry
from omahakit.server.relay import frames
from omahakit.server.relay.link import Link
from omahakit.server.streams import Place
from omahakit.server.visits import Caller, Visits
from omahakit.store import StoreError, stream_of
from omahakit.store.leases import Peer
from omahakit.text import language_named, read_in

logger = logging.getLogger(__name__)


class _FarWire:
    """A socket on the other server."""

    on_ready: Callable[[], None] | None = None
    on_lost: Callable[[], None] | None = None

    def __init__(self, link: Link, call: int) -> None:
        self.is_full = False
        self.said: asyncio.Queue[bytes | None] = asyncio.Queue()
        self._link, self._call = link, call
        self._read = 0

    def offer(self, texts: Sequence[bytes]) -> bool:
        if self.is_full or self._link.is_full:
            return False
        self._link.send(frames.Texts(self._call, list(texts)))
        return True

    async def receive(self) -> bytes | None:
        data = await self.said.get()
        self._read += 1
        if self._read % (frames.WINDOW // 2) == 0:
            self._link.send(frames.Read(self._call))
        return data

    def retry(self) -> None:
        if self.on_ready:
            self.on_ready()

    def lose(self) -> None:
        self.said.put_nowait(None)
        if self.on_lost:
            self.on_lost()


class _Incoming(Link):
    _decoder = msgspec.msgpack.Decoder(list[frames.ToOwner])

    def __init__(
        self, secret: str, registry: Registry, visits: Visits, links: "set[_Incoming]"
    ) -> None:
        super().__init__()
        self.server = ""
        self.tasks: set[asyncio.Task[None]] = set()
        self._password, self._countersign = frames.halves(secret)
        self._registry, self._visits, self._links = registry, visits, links
        self._wires: dict[int, _FarWire] = {}

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        self._links.add(self)

    def resume_writing(self) -> None:
        super().resume_writing()
        for wire in self._wires.values():
            wire.retry()

    def _greet(self, frame: frames.ToOwner) -> bool:
        if not isinstance(frame, frames.Hello):
            return False
        if not compare_digest(frame.password.encode(), self._password.encode()):
            return False
        self.server = frame.server
        self.send(frames.Welcome(self._countersign))
        return True

    def _take(self, frame: frames.ToOwner) -> None:
        match frame:
            case frames.Said() if wire := self._wires.get(frame.call):
                wire.said.put_nowait(frame.data)
            case frames.Full() if wire := self._wires.get(frame.call):
                wire.is_full = frame.is_full
                wire.retry()
            case frames.Left() if wire := self._wires.pop(frame.call, None):
                wire.lose()
            case frames.Open():
                self._wires[frame.call] = wire = _FarWire(self, frame.call)
                caller = Caller(frame.key, frame.address, wire, wire.receive)
                self._start(frame, partial(self._attend, frame.call, caller))
            case frames.Ask():
                self._start(frame, partial(self._answer, frame))

    def _on_closed(self) -> None:
        self._links.discard(self)
        for wire in self._wires.values():
            wire.lose()

    def _start(
        self, asked: frames.Open | frames.Ask, serve: Callable[[Place], Awaitable[object]]
    ) -> None:
        async def run() -> None:
            with read_in(language_named(asked.language)):
                self.send(await self._outcome(asked, serve))

        task = asyncio.create_task(run())
        self.tasks.add(task)
        task.add_done_callback(self.tasks.discard)

    async def _outcome(
        self, asked: frames.Open | frames.Ask, serve: Callable[[Place], Awaitable[object]]
    ) -> object:
        try:
            found = await self._registry.find(stream_of(asked.log_id))
            # The other end may have given up, and have told its client so.
            if isinstance(found, Peer) or self.is_closed:
                return frames.Moved(asked.call)
            return await serve(found.place(asked.log_id))
        except NoSuchTable:
            return frames.Ended(asked.call, CloseCode.NO_SUCH_TABLE)
        except StoreError:
            return frames.Moved(asked.call)
        except Exception as error:
            if not isinstance(error, TableUnreadable):
                logger.exception("A relayed socket failed")
            return frames.Ended(asked.call, CloseCode.SERVER_ERROR)

    async def _attend(self, call: int, caller: Caller, place: Place) -> frames.Ended:
        # Arriving counts here too, or each server would allow it afresh.
        if not self._visits.take_command(caller.key, caller.address):
            return frames.Ended(call, CloseCode.TRY_LATER)
        self.send(frames.Joined(call))
        return frames.Ended(call, await self._visits.attend(place, caller))

    async def _answer(self, asked: frames.Ask, place: Place) -> frames.Answered:
        reply = await self._visits.ask(place, asked.key, asked.data)
        return frames.Answered(asked.call, messages.write(reply))


class Reception:
    """Where other servers call."""

    def __init__(self, secret: str, registry: Registry, visits: Visits) -> None:
        self._links: set[_Incoming] = set()
        self._new_link = partial(_Incoming, secret, registry, visits, self._links)
        self._listening: asyncio.Server | None = None

    async def open(self, listener: socket.socket) -> None:
        loop = asyncio.get_running_loop()
        self._listening = await loop.create_server(self._new_link, sock=listener)

    def keep_only(self, living: Container[str], asked: float) -> None:
        for link in list(self._links):
            if link.is_trusted and link.server not in living and link.since <= asked:
                link.close()

    async def close(self) -> None:
        """Once the streams have closed, so that their last answers are passed on."""
        if self._listening:
            self._listening.close()
        if tasks := [task for link in self._links for task in link.tasks]:
            await asyncio.wait(tasks, timeout=1)
        for link in list(self._links):
            link.close()
