"""Scripted players on real sockets, and the loopback server that they play on."""

import asyncio
import json
import secrets
import sys
import urllib.request
from collections.abc import Callable, Coroutine, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import Any, TypeVar

import msgspec
import psutil
from peer import ROOT
from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import ConnectionClosed

from omahakit.server.jobs.lanes import LOAD_AFTER_SECONDS
from omahakit.table.view.shapes import ActPrompt, LogLine, ShowPrompt, View, You
from omahakit.web.gate import COOKIE

sys.path.insert(0, str(ROOT))
from tests.support.postgresql import Postgres
from tests.support.server import UNTHROTTLED, Server

T = TypeVar("T")
Command = dict[str, Any]
PATIENCE = 30


class Glance(msgspec.Struct):
    """As much of a view as a player needs. Reading no more leaves the processor to the server."""

    seq: int
    you: You


class Message(msgspec.Struct):
    type: str
    view: msgspec.Raw = msgspec.Raw()
    log: list[LogLine] = []
    code: str = ""


_read_message = msgspec.json.Decoder(Message).decode
_read_glance = msgspec.json.Decoder(Glance).decode
_read_view = msgspec.json.Decoder(View).decode


class Player:
    """One browser. It keeps its secret from one connection to the next."""

    glance: Glance
    _socket: ClientConnection
    _replies: asyncio.Queue[Message | None]
    _raw_view: msgspec.Raw

    def __init__(self, name: str, on_view: Callable[["Player", list[LogLine]], None]) -> None:
        self.name = name
        self.headers = {"Cookie": f"{COOKIE}={secrets.token_urlsafe(32)}"}
        self._on_view = on_view
        self._reader: asyncio.Task[None] | None = None

    @property
    def view(self) -> View:
        return _read_view(self._raw_view)

    async def connect(self, server: Server, table_id: str) -> None:
        self._socket = await connect(
            f"ws://127.0.0.1:{server.port}/t/{table_id}/socket",
            additional_headers=self.headers,
            proxy=None,
            compression=None,
            ping_interval=None,
            open_timeout=PATIENCE,
        )
        self._replies = asyncio.Queue()
        self._take(await self._socket.recv(decode=False))
        self._reader = asyncio.create_task(self._read())

    async def send(self, command: Command) -> str:
        """Returns "ok" or the refusal's code. Raises `ConnectionError` if the server has gone."""
        with suppress(ConnectionClosed):
            await self._socket.send(
                msgspec.json.encode({"seq": self.glance.seq} | command), text=True
            )
        reply = await self._replies.get()
        if reply is None:
            raise ConnectionError("the socket closed")
        return reply.code or reply.type

    async def close(self) -> None:
        if hasattr(self, "_socket"):
            self._socket.transport.abort()
        await self.closed()

    async def closed(self) -> None:
        """Wait until the server has gone, and all that it sent has been read."""
        if self._reader is not None:
            await self._reader

    async def _read(self) -> None:
        try:
            with suppress(ConnectionClosed):
                while True:
                    self._take(await self._socket.recv(decode=False))
        finally:
            self._replies.put_nowait(None)

    def _take(self, frame: bytes) -> None:
        message = _read_message(frame)
        if message.type == "view":
            self._raw_view = message.view
            self.glance = _read_glance(message.view)
            self._on_view(self, message.log)
        else:
            self._replies.put_nowait(message)


class Party:
    """The players of one table."""

    table_id: str

    def __init__(self, size: int, rng: Random) -> None:
        self.players = [Player(f"Player {number}", self.on_view) for number in range(1, size + 1)]
        self.rng = rng
        self._changed = asyncio.Event()

    def on_view(self, player: Player, lines: list[LogLine]) -> None:
        self._changed.set()

    async def open_table(self, server: Server, form: dict[str, Any]) -> None:
        host, *guests = self.players
        body = json.dumps({"name": host.name, "form": form}).encode()
        request = urllib.request.Request(f"{server.url}/api/tables", body, host.headers)
        self.table_id = await asyncio.to_thread(_post, request)
        await self.connect(server)
        # Paused, so that the first hand has everyone in it.
        await self._insist(host, {"type": "pause", "paused": True})
        for guest in guests:
            await self._insist(guest, {"type": "sit", "name": guest.name})
        await self._insist(host, {"type": "pause", "paused": False})

    async def connect(self, server: Server) -> None:
        for player in self.players:
            await player.connect(server, self.table_id)

    async def all_have(self, seq: int) -> None:
        while any(player.glance.seq < seq for player in self.players):
            await self._next_view()

    async def next_move(self, boldness: float) -> tuple[Player, Command]:
        """Wait until someone has something to do. `boldness` is how often a raise is the most."""
        while True:
            if len({player.glance.seq for player in self.players}) == 1:
                for player in self.players:
                    if command := _choose(player.glance.you, self.rng, boldness):
                        return player, command
            await self._next_view()

    async def _next_view(self) -> None:
        self._changed.clear()
        await self._changed.wait()

    async def _insist(self, player: Player, command: Command) -> None:
        if (reply := await player.send(command)) != "ok":
            raise RuntimeError(f"{command} was refused: {reply}")
        await self.all_have(player.glance.seq)


def _choose(you: You, rng: Random, boldness: float) -> Command | None:
    prompt = you.prompt
    if isinstance(prompt, ShowPrompt):
        return {"type": "show"}
    # Only a player with no chips must buy more than one.
    if "add_chips" in you.can and you.buy_in and you.buy_in.least > 1:
        return {"type": "add_chips", "amount": you.buy_in.usual}
    if not isinstance(prompt, ActPrompt):
        return None
    roll = rng.random()
    if roll < 0.15 and prompt.min_raise_to is not None:
        to = prompt.max_raise_to if rng.random() < boldness else prompt.min_raise_to
        return {"type": "raise", "to": to}
    if not prompt.call:
        return {"type": "check"}
    return {"type": "fold" if roll > 0.7 else "call"}


def _post(request: urllib.request.Request) -> str:
    direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    with direct.open(request, timeout=PATIENCE) as reply:
        return json.load(reply)["id"]


@contextmanager
def scratch_server(parent: Path | None, source: Path = ROOT / "src") -> Iterator[Server]:
    """A running server with no pauses or rate limits, on a folder that is removed afterwards."""
    settings = UNTHROTTLED | {"PYTHONPATH": str(source)}
    with TemporaryDirectory(dir=parent) as folder, Server(folder, settings) as server:
        yield server


@contextmanager
def servers_on_postgresql(count: int, **settings: str) -> Iterator[tuple[Postgres, list[Server]]]:
    """Such servers, with a PostgreSQL of their own that syncs its commits."""
    with Postgres(durable=True) as postgres, TemporaryDirectory() as folder, ExitStack() as stack:
        settings |= {"PYTHONPATH": str(ROOT / "src"), "OMAHA_DATABASE": postgres.new_database()}
        servers = [Server(folder, UNTHROTTLED | settings) for _ in range(count)]
        for server in servers:
            stack.callback(server.kill)
            server.start()
        yield postgres, servers


def family(server: Server) -> list[psutil.Process]:
    process = psutil.Process(server.process.pid)
    return [process, *process.children(recursive=True)]


def processor_seconds(server: Server) -> float:
    """User and system time so far, of every thread and every worker process."""
    return sum(sum(process.cpu_times()[:4]) for process in family(server))


async def until_quiet(server: Server) -> None:
    """Wait out the loading or compiling of the odds, which begins soon after a start."""
    await asyncio.sleep(LOAD_AFTER_SECONDS + 1)
    before = 0.0
    while (now := processor_seconds(server)) - before > 0.05:
        before = now
        await asyncio.sleep(1)


def run(main: Coroutine[Any, Any, T]) -> T:
    try:
        import uvloop
    except ImportError:
        return asyncio.run(main)
    return uvloop.run(main)


def report(figures: dict[str, Any], *, as_json: bool) -> None:
    if as_json:
        print(json.dumps(figures))
    else:
        for name, value in figures.items():
            print(f"{name:30}{value}")
