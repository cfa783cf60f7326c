"""Tournaments with real chips, where the host records who goes out and who buys."""

from collections import Counter
from contextlib import suppress
from random import Random

import pytest

from omahakit.director import commands as d
from omahakit.director.live.names import read_names
from omahakit.director.live.room import Uncredited
from omahakit.refusal import Refusal
from omahakit.table import commands as c
from tests.support.hall import Hall


def room(count=22, **form):
    names = [f"P{number}" for number in range(1, count + 1)]
    hall = Hall(kind="ledger", names=names, **{"seats": 9, "open_until": 0} | form)
    hall.send("Ann", c.StartTournament)
    return hall


def out(hall, name, by=None, **fields):
    hall.send("Ann", d.KnockOut, player=hall.id(name), by=(hall.id(by),) if by else (), **fields)
    return hall.state.deeds[-1].id


def at_table(hall, number):
    return [hall.state.name(player) for player in hall.state.tables[number].values()]


@pytest.mark.parametrize(
    "text",
    [
        "Ann Lee\nBob\nZoë",
        "\ufeffAnn Lee\r\n\r\n Bob \r\nZoë\r\n",
        "Ann Lee, Bob,Zoe\u0308,",
        "Ann Lee;Bob;Zoë",
        "Ann\u00a0Lee\tBob\tZoë",
        "1. Ann Lee\n2) Bob\n3\tZoë",
        "- Ann Lee,\n• Bob,\n* Zoë",
    ],
)
def test_names_read_the_same_however_they_were_pasted(text):
    assert read_names(text) == ["Ann Lee", "Bob", "Zoë"]


def test_a_line_of_several_names_among_others_is_not_taken_for_one():
    assert read_names("Lee, Ann\nBob") == ["Lee, Ann", "Bob"]
    with pytest.raises(Refusal, match="“Ann, Bob, Cy” looks like several names"):
        read_names("Ann, Bob, Cy,\nDan")


def test_a_list_with_a_fault_enters_nobody():
    hall = room(3, open_until=2)
    for names, fault in (("Dan\ndan", "twice"), ("Dan\np1", "twice"), ("Dan\n" + "x" * 40, "32")):
        with pytest.raises(Refusal, match=fault) as refused:
            hall.send("Ann", d.AddPlayers, names=names)
        assert refused.value.field == "names"
    assert hall.view().tournament.entrants == 3


def test_a_club_of_22_plays_to_a_winner():
    hall, rng = room(entry="20", bounty="5"), Random(1)
    assert hall.sizes() == [8, 7, 7]
    order = []
    while not hall.state.finished:
        loser, winner = rng.sample(
            [row.name for row in hall.report().standings if not row.place], 2
        )
        out(hall, loser, winner)
        order.insert(0, loser)
        sizes = hall.sizes()
        assert sizes[0] - sizes[-1] <= 1 and len(sizes) == -(-sum(sizes) // 9)
        hall.check()
    rows = hall.report().standings
    assert [row.name for row in rows] == [winner, *order]
    assert [row.prize for row in rows[:5]] == [211, 106, 70, 53, 0]
    assert rows[0].bounties == 5 * (rows[0].knockouts + 1)
    assert any("the final table is drawn" in line for line in hall.lines)


def test_it_says_who_moves_and_the_host_can_name_the_big_blind_instead():
    hall = room(14)
    for name in at_table(hall, 1)[:2]:
        out(hall, name)
    (move,) = hall.view().moves
    assert (move.origin.table, move.to.table) == (2, 1)
    assert hall.lines[-1] == f"{move.name} moves to table 1, seat {move.to.seat}"
    hall.send("phone", d.Register, name=move.name.lower())
    assert hall.view("phone").you.seat == move.to

    other = at_table(hall, 2)[0]
    hall.send("Ann", d.MoveInstead, drawn=move.player, player=hall.id(other))
    assert (hall.row(other).seat, hall.view("phone").you.seat) == (move.to, move.origin)
    assert [each.name for each in hall.view().moves] == [other]
    hall.check()


def test_undoing_the_last_knockout_puts_everyone_back():
    hall = room(10)
    seats = hall.state.tables
    deed = out(hall, "P3")
    assert hall.sizes() == [9]
    hall.send("Ann", d.TakeBack, deed=deed)
    assert hall.state.tables == seats
    out(hall, "P4")
    with pytest.raises(Refusal, match="undone already"):
        hall.send("Ann", d.TakeBack, deed=deed)


def test_a_rebuy_straight_after_a_knockout_moves_nobody():
    hall = room(10, open_until=2, rebuys=True)
    seats = hall.state.tables
    out(hall, "P3")
    hall.send("Ann", c.Rebuy, player=hall.id("P3"))
    assert hall.state.tables == seats


def test_undoing_a_late_entry_closes_the_table_that_it_opened():
    hall = room(9, open_until=2)
    seats = hall.state.tables
    hall.send("Ann", d.AddPlayers, names="Late")
    assert hall.sizes() == [5, 5]
    hall.send("Ann", d.TakeBack, deed=hall.state.deeds[-1].id)
    assert (hall.state.tables, hall.report().pool) == (seats, 90)


def test_an_old_deed_is_undone_and_the_later_ones_stand():
    hall = room(8, open_until=2, rebuys=True, add_on="5000")
    wrong = out(hall, "P1", "P2")
    hall.send("Ann", c.AddOn, player=hall.id("P3"))
    hall.send("Ann", d.AddPlayers, names="Late")
    out(hall, "P4")
    hall.send("Ann", d.TakeBack, deed=wrong)
    assert (hall.row("P1").place, hall.row("P4").place, hall.row("P2").knockouts) == (None, 9, 0)
    assert (hall.report().pool, hall.report().chips) == (100, 95_000)


def test_a_progressive_bounty_is_half_paid_and_half_carried():
    hall = room(4, bounty="20", progressive=True)
    first = out(hall, "P1", "P2")
    assert (hall.row("P2").bounties, hall.row("P2").head) == (10, 30)
    out(hall, "P2", "P3")
    assert (hall.row("P3").bounties, hall.row("P3").head) == (15, 35)
    with pytest.raises(Refusal, match="First undo this: P2 is knocked out by P3"):
        hall.send("Ann", d.TakeBack, deed=first)
    with pytest.raises(Refusal, match="which other player"):
        out(hall, "P4")
    last = out(hall, "P3", "P4")
    assert [row.bounties for row in hall.report().standings] == [55, 15, 10, 0]
    hall.send("Ann", d.TakeBack, deed=last)
    assert not hall.state.finished and hall.row("P3").head == 35


def test_who_made_a_knockout_can_be_said_afterwards():
    hall = room(4)
    earlier, deed = out(hall, "P4"), out(hall, "P1")
    assert hall.view().room.uncredited == Uncredited(deed, hall.id("P1"), 1)
    for number, name, fault in ((earlier, "P2", "only of the last"), (deed, "P4", "not in")):
        with pytest.raises(Refusal, match=fault):
            hall.send("Ann", d.Credit, deed=number, by=(hall.id(name),))
    hall.send("Ann", d.Credit, deed=deed, by=(hall.id("P2"),))
    with pytest.raises(Refusal, match="only once"):
        hall.send("Ann", d.Credit, deed=deed, by=(hall.id("P2"),))
    assert (hall.view().deeds[-1].text, hall.row("P2").knockouts) == ("P1 is knocked out by P2", 1)
    hall.send("Ann", d.TakeBack, deed=deed)
    assert hall.row("P2").knockouts == 0


def test_the_time_left_is_set_for_the_level_that_was_meant():
    hall = room(4)
    hall.wait(90)
    for minutes in (30, 2):
        hall.send("Ann", d.SetTimeLeft, row=0, minutes=minutes)
        hall.restart()
        assert hall.view().tournament.ms_left == minutes * 60_000
    hall.wait(121)
    for row, minutes, fault in ((0, 5, "level has changed"), (1, 0, "from 1 to 240")):
        with pytest.raises(Refusal, match=fault):
            hall.send("Ann", d.SetTimeLeft, row=row, minutes=minutes)
    assert hall.view().tournament.ms_left == 12 * 60_000 - 1000


def test_a_double_tap_records_once():
    hall = room(4, open_until=2, rebuys=True)
    seq = hall.director.length
    hall.send("Ann", c.Rebuy, player=hall.id("P1"), seq=seq)
    with pytest.raises(Refusal) as refused:
        hall.send("Ann", c.Rebuy, player=hall.id("P1"), seq=seq)
    assert refused.value.code == "stale"
    hall.send("Ann", c.Rebuy, player=hall.id("P2"), seq=seq)
    assert hall.report().pool == 60


def test_those_who_go_out_together_tie_and_share():
    hall = room(7)
    for name in ("P1", "P2", "P3", "P4"):
        out(hall, name)
    out(hall, "P5", tied=True)
    assert [(hall.row(name).place, hall.row(name).prize) for name in ("P4", "P5")] == [(3, 7)] * 2


def test_a_deal_needs_the_chips_counted():
    hall = room(3, entry="100", prizes="70 30")
    with pytest.raises(Refusal, match="Count the chips"):
        hall.send("Ann", c.ProposeChop, method="chips")
    ids = [hall.id(name) for name in ("P1", "P2", "P3")]
    with pytest.raises(Refusal, match="every player"):
        hall.send("Ann", d.CountChips, stacks={ids[0]: 5})
    hall.send("Ann", d.CountChips, stacks=dict(zip(ids, ("15k", "9,000", 6000), strict=True)))
    hall.send("Ann", c.ProposeChop, method="chips")
    assert [share.amount for share in hall.view().tournament.deal.shares] == [150, 90, 60]
    hall.send("Ann", c.VoteChop, agree=True)
    assert [(row.place, row.prize) for row in hall.report().standings] == [
        (1, 150),
        (2, 90),
        (3, 60),
    ]


def test_the_clock_runs_with_nobody_connected_and_the_last_player_wins_when_rebuys_close():
    hall = room(2, open_until=1, rebuys=True)
    out(hall, "P1")
    assert hall.view().status == "Waiting for a rebuy"
    hall.now += 25 * 60_000
    hall.restart()
    assert (hall.view().tournament.row, hall.row("P2").prize) == (2, 20)


def test_a_player_takes_over_from_a_host_whose_phone_has_died():
    hall = room(3)
    hall.send("phone", d.Register, name="P1")
    with pytest.raises(Refusal, match="still here"):
        hall.send("phone", c.TakeHost)
    hall.seen["Ann"] = hall.now
    hall.wait(121)
    hall.send("phone", c.TakeHost)
    assert hall.view("phone").you.host


def whim(hall, rng):
    state = hall.state
    one, other = (rng.choice(list(state.entrants)) for _ in range(2))
    drawn = state.moves[-1][1].player if state.moves else 0
    return rng.choice(
        [
            *[(d.KnockOut, {"player": one, "by": (other,), "tied": rng.random() < 0.1})] * 8,
            *[(kind, {"player": one}) for kind in (c.Rebuy, d.ReEnter, c.AddOn)],
            *[(d.TakeBack, {"deed": rng.choice(state.deeds[-6:]).id if state.deeds else 0})] * 3,
            (d.Credit, {"deed": state.deeds[-1].id if state.deeds else 0, "by": (other,)}),
            (d.KnockOut, {"player": one}),
            (d.AddPlayers, {"names": f"Late {rng.randrange(6)}"}),
            *[(d.MoveInstead, {"drawn": drawn, "player": one})] * 4,
            (c.RemovePlayer, {"player": one})
            if rng.random() < 0.2
            else (c.SetLevel, {"row": rng.randrange(4)}),
        ]
    )


def test_whatever_is_recorded_and_undone_the_seats_and_the_money_add_up():
    done = Counter()
    for seed in range(20):
        rng = Random(seed)
        terms = {"bounty": rng.choice(["", "7"]), "rebuys": True, "re_entries": 1, "add_on": "10"}
        hall = room(
            rng.randint(2, 14),
            seed=seed,
            seats=rng.randint(2, 5),
            open_until=2,
            progressive=bool(terms["bounty"]),
            **terms,
        )
        opening = hall.report()
        for _ in range(150):
            kind, fields = whim(hall, rng)
            with suppress(Refusal):
                hall.send("Ann", kind, **fields)
                done[kind] += 1
            hall.check()
            assert hall.sizes()[0] - hall.sizes()[-1] <= 1
            assert min(min(row.head, row.bounties) for row in hall.report().standings) >= 0
            done["finished"] += hall.state.finished
        snapshot = hall.director.snapshot()
        hall.restart()
        assert hall.director.snapshot() == snapshot
        while hall.state.deeds:
            hall.send("Ann", d.TakeBack, deed=hall.state.deeds[-1].id)
        money = [
            {(r.name, r.paid, r.head, r.bounties, r.knockouts, r.place) for r in x.standings}
            for x in (opening, hall.report())
        ]
        assert money[0] == money[1]
    assert len(done) == 11 and min(done.values()) > 0


def test_the_clock_waits_after_the_draw_until_everyone_has_sat_down():
    hall = Hall(kind="ledger", names=["P1", "P2", "P3"])
    hall.send("Ann", d.DrawSeats)
    hall.wait(3600)
    assert (hall.sizes(), hall.view().tournament.ms_left) == ([3], 12 * 60_000)
    with pytest.raises(Refusal, match="begun"):
        hall.send("Ann", d.DrawSeats)
    hall.send("Ann", c.Pause, paused=False)
    hall.wait(60)
    assert hall.view().tournament.ms_left == 11 * 60_000


def test_one_who_picked_the_wrong_name_gives_it_back():
    hall = room(3)
    hall.send("phone", d.Register, name="P1")
    hall.send("phone", d.NotMe)
    hall.send("phone", d.Register, name="P2")
    hall.send("other", d.Register, name="P1")
    assert [hall.view(key).you.name for key in ("phone", "other")] == ["P2", "P1"]
    assert hall.report().pool == 30
    with pytest.raises(Refusal, match="hand over"):
        hall.send("Ann", d.NotMe)


def test_a_mistyped_name_is_mended_and_keeps_its_phone():
    hall = room(3)
    hall.send("phone", d.Register, name="P1")
    with pytest.raises(Refusal, match="twice"):
        hall.send("Ann", d.Rename, player=hall.id("P1"), name="p2")
    hall.send("Ann", d.Rename, player=hall.id("P1"), name=" Pat ")
    assert hall.view("phone").you.name == "Pat"
