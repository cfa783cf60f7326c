"""Many tables on one server: six sockets each, and one action a second at every table.

An action's latency runs from sending it until all six players have the view that shows it.
"""

import argparse
import asyncio
import gc
import time
from dataclasses import dataclass, field
from pathlib import Path
from random import Random
from typing import Any

import psutil
from players import PATIENCE, Party, Server, report, run, scratch_server

from omahakit.web.server import allow_many_sockets

PLAYERS = 6
WARM_UP_SECONDS = 3
SET_UP_AT_ONCE = 10
# Deep enough that nobody goes broke on minimum raises.
FORM = {"min_buy_in": "1000000", "max_buy_in": "1000000"}


@dataclass
class Tally:
    begins: float
    ends: float
    latencies: list[float] = field(default_factory=list)
    errors: int = 0


async def play(party: Party, tally: Tally) -> None:
    beat = tally.begins - WARM_UP_SECONDS + party.rng.random()
    try:
        while max(beat, time.perf_counter()) < tally.ends:
            await asyncio.sleep(beat - time.perf_counter())
            async with asyncio.timeout(PATIENCE):
                player, command = await party.next_move(boldness=0)
                seq, sent = player.glance.seq, time.perf_counter()
                if await player.send(command) != "ok":
                    raise ConnectionError("a legal action was refused")
                await party.all_have(seq + 1)
            if tally.begins <= sent < tally.ends:
                tally.latencies.append(time.perf_counter() - sent)
            beat += 1
    except (ConnectionError, TimeoutError):
        tally.errors += 1


async def seat_everyone(server: Server, tables: int, seed: int) -> list[Party]:
    parties = [Party(PLAYERS, Random(f"{seed} {number}")) for number in range(tables)]
    waiting = iter(parties)

    async def usher() -> None:
        for party in waiting:
            await party.open_table(server, FORM)

    await asyncio.gather(*(usher() for _ in range(SET_UP_AT_ONCE)))
    return parties


async def measure(server: Server, tables: int, seconds: int, seed: int) -> dict[str, Any]:
    parties = await seat_everyone(server, tables, seed)
    # A collection in this process would count as the server's latency.
    gc.disable()
    begins = time.perf_counter() + WARM_UP_SECONDS
    tally = Tally(begins, begins + seconds)
    playing = asyncio.gather(*(play(party, tally) for party in parties))
    await asyncio.sleep(WARM_UP_SECONDS)
    processes = psutil.Process(server.process.pid), psutil.Process()
    for process in processes:
        process.cpu_percent()
    rss = 0
    while not playing.done():
        rss = max(rss, processes[0].memory_info().rss)
        await asyncio.wait([playing], timeout=1)
    await playing
    latencies = sorted(tally.latencies)

    def percentile(share: float) -> float | None:
        return round(1000 * latencies[int(share * (len(latencies) - 1))], 1) if latencies else None

    return {
        "tables": tables,
        "seconds": seconds,
        "actions_per_s": round(len(latencies) / seconds, 1),
        "p50_ms": percentile(0.5),
        "p99_ms": percentile(0.99),
        "max_ms": percentile(1),
        "errors": tally.errors + server.output.count(" ERROR "),
        "rss_mb": round(rss / 1e6),
        "server_cpu_percent": processes[0].cpu_percent(),
        "clients_cpu_percent": processes[1].cpu_percent(),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=500)
    parser.add_argument("--seconds", type=int, default=30)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--under", type=Path, help="a folder on the disk to measure")
    parser.add_argument("--json", action="store_true")
    options = parser.parse_args()
    if min(options.tables, options.seconds) < 1:
        parser.error("--tables and --seconds must be at least 1")
    allow_many_sockets()
    with scratch_server(options.under) as server:
        figures = run(measure(server, options.tables, options.seconds, options.seed))
    report(figures, as_json=options.json)


if __name__ == "__main__":
    main()
