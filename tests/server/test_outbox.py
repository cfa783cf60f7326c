import asyncio
import json

from omahakit.server.messages import CloseCode, Ok
from omahakit.server.outbox import MAX_LINES, Outbox
from omahakit.server.tenure import Tenure


class Wire:
    def __init__(self):
        self.is_ready, self.packets = True, []

    def offer(self, texts):
        if self.is_ready:
            self.packets.append([json.loads(text) for text in texts])
        return self.is_ready


def test_a_slow_client_skips_views_but_gets_every_line_and_then_its_reply():
    async def scenario():
        wire = Wire()
        outbox, wire.is_ready = Outbox("ann", wire, Tenure()), False
        await outbox.owe_reply()
        for seq in (b"1", b"2", b"3"):
            outbox.add_view(seq, [seq])
            outbox.flush()
        outbox.reply(Ok(7))
        reading_on = asyncio.create_task(outbox.owe_reply())
        await asyncio.sleep(0.01)
        assert not reading_on.done()
        wire.is_ready = True
        outbox.flush()
        await asyncio.wait_for(reading_on, 5)
        outbox.flush()
        view = {"type": "view", "view": 3, "log": [1, 2, 3]}
        assert wire.packets == [[view, {"type": "ok", "id": 7}]]

    asyncio.run(scenario())


def test_a_client_too_far_behind_is_closed():
    async def scenario():
        outbox = Outbox("ann", Wire(), Tenure())
        outbox.add_view(b"1", [b"0"] * MAX_LINES)
        assert not outbox.closed.done()
        outbox.add_view(b"2", [b"0"])
        assert outbox.closed.result() == CloseCode.TRY_LATER

    asyncio.run(scenario())
