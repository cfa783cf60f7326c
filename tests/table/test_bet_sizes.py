"""A player's own bet-size buttons, and the sum behind the Pot button."""

from random import Random

import pytest
from msgspec.structs import asdict

from omahakit.table import Refusal
from omahakit.table import commands as c
from tests.support.room import Room


def sizes(room, key):
    return [(size.label, size.to) for size in room.view(key).you.prompt.sizes]


@pytest.mark.parametrize(
    ("limit", "offered"),
    [
        ("pot", [("Min", 20), ("10%", 20), ("66%", 26), ("Pot", 35)]),
        ("no", [("Min", 20), ("10%", 20), ("66%", 26), ("200%", 60), ("All-in", 1000)]),
    ],
)
def test_own_sizes_are_legal_and_private(limit, offered):
    room = Room(limit=limit, rules={"limits": "all"})
    room.deal()
    name = room.to_act
    usual, public = sizes(room, name), room.view()
    assert room.send(name, c.ChooseSizes, percents=(200, 10, 66)).private
    assert sizes(room, name) == offered and room.view() == public
    assert room.view(name).you.sizes == (10, 66, 200)
    room.check_encoded_views()
    room.send(name, c.ChooseSizes, percents=())
    assert sizes(room, name) == usual


@pytest.mark.parametrize("percents", [(0,), (-5,), (501,), (10, 20, 30, 40)])
def test_other_sizes_are_refused(percents):
    with pytest.raises(Refusal, match="up to 3 bet sizes"):
        Room().send("Ann", c.ChooseSizes, percents=percents)


def test_the_sum_for_a_small_blind_who_faces_a_pot_raise():
    room = Room()
    room.deal()
    room.act(c.Raise, to=35)
    assert asdict(room.table.pot_sum(room.to_act)) == {
        **{"pot": 50, "unposted": 0, "call": 30, "raise_by": 80},
        **{"bet": 5, "to": 115, "allowed": 115},
    }
    assert room.table.pot_sum("spectator") is None


def test_the_sum_always_comes_to_the_pot_button():
    room, rng, sums = Room("Ann Bob Cat Dev", buy_in=200), Random(1), []
    room.send("Ann", c.CorrectStack, player=2, stack=3)
    room.send("Ann", c.CorrectStack, player=3, stack=7)
    while room.game.hands < 12 and (room.to_act or room.tick()):
        for key in room.seen if room.to_act else ():
            prompt, found = room.view(key).you.prompt, room.table.pot_sum(key)
            if prompt and prompt.sizes:
                assert found.allowed == prompt.sizes[-1].to
                assert found.pot + found.unposted + found.call == found.raise_by
                assert found.bet + found.call + found.raise_by == found.to
                sums.append(found)
        if room.to_act:
            prompt = room.view(room.to_act).you.prompt
            if prompt.max_raise_to and rng.random() < 0.3:
                room.act(c.Raise, to=prompt.max_raise_to)
            else:
                room.act(c.Call if prompt.call else c.Check)
    assert any(each.unposted for each in sums) and any(each.allowed < each.to for each in sums)
