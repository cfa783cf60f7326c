"""What would have come is shown only when allowed, and gives away nothing else."""

from copy import copy

import pytest

from omahakit.cards.card import parse_cards
from omahakit.table import Refusal, TableForm
from omahakit.table import commands as c
from omahakit.table.model.settings import read_settings
from omahakit.table.online.duties import AFTER_FOLDS
from omahakit.tournament.form import TournamentForm
from tests.support.room import Room


def passively(room, until):
    while not until():
        if room.to_act:
            room.act(c.Call if room.view(room.to_act).you.prompt.call else c.Check)
        else:
            assert room.tick()


@pytest.mark.parametrize("turned", [0, 3, 4])
@pytest.mark.parametrize("form", [{}, {"boards": 2}, {"games": ("courchevel",), "boards": 2}])
def test_the_cards_are_those_that_playing_on_would_have_brought(form, turned):
    room = Room(rabbit_hunt=True, **form)
    deal = room.deal()
    passively(room, lambda: room.to_act and len(room.view().hand.boards[0]) >= turned)
    played_on = copy(room)
    played_on.stored = []
    passively(played_on, lambda: not played_on.game.in_hand)

    room.finish()
    seats = room.view().seats
    room.send("Bob", c.RabbitHunt)
    room.check_encoded_views()
    room.restart()
    hand = room.view().hand
    whole = [[*board, *rest] for board, rest in zip(hand.boards, hand.rabbit, strict=True)]
    assert whole == played_on.view().hand.boards
    assert room.view().seats == seats
    seen = room.table.cards_seen(["spectator"])["spectator"]
    assert seen == {*parse_cards("".join(card for board in whole for card in board))}
    assert seen.isdisjoint(parse_cards("".join(deal.holes)))


def test_only_once_by_a_player_of_the_hand_when_it_is_over():
    room = Room(rabbit_hunt=True)
    room.deal()
    room.send("Dev", c.Sit, name="Dev")
    with pytest.raises(Refusal, match="until the hand is over"):
        room.send("Ann", c.RabbitHunt)
    room.finish()
    late = room.view().seq
    for key in ("Dev", "spectator"):
        with pytest.raises(Refusal, match="dealt into"):
            room.send(key, c.RabbitHunt)
    room.now += AFTER_FOLDS - 1
    room.send("Ann", c.RabbitHunt)
    assert room.table.due(room.context) == room.now + AFTER_FOLDS
    with pytest.raises(Refusal, match="no more cards"):
        room.send("Bob", c.RabbitHunt)

    room.deal()
    assert room.view().hand.rabbit == ()
    room.finish()
    with pytest.raises(Refusal) as refused:
        room.send("Bob", c.RabbitHunt, seq=late)
    assert refused.value.code == "stale"


def test_a_whole_board_has_nothing_to_come():
    room = Room(rabbit_hunt=True)
    room.deal()
    passively(room, lambda: not room.game.in_hand)
    assert "rabbit_hunt" not in room.view("Ann").you.can


def test_not_unless_the_host_allows_nor_in_tournaments_and_ledgers():
    room = Room()
    room.deal()
    room.finish()
    with pytest.raises(Refusal, match="does not show"):
        room.send("Ann", c.RabbitHunt)
    for form in ({"kind": "ledger"}, {"tournament": TournamentForm()}):
        assert not read_settings(TableForm(rabbit_hunt=True, **form)).form.rabbit_hunt
