"""A night that was stored is never judged again, whatever becomes of the rules."""

import pytest

from omahakit.engine.betting import Betting
from omahakit.history.checking import run
from omahakit.refusal import Refusal
from omahakit.review.frames import frames
from omahakit.review.records import TableHands
from omahakit.table import Table
from omahakit.table import commands as c
from tests.support.room import Room


def raise_the_pot(room):
    room.until(lambda: room.to_act)
    most = room.view(room.to_act).you.prompt.max_raise_to
    room.act(c.Raise, to=most)
    return most


@pytest.fixture
def lower_the_pot_limit(monkeypatch):
    usual = Betting.pot_raise_to

    def lower():
        monkeypatch.setattr(Betting, "pot_raise_to", lambda *args: usual(*args) - 1)

    return lower


def test_a_finished_hand_is_drawn_as_it_was(lower_the_pot_limit):
    room = Room()
    room.deal()
    assert raise_the_pot(room) == 35
    room.finish(c.Call)
    views, log, snapshot = room.view("Ann"), room.table.log, room.table.snapshot()
    lower_the_pot_limit()

    for table in (Table.restore(None, room.stored), Table.restore(snapshot, [])):
        room.table = table
        assert (room.view("Ann"), room.table.log) == (views, log)
    hands = TableHands()
    hands.add(room.events)
    (record,) = hands.records("Ann")
    assert run(record)[0].status == "ok"
    shown = frames(record)[0][-1].view
    assert [win.amount for win in shown.hand.wins] == [win.amount for win in views.hand.wins]
    assert shown.hand.pot == 105

    room.deal()
    assert raise_the_pot(room) == 34


def test_a_hand_in_play_goes_on_by_the_new_rule(lower_the_pot_limit):
    room = Room()
    room.deal()
    raise_the_pot(room)
    most = room.view(room.to_act).you.prompt.max_raise_to
    lower_the_pot_limit()
    room.restart()

    assert max(seat.bet for seat in room.view().seats if seat) == 35
    with pytest.raises(Refusal, match="too much"):
        room.act(c.Raise, to=most)
    room.finish(c.Call)
    assert sum(win.amount for win in room.view().hand.wins) == 105


def test_a_ledger_undoes_into_a_hand_that_the_rules_now_forbid(lower_the_pot_limit):
    room = Room(kind="ledger")
    room.send("Ann", c.StartHand)
    room.send("Ann", c.Raise, to=35)
    room.send("Ann", c.Fold)
    room.send("Ann", c.Fold)
    lower_the_pot_limit()
    room.restart()

    room.send("Ann", c.Undo)
    assert room.view("Ann").you.prompt.call == 25
