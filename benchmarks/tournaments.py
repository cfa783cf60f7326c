"""Seeded tournaments of bots across games, at one table and over many. The tests play a few."""

import argparse
import json
import sys
import traceback
from itertools import pairwise
from random import Random
from typing import Any

from omahakit.bots.seat import respond
from omahakit.cards.variants import VARIANTS
from omahakit.table import Context, Table, TableForm, View
from omahakit.table.model.commands import StartTournament
from omahakit.tournament.form import TournamentForm


def play_tournament(seed: int) -> tuple[View, int]:
    rng, now = Random(seed), 0
    plan = TournamentForm(
        stack=str(rng.choice([7, 20, 45, 1000])),
        entry=rng.choice(["10", "3.33", "0.07"]),
        currency="$",
        schedule="turbo",
        by=rng.choice(["time", "hands"]),
        antes=rng.choice(["none", "big_blind", "all"]),
        open_until=rng.choice([0, 2]),
        rebuys=rng.random() < 0.5,
        prizes=rng.choice(["", "50 30 20", "33.34 33.33 33.33"]),
    )
    form = TableForm(
        games=tuple(rng.sample(list(VARIANTS), rng.choice([1, 1, 3]))),
        game_order=rng.choice(["rotation", "dealers_choice"]),
        limit=rng.choice(["pot", "pot", "no", "fixed"]),
        preset=rng.choice(["standard", "classic"]),
        tournament=plan,
    )

    def context() -> Context:
        return Context(now, rng, {"host": None})

    count, level = rng.randint(2, 7), rng.choice(["easy", "medium"])
    table = Table.open(
        form, "host", "Host", context(), bots=count, bot_level=level, sit=False
    ).table
    table = table.handle("host", StartTournament(seq=table.state.seq), context()).table
    while not table.state.game.ended:
        if waiting := table.waiting_bots(context()):
            now += 9_000
            command = respond(
                table, waiting[0], table.views(waiting[:1], context())[waiting[0]], rng
            )
            table = table.handle(waiting[0], command, context()).table
        else:
            now = max(now, table.due(context()))
        if change := table.tick(context()):
            table = change.table
        assert table.state.game.hands < 2000
    return table.views(["host"], context())["host"], table.state.game.hands


def faults_of(view: View) -> list[str]:
    """What does not add up at a tournament's end."""
    result = view.tournament
    rows = result.standings
    chips = sum(row.bought_in for row in view.sheet)
    checks = {
        "one player holds every chip": [row.stack for row in rows] == [chips] + [0] * len(rows[1:]),
        "each entry bought one stack": chips * result.entry == result.pool * result.stack,
        "prizes come to the pool": sum(row.prize for row in rows) == result.pool,
        "fees come to the pool": sum(row.paid for row in rows) == result.pool,
        "places count those above": all(
            row.place == 1 + sum(other.place < row.place for other in rows) for row in rows
        ),
        "no place pays more than a higher": all(a.prize >= b.prize for a, b in pairwise(rows)),
    }
    return [claim for claim, holds in checks.items() if not holds]


def at_one_table(count: int) -> dict[str, Any]:
    hands, faults = 0, {}
    for seed in range(count):
        view, played = play_tournament(seed)
        hands += played
        if found := faults_of(view):
            faults[seed] = found
    return {"tournaments": count, "hands": hands, "faults": faults}


def over_many_tables(count: int) -> dict[str, Any]:
    from fields import play_field

    hands, faults = 0, {}
    sizes = [Random(seed).randint(20, 200) for seed in range(count)]
    for seed, entrants in enumerate([*sizes, 1000]):
        try:
            hands += play_field(seed, entrants)
        except AssertionError as fault:
            faults[seed] = traceback.format_tb(fault.__traceback__)[-1]
    return {"tournaments": count + 1, "hands": hands, "faults": faults}


def cost_of_a_hand() -> dict[str, Any]:
    from fields import on_a_server

    small, large = on_a_server(100, times=5), on_a_server(1000, times=1)
    ratio = large["cpu_ms_per_hand"] / small["cpu_ms_per_hand"]
    return {"fields": [small, large], "cpu_ratio": round(ratio, 2)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tournaments", type=int, default=1000, help="at one table")
    parser.add_argument("--fields", type=int, default=200, help="of 20 to 200 entrants")
    parser.add_argument("--only", choices=["one-table", "many-tables", "cost"])
    options = parser.parse_args()
    parts = {
        "one-table": lambda: at_one_table(options.tournaments),
        "many-tables": lambda: over_many_tables(options.fields),
        "cost": cost_of_a_hand,
    }
    figures = {name: part() for name, part in parts.items() if options.only in (None, name)}
    print(json.dumps(figures))
    sys.exit(any(part.get("faults") for part in figures.values()))


if __name__ == "__main__":
    main()
