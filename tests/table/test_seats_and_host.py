import pytest

from omahakit.table import Refusal, TableForm, preview
from omahakit.table import commands as c
from tests.support.room import Room


def sheet(room):
    return {row.name: (row.bought_in, row.cashed_out, row.stack) for row in room.view().sheet}


@pytest.mark.parametrize(
    ("form", "summary", "least"),
    [
        ({"limit": "fixed", "small": "3", "big": "6"}, "Bets 3/6, blinds 1/3", "30"),
        ({"limit": "fixed", "small": "3", "big": "6", "currency": "$"}, "blinds $1.50/$3", "30"),
        ({"small": "0.25", "big": "0.50", "currency": "$"}, "Blinds $0.25/$0.50", "10"),
        ({"preset": "french", "small": "1", "big": "2", "currency": "€"}, "blinds €0.50/€1", "20"),
    ],
)
def test_stakes_and_smallest_buy_in(form, summary, least):
    found = preview(TableForm(**form))
    assert found["summary"].endswith(summary) and found["min_buy_in"] == least


@pytest.mark.parametrize(
    ("form", "field"),
    [
        ({"preset": "french", "limit": "no"}, "limit"),
        ({"small": "20"}, "big"),
        ({"small": "0"}, "small"),
        ({"max_buy_in": "100"}, "max_buy_in"),
        ({"games": ("holdem",)}, "games"),
        ({"games": ("omaha6",), "seats": 8}, "seats"),
        ({"games": ("omaha5",), "boards": 2, "seats": 9}, "seats"),
        ({"rules": {"cap": 9}}, "rules"),
        ({"bomb_every": 5}, "bomb_ante"),
    ],
)
def test_a_bad_form_names_its_field(form, field):
    with pytest.raises(Refusal) as refused:
        preview(TableForm(**form))
    assert refused.value.field == field


@pytest.mark.parametrize("name", ["", " \u200b", "x" * 33, "ann", "A\u200bnn", "Ａｎｎ"])
def test_names_that_are_empty_long_or_taken_are_refused(name):
    with pytest.raises(Refusal) as refused:
        Room().send("other", c.Sit, name=name)
    assert refused.value.field == "name"


def test_a_buy_in_outside_the_range_is_refused():
    with pytest.raises(Refusal, match="from 200 to 2,000"):
        Room(max_buy_in="2000").send("Dan", c.Sit, name="Dan", buy_in="2001")


def test_a_top_up_waits_for_the_hand_and_keeps_to_the_largest_buy_in():
    room = Room(max_buy_in="1200")
    room.deal()
    top_up = c.AddChips(100, seq=room.view().seq)
    room.handle("Bob", top_up)
    with pytest.raises(Refusal):
        room.handle("Bob", top_up)
    room.send("Cat", c.AddChips, amount=200)
    assert room.seat("Bob").stack == 995
    room.finish()
    assert (sheet(room)["Bob"], sheet(room)["Cat"]) == ((1100, 0, 1095), (1195, 0, 1200))


def test_an_all_in_player_who_leaves_is_paid_first():
    room = Room("Ann Bob", limit="no")
    room.deal()
    room.send("Ann", c.Raise, to=1000)
    room.send("Ann", c.Leave)
    room.send("Bob", c.Fold)
    assert sheet(room)["Ann"] == (1000, 1010, 0)


def test_the_host_approves_seats():
    room = Room("Ann", approve_seats=True)
    for name in ("Bob", "Cat"):
        room.send(name, c.Sit, name=name)
    assert room.view("Bob").you.requested and not room.view("Bob").requests
    room.send("Ann", c.AnswerRequest, player=room.id("Bob"), approve=True)
    room.send("Ann", c.AnswerRequest, player=room.id("Cat"), approve=False)
    assert list(sheet(room)) == ["Ann", "Bob"]


def test_a_removed_player_takes_their_stack_and_must_ask_to_return():
    room = Room()
    room.send("Ann", c.RemovePlayer, player=room.id("Bob"))
    room.send("Bob", c.Sit, name="Bob")
    assert sheet(room)["Bob"] == (1000, 1000, 0) and room.view("Bob").you.requested


def test_new_stakes_a_pause_and_the_end_wait_for_the_hand():
    room = Room()
    room.deal()
    room.send("Ann", c.ChangeSettings, form=TableForm(small="10", big="20"))
    room.send("Ann", c.Pause, paused=True)
    assert room.view().table.stakes == "Blinds 5/10"
    room.finish()
    assert not room.tick()
    room.send("Ann", c.Pause, paused=False)
    assert room.deal().stakes.blinds == (10, 20)
    room.send("Ann", c.EndGame)
    assert not room.view().table.ended
    room.finish()
    assert room.view().table.ended and not room.tick()


def test_corrections_are_logged_and_keep_the_sheet_balanced():
    room = Room()
    room.send("Ann", c.CorrectStack, player=room.id("Bob"), stack="1100", against=room.id("Cat"))
    assert room.lines[-1] == "Ann corrects Bob's stack from 1,000 to 1,100 (100 from Cat)"
    room.deal()
    room.send("Ann", c.CorrectStack, player=room.id("Cat"), stack=940)
    room.finish()
    assert (sheet(room)["Bob"], sheet(room)["Cat"]) == ((1000, 0, 1095), (1050, 0, 955))


def test_a_player_takes_over_from_a_host_who_has_vanished():
    room = Room()
    room.drop("Ann")
    with pytest.raises(Refusal):
        room.send("Bob", c.TakeHost)
    room.now = room.table.refresh_at(room.context)
    assert "take_host" not in room.view().you.can
    room.send("Bob", c.TakeHost)
    room.send("Bob", c.HandOver, player=room.id("Cat"))
    assert [name for name in ("Ann", "Bob", "Cat") if room.view(name).you.host] == ["Cat"]


def test_a_seat_link_moves_the_seat_once():
    room = Room()
    room.deal()
    cards, token = room.seat("Bob", "Bob").cards, room.send("Bob", c.SeatLink).token
    assert token.encode() not in b"".join(room.stored)
    room.send("new phone", c.ClaimSeat, token=token)
    assert room.seat("Bob", "new phone").cards == cards
    assert room.seat("Bob", "Bob").cards == ["??"] * 4
    with pytest.raises(Refusal, match="used"):
        room.send("third phone", c.ClaimSeat, token=token)


def test_a_link_from_the_host_shows_nothing_of_the_hand_in_play():
    room = Room()
    room.deal()
    token = room.send("Ann", c.SeatLink, player=room.id("Bob")).token
    room.connect("other")
    room.send("other", c.ClaimSeat, token=token)
    assert room.seat("Bob", "other").cards == ["??"] * 4
    room.send("Ann", c.Fold)
    room.send("other", c.Fold)
    with pytest.raises(Refusal):
        room.send("other", c.Show)
    room.deal()
    assert "??" not in room.seat("Bob", "other").cards


def test_a_win_keeps_its_name_when_another_takes_the_seat():
    room = Room()
    room.deal()
    room.finish()
    room.send("Cat", c.Leave)
    room.send("Dan", c.Sit, name="Dan")
    (win,) = room.view().hand.wins
    assert (win.name, room.view().seats[win.seat].name) == ("Cat", "Dan")


def test_a_hosts_links_end_when_the_host_changes():
    room = Room()
    former = room.send("Ann", c.SeatLink, player=room.id("Bob")).token
    own = room.send("Cat", c.SeatLink).token
    room.send("Ann", c.HandOver, player=room.id("Bob"))
    with pytest.raises(Refusal, match="used"):
        room.send("Ann's tablet", c.ClaimSeat, token=former)
    room.send("Cat's tablet", c.ClaimSeat, token=own)
    assert room.table.members() == {"Ann": "Ann", "Bob": "Bob", "Cat's tablet": "Cat"}
