"""A page's socket, whose every frame is judged as it arrives."""

import asyncio
import json

import msgspec

from omahakit.server.messages import LobbyUpdate, Ok, Refused, Update
from omahakit.table import commands as c
from tests.support.in_process import Socket
from tests.table.test_nights import check_sheet

PATIENCE_SECONDS = 120
_TABLE, _LOBBY = map(msgspec.json.Decoder, (Update, LobbyUpdate))
_REPLY = msgspec.json.Decoder(Ok | Refused)


class Tab(Socket):
    def __init__(self, simulation, log_id, key):
        super().__init__(simulation.server, log_id, key)
        self._simulation, self._witness = simulation, simulation.witness
        self.log_id, self.key = log_id, key
        self.view = self.earlier = self._reply = None

    @property
    def is_open(self):
        return not self.closed.done()

    def leave(self):
        self.said.put_nowait(None)

    def offer(self, texts):
        if self._simulation.disk.is_dead or not self.is_reading:
            return False
        with self._simulation.judging():
            for text in texts:
                self._read(text)
        return True

    def read_on(self):
        self.is_reading = True
        if self.on_ready:
            self.on_ready()

    async def send(self, command):
        """None if the socket closed first."""
        self.read_on()
        self._reply = asyncio.get_running_loop().create_future()
        showing = self.log_id.partition("-")[0], self.key
        self._witness.showing[showing] += isinstance(command, c.Show)
        self.said.put_nowait(
            command if isinstance(command, bytes) else msgspec.json.encode(command)
        )
        await self.wait_for(self._reply)
        if not self._reply.done():
            return None
        self._witness.showing[showing] -= isinstance(command, c.Show)
        return self._reply.result()

    async def wait_for(self, future):
        done, _ = await asyncio.wait(
            [future, self.closed], timeout=PATIENCE_SECONDS, return_when=asyncio.FIRST_COMPLETED
        )
        assert done, f"stuck: {self.key} has no answer"

    def _read(self, text):
        self._simulation.counts["frames"] += 1
        hand = self.view.hand.number if getattr(self.view, "hand", None) else 0
        if text.startswith(b'{"type":"view"'):
            is_table = self.log_id in self._witness.tables
            update = (_TABLE if is_table else _LOBBY).decode(text)
            self.earlier, self.view = self.view or update.view, update.view
            assert self.view.seq >= self.earlier.seq, "reload: a view went back in time"
            for line in update.log:
                self._witness.check_line(self.log_id, line)
            # A director's table has no sheet: its chips are counted with the whole field's.
            if is_table and "-" not in self.log_id:
                check_sheet(self.view)
            if is_table:
                hand = self.view.hand.number if self.view.hand else 0
            text = text[: text.rindex(b',"log":[')]
            if not self.joined.done():
                self.joined.set_result(None)
        elif text.startswith((b'{"type":"ok"', b'{"type":"refused"')):
            self._reply.set_result(_REPLY.decode(text))
        else:
            hand = json.loads(text)["hand"]
        self._witness.check_cards(self.log_id, self.key, hand, text.decode())
