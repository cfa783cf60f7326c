"""Putting a ledger right long after the mistake."""

from contextlib import suppress
from random import Random

import pytest

from omahakit.table import Refusal, Table
from omahakit.table import commands as c
from omahakit.table.view.shapes import WinnersPrompt
from tests.table.test_ledger import check_down, claim, ledger, name, stacks, tap
from tests.table.test_ledger_properties import ledger_answer, ledger_whim, open_ledger
from tests.table.test_nights import check_chips
from tests.table.test_tournament import night, results, shown, tournament, wait, win_all


def showdown(room, winner):
    tap(room, c.StartHand)
    check_down(room)
    name(room, winner)
    tap(room, c.Pay)


def change(room, hand, *names, confirm=None):
    answers = tuple((room.id(each),) for each in names)
    return room.send("Ann", c.ChangeWinners, hand=hand, answers=answers, confirm=confirm).amendment


def wrongly_paid_night():
    """Hand 1 goes to Bob and should be Cat's. Then come a top-up, an arrival and two hands."""
    room = ledger()
    showdown(room, "Bob")
    room.send("Ann", c.AddChips, player=room.id("Cat"), amount=200)
    room.send("Ann", c.AddPlayer, name="Dan", buy_in=500)
    showdown(room, "Ann")
    showdown(room, "Ann")
    return room


def test_new_winners_keep_all_that_followed():
    room = wrongly_paid_night()
    before, length = stacks(room), room.table.length
    asked = change(room, 1)
    assert ([win.name for win in asked.paid], sorted(asked.asking.players)) == (["Bob"], [1, 2, 3])
    told = change(room, 1, "Cat")
    assert [(each.name, each.change) for each in told.changes] == [("Bob", -30), ("Cat", 30)]
    assert (told.obstacle, told.lost, room.table.length) == ("", [], length)
    seq = room.view().seq
    change(room, 1, "Cat", confirm="keep")
    assert stacks(room) == before | {"Bob": before["Bob"] - 30, "Cat": before["Cat"] + 30}
    assert room.lines[-1] == "Ann changes the winners of hand 1: Bob -30, Cat +30"
    assert room.game.hands == 3
    assert next(row.nets for row in night(room).players if row.name == "Cat") == [0, 20, 10, 0]
    with pytest.raises(Refusal, match="moved on"):
        room.send("Ann", c.ChangeWinners, hand=1, answers=((3,),), confirm="keep", seq=seq)
    assert [win.name for win in change(room, 1).paid] == ["Cat"]
    change(room, 1, "Bob", confirm="keep")
    assert stacks(room) == before
    tap(room, c.Undo, c.Undo)
    assert stacks(room) == before


def test_hands_that_the_right_stacks_rule_out_are_listed_and_dropped_only_when_asked():
    room = ledger("Ann Bob", limit="no")
    win_all(room, "Bob")
    room.send("Ann", c.AddChips, player=1, amount=300)
    room.send("Ann", c.AddPlayer, name="Cat", buy_in=500)
    showdown(room, "Cat")
    told = change(room, 1, "Ann")
    assert told.obstacle == "Bob would not have had the chips for hand 2"
    assert told.lost == ["Hand 2: Cat won 30"]
    with pytest.raises(Refusal, match="cannot stand"):
        change(room, 1, "Ann", confirm="keep")
    change(room, 1, "Ann", confirm="drop")
    assert (stacks(room), room.game.hands) == ({"Ann": 2300, "Bob": 0, "Cat": 500}, 1)
    assert [row.bought_in for row in room.view().sheet] == [1300, 1000, 500]


def test_one_who_has_left_settles_the_difference_in_their_cash_out():
    room = ledger()
    showdown(room, "Bob")
    room.send("Ann", c.Leave, player=2)
    room.send("Ann", c.AddPlayer, name="Bob", buy_in=10)
    change(room, 1, "Cat", confirm="keep")
    assert [(row.cashed_out, row.stack) for row in room.view().sheet][1] == (990, 10)


@pytest.mark.parametrize(
    ("hand", "names", "message"),
    [(9, [], "1 to 2"), (2, [], "no showdown"), (1, ["Ann", "Bob"], "winners already")],
)
def test_a_change_that_cannot_be_made(hand, names, message):
    room = ledger()
    showdown(room, "Bob")
    tap(room, c.StartHand, c.Fold, c.Fold)
    with pytest.raises(Refusal, match=message):
        change(room, hand, *names)


def test_the_rightful_winner_comes_back_into_a_tournament():
    room = tournament("Ann Bob Cat Dan")
    room.send("Ann", c.CorrectStack, player=4, stack=100, against=1)
    tap(room, c.StartHand)
    room.send("Ann", c.Raise, to=100)
    tap(room, c.Call, c.Fold, c.Fold)
    name(room, "Ann")
    tap(room, c.Pay, c.StartHand, c.Fold, c.Fold)
    assert "Dan" not in stacks(room)
    change(room, 1, "Dan", confirm="keep")
    assert (room.seat("Dan").seat, stacks(room)["Dan"], shown(room).players_left) == (3, 215, 4)


def test_the_wrongful_winner_goes_out_of_a_tournament():
    room = tournament("Ann Bob Cat", open_until=1, rebuys=True)
    win_all(room, "Ann")
    room.send("Ann", c.Rebuy, player=2)
    wait(room, 16)
    change(room, 1, "Bob", confirm="keep")
    room.until(lambda: room.game.ended)
    assert (results(room)[0], stacks(room)["Bob"]) == (("Bob", 1, 40), 4000)


def test_undoing_to_the_payout_says_what_is_lost_and_brings_back_the_buy_ins():
    room = wrongly_paid_night()
    for hands in (2, 1):
        room.send("Ann", c.Undo, whole_hand=True)
        assert (room.game.hands, room.game.in_hand) == (hands, False)
    assert room.lines[-1] == "Ann undoes: hand 2"
    tap(room, c.Undo, c.Undo, c.Undo)
    view = room.view().ledger
    assert (view.loses, view.keeps) == (
        ["Hands 2 to 3"],
        ["Cat buys 200", "Dan sits down with 500"],
    )
    tap(room, c.ClearWinners)
    name(room, "Cat")
    tap(room, c.Pay)
    assert stacks(room) == {"Ann": 990, "Bob": 990, "Cat": 1220, "Dan": 500}
    assert (room.view().ledger.loses, room.view().ledger.keeps) == ([], [])


@pytest.mark.parametrize("hands", [1, 2, 3])
def test_the_next_hand_is_announced_with_those_who_come_back(hands):
    room = ledger(straddles="button", rules={"new_player": "free"})
    for _ in range(hands):
        showdown(room, "Bob")
    room.send("Ann", c.AddPlayer, name="Dan", buy_in=500)
    room.send("Ann", c.Undo, whole_hand=True)
    assert room.view().ledger.keeps == ["Dan sits down with 500"]
    asked = room.view().ledger.asking
    room.send("Ann", c.StartHand, straddle=asked.straddlers[-1])
    deal = room.game.play.deal
    blinds = {post.seat: post.amount for post in asked.posts}
    straddle = {room.game.players[asked.straddlers[-1]].seat: asked.straddle}
    posted = {seat: post for seat, post in zip(deal.seats, deal.posts, strict=True) if post}
    assert (deal.button, posted) == (asked.button, blinds | straddle)


def test_a_rebuy_comes_back_though_its_level_has_passed():
    room = tournament("Ann Bob Cat", open_until=1, rebuys=True)
    win_all(room, "Ann")
    room.send("Ann", c.Rebuy, player=2)
    wait(room, 16)
    tap(room, c.Undo, c.Undo, c.ClearWinners)
    name(room, "Cat")
    tap(room, c.Pay)
    assert (stacks(room), shown(room).pool) == ({"Ann": 0, "Bob": 1000, "Cat": 3000}, 40)


def test_a_top_up_that_is_itself_the_mistake_stays_undone():
    room = ledger()
    room.send("Ann", c.AddChips, player=2, amount=5000)
    tap(room, c.Undo, c.StartHand)
    assert room.view().sheet[1].bought_in == 1000


def test_a_top_up_entered_again_by_hand_does_not_come_twice():
    room = ledger()
    tap(room, c.StartHand, c.Fold, c.Fold)
    room.send("Ann", c.AddChips, player=2, amount=50)
    tap(room, c.Undo, c.Undo)
    room.send("Ann", c.AddChips, player=2, amount=50)
    tap(room, c.Fold)
    assert room.view().sheet[1].bought_in == 1050


def test_a_whole_hand_is_redone_in_one_step_and_is_not_for_everyone():
    room = ledger()
    claim(room, "Bob")
    tap(room, c.StartHand, c.Call)
    room.send("Ann", c.AddChips, player=3, amount=50)
    tap(room, c.Call)
    before = room.game
    with pytest.raises(Refusal, match="Only the host"):
        room.send("Bob", c.Undo, whole_hand=True)
    room.send("Ann", c.Undo, whole_hand=True)
    assert room.game.hands == 0
    tap(room, c.Redo)
    assert room.game == before


def test_an_undo_is_stored_in_the_same_space_however_many_came_before():
    room = ledger()
    for _ in range(30):
        tap(room, c.StartHand, c.Fold, c.Fold)
    sizes = []
    for _ in range(80):
        sizes.append(len(room.send("Ann", c.Undo).events[0]))
    assert max(sizes[-6:]) <= max(sizes[:6])


def test_the_hosts_level_outlasts_an_undo():
    room = tournament(by="hands")
    tap(room, c.StartHand, c.Fold, c.Fold, c.StartHand, c.Call)
    room.send("Ann", c.SetLevel, row=3)
    for _ in range(4):
        tap(room, c.Undo)
        assert shown(room).row == 3


@pytest.mark.parametrize("in_tournament", [False, True])
def test_random_corrections_lose_no_chip_and_no_buy_in(in_tournament):
    done = {"keep": 0, "drop": 0}
    for seed in range(4):
        rng = Random(seed)
        room = open_ledger(rng)
        if in_tournament:
            room = tournament("Ann Bob Cat Dan Eve", stack="90", open_until=2, rebuys=True)
        for step in range(300):
            view, roll = room.view("Ann"), rng.random()
            with suppress(Refusal):
                if "change_winners" in view.you.can and roll < 0.5:
                    done[_change_at_random(room, rng)] += 1
                elif roll < 0.02:
                    room.send("Ann", c.Undo, whole_hand=rng.random() < 0.5)
                elif roll < 0.1 or view.you.prompt is None:
                    rebuy = c.Rebuy(player=rng.randint(1, 5), seq=view.seq)
                    room.handle("Ann", rebuy if in_tournament else ledger_whim(view, rng))
                else:
                    room.handle("Ann", ledger_answer(view, rng))
            check_chips(room)
            if step < 60:
                room.check_encoded_views()
            entries, players = room.game.tournament.entries, room.game.players
            if not room.game.in_hand:
                assert all(
                    (entry.out is None) == (players[n].stack > 0) for n, entry in entries.items()
                )
        assert sum(row.net for row in night(room).players) == 0
        assert Table.restore(None, room.stored).snapshot() == room.table.snapshot()
    assert min(done.values()) > 1


def _change_at_random(room, rng):
    hand, answers = max(room.game.hands - rng.randrange(4), 1), ()
    bought = [row.bought_in for row in room.view().sheet]
    while True:
        told = room.send("Ann", c.ChangeWinners, hand=hand, answers=answers).amendment
        if not isinstance(told.asking, WinnersPrompt):
            break
        answers += ((rng.choice(told.asking.players),),)
    nets = {row.player: row.net for row in room.view().sheet}
    how = "drop" if told.obstacle else "keep"
    room.send("Ann", c.ChangeWinners, hand=hand, answers=answers, confirm=how)
    moved = {row.player: row.net - nets[row.player] for row in room.view().sheet}
    assert {n: x for n, x in moved.items() if x} == {x.player: x.change for x in told.changes}
    assert [row.bought_in for row in room.view().sheet] == bought
    return how
