"""The time to open a large club's page, as a ratio to a small club's on the same server.

Each night is a table's report of eight results, with payments between the nights. Opening is the
club's view and its standings, over HTTP. It is timed as the club stands, just after a night is
added, and for the first time since the server started. The status is 1 if either of the
first two ratios is above 2.
"""

import argparse
import asyncio
import secrets
import sys
import time
from datetime import UTC, datetime
from hashlib import sha256
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory

import httpx
from players import UNTHROTTLED, Server, report, until_quiet

from omahakit.club import Club, ClubChange, commands
from omahakit.club.core.games import GameReport
from omahakit.club.model.games import GameHeading, Sheet, SheetLine
from omahakit.server.clock import now_ms
from omahakit.server.ids import new_game_id, new_id
from omahakit.store import Store, TableWrite
from omahakit.store.streams import CLUB_MARK
from omahakit.table import FORMAT_VERSION, Context
from omahakit.units import Unit
from omahakit.web.gate import COOKIE

SMALL = (20, 100)
PLAYERS = 8
MOST_RATIO = 2
DAY_MS = 24 * 3600 * 1000
SECRET = secrets.token_urlsafe(32)
KEY = sha256(SECRET.encode()).hexdigest()
ENDED = GameHeading("Friday", "Pot-limit Omaha, $0.50/$1", False, False, True, True, 0)


def history(club_id: str, members: int, nights: int) -> list[TableWrite]:
    rng, writes = Random(1), []
    context = Context(now_ms(), rng)

    def keep(change: ClubChange) -> Club:
        club = change.result
        snapshot = club.snapshot() if change.checkpoint else None
        writes.append(TableWrite(club_id, club.length, FORMAT_VERSION, change.events, snapshot))
        return club

    club = keep(Club.found("Fridays", KEY, "Member 1", context))
    for number in range(2, members + 1):
        joining = commands.JoinClub(club.state.invitation, f"Member {number}")
        club = keep(club.handle(f"{number:064}", joining, context))
    for days_ago in range(nights, 0, -1):
        players = rng.sample(range(1, members + 1), PLAYERS)
        nets = [rng.randint(-9000, 9000) for _ in players[1:]]
        results = zip(players, [-sum(nets), *nets], strict=True)
        lines = tuple(SheetLine(n, f"Member {n}", net=net) for n, net in results)
        at, sheet = context.now - days_ago * DAY_MS, Sheet(ENDED, Unit("$", 2), lines)
        club = keep(club.take([GameReport(new_game_id("", club_id), 1, at, sheet)], context))
        payment = commands.MarkPaid(players[0], players[1], 1000, "$", seq=club.length)
        club = keep(club.handle(KEY, payment, context))
    return writes


def add_club(store: Store, members: int, nights: int) -> str:
    club_id = new_id(CLUB_MARK)
    store.append(history(club_id, members, nights))
    return club_id


def opening_ms(http: httpx.Client, club_id: str) -> float:
    began = time.perf_counter()
    for path in ("", "/standings"):
        http.get(f"/api/clubs/{club_id}{path}").raise_for_status()
    return 1000 * (time.perf_counter() - began)


def changed_ms(http: httpx.Client, club_id: str) -> float:
    results = [{"member": 1, "net": 500}, {"member": 2, "net": -500}]
    night = {"date": str(datetime.now(UTC).date()), "currency": "$", "results": results}
    command = {"type": "record_nights", "nights": [night], "repeats": True}
    http.post(f"/api/clubs/{club_id}/commands", json=command).raise_for_status()
    return opening_ms(http, club_id)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--members", type=int, default=200)
    parser.add_argument("--nights", type=int, default=1000)
    parser.add_argument("--clubs", type=int, default=5, help="of each size")
    parser.add_argument("--rounds", type=int, default=10)
    parser.add_argument("--json", action="store_true")
    options = parser.parse_args()
    figures = {}
    with TemporaryDirectory() as folder:
        with Store(Path(folder)) as store:
            warm_up = add_club(store, *SMALL)
            sizes = (SMALL, (options.members, options.nights))
            pairs = [[add_club(store, *size) for size in sizes] for _ in range(options.clubs)]
        with (
            Server(folder, UNTHROTTLED) as server,
            httpx.Client(base_url=server.url, cookies={COOKIE: SECRET}, trust_env=False) as http,
        ):
            asyncio.run(until_quiet(server))
            changed_ms(http, warm_up)
            for name, measure, rounds in (
                ("first", opening_ms, 1),
                ("usual", opening_ms, options.rounds),
                ("changed", changed_ms, options.rounds),
            ):
                times = [[measure(http, club) for club in pair] for pair in pairs * rounds]
                small, large = map(median, zip(*times, strict=True))
                found = {"small_ms": small, "large_ms": large, "ratio": large / small}
                figures |= {f"{name}_{what}": round(value, 2) for what, value in found.items()}
    report(figures, as_json=options.json)
    sys.exit(max(figures["usual_ratio"], figures["changed_ratio"]) > MOST_RATIO)


if __name__ == "__main__":
    main()
