from contextlib import suppress
from fractions import Fraction
from itertools import permutations
from random import Random

import pytest

from benchmarks.tournaments import faults_of, play_tournament
from omahakit.review.night.tally import Tally
from omahakit.review.night.text import chat_summary
from omahakit.table import Refusal, Table, TableForm, preview
from omahakit.table import commands as c
from omahakit.table.model.positions import clockwise
from omahakit.table.view.shapes import ChopPrompt
from omahakit.tournament.form import LevelForm, TournamentForm
from omahakit.tournament.prizes import by_chips, by_place, icm
from tests.support.room import Room
from tests.table.test_ledger import claim, name, shove, stacks, tap
from tests.table.test_ledger_properties import ledger_answer, ledger_whim
from tests.table.test_nights import NAMES, check_chips, whim

MINUTE = 60_000
LEVELS = (
    LevelForm("5", "10", "", 10),
    LevelForm(length=5),
    LevelForm("10", "20", "2", 10),
    LevelForm("50", "100", "", 10),
)


def tournament(names="Ann Bob Cat", kind="ledger", start=True, table=None, **options):
    usual = {"stack": "1000", "schedule": "edited", "levels": LEVELS, "open_until": 0}
    form = {"limit": "no", "tournament": TournamentForm(**usual | options)} | (table or {})
    room = Room(names, kind=kind, **form)
    if start:
        tap(room, c.StartTournament)
    return room


def shown(room):
    return room.view().tournament


def results(room):
    return [(row.name, row.place, row.prize) for row in shown(room).standings]


def wait(room, minutes):
    end = room.now + round(minutes * MINUTE)
    while (due := room.table.due(room.context)) is not None and due <= end:
        room.tick()
    room.now = end


def win_all(room, winner):
    shove(room)
    name(room, winner)
    tap(room, c.Pay)


def night(room):
    tally = Tally()
    tally.add(room.events)
    return tally.night()


def test_icm_matches_every_order_of_finishing():
    rng = Random(7)
    for count in (2, 3, 4, 5, 6):
        chips = [rng.randint(1, 5000) for _ in range(count)]
        prizes = sorted((rng.randint(1, 100) for _ in range(rng.randint(1, 7))), reverse=True)
        values = [Fraction(0)] * count
        for order in permutations(range(count)):
            chance = Fraction(1)
            for place, player in enumerate(order):
                chance *= Fraction(chips[player], sum(chips[p] for p in order[place:]))
            for player, prize in zip(order, prizes, strict=False):
                values[player] += chance * prize
        assert icm(chips, prizes) == [round(value, 20) for value in values]


def test_prizes_and_a_deal_by_chips():
    assert by_place(101, (5000, 3000, 2000), 9) == [51, 30, 20]
    assert by_place(80, (5000, 3000, 2000), 2) == [50, 30]
    assert by_chips([6000, 3000, 1000], [50, 30, 20]) == [44, 32, 24]
    assert by_chips([9000, 500, 500], [50, 30, 20]) == [50, 25, 25]
    assert by_chips([100, 4900, 5000], [40, 35, 25]) == [Fraction(101, 4), Fraction(149, 4), 37.5]


@pytest.mark.parametrize(
    ("options", "field", "message"),
    [
        ({"prizes": "50 30"}, "prizes", "add up to 80%"),
        ({"prizes": "30, 70"}, "prizes", "more than the one above"),
        ({"stack": "lots"}, "stack", "not an amount"),
        ({"schedule": "edited", "levels": LEVELS[:2]}, "levels", "end with a break"),
        ({"schedule": "edited", "levels": (LevelForm("20", "10", "", 5),)}, "levels", "Row 1"),
    ],
)
def test_a_bad_form_names_its_field(options, field, message):
    with pytest.raises(Refusal, match=message) as refused:
        preview(TableForm(tournament=TournamentForm(**options)))
    assert refused.value.field == f"tournament.{field}"


@pytest.mark.parametrize("minutes", [60, 180, 360])
def test_an_evenings_blinds_end_it_on_time(minutes):
    form = TournamentForm(schedule="evening", minutes=minutes, players=6)
    rows, passed = preview(TableForm(tournament=form))["levels"], 0
    blinds = [int(row.big) for row in rows if row.big]
    assert blinds[0] == 100 and blinds == sorted(set(blinds))
    # Until the table's 60,000 chips are some twenty big blinds.
    for row in rows:
        passed += row.length
        if int(row.big or 0) >= 2400:
            break
    assert 0.8 * minutes <= passed <= 1.15 * minutes


def test_the_clock_pauses_breaks_and_changes_blinds_from_the_next_deal():
    room = tournament()
    wait(room, 4)
    room.send("Ann", c.Pause, paused=True)
    wait(room, 30)
    room.send("Ann", c.Pause, paused=False)
    assert shown(room).ms_left == 6 * MINUTE
    tap(room, c.StartHand)
    wait(room, 7)
    assert (shown(room).row, shown(room).ms_left) == (1, 4 * MINUTE)
    assert room.view().table.stakes == "Blinds 5/10"
    tap(room, c.Fold, c.Undo, c.Fold, c.Fold)
    assert (room.view().status, shown(room).row) == ("Break", 1)
    with pytest.raises(Refusal, match="break"):
        tap(room, c.StartHand)
    # Every phone sleeps, and the game at the real table goes on.
    room.seen, room.now = {}, room.now + 5 * MINUTE
    room.restart()
    wait(room, 0)
    assert (shown(room).row, shown(room).ms_left) == (2, 9 * MINUTE)
    tap(room, c.StartHand)
    assert room.view().hand.pot == 36


def test_an_online_clock_stands_still_while_the_server_is_down():
    room = tournament(kind="online")
    wait(room, 3.1)
    room.now += 60 * MINUTE
    room.restart()
    assert shown(room).row == 0
    assert 6.9 * MINUTE <= shown(room).ms_left <= 6.9 * MINUTE + 10_000


def test_levels_by_hands():
    room = tournament(by="hands", levels=(LevelForm("5", "10", "", 2), LevelForm("10", "", "", 2)))
    for left in (2, 1):
        assert (shown(room).row, shown(room).hands_left) == (0, left)
        tap(room, c.StartHand, c.Fold, c.Fold)
    assert room.view().table.stakes == "Blinds 10/20"
    tap(room, c.Undo)
    assert shown(room).row == 0


def test_out_on_one_hand_the_larger_stack_places_higher_and_equals_share():
    room = tournament("Ann Bob Cat Dan", entry="25", prizes="50 30 15 5")
    room.send("Ann", c.CorrectStack, player=room.id("Bob"), stack=400, against=room.id("Ann"))
    win_all(room, "Ann")
    assert results(room) == [("Ann", 1, 50), ("Cat", 2, 23), ("Dan", 2, 22), ("Bob", 4, 5)]
    assert [(row.name, row.net) for row in night(room).players] == [
        *(("Ann", 25), ("Cat", -2), ("Dan", -3), ("Bob", -20))
    ]
    assert [each.amount for each in night(room).transfers] == [20, 3, 2]
    tap(room, c.Undo)
    assert not shown(room).finished and shown(room).players_left == 4
    assert night(room).transfers == []


def test_late_entry_rebuys_and_the_add_on_last_through_their_levels_break():
    room = tournament("Ann Bob", open_until=1, rebuys=True, add_on="500")
    win_all(room, "Ann")
    assert room.view().status == "Waiting for a rebuy"
    room.send("Ann", c.Rebuy, player=2)
    wait(room, 12)
    room.send("Ann", c.AddPlayer, name="Cat")
    room.send("Ann", c.AddOn, player=2)
    for again in (c.AddOn, c.Rebuy):
        with pytest.raises(Refusal):
            room.send("Ann", again, player=2)
    assert (stacks(room), shown(room).pool) == ({"Ann": 2000, "Bob": 1500, "Cat": 1000}, 50)
    wait(room, 3)
    with pytest.raises(Refusal, match="closed"):
        room.send("Ann", c.AddPlayer, name="Dan")
    win_all(room, "Ann")
    assert results(room) == [("Ann", 1, 50), ("Bob", 2, 0), ("Cat", 3, 0)]


def test_a_deal_needs_everyone():
    room = tournament(entry="100", prizes="50 30 20")
    claim(room, "Bob")
    room.send("Ann", c.CorrectStack, player=1, stack=1500, against=3)
    room.send("Bob", c.ProposeChop, method="chips")
    room.send("Ann", c.VoteChop, agree=True)
    assert [share.agreed for share in shown(room).deal.shares] == [True, False, True]
    room.send("Bob", c.VoteChop, agree=False)
    assert shown(room).deal is None
    tap(room, c.StartHand, c.Fold, c.Fold)
    room.send("Bob", c.ProposeChop, method="icm")
    terms = [share.amount for share in shown(room).deal.shares]
    for voter in ("Bob", "Ann"):
        room.send(voter, c.VoteChop, agree=True)
    assert [prize for _, _, prize in results(room)] == terms == [115, 102, 83]


def test_a_ledgers_host_agrees_for_a_dead_phone_and_a_deal_can_be_proposed_again():
    room = tournament()
    claim(room, "Bob", "Cat")
    room.send("Bob", c.ProposeChop, method="chips")
    room.send("Cat", c.VoteChop, agree=False)
    room.send("Bob", c.ProposeChop, method="icm")
    with pytest.raises(Refusal, match="Only a ledger's host"):
        room.send("Bob", c.VoteChop, agree=True, player=3)
    for voter in ("Ann", "Bob"):
        room.send(voter, c.VoteChop, agree=True)
    assert [x.player for x in room.view("Ann").ledger.managed if "vote_deal" in x.can] == [3]
    room.send("Ann", c.VoteChop, agree=True, player=3)
    assert "Ann agrees to the deal for Cat" in room.lines and room.game.ended


def test_points_are_given_a_value():
    room = tournament(prizes="100")
    room.send("Ann", c.CorrectStack, player=2, stack=400, against=1)
    assert chat_summary(night(room)).splitlines()[2:5] == [
        *("Ann: 1,600 chips", "Cat: 1,000 chips", "Bob: 400 chips")
    ]
    win_all(room, "Ann")
    room.send("Ann", c.ValueChips, chips=10, money="2.50", currency="€")
    assert room.lines[-1] == "Ann values 10 points at €2.50"
    assert [each.amount for each in night(room).transfers] == [250, 250]
    assert "value_chips" not in tournament(currency="$").view("Ann").you.can


def test_seats_and_the_button_are_drawn_online():
    seats, buttons = set(), set()
    for seed in range(20):
        room = tournament(kind="online", table={"seed": seed, "seats": 4})
        deal = room.deal()
        seats.add(room.seat("Ann").seat)
        buttons.add(deal.players[-1])
    assert (seats, buttons) == ({0, 1, 2, 3}, {1, 2, 3})


@pytest.mark.parametrize(("names", "raises"), [("Ann Bob Cat", 3), ("Ann Bob", 99)])
def test_the_fixed_limit_cap_is_lifted_when_two_are_left(names, raises):
    room = tournament(names, table={"limit": "fixed"})
    tap(room, c.StartHand, *[c.Fold] * (raises == 3))
    for _ in range(raises):
        room.send("Ann", c.Raise, to=room.view().ledger.asking.min_raise_to)
    assert room.view().ledger.asking.min_raise_to is None


def test_the_wait_for_a_rebuy_has_a_deadline():
    room = tournament("Ann Bob", kind="online", open_until=1, rebuys=True)
    while shown(room).players_left > 1:
        room.deal()
        room.act(c.Raise, to=room.view(room.to_act).you.prompt.max_raise_to)
        room.finish(c.Call)
    assert shown(room).rebuy_until == room.now + 30_000


def test_a_player_who_is_removed_in_their_turn_holds_nobody_up():
    room = tournament(kind="online")
    room.deal()
    room.until(lambda: room.to_act)
    if room.to_act == "Ann":
        room.act(c.Call)
    removed = room.to_act
    room.send("Ann", c.RemovePlayer, player=room.id(removed))
    assert room.seat(removed).status in ("folded", "sitting_out")
    assert room.view(removed).you.prompt is None
    assert not {"chat", "react", "propose_deal"} & set(room.view(removed).you.can)


def test_the_absent_are_blinded_off_and_can_come_back():
    room = tournament(kind="online")
    big = clockwise(room.game.seated, room.game.first_button)[1]
    absent = room.table.state.name(room.game.seated[big].id)
    room.send(absent, c.SitOut)
    room.deal()
    with pytest.raises(Refusal, match="stay in play"):
        room.send(absent, c.Leave)
    room.act(c.Call)
    room.act(c.Call)
    # The big blind could have checked, but the hand is dead.
    assert (room.seat(absent).status, room.seat(absent).stack) == ("folded", 990)
    room.finish()
    room.send(absent, c.SitIn)
    assert room.deal().absent == ()


@pytest.mark.parametrize("preset", ["standard", "classic"])
@pytest.mark.parametrize("seed", range(4))
def test_an_absent_player_all_in_from_the_blind_loses(preset, seed):
    room = tournament("Ann Bob", kind="online", table={"preset": preset, "seed": seed})
    room.send("Ann", c.CorrectStack, player=2, stack=4, against=1)
    room.send("Bob", c.SitOut)
    room.deal()
    room.finish(c.Call)
    assert "Bob mucks" in room.lines
    assert (room.game.hands, results(room)) == (1, [("Ann", 1, 20), ("Bob", 2, 0)])


def test_leaving_before_the_start_costs_nothing_and_a_new_stack_reaches_all():
    room = tournament(start=False)
    room.send("Ann", c.Leave, player=3)
    form = TableForm(kind="ledger", tournament=TournamentForm(stack="500"))
    room.send("Ann", c.ChangeSettings, form=form)
    assert (stacks(room), shown(room).pool) == ({"Ann": 500, "Bob": 500}, 20)
    tap(room, c.StartTournament)
    with pytest.raises(Refusal, match="only its levels"):
        room.send(
            "Ann", c.ChangeSettings, form=TableForm(kind="ledger", tournament=TournamentForm())
        )


@pytest.mark.parametrize("seed", range(20))
def test_bots_play_a_tournament_to_its_end(seed):
    view, _ = play_tournament(seed)
    assert faults_of(view) == []


def tournament_whim(who, view, rng):
    seq, player = view.seq, rng.choice([None, rng.randint(1, 7)])
    return rng.choice(
        [
            c.Sit(who, seq=seq),
            c.AddPlayer(rng.choice(NAMES), seq=seq),
            c.Rebuy(player=player, seq=seq),
            c.AddOn(player=player, seq=seq),
            c.SitIn(player=player, seq=seq),
            c.ProposeChop(rng.choice(["chips", "icm"]), seq=seq),
            c.StartTournament(seq=seq),
            c.Pause(False, seq=seq),
            rng.choice([c.Undo, c.Undo, c.Redo])(seq=seq),
            rng.choice([c.SetLevel(rng.randrange(4), seq=seq), whim(who, view, rng)]),
            ledger_whim(view, rng),
        ]
    )


def play_with_people(kind, seed):
    rng = Random(seed)
    options = {"stack": "60", "open_until": rng.randint(0, 2), "rebuys": rng.random() < 0.7}
    room = tournament(
        "Ann Bob Cat Dan", kind, False, add_on="30", by=rng.choice(["time", "hands"]), **options
    )
    for each in NAMES:
        room.connect(each)
    for _ in range(1500):
        if room.game.ended:
            break
        room.now += rng.randrange(8000)
        host = room.table.state.members[room.table.state.host].key
        who = rng.choice([host, rng.choice(NAMES)])
        asked = [(key, room.view(key)) for key in (who, room.to_act or host)]
        asked = [(k, v) for k, v in asked if v.you.prompt and not hasattr(v.you.prompt, "choices")]
        if rng.random() < 0.4:
            with suppress(Refusal):
                room.handle(who, tournament_whim(who, room.view(who), rng))
        elif asked and isinstance(asked[0][1].you.prompt, ChopPrompt):
            room.send(asked[0][0], c.VoteChop, agree=rng.random() < 0.6)
        elif asked:
            room.handle(asked[0][0], ledger_answer(asked[0][1], rng))
        else:
            room.tick()
        check_chips(room)
        room.check_encoded_views()
        assert shown(room).entrants == len(shown(room).standings)
    if not room.game.ended:
        return False
    assert sum(row.prize for row in shown(room).standings) == shown(room).pool
    assert sum(row.net for row in night(room).players) == 0
    assert Table.restore(None, room.stored).snapshot() == room.table.snapshot()
    return True


@pytest.mark.parametrize("kind", ["online", "ledger"])
def test_people_doing_random_things_leave_prizes_that_add_up(kind):
    assert sum(play_with_people(kind, seed) for seed in range(6)) >= 4
