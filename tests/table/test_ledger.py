"""A table with real cards. Ann is the host, and sends for everyone unless a test says otherwise."""

import pytest

from omahakit.table import Refusal, Table, TableForm
from omahakit.table import commands as c
from tests.support.room import Room


def ledger(names="Ann Bob Cat", stacks=None, **form):
    room = Room(names, kind="ledger", min_buy_in="1", buy_in=1000, **form)
    for name, stack in (stacks or {}).items():
        room.send("Ann", c.CorrectStack, player=room.id(name), stack=stack)
    return room


def asking(room):
    return room.view().ledger.asking


def stacks(room):
    return {seat.name: seat.stack for seat in room.view().seats if seat}


def tap(room, *kinds):
    for kind in kinds:
        room.send("Ann", kind)


def check_down(room):
    while room.to_act:
        tap(room, c.Call)


def shove(room):
    tap(room, c.StartHand)
    while room.to_act:
        most = asking(room).max_raise_to
        room.send("Ann", c.Raise, to=most) if most else tap(room, c.Call)


def name(room, *names):
    room.send("Ann", c.NameWinners, players=tuple(map(room.id, names)))


def claim(room, *names):
    for each in names:
        room.send(each, c.ClaimPlayer, player=room.id(each))


@pytest.mark.parametrize(
    ("form", "said"),
    [
        (
            {},
            ["Deal four cards each", "Turn up the flop: three cards", "Turn up the turn: one card"],
        ),
        (
            {"games": ("courchevel",)},
            ["Deal five cards each, then turn up one card", "Turn up the flop: two cards"],
        ),
        (
            {"games": ("boise",), "boise_board": "1-1-1-1-1"},
            ["Deal five cards each", *["Turn up one card"] * 5, "Showdown: Bob shows first"],
        ),
        (
            {"bomb_ante": "20", "bomb_every": 1, "bomb_boards": 2},
            [
                "Deal four cards each, then turn up the flop: three cards on each board",
                "Turn up the turn: one card on each board",
            ],
        ),
    ],
)
def test_the_dealer_is_told_what_to_turn_up(form, said):
    room, heard = ledger(**form), []
    tap(room, c.StartHand)
    while room.to_act:
        heard.append(room.view().ledger.instruction)
        tap(room, c.Call)
    assert [*filter(None, heard), room.view().ledger.instruction][: len(said)] == said


def test_running_it_twice_asks_about_each_run():
    room = ledger("Ann Bob", limit="no", run_it_twice=True)
    shove(room)
    room.send("Ann", c.RunItTwice, agree=True)
    assert room.view().ledger.instruction == (
        "Show every live hand, then turn up the rest of the board: five cards, twice"
    )
    name(room, "Ann")
    assert (asking(room).label, asking(room).amount) == ("Pot, run 2", 1000)
    name(room, "Ann", "Bob")
    tap(room, c.Pay)
    assert stacks(room) == {"Ann": 1500, "Bob": 500}


def test_running_it_twice_is_not_asked_between_one_boards_flop_and_the_others():
    # The deck has the cards for it only once three are out.
    room = ledger("Ann B C D E F G", games=("omaha5",), limit="no", boards=2, run_it_twice=True)
    shove(room)
    room.send("Ann", c.RunItTwice, agree=True)
    assert [len(board) for board in room.game.play.replay().dealing.boards] == [5] * 4


def test_an_earlier_answer_settles_the_side_pots():
    room = ledger("Ann Bob Cat Dan", {"Ann": 101, "Bob": 300}, games=("omaha-hilo",), limit="no")
    shove(room)
    name(room, "Ann")
    name(room, "Bob", "Cat")
    asked = asking(room)
    assert (asked.label, asked.half, asked.nobody) == ("Side pot 1", "high", None)
    assert sorted(asked.players) == [2, 3, 4]
    with pytest.raises(Refusal, match="only to Bob, Cat, Dan"):
        name(room, "Ann")
    with pytest.raises(Refusal):
        name(room)
    name(room, "Dan")
    # The lows of both side pots, and the high of the second, are known by now.
    preview = [(win.label, win.seat, win.amount) for win in asking(room).wins]
    assert preview[:3] == [
        ("Main pot, high", 0, 202),
        ("Main pot, low", 1, 101),
        ("Main pot, low", 2, 101),
    ]
    assert stacks(room) == dict.fromkeys(["Ann", "Bob", "Cat", "Dan"], 0)
    tap(room, c.Pay)
    assert stacks(room) == {"Ann": 202, "Bob": 250, "Cat": 950, "Dan": 999}


@pytest.mark.parametrize(
    ("rule", "answers", "ann"),
    [("high", [[], ["Ann"]], 1010), ("high", [[], [], ["Bob"]], 990), ("split", [[], []], 1000)],
)
def test_boise_with_no_qualifying_high(rule, answers, ann):
    room = ledger("Ann Bob", games=("boise",), boise_unqualified=rule)
    tap(room, c.StartHand)
    check_down(room)
    assert asking(room).nobody == "No qualifying high"
    for answer in answers:
        name(room, *answer)
    tap(room, c.Pay)
    assert stacks(room)["Ann"] == ann


def test_two_phones_that_answer_one_turn_make_one_action():
    room = ledger()
    claim(room, "Bob", "Cat")
    tap(room, c.StartHand, c.Call)
    seq = room.view().seq
    with pytest.raises(Refusal, match="not your turn"):
        room.send("Cat", c.Call)
    with pytest.raises(Refusal):
        room.send("spectator", c.Call)
    room.send("Bob", c.Call, seq=seq)
    with pytest.raises(Refusal, match="moved on"):
        room.send("Ann", c.Call, seq=seq)
    seq = room.view().seq
    room.send("Cat", c.Undo, seq=seq)
    for late in (c.Undo, c.Call):
        with pytest.raises(Refusal, match="moved on"):
            room.send("Ann", late, seq=seq)
    assert (room.to_act, room.lines[-1]) == ("Bob", "Cat undoes: Bob calls 5")


@pytest.mark.parametrize("amount", ["36", "19", "lots", "1.000"])
def test_a_wrong_amount_gets_the_legal_range(amount):
    room = ledger()
    tap(room, c.StartHand)
    with pytest.raises(Refusal, match="from 20 to 35"):
        room.send("Ann", c.Raise, to=amount)


def test_only_the_host_undoes_the_hosts_work_or_sends_for_others():
    room = ledger()
    claim(room, "Bob")
    room.send("Ann", c.AddChips, player=room.id("Cat"), amount=50)
    assert stacks(room)["Cat"] == 1050
    for kind, fields in [(c.Undo, {}), (c.Leave, {"player": room.id("Cat")})]:
        with pytest.raises(Refusal, match="Only"):
            room.send("Bob", kind, **fields)
    with pytest.raises(Refusal, match="Another phone"):
        room.send("Eve", c.ClaimPlayer, player=room.id("Bob"))
    online = Room()
    with pytest.raises(Refusal, match="Only a ledger's host"):
        online.send("Ann", c.SitOut, player=2)


def test_a_misdeal_returns_every_bet_and_keeps_the_button_and_a_rebuy():
    room = ledger()
    tap(room, c.StartHand, c.Fold, c.Fold)
    before, coming = stacks(room), asking(room)
    tap(room, c.StartHand, c.Call, c.Call, c.Check)
    room.send("Ann", c.AddChips, player=room.id("Bob"), amount=50)
    tap(room, c.VoidHand)
    assert stacks(room) == before | {"Bob": before["Bob"] + 50}
    assert asking(room) == coming
    assert "Ann calls a misdeal: every bet of hand 2 goes back" in room.lines
    tap(room, c.Undo)
    assert room.view().hand.pot == 30


def test_seats_are_arranged_and_a_player_who_left_comes_back():
    room = ledger("Ann Bob Cat Dan", straddles="under_the_gun")
    tap(room, c.StartHand, c.Fold, c.Fold, c.Fold)
    room.send("Ann", c.ArrangeSeats, players=(4, 2, 1, 3))
    assert list(stacks(room)) == ["Dan", "Bob", "Ann", "Cat"]
    assert (asking(room).button, asking(room).straddlers) == (1, [4])
    with pytest.raises(Refusal, match="cannot straddle"):
        room.send("Ann", c.StartHand, straddle=2)
    room.send("Ann", c.StartHand, straddle=4)
    assert room.posts() == {"Ann": 5, "Cat": 10, "Dan": 20, "Bob": 0}
    tap(room, c.Fold, c.Fold, c.Fold)
    room.send("Ann", c.Leave, player=2)
    room.send("Ann", c.AddPlayer, name=" Bob ", buy_in="200")
    assert [(row.name, row.bought_in, row.cashed_out) for row in room.view().sheet][1] == (
        "Bob",
        1200,
        995,
    )


@pytest.mark.parametrize(
    ("players", "message"),
    [(["Bob", "BOB"], "has a seat already"), (list("bcdefghijk"), "most 10")],
)
def test_names_that_cannot_be_seated(players, message):
    with pytest.raises(Refusal, match=message) as refused:
        Table.open(TableForm(kind="ledger"), "key", "Ann", Room().context, players=players)
    assert refused.value.field == "players"


def test_chips_are_given_a_value_even_after_the_end():
    room = ledger()
    tap(room, c.EndGame)
    room.send("Ann", c.ValueChips, chips="1,000", money="7,50", currency="€")
    assert room.lines[-1] == "Ann values 1,000 chips at €7.50"
    room.send("Ann", c.ValueChips)
    assert room.table.state.chip_value is None


def test_a_pot_with_no_low_is_not_called_a_half():
    room = ledger("Ann Bob", games=("omaha-hilo",))
    tap(room, c.StartHand)
    check_down(room)
    name(room, "Ann")
    name(room)
    assert [(win.label, win.amount) for win in asking(room).wins] == [("Pot, no low", 20)]


def test_a_walk_with_a_dead_small_blind_has_a_winner():
    room = ledger("Ann Bob Cat Dan")
    tap(room, c.StartHand, c.Fold, c.Fold, c.Fold)
    room.send("Ann", c.Leave, player=3)
    tap(room, c.StartHand, c.Fold, c.Fold)
    assert room.lines[-1] == "Dan wins uncontested"
    assert [(win.name, win.amount) for win in room.view().hand.wins] == [("Dan", 0)]
