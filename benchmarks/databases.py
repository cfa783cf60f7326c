"""An action's processor time on PostgreSQL, direct and relayed, as a ratio to SQLite's.

The play is load.py's. When relayed, all six sockets of every table are on one server and the
table on another, and both servers' time counts. PostgreSQL's own time is given beside it.
"""

import argparse
import asyncio
import gc
import time
from collections.abc import Callable
from random import Random
from statistics import median
from typing import Any

from load import FORM, PLAYERS, WARM_UP_SECONDS, Tally, play
from players import (
    Party,
    Player,
    Server,
    processor_seconds,
    report,
    run,
    scratch_server,
    servers_on_postgresql,
    until_quiet,
)

from omahakit.web.server import allow_many_sockets


class OwnedParty(Party):
    owner: Server

    async def connect(self, server: Server) -> None:
        # A table goes to the server that is first asked for it.
        first = Player("first", lambda *_: None)
        await first.connect(self.owner, self.table_id)
        await first.close()
        await super().connect(server)


async def measure(
    servers: list[Server], database_seconds: Callable[[], float], tables: int, seconds: int
) -> dict[str, float]:
    """The first server owns the tables, and the last has the sockets."""
    await asyncio.gather(*map(until_quiet, servers))
    parties = [OwnedParty(PLAYERS, Random(number)) for number in range(tables)]
    for party in parties:
        party.owner = servers[0]
    for first in range(0, tables, 10):
        opening = (party.open_table(servers[-1], FORM) for party in parties[first : first + 10])
        await asyncio.gather(*opening)

    def used() -> tuple[float, float]:
        return sum(map(processor_seconds, servers)), database_seconds()

    gc.disable()
    begins = time.perf_counter() + WARM_UP_SECONDS
    tally = Tally(begins, begins + seconds)
    playing = asyncio.gather(*(play(party, tally) for party in parties))
    await asyncio.sleep(WARM_UP_SECONDS)
    before = used()
    await playing
    own, database = (now - then for now, then in zip(used(), before, strict=True))
    gc.enable()
    await asyncio.gather(*(player.close() for party in parties for player in party.players))
    if tally.errors:
        raise RuntimeError(f"{tally.errors} tables failed:\n{servers[0].output}")
    return {
        "us": round(1e6 * own / len(tally.latencies)),
        "database_us": round(1e6 * database / len(tally.latencies)),
        "p50_ms": round(1000 * median(tally.latencies), 1),
    }


def one_round(tables: int, seconds: int) -> dict[str, float]:
    with scratch_server(None) as server:
        sqlite = run(measure([server], float, tables, seconds))
    figures = {"sqlite_us": sqlite["us"], "sqlite_p50_ms": sqlite["p50_ms"]}
    for way, count in (("direct", 1), ("relayed", 2)):
        with servers_on_postgresql(count) as (postgres, servers):
            found = run(measure(servers, postgres.processor_seconds, tables, seconds))
        found["ratio"] = round(found["us"] / sqlite["us"], 2)
        figures |= {f"{way}_{name}": value for name, value in found.items()}
    return figures


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=300)
    parser.add_argument("--seconds", type=int, default=20)
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--json", action="store_true")
    options = parser.parse_args()
    allow_many_sockets()
    rounds = [one_round(options.tables, options.seconds) for _ in range(options.rounds)]
    figures: dict[str, Any] = {name: sorted(each[name] for each in rounds) for name in rounds[0]}
    report(figures, as_json=options.json)


if __name__ == "__main__":
    main()
