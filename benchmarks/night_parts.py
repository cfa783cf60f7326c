"""The parts of long_night.py that run on one version's own code, in a process of their own."""

import secrets
import sys
import time
from base64 import b32encode
from pathlib import Path
from random import Random

from omahakit.store import Store
from omahakit.table import FORMAT_VERSION, Context, Table, TableForm, commands

try:
    from omahakit.store import TableWrite
    from omahakit.tournament.prizes import icm
except ImportError:
    # Where 3304b77 had them.
    from omahakit.table.tournament.prizes import icm

    from omahakit.store import Entry as TableWrite

FORM = TableForm(min_buy_in="1000000", max_buy_in="1000000")


def store_night(folder: Path, hands: int) -> str:
    """Six players call down, or fold to the big blind, by turns. Gives the table's id."""
    keys = [f"Player {number}" for number in range(1, 7)]
    table_id = b32encode(secrets.token_bytes(15)).decode().lower()
    context = Context(time.time_ns() // 10**6, Random(1), dict.fromkeys(keys), pace=0)
    change, writes, guests = Table.open(FORM, keys[0], keys[0], context), [], keys[1:]
    while True:
        table = change.table
        snapshot = table.snapshot() if change.checkpoint else None
        writes.append(TableWrite(table_id, table.length, FORMAT_VERSION, change.events, snapshot))
        seq, game = table.state.seq, table.state.game
        if game.hands > hands:
            break
        if guests:
            key = guests.pop()
            change = table.handle(key, commands.Sit(seq=seq, name=key), context)
        elif not (change := table.tick(context)):
            key = table.state.members[game.play.deal.players[table.hand.options.player]].key
            move = commands.Call if game.hands % 2 else commands.Fold
            change = table.handle(key, move(seq=seq), context)
    with Store(folder) as store:
        store.append(writes)
    return table_id


def icm_seconds(places: int) -> float:
    """For ten players, the best of three."""
    rng, times = Random(1), []
    stacks = [rng.randrange(1000, 50_000) for _ in range(10)]
    for _ in range(3):
        began = time.process_time()
        icm(stacks, [1000 * place for place in range(places, 0, -1)])
        times.append(time.process_time() - began)
    return min(times)


if __name__ == "__main__":
    match sys.argv[1:]:
        case ["night", folder, hands]:
            print(store_night(Path(folder), int(hands)))
        case ["icm", places]:
            print(icm_seconds(int(places)))
