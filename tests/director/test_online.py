"""Tournaments over many of the server's tables."""

from collections import Counter
from random import Random

import msgspec
import pytest

from omahakit.director import commands as d
from omahakit.director.model import events as e
from omahakit.refusal import Refusal
from omahakit.table import commands as c
from omahakit.table import decode_event
from omahakit.table import events as t
from omahakit.text import ENGLISH
from omahakit.tournament.form import LevelForm
from omahakit.tournament.prizes import by_place
from tests.support.hall import Hall, play_out, reckless, shove

SHORT = {"stack": "100", "schedule": "edited", "open_until": 0}
LEVELS = (LevelForm("5", "10", "", 5), LevelForm(length=3), LevelForm("10", "20", "", 5))


def started(bots, **form):
    hall = Hall(bots=bots, **SHORT | {"levels": LEVELS} | form)
    hall.send("Ann", c.StartTournament)
    return hall


def fold(view):
    return c.Fold(seq=view.seq)


def events_of(hall, kind):
    return [event for event in map(e.decode, hall.logs[0]) if isinstance(event, kind)]


@pytest.mark.parametrize("seed", range(12))
def test_random_tournaments_keep_every_seat_and_chip_through_restarts(seed):
    rng = Random(seed)
    hall = started(
        rng.randint(2, 8 if seed == 3 else 32),
        seed=seed,
        pace=rng.choice([0, 1]),
        seats=rng.choice([2, 3, 4, 6, 7]),
        games=rng.choice([("omaha",), ("omaha-hilo", "boise"), ("courchevel",)]),
        limit="fixed" if seed == 3 else rng.choice(["pot", "no"]),
        by=rng.choice(["time", "hands"]),
        open_until=rng.randint(0, 1),
        rebuys=rng.random() < 0.3,
        re_entries=rng.randint(0, 1),
        bounty="7",
        progressive=rng.random() < 0.5,
        prizes=rng.choice(["", "20 20 20 10 10 10 5 5"]),
    )
    play_out(hall, restarts=0.004, play=reckless(rng))
    assert [row.place for row in hall.report().standings][:2] == [1, 2]


@pytest.mark.parametrize(
    ("entrants", "seats", "sizes"),
    [(22, 9, [8, 7, 7]), (10, 9, [5, 5]), (2, 6, [2]), (5, 2, [2, 2, 1])],
)
def test_the_draw_makes_as_few_tables_as_seat_everyone(entrants, seats, sizes):
    assert started(entrants, seats=seats).sizes() == sizes


def test_seats_and_buttons_are_drawn():
    halls = [started(6, seats=3, seed=seed) for seed in range(12)]
    assert len({hall.state.entrants[2].seat for hall in halls}) > 3
    assert len({hall.tables[1].state.game.first_button for hall in halls}) == 3


def test_the_player_who_is_moved_was_due_the_big_blind_and_sits_where_it_comes_first():
    moved = 0
    for seed in range(8):
        hall = started(18, seats=6, seed=seed, stack="300")
        while len(hall.tables) == 3:
            count = len(hall.logs[0])
            hall.step()
            new = list(map(e.decode, hall.logs[0][count:]))
            moves = [
                m for x in new if isinstance(x, e.Seated) for m in x.moves if m.origin and m.to
            ]
            if len(moves) != 1 or len(hall.tables) < 3:
                continue
            for seat, others in (
                (moves[0].origin, hall.state.tables[moves[0].origin.table]),
                (moves[0].to, set(range(6)) - set(hall.state.tables[moves[0].to.table])),
            ):
                big = hall.tables[seat.table].state.game.positions.big
                assert all((seat.seat - big - 1) % 6 < (other - big - 1) % 6 for other in others)
            moved += 1
    assert moved > 5


def test_the_final_table_is_drawn_afresh():
    hall = started(8, seats=6)
    hall.until(lambda: len(hall.tables) == 1, shove)
    assert list(hall.tables) == [3]
    assert ENGLISH(hall.tables[3].listing().title) == "Final table"
    assert hall.view().status == "Final table"
    for old in (1, 2):
        assert isinstance(decode_event(hall.logs[old][-1]), t.Ended)


def test_on_the_bubble_every_table_plays_one_hand_a_round_and_stacks_settle_ties():
    rounds = 0
    for seed in range(4):
        hall = started(12, seats=3, seed=seed, prizes="30 20 15 15 10 10", stack="200")
        play = reckless(hall.rng)
        hall.until(lambda hall=hall: hall.state.hand_for_hand or hall.state.players_left <= 6, play)
        while hall.state.hand_for_hand:
            moment, before = (
                hall.state.moment,
                {n: x.state.game.hands for n, x in hall.tables.items()},
            )
            while hall.state.hand_for_hand and hall.state.moment == moment:
                assert all(x.state.game.hands - before[n] <= 1 for n, x in hall.tables.items())
                hall.step(play)
            rounds += 1
        assert hall.state.players_left <= 6
        play_out(hall, play=shove)
        places = {row.player: row.place for row in hall.report().standings}
        out = sorted(events_of(hall, e.KnockedOut), key=lambda x: (x.moment, x.began_with))
        assert [places[x.player] for x in out] == sorted(
            (places[x.player] for x in out), reverse=True
        )
    assert rounds > 8


def test_one_clock_and_one_break_hold_every_table():
    hall = started(9, seats=3)
    hall.until(lambda: hall.view().status == "Break", fold)
    hall.until(lambda: not any(x.state.game.in_hand for x in hall.tables.values()), fold)
    hands = [table.state.game.hands for table in hall.tables.values()]
    hall.until(lambda: hall.state.clock.row == 2, fold)
    assert [table.state.game.hands for table in hall.tables.values()] == hands
    assert hall.now == 1_000_000 + 8 * 60_000
    hall.until(lambda: all(x.state.game.in_hand for x in hall.tables.values()), fold)
    assert {x.state.game.play.deal.stakes.blinds for x in hall.tables.values()} == {(10, 20)}


def test_a_pause_stops_the_clock_and_the_next_deal():
    hall = started(4, seats=2)
    hall.send("Ann", c.Pause, paused=True)
    hall.wait(3600)
    assert hall.view().tournament.ms_left == 5 * 60_000
    assert all(table.due(hall.context) is None for table in hall.tables.values())
    hall.send("Ann", c.Pause, paused=False)
    hall.send("Ann", c.SetLevel, row=2)
    number = hall.step()
    assert hall.tables[number].state.game.play.deal.stakes.blinds == (10, 20)


def test_a_move_that_falls_due_in_a_pause_does_not_wait_for_its_end():
    hall = started(4, seats=3, prizes="100")
    hall.until(lambda: all(table.state.game.in_hand for table in hall.tables.values()))
    hall.send("Ann", c.Pause, paused=True)
    hall.until(lambda: len(hall.tables) == 1, shove)
    assert hall.state.paused and hall.sizes() == [hall.state.players_left]


def test_only_a_host_who_paused_it_and_left_can_be_replaced():
    hall = Hall(bots=1)
    hall.send("Bob", d.Register, name="Bob")
    hall.send("Ann", c.StartTournament)
    hall.seen["Ann"] = hall.now
    hall.now += 600_000
    with pytest.raises(Refusal, match="runs without its host"):
        hall.send("Bob", c.TakeHost)
    hall.send("Ann", c.Pause, paused=True)
    assert "take_host" not in hall.view("Bob").you.can
    hall.seen["Ann"] = hall.now
    hall.now += 600_000
    assert "take_host" not in hall.view().you.can
    hall.send("Bob", c.TakeHost)
    hall.send("Bob", c.Pause, paused=False)
    assert (hall.view().host, hall.view().paused) == ("Bob", False)


def test_the_clock_stands_still_while_the_server_is_down():
    hall = started(4, seats=2)
    hall.until(lambda: hall.now > 1_000_000 + 65_000, fold)
    hall.now += 3_600_000
    hall.restart()
    assert hall.view().tournament.ms_left == 4 * 60_000


def test_players_who_never_come_are_blinded_off():
    hall = Hall(bots=2, sit=True, seats=3, levels=LEVELS, **SHORT)
    hall.send("Bob", d.Register, name="Bob")
    hall.send("Ann", c.StartTournament)
    hall.seen = {"someone else": None}
    play_out(hall, play=shove)
    assert hall.report().standings[0].bot


def test_one_that_everyone_has_left_does_not_run_for_ever():
    hall = Hall(sit=True, pace=100, levels=LEVELS, **SHORT)
    hall.send("Bob", d.Register, name="Bob")
    hall.send("Ann", c.StartTournament)
    hall.seen = {"someone else": None}
    play_out(hall)
    assert "Nobody has gone out for three hours of the last level, so it ends here" in hall.lines


def test_it_starts_at_its_time_once_two_have_registered():
    hall = Hall(sit=True)
    hall.send("Ann", d.StartAt, at=hall.now + 60_000)
    hall.send("Bob", d.Register, name="Bob")
    assert hall.director.awake_from == hall.now + 60_000
    hall.send("Bob", d.Unregister)
    hall.wait(61)
    assert hall.view().status == "It starts as soon as two have registered"
    hall.send("Bob", d.Register, name="Bob")
    assert hall.state.started and hall.view("Bob").you.seat.table == 1


def test_registering_and_leaving():
    hall = Hall(sit=True)
    seq = hall.director.length
    hall.send("Bob", d.Register, name="Bob")
    with pytest.raises(Refusal, match="registered already"):
        hall.send("Bob", d.Register, name="Bob", seq=seq)
    with pytest.raises(Refusal, match="already called bob"):
        hall.send("Zoe", d.Register, name="bob")
    hall.send("Bob", d.Unregister)
    assert hall.report().pool == 10
    hall.send("Bob", d.Register, name="Bob")
    hall.send("Ann", c.RemovePlayer, player=hall.id("Bob"))
    with pytest.raises(Refusal, match="removed you"):
        hall.send("Bob", d.Register, name="Robert")
    with pytest.raises(Refusal, match="Only the host"):
        hall.send("Bob", c.StartTournament)


def test_a_late_entry_opens_a_table_that_the_others_fill():
    hall = started(6, seats=6, open_until=1)
    hall.until(lambda: hall.tables[1].state.game.in_hand)
    hall.send("Bob", d.Register, name="Bob")
    assert hall.sizes() == [6, 1], "nobody is moved out of a hand"
    hall.until(lambda: hall.sizes() == [4, 3], fold)
    hall.check()
    hall.send("Ann", c.SetLevel, row=2)
    with pytest.raises(Refusal, match="closed"):
        hall.send("Cat", d.Register, name="Cat")


def bust(hall, name):
    """Play on, with this player calling everything, until they are out."""
    while hall.view(name).you.status == "in":
        number = hall.view(name).you.seat.table
        view = hall.tables[number].views([name], hall.context)[name]
        if view.you.prompt and view.you.seat in view.turn:
            hall.keep_table(number, hall.tables[number].handle(name, shove(view), hall.context))
        else:
            hall.step(shove)


def test_a_rebuy_keeps_the_seat_and_a_re_entry_is_allowed_so_often():
    terms = {"rebuys": True, "re_entries": 1, "add_on": "50", "bounty": "5", "open_until": 1}
    hall = started(8, seats=9, sit=True, levels=(LevelForm("5", "10", "", 999), LEVELS[2]), **terms)
    seat = hall.view("Ann").you.seat
    with pytest.raises(Refusal, match="out of chips"):
        hall.send("Ann", c.Rebuy)
    bust(hall, "Ann")
    assert {"rebuy", "re_enter"} <= set(hall.view("Ann").you.can)
    hall.send("Ann", c.Rebuy)
    assert (hall.view("Ann").you.seat, hall.view("Ann").you.stack) == (seat, 100)
    hall.until(lambda: hall.tables[1].state.game.in_hand, shove)
    hall.send("Ann", c.AddOn)
    hall.check()
    bust(hall, "Ann")
    hall.send("Ann", d.ReEnter)
    assert hall.row("Ann").paid == 3 * 15 + 10
    bust(hall, "Ann")
    assert "re_enter" not in hall.view("Ann").you.can
    hall.check()


def test_a_pause_holds_the_wait_for_the_last_rebuy():
    levels = (LevelForm("5", "10", "", 999), LEVELS[2])
    hall = Hall(
        sit=True, **SHORT | {"levels": levels, "rebuys": True, "open_until": 1, "stack": "10"}
    )
    hall.send("Bob", d.Register, name="Bob")
    hall.send("Ann", c.StartTournament)
    hall.until(lambda: hall.view().tournament.rebuy_until)
    hall.send("Ann", c.Pause, paused=True)
    hall.wait(600)
    hall.send("Ann", c.Pause, paused=False)
    assert hall.view().tournament.rebuy_until == hall.now + 30_000
    hall.wait(30)
    assert hall.state.finished


def test_a_bounty_goes_with_the_high_of_the_pot_that_held_the_last_chips():
    seen = Counter()
    for seed in range(12):
        hall = started(12, seats=6, seed=seed, games=("omaha-hilo",), bounty="10")
        play_out(hall, play=shove)
        rewards = {x.player: {r.player for r in x.rewards} for x in events_of(hall, e.KnockedOut)}
        for number in list(hall.logs)[1:]:
            for event in map(decode_event, hall.logs[number]):
                if isinstance(event, t.HandStarted):
                    deal = event.deal
                for place, stack in enumerate(
                    event.stacks if isinstance(event, t.HandEnded) else ()
                ):
                    # With everyone all-in, each different stack tops one pot.
                    pot = sorted(set(deal.stacks)).index(deal.stacks[place])
                    wins = [win for win in event.wins if win.pot == pot]
                    if not stack:
                        highs = {deal.players[win.place] for win in wins if win.half != "low"}
                        assert rewards[deal.players[place]] == highs
                        seen["side pot"] += pot > 0
                        seen["low"] += any(deal.players[win.place] not in highs for win in wins)
    assert min(seen.values()) > 2


def test_a_deal_at_the_final_table_needs_every_person():
    hall = Hall(bots=1, sit=True, levels=LEVELS, entry="100", prizes="70 30", **SHORT)
    hall.send("Bob", d.Register, name="Bob")
    hall.send("Ann", c.StartTournament)
    hall.send("Bob", c.ProposeChop, method="icm")
    hall.wait(61)
    assert hall.lines[-1] == "There is no deal"
    hall.send("Bob", c.ProposeChop, method="chips")
    assert hall.tables[1].due(hall.context) is None
    hall.send("Bob", c.VoteChop, agree=True)
    assert not hall.state.finished
    hall.send("Ann", c.VoteChop, agree=True)
    assert [row.prize for row in hall.report().standings] == [100, 100, 100]


def test_one_who_is_removed_has_no_say_but_their_vote():
    hall = Hall(bots=1, sit=True, levels=LEVELS, **SHORT)
    hall.send("Bob", d.Register, name="Bob")
    hall.send("Ann", c.StartTournament)
    talk = {"chat", "react", "propose_deal"}

    def may():
        at_table = hall.tables[1].views(["Bob"], hall.context)["Bob"]
        return talk & {*at_table.you.can, *hall.view("Bob").you.can}

    assert may() == talk
    hall.send("Ann", c.RemovePlayer, player=hall.id("Bob"))
    assert may() == set()
    with pytest.raises(Refusal, match="removed you"):
        hall.send("Bob", c.ProposeChop, method="icm")
    hall.send("Ann", c.ProposeChop, method="icm")
    hall.send("Bob", c.VoteChop, agree=True)
    hall.send("Ann", c.VoteChop, agree=True)
    assert hall.state.finished


def test_one_who_is_removed_after_going_out_cannot_chat_where_they_sat():
    hall = Hall(bots=5, levels=LEVELS, seats=9, **SHORT | {"open_until": 1, "re_entries": 1})
    hall.send("Bob", d.Register, name="Bob")
    hall.send("Ann", c.StartTournament)
    bust(hall, "Bob")
    chat = c.Chat(seq=0, text="Rigged")
    assert hall.tables[1].handle("Bob", chat, hall.context).lines
    changes = hall.send("Ann", c.RemovePlayer, player=hall.id("Bob"))
    assert changes.tables[1].lines == [], "he has no chips to blind off"
    with pytest.raises(Refusal, match="removed"):
        hall.tables[1].handle("Bob", chat, hall.context)


def test_the_host_ends_it_once_the_hands_in_play_are_over():
    hall = started(40, seats=6, bounty="3")
    hall.until(lambda: hall.state.players_left < 35, shove)
    hall.until(lambda: any(table.state.game.in_hand for table in hall.tables.values()))
    hall.send("Ann", c.EndGame)
    assert not hall.state.finished
    assert play_out(hall) <= len(hall.tables)
    assert hall.director.awake_from is None
    assert all(table.listing().ended for table in hall.tables.values())


def test_the_hosts_link_moves_a_seat_but_shows_no_card_of_the_hand_in_play():
    hall = Hall(bots=2, levels=LEVELS, **SHORT)
    hall.send("Bob", d.Register, name="Bob")
    hall.send("Ann", c.StartTournament)
    hall.until(lambda: hall.tables[1].state.game.in_hand)

    def cards(key):
        seats = hall.tables[1].views([key], hall.context)[key].seats
        return next(seat.cards for seat in seats if seat and seat.name == "Bob")

    held = cards("Bob")
    hall.send("phone", c.ClaimSeat, token=hall.send("Bob", c.SeatLink).token)
    assert cards("phone") == held != cards("Bob") == ["??"] * 4
    token = hall.send("Ann", c.SeatLink, player=hall.id("Bob")).token
    hall.send("tablet", c.ClaimSeat, token=token)
    assert cards("tablet") == cards("phone") == ["??"] * 4
    assert hall.view("tablet").you.name == "Bob"
    with pytest.raises(Refusal, match="used"):
        hall.send("laptop", c.ClaimSeat, token=token)


@pytest.mark.parametrize(
    "command",
    [
        c.Sit("Zoe", seq=99),
        c.Leave(seq=99),
        c.AddChips(5, seq=99),
        c.TakeHost(seq=99),
        c.AddBot(seq=99),
    ],
)
def test_a_table_takes_no_command_that_moves_chips_or_seats(command):
    hall = started(2, sit=True)
    with pytest.raises(Refusal) as refused:
        hall.tables[1].handle("Ann", command, hall.context)
    assert refused.value.code == "not_allowed"


def test_a_table_of_bots_gives_no_coach_against_the_people_at_others():
    hall = started(3, seats=2, sit=True)
    number = hall.view("Ann").you.seat.table
    hall.until(lambda: hall.tables[number].state.game.in_hand)
    assert not hall.tables[number].views(["Ann"], hall.context)["Ann"].you.may_coach
    assert hall.tables[number].coached_hand("Ann") is None


def test_a_view_does_not_grow_with_the_field():
    sizes = []
    for entrants in (100, 1000):
        hall = Hall(bots=entrants - 1, sit=True, seats=9)
        hall.send("Ann", c.StartTournament)
        you = hall.view("Ann").you
        assert (you.rank, hall.view().tournament.players_left) == (1, entrants)
        table = hall.tables[you.seat.table].views_json(["Ann"], hall.context)["Ann"]
        sizes.append(len(msgspec.json.encode(hall.view("Ann")) + table))
    assert sizes[1] < 1.1 * sizes[0]


@pytest.mark.parametrize(("entrants", "paid"), [(9, 3), (22, 4), (100, 15), (1000, 150)])
def test_the_usual_prizes_suit_the_field(entrants, paid):
    prizes = by_place(10 * entrants, (), entrants)
    assert (len(prizes), sum(prizes)) == (paid, 10 * entrants)
    assert prizes == sorted(prizes, reverse=True)
    assert prizes[-1] > 10


@pytest.mark.parametrize(
    ("form", "field"),
    [
        ({"bots": 1001}, "bots"),
        ({"bots": -1}, "bots"),
        ({"bots": 1000, "sit": True}, "bots"),
        ({"seats": 11}, "seats"),
        ({"seats": 1}, "seats"),
        ({"bounty": "lots"}, "tournament.bounty"),
        ({"progressive": True}, "tournament.bounty"),
        ({"re_entries": -1}, "tournament.re_entries"),
        ({"prizes": "60 30"}, "tournament.prizes"),
        ({"approve_seats": True}, "approve_seats"),
        ({"names": ["Bob"]}, "players"),
        ({"kind": "ledger", "by": "hands"}, "tournament.by"),
        ({"kind": "ledger", "bots": 2}, "bots"),
    ],
)
def test_bad_settings_are_refused_by_name(form, field):
    with pytest.raises(Refusal) as refused:
        Hall(**form)
    assert refused.value.field == field


def test_once_it_has_begun_only_the_levels_and_clocks_change():
    hall = started(4, seats=2)
    form, replace = hall.director.form, msgspec.structs.replace
    for changed in (
        replace(form, seats=4),
        replace(form, tournament=replace(form.tournament, bounty="5")),
    ):
        with pytest.raises(Refusal, match="only its levels"):
            hall.send("Ann", c.ChangeSettings, form=changed)
    terms = replace(form.tournament, levels=(LevelForm("7", "14", "", 5),))
    hall.send("Ann", c.ChangeSettings, form=replace(form, tournament=terms))
    assert hall.tables[hall.step()].state.game.play.deal.stakes.blinds == (7, 14)


def test_hand_for_hand_begins_with_orders_that_a_restart_would_not_change():
    began_uneven = 0
    for seed in (2, 6, 17):
        hall = started(60, seats=4, seed=seed, stack="100", open_until=0)
        hall.until(lambda hall=hall: hall.state.hand_for_hand, reckless(Random(seed)))
        began_uneven += hall.sizes()[0] > hall.sizes()[-1]
        assert hall.director.tick(hall.tables, hall.context) is None
    assert began_uneven


def test_a_hosts_links_end_when_the_host_changes():
    hall = Hall(bots=2, levels=LEVELS, **SHORT)
    for name in ("Bob", "Cat"):
        hall.send(name, d.Register, name=name)
    former = hall.send("Ann", c.SeatLink, player=hall.id("Bob")).token
    own = hall.send("Cat", c.SeatLink).token
    hall.send("Ann", c.HandOver, player=hall.id("Bob"))
    with pytest.raises(Refusal, match="used"):
        hall.send("Ann's tablet", c.ClaimSeat, token=former)
    hall.send("Cat's tablet", c.ClaimSeat, token=own)
    assert hall.view("Cat's tablet").you.name == "Cat"
