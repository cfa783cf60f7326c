"""How long a table stands still when its server is killed, frozen or stopped, at the usual lease.

The time runs from the signal until an action is acknowledged again. The players are connected to
a second server, which relays them, and come back a quarter of a second after it closes a socket.
"""

import argparse
import asyncio
import signal
import time
from contextlib import suppress
from random import Random

from players import PATIENCE, Party, Server, report, run, servers_on_postgresql
from websockets.exceptions import WebSocketException

SIGNALS = {"killed": signal.SIGKILL, "frozen": signal.SIGSTOP, "stopped": signal.SIGTERM}


async def stand_still(owner: Server, other: Server, how: int, rng: Random) -> float:
    party = Party(3, rng)
    await party.open_table(owner, {})
    await asyncio.gather(*(player.close() for player in party.players))
    await party.connect(other)
    # At any point between two heartbeats.
    await asyncio.sleep(rng.random())
    began = time.perf_counter()
    owner.process.send_signal(how)
    async with asyncio.timeout(PATIENCE):
        await party.players[0].closed()
        while True:
            await asyncio.sleep(0.25)
            with suppress(OSError, WebSocketException):
                await party.connect(other)
                player, command = await party.next_move(boldness=0)
                if await player.send(command) == "ok":
                    break
    seconds = time.perf_counter() - began
    await asyncio.gather(*(player.close() for player in party.players))
    owner.kill()
    owner.start()
    return round(seconds, 1)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=5)
    parser.add_argument("--json", action="store_true")
    options = parser.parse_args()
    rng = Random(1)
    with servers_on_postgresql(2) as (_, (owner, other)):
        figures = {
            name: sorted(run(stand_still(owner, other, how, rng)) for _ in range(options.rounds))
            for name, how in SIGNALS.items()
        }
    report(figures, as_json=options.json)


if __name__ == "__main__":
    main()
