"""Seeded tournaments of bots across games, each checked at its end. The tests play a few."""

import argparse
import json
import sys
from itertools import pairwise
from random import Random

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


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tournaments", type=int, default=1000)
    count, hands, faults = parser.parse_args().tournaments, 0, {}
    for seed in range(count):
        view, played = play_tournament(seed)
        hands += played
        if found := faults_of(view):
            faults[seed] = found
    print(json.dumps({"tournaments": count, "hands": hands, "faults": faults}))
    sys.exit(bool(faults))


if __name__ == "__main__":
    main()
