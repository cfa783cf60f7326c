"""A club's nights through crashes, copies, expiry and several servers, on both databases."""

import asyncio
from contextlib import asynccontextmanager

import msgspec
import pytest

from omahakit.club import Club
from omahakit.club import commands as in_club
from omahakit.server.club.clubs import seat_key
from omahakit.server.messages import Ok
from omahakit.store import Store, Unreachable
from omahakit.store.copying import copy_all
from omahakit.store.location import read_address
from omahakit.store.streams import CLUB_MARK
from omahakit.table import Table, TableForm
from omahakit.table import commands as c
from omahakit.units import Unit
from tests.support.in_process import Server, context


@asynccontextmanager
async def serving(folder, database):
    with Store(folder, database) as store:
        async with Server(store).started() as server:
            yield server


async def found(server):
    opening = Club.found("Fridays", "ann", "Ann", context())
    return await server.journal.create(opening, CLUB_MARK)


class Ledger:
    @classmethod
    async def ended(cls, server, club_id, won):
        self = cls()
        self.key = seat_key(club_id, (await server.clubs.stored(club_id)).line_of("ann"))
        form = TableForm(kind="ledger")
        opening = Table.open(form, self.key, "Ann", context(), players=["Ben"], buy_in=1000)
        self.id = await server.journal.create(opening, club=club_id)
        await self.end(server, won)
        return self

    async def do(self, server, kind, **fields):
        seq = (await server.journal.restore(self.id)).state.seq
        sent = msgspec.json.encode(kind(seq=seq, **fields))
        assert isinstance(reply := await server.switchboard.ask(self.id, self.key, sent), Ok), reply

    async def end(self, server, won):
        await self.do(server, c.CorrectStack, player=1, stack=1000 + won, against=2)
        await self.do(server, c.EndGame)


async def counted(server, club_id):
    """Ann's nights, net and balance."""
    club = await server.clubs.current(club_id)
    rows = club.books.standings(club.books.period(None), Unit("", 0))
    (ann,) = [row for row in rows if row.name == "Ann"]
    return ann.nights, ann.net, club.state.balances.get("chips", {}).get(1, 0)


def fail(*_):
    raise Unreachable("has died")


@pytest.mark.parametrize("dies_at", ["reading", "appending", "discarding"])
def test_a_server_that_dies_at_any_step_counts_a_night_once(tmp_path, database, dies_at):
    async def die_counting(server, club_id):
        mail = server.store.club_mail
        steps = {"reading": (mail, "reports"), "appending": (server.store, "append")}
        setattr(*steps.get(dies_at, (mail, "discard")), fail)
        with pytest.raises(Unreachable):
            await server.clubs.current(club_id)

    async def run():
        async with serving(tmp_path, database) as server:
            club_id = await found(server)
            ledger = await Ledger.ended(server, club_id, 300)
            await die_counting(server, club_id)
        async with serving(tmp_path, database) as server:
            assert await counted(server, club_id) == (1, 300, 300)
            await ledger.do(server, c.Undo)
            await ledger.end(server, 70)
            await die_counting(server, club_id)
        async with serving(tmp_path, database) as server:
            assert await counted(server, club_id) == (1, 70, 70)
            assert len((await server.clubs.current(club_id)).state.ledger) == 3
            assert not server.store.club_mail.reports(club_id, 1)

    asyncio.run(run())


def test_old_games_expire_but_the_club_and_its_results_do_not(tmp_path, database):
    async def run():
        async with serving(tmp_path, database) as server:
            club_id, other = await found(server), await found(server)
            ledger = await Ledger.ended(server, club_id, 300)
            keeping = server.store.keeping
            assert keeping.ended_before(2**62) == [ledger.id]
            async with server.registry.withheld(ledger.id):
                assert keeping.delete_ended(ledger.id) and not keeping.delete_ended(club_id)
            assert await counted(server, club_id) == (1, 300, 300)
            await Ledger.ended(server, club_id, 5)
            kept = await Ledger.ended(server, other, 6)
        with Store(tmp_path, database) as store:
            store.keeping.delete(club_id)
            assert {each.id for each in store.keeping.tables()} == {other, kept.id}
            assert not store.club_mail.reports(club_id, 1) and store.club_mail.reports(other, 1)

    asyncio.run(run())


def test_a_copy_keeps_the_nights_that_the_club_has_yet_to_hear_of(tmp_path, postgres):
    async def run():
        async with serving(tmp_path / "old", None) as server:
            club_id = await found(server)
            await Ledger.ended(server, club_id, 300)
            assert await counted(server, club_id) == (1, 300, 300)
            await Ledger.ended(server, club_id, 20)
        database = postgres.new_database()
        copy_all(tmp_path / "old", read_address(database))
        copy_all(read_address(database), tmp_path / "new")
        for place in ((tmp_path, database), (tmp_path / "new", None)):
            async with serving(*place) as server:
                assert await counted(server, club_id) == (2, 320, 320)

    asyncio.run(run())


def test_a_club_and_its_game_on_different_servers(tmp_path, postgres):
    async def run():
        database = postgres.new_database()
        async with serving(tmp_path, database) as one, serving(tmp_path, database) as two:
            club_id = await found(one)
            token = (await one.clubs.ask(club_id, "ann", in_club.LinkDevice())).token
            assert isinstance(await two.clubs.ask(club_id, "tablet", in_club.UseLink(token)), Ok)
            ledger = await Ledger.ended(two, club_id, 300)
            assert club_id in one.registry and ledger.id in two.registry
            both = await asyncio.gather(counted(two, club_id), counted(one, club_id))
            assert both == [(1, 300, 300)] * 2
            watching = asyncio.create_task(two.clubs.until_shut_out(club_id, "tablet", ledger.key))
            device = (await one.clubs.stored(club_id)).member("tablet").devices[1]
            assert not watching.done()
            await one.clubs.ask(club_id, "ann", in_club.DropDevice(device.id))
            await asyncio.wait_for(watching, 15)

    asyncio.run(run())
