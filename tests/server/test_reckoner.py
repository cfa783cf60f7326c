"""A season's luck, from a real store and real workers."""

import asyncio

from omahakit.club.core.games import GameReport
from omahakit.club.sheets import sheet_of
from omahakit.server.jobs import Client, Jobs
from omahakit.server.luck.reckoner import Reckoner
from omahakit.store import Store, TableWrite
from omahakit.table import FORMAT_VERSION
from omahakit.table import commands as c
from omahakit.tournament.form import TournamentForm
from tests.club.test_club import Group
from tests.support.room import Room


def played(seed, **form):
    """Ann and Ben are all-in before the flop, and that ends the game."""
    room = Room("Ann Ben", seed=seed, limit="no", **form)
    if "tournament" in form:
        room.send("Ann", c.StartTournament)
    while not room.game.ended:
        deal = room.deal()
        if "tournament" not in form:
            room.send("Ann", c.EndGame)
        room.act(c.Raise, to=min(deal.stacks))
        room.finish(c.Call)
        room.tick()
    return room


def test_a_season_reads_each_game_once(tmp_path):
    group, started = Group(), []

    def add(store, game, room):
        store.append([TableWrite(game, room.table.length, FORMAT_VERSION, room.stored)])
        report = GameReport(game, room.table.length, group.now, sheet_of(room.table))
        group.keep(group.club.take([report], group.context))
        return room

    async def run(store):
        jobs = Jobs()
        start, reckoner = jobs.long.start, Reckoner(store, jobs)

        def counted(client, work, *arguments, **options):
            started.append(work.__name__)
            return start(client, work, *arguments, **options)

        async def season():
            started.clear()
            nights = group.club.books.nights
            while True:
                found = await reckoner.season(Client("a"), "all", group.state, nights)
                if found.progress is None:
                    return found.tables

        jobs.long.start = counted
        try:
            for seed in range(3):
                add(store, f"game{seed}", played(seed))
            (cash,) = await season()
            assert started == ["read_game"] * 3 + ["add_up"]
            assert [row.all_ins for row in cash.players] == [3, 3]
            assert await season() == [cash] and started == []

            deal = add(store, "cup", played(1, tournament=TournamentForm())).game.play.deal
            same, cup = await season()
            assert started.count("read_game") == 1 and same == cash and cup.big_blinds
            assert cup.players[0].net == 100 * deal.stacks[0] // deal.stakes.blinds[1]
        finally:
            await jobs.close()

    with Store(tmp_path) as store:
        asyncio.run(run(store))
