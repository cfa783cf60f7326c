"""Kill a real server at random moments while scripted players play, and count what went missing.

An acknowledged action is lost unless the log lines that it made, with their numbers and times,
can be rebuilt from the database at the end. `redealt` counts the times that a player came back
to the same hand and found other cards. Chips are added up in every view.
"""

import argparse
import asyncio
import sys
from contextlib import suppress
from pathlib import Path
from random import Random
from typing import Any

from players import PATIENCE, Party, Player, Server, report, run, scratch_server
from websockets.exceptions import WebSocketException

from omahakit.store import Store
from omahakit.table import LogLine, Table, View

# Short stacks, for all-ins, side pots and rebuys.
STACKS = {"min_buy_in": "200", "max_buy_in": "400"}
TABLES = (
    (6, {"games": ["omaha"]}),
    (4, {"games": ["omaha-hilo"], "limit": "fixed"}),
    (3, {"games": ["courchevel", "boise"], "limit": "no"}),
    (2, {"games": ["omaha"], "boards": 2}),
)
LONGEST_LIFE_SECONDS = 0.6
# So few events make fewer lines than a table's recent log keeps.
EVENTS_PER_LOOK = 25


class Witnesses(Party):
    """A table's players, who remember what they were promised."""

    def __init__(self, size: int, rng: Random) -> None:
        super().__init__(size, rng)
        self.acknowledged: list[list[LogLine]] = []
        self.is_balanced = True
        self.redealt = 0
        self._heard: dict[Player, list[LogLine]] = {player: [] for player in self.players}
        self._cards: dict[tuple[Player, int], list[str]] = {}

    def on_view(self, player: Player, lines: list[LogLine]) -> None:
        super().on_view(player, lines)
        self._heard[player] += lines
        view = player.view
        self.is_balanced &= chips_add_up(view)
        own = view.seats[view.you.seat] if view.you.seat is not None else None
        if view.hand and own and own.cards:
            self.redealt += (
                self._cards.setdefault((player, view.hand.number), own.cards) != own.cards
            )

    async def play(self, server: Server) -> None:
        """Come back to the table, and play as fast as the server answers until it dies."""
        await self.connect(server)
        while True:
            player, command = await self.next_move(boldness=0.5)
            self._heard[player] = heard = []
            if await player.send(command) == "ok":
                self.acknowledged.append(heard.copy())

    @property
    def hands(self) -> int:
        return len({number for _, number in self._cards})

    def stored_lines(self, store: Store) -> set[LogLine]:
        stored: set[LogLine] = set()
        length, up_to = 0, 0
        while length == up_to:
            up_to += EVENTS_PER_LOOK
            record = store.load(self.table_id, up_to)
            if record is None:
                break
            table = Table.restore(record.snapshot, record.events)
            stored.update(table.log)
            length = table.length
        return stored

    def count_lost(self, stored: set[LogLine]) -> int:
        return sum(not lines or not stored.issuperset(lines) for lines in self.acknowledged)


def chips_add_up(view: View) -> bool:
    bought = sum(row.bought_in - row.cashed_out for row in view.sheet)
    pot = view.hand.pot if view.hand and not view.hand.over else 0
    on_the_table = pot + sum(seat.stack for seat in view.seats if seat)
    return bought == on_the_table and sum(row.net for row in view.sheet) == 0


async def one_life(server: Server, parties: list[Witnesses], seconds: float) -> None:
    playing = [asyncio.create_task(party.play(server)) for party in parties]
    await asyncio.sleep(seconds)
    await asyncio.to_thread(server.kill)
    # An "ok" that left the server before it died is a promise too, so hear them all out.
    await asyncio.gather(*(player.closed() for party in parties for player in party.players))
    for task in playing:
        task.cancel()
        with suppress(asyncio.CancelledError, OSError, EOFError, WebSocketException):
            await task


async def measure(server: Server, kills: int, seed: int) -> dict[str, Any]:
    rng = Random(seed)
    parties = [Witnesses(size, Random(rng.random())) for size, _ in TABLES]
    for party, (_, form) in zip(parties, TABLES, strict=True):
        await party.open_table(server, form | STACKS)
    # Each life begins with the players coming back, the first as well.
    await asyncio.to_thread(server.stop)
    server.start()
    for _ in range(kills):
        await one_life(server, parties, rng.uniform(0, LONGEST_LIFE_SECONDS))
        server.start()
    # Every table must still be playable.
    async with asyncio.timeout(PATIENCE):
        for party in parties:
            await party.connect(server)
            await party.next_move(boldness=0)
    await asyncio.to_thread(server.stop)
    with Store(server.data_dir) as store:
        lost = sum(party.count_lost(party.stored_lines(store)) for party in parties)
    return {
        "kills": kills,
        "acknowledged": sum(len(party.acknowledged) for party in parties),
        "lost": lost,
        "unbalanced": sum(not party.is_balanced for party in parties),
        "redealt": sum(party.redealt for party in parties),
        "errors": server.output.count(" ERROR "),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--under", type=Path, help="a folder on the disk to measure")
    parser.add_argument("--json", action="store_true")
    options = parser.parse_args()
    with scratch_server(options.under) as server:
        figures = run(measure(server, options.kills, options.seed))
    report(figures, as_json=options.json)
    sys.exit(any(figures[fault] for fault in ("lost", "unbalanced", "redealt", "errors")))


if __name__ == "__main__":
    main()
