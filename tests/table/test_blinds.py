import pytest

from omahakit.table import commands as c
from tests.support.room import Room


def next_posts(room):
    room.finish()
    room.deal()
    return room.posts()


def button(room):
    view = room.view()
    return view.seats[view.button] and view.seats[view.button].name


def test_the_button_and_blinds_go_round():
    room = Room()
    assert next_posts(room) == {"Bob": 5, "Cat": 10, "Ann": 0}
    assert next_posts(room) == {"Cat": 5, "Ann": 10, "Bob": 0}
    assert (button(room), room.to_act) == ("Bob", "Bob")


@pytest.mark.parametrize(
    ("leaver", "big", "small"),
    [("Ann", "Bob", "Cat"), ("Bob", "Ann", "Cat"), ("Cat", "Ann", "Bob")],
)
def test_three_become_two(leaver, big, small):
    room = Room()
    room.deal()
    room.send(leaver, c.Leave)
    assert next_posts(room) == {big: 10, small: 5}
    assert button(room) == room.to_act == small


def test_a_dead_small_blind_and_then_a_dead_button():
    room = Room("Ann Bob Cat Dan Eve")
    room.deal()
    room.send("Cat", c.Leave)
    assert next_posts(room) == {"Dan": 10, "Eve": 0, "Ann": 0, "Bob": 0}
    assert room.view("Eve").you.prompt.max_raise_to == 35
    assert next_posts(room) == {"Dan": 5, "Eve": 10, "Ann": 0, "Bob": 0}
    assert button(room) is None


@pytest.mark.parametrize("hands_first", [1, 2])
def test_two_become_three_without_a_second_big_blind(hands_first):
    room = Room("Ann Bob")
    for _ in range(hands_first):
        posts = next_posts(room)
    room.send("Cat", c.Sit, name="Cat")
    bigs = [max(posts, key=posts.get)]
    for _ in range(3):
        posts = next_posts(room)
        assert sorted(posts.values()) == [0, 5, 10]
        bigs.append(max(posts, key=posts.get))
    assert bigs[0] == bigs[3] and len(set(bigs)) == 3


def test_a_newcomer_does_not_come_in_as_the_small_blind():
    room = Room("Ann Bob Cat Dan")
    room.deal()
    room.send("Cat", c.Leave)
    room.finish()
    room.send("Eve", c.Sit, name="Eve", seat=2)
    assert next_posts(room) == {"Dan": 10, "Ann": 0, "Bob": 0}
    assert "Eve" in next_posts(room)


@pytest.mark.parametrize("post", [True, False])
def test_a_french_newcomer_posts_or_waits(post):
    room = Room("Ann Bob Cat Dan", preset="french", small="10", big="20")
    room.deal()
    room.send("Eve", c.Sit, name="Eve")
    assert (room.seat("Eve").status, room.view("Eve").you.owes) == ("waiting", 10)
    if post:
        room.send("Eve", c.SitIn, post=True)
    posts = next_posts(room)
    assert (posts["Dan"], posts.get("Eve")) == (10, 10 if post else None)
    assert next_posts(room)["Eve"] == 10


def test_missed_blinds_are_posted_big_live_and_small_dead():
    room = Room("Ann Bob Cat Dan Eve")
    room.deal()
    room.send("Dan", c.SitOut)
    for _ in range(3):
        assert "Dan" not in next_posts(room)
    assert room.view("Dan").you.owes == 15
    room.send("Dan", c.SitIn, post=True)
    assert next_posts(room)["Dan"] == 10
    assert room.view().hand.pot == 30
    assert (room.seat("Dan").stack, room.seat("Dan").bet) == (985, 10)


def test_leaving_and_coming_back_is_no_way_round_the_blinds():
    room = Room("Ann Bob Cat Dan")
    room.deal()
    room.send("Dan", c.Leave)
    next_posts(room)
    room.send("Dan", c.Sit, name="Dan")
    assert room.view("Dan").you.owes == 10


@pytest.mark.parametrize(("preset", "keeps_seat"), [("french", False), ("standard", True)])
def test_three_missed_rounds_give_up_the_seat_where_the_rules_say(preset, keeps_seat):
    room = Room("Ann Bob Cat Dan", preset=preset)
    room.deal()
    room.send("Dan", c.SitOut)
    for _ in range(6):
        next_posts(room)
    assert room.view("Dan").you.seat == 3
    next_posts(room)
    assert (room.view("Dan").you.seat == 3) == keeps_seat
    assert next(row.net for row in room.view().sheet if row.name == "Dan") == 0


def test_a_straddle_acts_last_and_the_button_has_priority():
    room = Room("Ann Bob Cat Dan Eve", straddles="button")
    room.send("Dan", c.Prefer, straddle=True)
    assert next_posts(room)["Dan"] == 20
    prompt = room.view("Eve").you.prompt
    assert (prompt.call, prompt.min_raise_to, prompt.max_raise_to) == (20, 40, 75)
    room.send("Eve", c.Prefer, straddle=True)
    room.send("Bob", c.Prefer, straddle=True)
    assert next_posts(room) == {"Cat": 5, "Dan": 10, "Eve": 0, "Ann": 0, "Bob": 20}
    assert room.to_act == "Cat"


def test_a_bomb_pot_starts_on_the_flop_and_leaves_the_blinds_where_they_were():
    room = Room(bomb_ante="20", bomb_boards=2)
    room.deal()
    room.send("Ann", c.CallBombPot)
    assert not any(next_posts(room).values())
    room.until(lambda: room.to_act)
    prompt, hand = room.view("Bob").you.prompt, room.view().hand
    assert (prompt.min_raise_to, prompt.max_raise_to) == (20, 60)
    assert [len(board) for board in hand.boards] == [3, 3]
    assert next_posts(room) == {"Cat": 5, "Ann": 10, "Bob": 0}


def test_antes_alone_start_every_round_left_of_the_button():
    room = Room(games=("boise",), forced_bets="antes", small="10", ante="2")
    for first in ("Bob", "Cat", "Ann"):
        next_posts(room)
        prompt = room.view(first).you.prompt
        assert (room.to_act, room.view().hand.pot) == (first, 6)
        assert (prompt.call, prompt.min_raise_to, prompt.max_raise_to) == (0, 10, 10)
