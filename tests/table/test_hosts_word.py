"""What the host typed is what happens, or else it is refused."""

import pytest
from msgspec.structs import replace

from omahakit.table import Refusal, TableForm, preview
from omahakit.table import commands as c
from omahakit.tournament.form import LevelForm, TournamentForm
from tests.support.room import Room
from tests.table.test_ledger import ledger, tap
from tests.table.test_tournament import LEVELS, MINUTE, shown, tournament, wait


def change_tournament(room, table=None, **changes):
    form = replace(room.table.form, **(table or {}))
    room.send(
        "Ann", c.ChangeSettings, form=replace(form, tournament=replace(form.tournament, **changes))
    )


def level(room):
    return shown(room).levels[shown(room).row].number


def cleo_has_put_in_3_50():
    room = Room("Cleo Ann Bob", buy_in="30", small="0.50", big="1", currency="$")
    room.send("Cleo", c.HandOver, player=room.id("Ann"))
    room.deal()
    room.send("Cleo", c.Raise, to="3.50")
    assert room.seat("Cleo").stack == 2650
    return room


def test_a_correction_during_a_hand_counts_from_the_stack_shown():
    room = cleo_has_put_in_3_50()
    room.send("Ann", c.CorrectStack, player=1, stack="28.50")
    assert room.lines[-1] == "Ann will add $2 to Cleo's stack when this hand ends"
    assert room.view("Cleo").you.notices == ["After this hand, the host adds $2 to your stack."]
    room.send("Ann", c.Raise, to="10")
    room.finish()
    assert room.seat("Cleo").stack == 2850


def test_a_correction_that_waits_can_be_withdrawn():
    room = cleo_has_put_in_3_50()
    for typed in ("28.50", "26.50"):
        room.send("Ann", c.CorrectStack, player=1, stack=typed)
    assert room.game.corrections == ()


def test_a_correction_is_stale_once_that_stack_has_changed_and_no_sooner():
    room = cleo_has_put_in_3_50()
    opened = room.view().seq
    room.send("Ann", c.Fold)
    room.send("Ann", c.CorrectStack, player=1, stack="27", seq=opened)
    room.send("Bob", c.Fold)
    with pytest.raises(Refusal, match="moved on"):
        room.send("Ann", c.CorrectStack, player=1, stack="26", seq=opened)


def test_a_dialog_left_open_does_not_act_on_what_has_changed_since():
    room = ledger()
    opened = room.view().seq
    room.send("Ann", c.ChangeSettings, form=replace(room.table.form, big="20"))
    room.send("Ann", c.Leave, player=2)
    room.send("Ann", c.AddPlayer, name="Bob")
    tap(room, c.StartHand, c.Fold, c.Fold)
    for key, late in (
        ("Ann", c.ChangeSettings(room.table.form, seq=opened)),
        ("Ann", c.Leave(player=2, seq=opened)),
        ("Ann", c.RemovePlayer(2, seq=opened)),
        ("Ann", c.ArrangeSeats((3, 2, 1), 1, seq=opened)),
        ("Dan", c.Sit("Dan", seq=opened)),
    ):
        with pytest.raises(Refusal, match="moved on"):
            room.handle(key, late)


def test_an_approval_is_for_the_request_that_was_seen():
    room = Room("Ann", approve_seats=True)
    room.send("Bob", c.Sit, name="Bob", buy_in=200)
    seen = room.view().seq
    room.send("Bob", c.Leave)
    room.send("Bob", c.Sit, name="Bob", buy_in=9000)
    with pytest.raises(Refusal, match="moved on"):
        room.send("Ann", c.AnswerRequest, player=2, approve=True, seq=seen)


@pytest.mark.parametrize("in_hand", [False, True])
@pytest.mark.parametrize("break_every", [0, 2])
def test_the_clock_keeps_its_level_when_the_breaks_change(break_every, in_hand):
    room = tournament(schedule="standard", open_until=5, rebuys=True)
    room.send("Ann", c.SetLevel, row=6)
    wait(room, 2)
    tap(room, *[c.StartHand] * in_hand)
    change_tournament(room, break_every=break_every)
    tap(room, *[c.Fold] * 2 * in_hand)
    assert (level(room), shown(room).ms_left, shown(room).open_for) == (6, 10 * MINUTE, "")
    tap(room, c.Undo)
    assert (level(room), shown(room).ms_left) == (6, 10 * MINUTE)


def test_taking_away_the_break_that_is_running_starts_the_next_level():
    room = tournament()
    wait(room, 12)
    change_tournament(room, levels=(LEVELS[0], *LEVELS[2:]))
    assert (level(room), shown(room).ms_left) == (2, 10 * MINUTE)


def test_a_shorter_level_takes_no_later_one_with_it():
    room = tournament()
    wait(room, 9)
    change_tournament(room, levels=tuple(LevelForm(str(n), "", "", 2) for n in range(5, 11)))
    wait(room, 0)
    assert (level(room), shown(room).ms_left) == (2, 2 * MINUTE)


@pytest.mark.parametrize(
    "table", [{"games": ("omaha5",)}, {"limit": "pot"}, {"boards": 2}, {"preset": "classic"}]
)
def test_the_game_is_fixed_once_a_tournament_has_begun(table):
    with pytest.raises(Refusal, match="only its levels"):
        change_tournament(tournament(), table)


def test_closed_entries_stay_closed():
    room = tournament(open_until=1)
    change_tournament(room, open_until=2)
    room.send("Ann", c.SetLevel, row=3)
    with pytest.raises(Refusal, match="cannot reopen"):
        change_tournament(room, open_until=3)
    # Three levels cut this to 2, and more levels must not bring back the 9.
    room = tournament(open_until=9)
    room.send("Ann", c.SetLevel, row=3)
    change_tournament(room, {"title": "Late"}, levels=(*LEVELS, *LEVELS[2:]))
    assert (level(room), shown(room).open_for) == (3, "")


def test_the_buy_in_offered_is_what_people_here_sat_down_with():
    room = Room(kind="ledger", buy_in="20", small="0.10", big="0.25", currency="$")
    room.send("Ann", c.AddPlayer, name="Dan", buy_in="50")
    room.send("Ann", c.CorrectStack, player=2, stack=0, against=1)
    view = room.view("Ann").ledger
    assert (view.buy_in.usual, view.managed[1].buy_in.usual) == (2000, 2000)
    assert Room("Ann", bots=1, buy_in=200).view().sheet[1].stack == 200


def test_stakes_with_a_fraction_make_a_table_in_cents_for_good():
    assert preview(TableForm(small="0.25", big="0,50"))["summary"].endswith("Blinds 0.25/0.50")
    room = Room(small="0.25", big="0.50")
    room.send("Ann", c.ChangeSettings, form=TableForm(small="1", big="2"))
    assert (room.view().table.decimals, room.deal().stakes.blinds) == (2, (100, 200))
    assert "entry of 7.50" in preview(TableForm(tournament=TournamentForm(entry="7.5")))["notes"][0]
