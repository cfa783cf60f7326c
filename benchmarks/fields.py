"""Tournaments over many tables, for `tournaments.py`: that they add up, and what a hand costs."""

import json
import sys
import time
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import Any

import psutil

from omahakit.cards.variants import VARIANTS
from omahakit.table.model.commands import StartTournament

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))
from tests.support.client import Browser
from tests.support.hall import Hall, play_out, reckless
from tests.support.server import UNTHROTTLED, Server

# A restart after about one step in so many.
RESTARTS = 1 / 400
# Then the hands of a field are about as many as its entrants, whatever its size.
TERMS = {"stack": "1000", "schedule": "turbo", "by": "hands", "break_every": 0}
FORM = {"seats": 6, "tournament": TERMS}
PATIENCE_SECONDS = 1800


def play_field(seed: int, entrants: int) -> int:
    """Raises `AssertionError` at the first hand after which something is amiss. Gives the hands."""
    rng = Random(seed)
    hall = Hall(
        bots=entrants,
        seed=seed,
        pace=rng.choice([0, 1]),
        seats=rng.choice([2, 4, 6, 6, 7]) if entrants <= 200 else 7,
        games=tuple(rng.sample(list(VARIANTS), rng.choice([1, 1, 3]))),
        limit=rng.choice(["pot", "pot", "no"]),
        stack=str(rng.choice([45, 200, 1000])),
        schedule="turbo",
        by=rng.choice(["time", "hands"]),
        antes=rng.choice(["none", "big_blind", "all"]),
        open_until=rng.randint(0, 1),
        rebuys=rng.random() < 0.2,
        re_entries=rng.choice([0, 0, 1]),
        bounty=rng.choice(["3", "7"]),
        progressive=rng.random() < 0.5,
    )
    hall.send("Ann", StartTournament)
    return play_out(hall, restarts=RESTARTS, play=reckless(rng))


def on_a_server(entrants: int, times: int) -> dict[str, Any]:
    """Whole tournaments of bots, each with one spectator in the lobby and one at a table."""
    with TemporaryDirectory() as folder, Server(folder, UNTHROTTLED) as server:
        process = psutil.Process(server.process.pid)
        rounds = [_round(server, process, entrants) for _ in range(times)]
    hands = sum(each["hands"] for each in rounds)
    return {
        "entrants": entrants,
        "hands": hands,
        "cpu_ms_per_hand": round(1000 * sum(each["seconds"] for each in rounds) / hands, 2),
        "lobby_view_bytes": max(each["lobby_view_bytes"] for each in rounds),
        "table_view_bytes": max(each["table_view_bytes"] for each in rounds),
    }


def _round(server: Server, process: psutil.Process, entrants: int) -> dict[str, Any]:
    with Browser(server) as host:
        tournament = host.create_tournament(form=FORM, bots=entrants, bot_level="easy", sit=False)
        lobby = host.lobby(tournament)
        began = sum(process.cpu_times()[:2])
        lobby.do("start_tournament")
        table = host.visit(f"{tournament}-1")
        sizes = {"lobby_view_bytes": _size(lobby.view), "table_view_bytes": _size(table.view)}
        table.close()
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not host.http.get("/api/tables").json()[0]["ended"]:
            if time.monotonic() > deadline:
                raise TimeoutError("the tournament did not end")
            lobby.catch_up()
            time.sleep(1)
        seconds = sum(process.cpu_times()[:2]) - began
        hands, number = 0, 1
        while (listed := host.http.get(f"/api/tables/{tournament}-{number}/hands")).is_success:
            hands, number = hands + listed.json()["count"], number + 1
    return sizes | {"seconds": seconds, "hands": hands}


def _size(view: dict[str, Any]) -> int:
    return len(json.dumps(view, separators=(",", ":"), ensure_ascii=False).encode())
