"""Three servers on one PostgreSQL are killed, frozen and stopped, and it is restarted, in play.

Players connect to the servers in turn, and come back when a socket closes or goes quiet. `lost`,
`redealt` and `unbalanced` are as in crash.py. Some commands are chat with a text of its own:
`wrongly_not_saved` counts those refused as not saved that the database has, and `repeated` those
that it has twice.
"""

import argparse
import asyncio
import signal
import sys
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from itertools import count, cycle
from random import Random
from typing import Any

from crash import STACKS, TABLES, Witnesses
from players import Command, Player, Server, report, run, servers_on_postgresql
from websockets.exceptions import WebSocketException

from omahakit.store import Store

SERVERS = 3
# Short, so that a thousand faults take minutes and not hours.
LEASE_SECONDS = 0.6
QUIET_SECONDS = 1
FAULTS = {"kill": 4, "freeze": 13, "stop": 1, "database_crash": 1, "database_restart": 1}
ACTIONS_BETWEEN_FAULTS = (5, 30)
THINKING_SECONDS = 0.02
LONGEST_STALL_SECONDS = 120


class Survivors(Witnesses):
    def __init__(self, size: int, rng: Random) -> None:
        super().__init__(size, rng)
        self.not_saved: set[str] = set()
        self.replies: Counter[str] = Counter()
        self._chats = count()

    async def play_on(self, turns: Iterator[Server]) -> None:
        while True:
            with suppress(OSError, EOFError, WebSocketException):
                for player in self.players:
                    async with asyncio.timeout(QUIET_SECONDS):
                        await player.connect(next(turns), self.table_id)
                while True:
                    await asyncio.sleep(self.rng.uniform(0, THINKING_SECONDS))
                    async with asyncio.timeout(QUIET_SECONDS):
                        move = await self.next_move(boldness=0.5)
                    await self._send(*move)
            await asyncio.gather(*(player.close() for player in self.players))
            await asyncio.sleep(0.05)

    async def _send(self, player: Player, command: Command) -> None:
        if self.rng.random() < 0.3:
            command = {"type": "chat", "text": f"chat {next(self._chats)}"}
        self._heard[player] = heard = []
        # Longer than a server waits for its database, so that what it then says is heard.
        async with asyncio.timeout(5):
            reply = await player.send(command)
        self.replies[reply] += 1
        if reply == "ok":
            self.acknowledged.append(heard.copy())
        elif reply == "not_saved" and "text" in command:
            self.not_saved.add(command["text"])


async def more_play(parties: list[Survivors], actions: int) -> None:
    goal = sum(len(party.acknowledged) for party in parties) + actions
    async with asyncio.timeout(LONGEST_STALL_SECONDS):
        while sum(len(party.acknowledged) for party in parties) < goal:
            await asyncio.sleep(0.005)


async def strike(server: Server, fault: str, seconds: float) -> None:
    if fault == "freeze":
        server.process.send_signal(signal.SIGSTOP)
        await asyncio.sleep(seconds)
        server.process.send_signal(signal.SIGCONT)
        return
    await asyncio.to_thread(server.kill if fault == "kill" else server.stop)
    # It will not start while the database is down, and a service manager would try again.
    for _ in range(10):
        with suppress(RuntimeError):
            await asyncio.to_thread(server.start)
            return
    raise RuntimeError(server.output[-2000:])


async def measure(postgres: Any, servers: list[Server], faults: int, seed: int) -> dict[str, Any]:
    rng, turns = Random(seed), cycle(servers)
    parties = [Survivors(size, Random(rng.random())) for size, _ in TABLES]
    for party, (_, form) in zip(parties, TABLES, strict=True):
        await party.open_table(next(turns), form | STACKS)
        await asyncio.gather(*(player.close() for player in party.players))
    playing = [asyncio.create_task(party.play_on(cycle(servers))) for party in parties]
    struck: dict[Server, asyncio.Task[None]] = {}
    chosen = rng.choices(list(FAULTS), list(FAULTS.values()), k=faults)
    for number, fault in enumerate(chosen, 1):
        # Faults overlap, but one server is always left.
        while len(down := [task for task in struck.values() if not task.done()]) >= SERVERS - 1:
            await asyncio.wait(down, return_when=asyncio.FIRST_COMPLETED)
        await more_play(parties, rng.randint(*ACTIONS_BETWEEN_FAULTS))
        if fault.startswith("database"):
            await asyncio.to_thread(postgres.crash if "crash" in fault else postgres.stop)
            await asyncio.to_thread(postgres.start)
        else:
            server = rng.choice([s for s in servers if s not in struck or struck[s].done()])
            if server in struck:
                struck[server].result()
            # Some freezes end before the lease does, and some just as it does.
            seconds = LEASE_SECONDS * rng.uniform(0.5, 2.5)
            struck[server] = asyncio.create_task(strike(server, fault, seconds))
        if number % 50 == 0:
            print(f"{number} faults", file=sys.stderr, flush=True)
    await asyncio.gather(*struck.values())
    # Every table must still be playable.
    for party in parties:
        await more_play([party], 20)
    for task in playing:
        task.cancel()
    for server in servers:
        await asyncio.to_thread(server.stop)
    return {"faults": faults, **Counter(chosen)} | _audit(servers, parties)


def _audit(servers: list[Server], parties: list[Survivors]) -> dict[str, Any]:
    lost = wrongly_not_saved = repeated = 0
    with Store(servers[0].data_dir, servers[0].env["OMAHA_DATABASE"]) as store:
        for party in parties:
            stored = party.stored_lines(store)
            chats = Counter(line.text for line in stored if line.kind == "chat")
            lost += party.count_lost(stored)
            wrongly_not_saved += len(party.not_saved & chats.keys())
            repeated += chats.total() - len(chats)
    output = "".join(server.output for server in servers)
    return {
        "replies": dict(sum((party.replies for party in parties), Counter())),
        "hands": sum(party.hands for party in parties),
        "lost": lost,
        "unbalanced": sum(not party.is_balanced for party in parties),
        "redealt": sum(party.redealt for party in parties),
        "wrongly_not_saved": wrongly_not_saved,
        "repeated": repeated,
        "errors": [line for line in output.splitlines() if " ERROR " in line],
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--faults", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--json", action="store_true")
    options = parser.parse_args()
    with servers_on_postgresql(SERVERS, OMAHA_LEASE_SECONDS=str(LEASE_SECONDS)) as room:
        figures = run(measure(*room, options.faults, options.seed))
    report(figures, as_json=options.json)
    wrong = ("lost", "unbalanced", "redealt", "wrongly_not_saved", "repeated", "errors")
    sys.exit(any(figures[kind] for kind in wrong))


if __name__ == "__main__":
    main()
