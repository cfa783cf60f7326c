"""Many tables on one server: six sockets each, and one action a second at every table.

An action's latency runs from sending it until all six players have the view that shows it.
Processor time and memory are those of the server and all its worker processes.
"""

import argparse
import asyncio
import gc
import time
from dataclasses import dataclass, field
from pathlib import Path
from random import Random
from statistics import median_high
from typing import Any

from peer import AGAINST_HELP, ROOT, source_of
from players import (
    PATIENCE,
    Party,
    Server,
    family,
    processor_seconds,
    report,
    run,
    scratch_server,
    until_quiet,
)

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
    await until_quiet(server)
    parties = await seat_everyone(server, tables, seed)
    # A collection in this process would count as the server's latency.
    gc.disable()
    begins = time.perf_counter() + WARM_UP_SECONDS
    tally = Tally(begins, begins + seconds)
    playing = asyncio.gather(*(play(party, tally) for party in parties))
    await asyncio.sleep(WARM_UP_SECONDS)
    server_began, clients_began = processor_seconds(server), time.process_time()
    processes, rss = family(server), 0
    while not playing.done():
        rss = max(rss, sum(process.memory_info().rss for process in processes))
        await asyncio.wait([playing], timeout=1)
    await playing
    elapsed = time.perf_counter() - begins
    used = processor_seconds(server) - server_began
    clients_used = time.process_time() - clients_began
    gc.enable()
    await asyncio.gather(*(player.close() for party in parties for player in party.players))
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
        "server_cpu_percent": round(100 * used / elapsed, 1),
        "clients_cpu_percent": round(100 * clients_used / elapsed, 1),
        "cpu_us_per_action": round(1e6 * used / max(len(latencies), 1)),
    }


def compare(ours: list[dict[str, Any]], theirs: list[dict[str, Any]]) -> dict[str, Any]:
    """The figures of the round with the median ratio."""
    ratios = [
        round(our["cpu_us_per_action"] / their["cpu_us_per_action"], 3)
        for our, their in zip(ours, theirs, strict=True)
    ]
    middle = ratios.index(median_high(ratios))
    against = {f"against_{name}": value for name, value in theirs[middle].items()}
    return ours[middle] | against | {"cpu_ratios": ratios, "cpu_ratio": ratios[middle]}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=500)
    parser.add_argument("--seconds", type=int, default=30)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--under", type=Path, help="a folder on the disk to measure")
    parser.add_argument("--against", metavar="PATH-OR-COMMIT", help=AGAINST_HELP)
    parser.add_argument("--rounds", type=int, default=1, help="of both in turn, with --against")
    parser.add_argument("--json", action="store_true")
    options = parser.parse_args()
    if min(options.tables, options.seconds, options.rounds) < 1:
        parser.error("--tables, --seconds and --rounds must be at least 1")
    allow_many_sockets()

    def figures_of(source: Path) -> dict[str, Any]:
        with scratch_server(options.under, source) as server:
            return run(measure(server, options.tables, options.seconds, options.seed))

    if options.against is None:
        figures = figures_of(ROOT / "src")
    else:
        with source_of(options.against) as peer:
            both = [figures_of(source) for source in (ROOT / "src", peer) * options.rounds]
        figures = compare(both[::2], both[1::2])
    report(figures, as_json=options.json)


if __name__ == "__main__":
    main()
