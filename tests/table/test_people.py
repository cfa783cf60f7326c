"""One person's money and seat never go to another, and each is told what happens to them."""

import pytest

from omahakit.table import Context, Refusal
from omahakit.table import commands as c
from tests.support.room import Room
from tests.table.test_ledger import claim, ledger, tap
from tests.table.test_tournament import tournament


def nets(room):
    return {row.name: row.net for row in room.view().sheet}


def notices(room, key):
    return room.view(key).you.notices


def test_another_name_on_the_same_browser_is_another_person():
    room = Room("Ann Ben")
    room.send("Ann", c.CorrectStack, player=2, stack=1003, against=1)
    room.send("Ben", c.Leave)
    room.send("Ben", c.Sit, name="Zoe")
    assert nets(room) == {"Ann": -3, "Ben": 3, "Zoe": 0}
    assert room.table.members() == {"Ann": "Ann", "Ben": "Zoe"}
    room.send("Ben", c.Leave)
    with pytest.raises(Refusal, match="already called"):
        room.send("stranger", c.Sit, name="Ben")
    room.send("Ben", c.Sit, name="Ben")
    assert (room.view("Ben").you.player, nets(room)) == (2, {"Ann": -3, "Ben": 3, "Zoe": 0})


def test_a_lent_browser_stays_the_host_or_stays_removed():
    room = Room()
    room.send("Ann", c.RemovePlayer, player=2)
    room.send("Ann", c.Leave)
    room.send("Ann", c.Sit, name="Zoe")
    assert room.view("Ann").you.host
    for name in ("Rob", "Robert"):
        room.send("Bob", c.Sit, name=name)
        assert room.view("Bob").you.requested
        room.send("Ann", c.AnswerRequest, player=room.id(name), approve=False)


def test_a_phone_cannot_sit_down_again_as_someone_who_has_a_seat():
    room = ledger()
    for player in (2, 3):
        room.send("phone", c.ClaimPlayer, player=player)
    room.send("phone", c.Leave)
    with pytest.raises(Refusal, match="already called"):
        room.send("phone", c.Sit, name="Bob")


@pytest.mark.parametrize(("name", "returning"), [("bob", None), ("Bob", False)])
def test_a_name_like_that_of_one_who_left_is_asked_about(name, returning):
    room = ledger()
    room.send("Ann", c.Leave, player=2)
    with pytest.raises(Refusal, match="Bob played earlier") as refused:
        room.send("Ann", c.AddPlayer, name=name, returning=returning)
    assert refused.value.field == "returning"
    room.send("Ann", c.AddPlayer, name=name, returning=True)
    assert room.seat("Bob").player == 2


def test_the_host_is_offered_those_who_have_no_seat():
    room = Room()
    room.send("Bob", c.Leave)
    assert [person.name for person in room.view("Ann").unseated] == ["Bob"]
    assert room.view("Cat").unseated == []
    token = room.send("Ann", c.SeatLink, player=2).token
    room.send("new phone", c.ClaimSeat, token=token)
    room.send("new phone", c.Sit, name="Bob")
    assert room.view("new phone").you.player == 2
    assert notices(room, "Bob") == ["Your seat has moved to another device."]


def test_opening_a_seat_link_withdraws_that_phones_request():
    room = Room("Ann", approve_seats=True)
    room.send("Bob", c.Sit, name="Bob")
    room.send("Ann", c.AnswerRequest, player=2, approve=True)
    room.send("new phone", c.Sit, name="Bobby")
    room.send("new phone", c.ClaimSeat, token=room.send("Ann", c.SeatLink, player=2).token)
    assert room.view("Ann").requests == []
    with pytest.raises(Refusal):
        room.send("Ann", c.AnswerRequest, player=3, approve=True)


def test_an_online_seat_that_no_browser_holds_does_not_stall_the_table():
    room = Room()
    room.deal()
    room.table.state.members[1].key = None
    room.until(lambda: room.to_act != "Ann")
    assert "Ann ran out of time and folds" in room.lines


def test_one_removed_from_a_tournament_cannot_come_back_unapproved():
    room = tournament(open_until=2, rebuys=True)
    claim(room, "Bob")
    room.send("Ann", c.RemovePlayer, player=2)
    room.send("Ann", c.CorrectStack, player=2, stack=1, against=1)
    while room.game.players[2].stack:
        tap(room, c.StartHand)
        while room.game.in_hand:
            room.send("Ann", c.Fold) if room.to_act else room.tick()
    with pytest.raises(Refusal):
        room.send("Bob", c.Rebuy)
    room.send("Bob", c.Leave)
    room.send("Bob", c.Sit, name="Bob")
    assert room.view("Bob").you.requested


def test_a_top_up_is_shown_and_can_be_cancelled():
    room = Room()
    room.deal()
    room.send("Bob", c.AddChips, amount=100)
    assert notices(room, "Bob") == ["100 in chips will arrive after this hand."]
    room.send("Bob", c.CancelChips)
    assert "cancel_chips" not in room.view("Bob").you.can
    room.finish()
    assert room.view().sheet[1].bought_in == 1000


def test_each_is_told_what_has_happened_to_their_seat():
    room = Room("Ann Bob Cat Dan")
    room.deal()
    room.send("Bob", c.SitOut)
    removal = room.send("Ann", c.RemovePlayer, player=3)
    room.send("other", c.ClaimSeat, token=room.send("Ann", c.SeatLink, player=4).token)
    room.send("Eve", c.Sit, name="Eve")
    assert [notices(room, key) for key in ("Ann", "Bob", "Cat", "other", "Eve")] == [
        [],
        ["You sit out from the next hand."],
        ["The host removed you. You leave after this hand."],
        ["Your cards stay hidden for this hand, since the host moved your seat."],
        ["You will be dealt in next hand."],
    ]
    assert [line.concerns for line in removal.lines] == [3]
    assert room.send("Ann", c.HandOver, player=5).lines[0].concerns == 5
    room.connect("Dan")
    while room.game.in_hand:
        key = {"Dan": "other"}.get(room.to_act, room.to_act)
        room.send(key, c.Fold)
    assert notices(room, "Cat") == ["The host removed you from the table."]
    room.send("Cat", c.Sit, name="Cat")
    room.send("Eve", c.AnswerRequest, player=3, approve=False)
    assert notices(room, "Cat") == ["The host declined your request for a seat."]


def test_one_who_sits_behind_the_button_is_told_of_the_wait():
    room = Room("Ann", seats=8)
    for name, seat in (("Bob", 2), ("Cat", 4), ("Dan", 6)):
        room.connect(name)
        room.send(name, c.Sit, name=name, seat=seat)
    room.deal()
    room.send("Eve", c.Sit, name="Eve", seat=3)
    assert notices(room, "Eve") == ["You will be dealt in once the button has passed you."]
    room.send("Ann", c.EndGame)
    assert notices(room, "Eve") == []


def test_the_table_says_when_a_bot_waits_for_the_odds():
    room = Room("Ann")
    room.send("Ann", c.AddBot, level="strong")
    room.deal()
    room.send("Ann", c.Call)
    cold = Context(room.now, room.rng, room.seen, odds_ready=False)
    assert "warming up" in room.table.views(["Ann"], cold)["Ann"].status
    assert room.view().status == ""
