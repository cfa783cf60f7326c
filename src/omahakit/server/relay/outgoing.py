"""The end of the relay that has the client's socket."""

import asyncio
import logging
from collections.abc import Callable, Container
from contextlib import suppress
from itertools import count
from secrets import compare_digest
from time import monotonic

import msgspec

from omahakit.server import messages
from omahakit.server.journal import NoSuchTable, TableUnreadable
from omahakit.server.leases import Leaseholder
from omahakit.server.messages import CloseCode, Ok, Refused
from omahakit.server.relay import frames
from omahakit.server.relay.link import GREETING_SECONDS, Link
from omahakit.server.tenure import Tenure
from omahakit.server.visits import Caller
from omahakit.store.leases import Peer
from omahakit.text import reader

_REDIAL_SECONDS = 0.2

logger = logging.getLogger(__name__)


class NotThere(Exception):
    """That server does not have the stream, or is gone. Nothing was done, so look again."""


class _Carried:
    """One client's socket."""

    def __init__(self, link: "Outgoing", call: int, caller: Caller, tenure: Tenure) -> None:
        self._link, self._call, self._caller, self._tenure = link, call, caller, tenure
        self.ended: asyncio.Future[CloseCode | None] = asyncio.get_running_loop().create_future()
        self._pump: asyncio.Task[None] | None = None
        self._window = asyncio.Semaphore(frames.WINDOW)
        # No more than was on its way when the owner was told to hold back.
        self._backlog: list[bytes] = []

    def take(self, frame: frames.FromOwner | None) -> None:
        """None if the link has closed."""
        match frame:
            case frames.Texts():
                self._pass_on(frame.texts)
            case frames.Joined():
                self._caller.wire.on_ready, self._caller.wire.on_lost = self._catch_up, self._end
                self._pump = asyncio.create_task(self._send_messages())
            case frames.Read():
                for _ in range(frames.WINDOW // 2):
                    self._window.release()
            case frames.Ended():
                self._end(frame.code)
            case _ if self._pump:
                self._end(CloseCode.RESTARTING)
            case _ if not self.ended.done():
                self.ended.set_exception(NotThere())

    def stop(self) -> None:
        if self._pump:
            self._pump.cancel()

    def _pass_on(self, texts: list[bytes]) -> None:
        if self._backlog:
            self._backlog += texts
        elif not self._offer(texts):
            self._backlog = texts
            self._link.send(frames.Full(self._call, True))

    def _catch_up(self) -> None:
        if self._backlog and self._offer(self._backlog):
            self._backlog = []
            self._link.send(frames.Full(self._call, False))

    def _offer(self, texts: list[bytes]) -> bool:
        if self._tenure.holds:
            return self._caller.wire.offer(texts)
        # This server was frozen, and these are old by now.
        self._end(CloseCode.RESTARTING)
        return False

    async def _send_messages(self) -> None:
        try:
            while (data := await self._caller.receive()) is not None:
                await self._window.acquire()
                if not self._tenure.holds:
                    return self._end(CloseCode.RESTARTING)
                data = data.encode() if isinstance(data, str) else data
                self._link.send(frames.Said(self._call, data))
        finally:
            self._end()

    def _end(self, code: CloseCode | None = None) -> None:
        if not self.ended.done():
            self.ended.set_result(code)


class Outgoing(Link):
    _decoder = msgspec.msgpack.Decoder(list[frames.FromOwner])

    def __init__(self, owner: Peer, leases: Leaseholder) -> None:
        super().__init__()
        self.welcomed: asyncio.Future[bool] = self._loop.create_future()
        self._leases = leases
        self._password, self._countersign = frames.halves(owner.secret)
        self._numbers = count()
        self._calls: dict[int, Callable[[frames.FromOwner | None], None]] = {}

    async def carry(self, log_id: str, caller: Caller) -> CloseCode | None:
        call = self._new_call()
        carried = _Carried(self, call, caller, self._leases.tenure)
        self._calls[call] = carried.take
        self.send(frames.Open(call, log_id, caller.key, caller.address, reader().code))
        try:
            return await carried.ended
        finally:
            carried.stop()
            del self._calls[call]
            self.send(frames.Left(call))

    async def ask(self, log_id: str, key: str, command: bytes) -> Ok | Refused:
        call = self._new_call()
        answers: asyncio.Queue[frames.FromOwner | None] = asyncio.Queue()
        self._calls[call] = answers.put_nowait
        self.send(frames.Ask(call, log_id, key, command, reader().code))
        try:
            answer = await answers.get()
        finally:
            del self._calls[call]
        match answer:
            case frames.Answered():
                return messages.read_answer(answer.reply)
            case frames.Moved():
                raise NotThere
            case frames.Ended(code=CloseCode.NO_SUCH_TABLE):
                raise NoSuchTable
            case frames.Ended():
                raise TableUnreadable
            case _:
                return messages.interrupted(messages.number_of(command))

    def say_hello(self) -> None:
        """Not from `connection_made`: uvloop closes a cancelled dial's transport unannounced."""
        self.send(frames.Hello(self._leases.server_id, self._password))

    def _new_call(self) -> int:
        if self.is_closed:
            raise NotThere
        return next(self._numbers)

    def _greet(self, frame: frames.FromOwner) -> bool:
        is_owner = isinstance(frame, frames.Welcome) and compare_digest(
            frame.countersign.encode(), self._countersign.encode()
        )
        self._settle_welcome(is_owner)
        return is_owner

    def _take(self, frame: frames.FromOwner) -> None:
        if not isinstance(frame, frames.Welcome) and (take := self._calls.get(frame.call)):
            take(frame)

    def _on_closed(self) -> None:
        self._settle_welcome(False)
        for take in self._calls.values():
            take(None)

    def _settle_welcome(self, is_owner: bool) -> None:
        if not self.welcomed.done():
            self.welcomed.set_result(is_owner)


class OutgoingLinks:
    """One to each server that is wanted, which is dialled until it answers or is found dead."""

    def __init__(self, leases: Leaseholder) -> None:
        self._leases = leases
        self._dialled: dict[str, tuple[float, asyncio.Task[Outgoing]]] = {}

    async def to(self, owner: Peer, patience: float) -> Outgoing:
        """Raises `NotThere`."""
        if owner.id not in self._dialled:
            self._dialled[owner.id] = monotonic(), asyncio.create_task(self._dial(owner))
        _, dialling = self._dialled[owner.id]
        if not dialling.done():
            await asyncio.wait([dialling], timeout=patience)
        if not dialling.done() or dialling.cancelled():
            raise NotThere
        link = dialling.result()
        if link.is_closed and self._dialled.get(owner.id, (0, None))[1] is dialling:
            del self._dialled[owner.id]
        return link

    def keep_only(self, living: Container[str], asked: float) -> None:
        for server, (since, dialling) in list(self._dialled.items()):
            # One that was first heard of after the asking may have joined since.
            if server not in living and since <= asked:
                del self._dialled[server]
                if not dialling.cancel():
                    dialling.result().close()

    async def _dial(self, owner: Peer) -> Outgoing:
        loop = asyncio.get_running_loop()
        # By then it would have been found dead.
        complain_at = monotonic() + 2 * self._leases.seconds
        while True:
            with suppress(OSError):
                async with asyncio.timeout(GREETING_SECONDS):
                    _, link = await loop.create_connection(
                        lambda: Outgoing(owner, self._leases), owner.host, owner.port
                    )
                link.say_hello()
                try:
                    if await link.welcomed:
                        return link
                except asyncio.CancelledError:
                    link.close()
                    raise
            if monotonic() > complain_at:
                complain_at = monotonic() + 60
                logger.error(
                    "Another server is alive, but does not answer at %s, port %d. "
                    "On several machines, give each a --link that the others can reach.",
                    owner.host,
                    owner.port,
                )
            await asyncio.sleep(_REDIAL_SECONDS)
