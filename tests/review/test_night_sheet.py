import csv
import io
from fractions import Fraction

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from omahakit.review.night import tally as nights
from omahakit.review.night.tally import Tally, in_cents
from omahakit.review.night.text import chat_summary, inert, spreadsheet
from omahakit.table import commands as c
from omahakit.table.model.state import ChipValue
from tests.support.room import Room


def night_of(room):
    tally = Tally()
    tally.add(room.events)
    return tally.night()


def rows(night):
    return {row.name: row for row in night.players}


def play(room, hands=1):
    for _ in range(hands):
        room.deal()
        room.finish()


def test_the_night_counts_those_who_left_and_those_who_came_late():
    room = Room("Ann Bob Cat")
    play(room, 2)
    room.send("Bob", c.Leave)
    room.connect("Dan")
    room.send("Dan", c.Sit, name="Dan")
    play(room, 2)
    room.deal()
    night = night_of(room)
    assert (night.hands, night.in_hand, night.charted) == (4, True, [0, 1, 2, 3, 4])
    for row in room.view().sheet:
        assert (
            msgspec.structs.asdict(row).items()
            <= msgspec.structs.asdict(rows(night)[row.name]).items()
        )
    bob, dan = rows(night)["Bob"], rows(night)["Dan"]
    assert bob.stacks[2:] == [bob.cashed_out, None, None] and bob.nets[2:] == [bob.net] * 3
    assert dan.stacks[:3] == [None, None, dan.bought_in]
    assert [sum(row.nets[at] or 0 for row in night.players) for at in range(5)] == [0] * 5
    assert "still in play" in chat_summary(night)


def test_the_chart_follows_undo_redo_and_misdeals():
    room = Room("Ann Bob", kind="ledger", buy_in="1000")

    def send(*kinds):
        for kind in kinds:
            room.send("Ann", kind)
        return rows(night_of(room))["Ann"].nets

    first = send(c.StartHand, c.Fold)
    assert first in ([0, 5], [0, -5])
    assert send(c.StartHand, c.Fold) == [*first, 0]
    assert send(c.Undo) == first
    assert send(c.Redo) == [*first, 0]
    assert send(c.Undo, c.VoidHand) == first
    send(c.StartHand)
    room.send("Ann", c.Raise, to=30)
    assert send(c.Fold) == [*first, 3 * first[1]]


def test_a_long_night_is_charted_at_intervals_up_to_its_last_hand(monkeypatch):
    monkeypatch.setattr(nights, "MOST_POINTS", 4)
    room = Room()
    play(room, 10)
    night = night_of(room)
    assert night.charted == [0, 3, 6, 9, 10]
    assert [row.nets[-1] for row in night.players] == [row.net for row in night.players]


@settings(derandomize=True, deadline=None)
@given(st.lists(st.integers(-(10**6), 10**6)), st.integers(1, 5000), st.integers(1, 5000))
def test_money_adds_up_to_zero_and_is_within_a_cent(nets, chips, cents):
    nets = [*nets, -sum(nets)]
    money = in_cents(nets, ChipValue(chips, cents, "$"))
    assert sum(money) == 0
    assert all(abs(m - Fraction(n * cents, chips)) < 1 for m, n in zip(money, nets, strict=True))


def test_spare_cents_go_to_the_largest_remainders():
    assert in_cents([14, 13, 13, 0, -40], ChipValue(10, 1, "$")) == [2, 1, 1, 0, -4]


@pytest.mark.parametrize(
    "name",
    ["=1+1", "+1", "-1", "@A1", "＝1", "＋1", "－1", "＠A", "﹦1", " =1", "\t=1", "\u200b=1"],
)
def test_no_name_is_a_formula(name):
    assert inert(name).replace("'", "") == name
    assert inert(name).lstrip("\t").startswith("'")
    assert "'" in inert(f"Ann;{name}")


def test_the_spreadsheet_keeps_names_as_text_and_numbers_as_numbers():
    room = Room('=1+1 Zoë-"Z",x', currency="$", small="$0.25", big="$0.50", buy_in="50")
    play(room)
    data = spreadsheet(night_of(room))
    assert data.startswith(b"\xef\xbb\xbf") and data.count(b"\r\n") == 3
    text = io.StringIO(data.decode("utf-8-sig"))
    _, winner, loser = csv.reader(text, quoting=csv.QUOTE_NONNUMERIC)
    assert {winner[0], loser[0]} == {"'=1+1", 'Zoë-"Z",x'}
    assert (winner[1:5], loser[1:5]) == ([50, 0, 50.25, 0.25], [50, 0, 49.75, -0.25])
    assert loser[5].startswith("$0.25 to ")
