from omahakit.cards.card import UNSEEN
from omahakit.history.replay import replay_hand
from omahakit.table import commands as c
from omahakit.table.review.records import TableHands
from tests.support.room import Room


def records(room, key):
    hands = TableHands()
    hands.add(room.events)
    return hands.records(key)


def seen(record):
    """Whose hole cards a record holds."""
    steps = [step.action for step in record.steps if step.action.verb in ("dh", "show")]
    return {record.players[step.player] for step in steps if UNSEEN not in step.cards}


def test_a_record_holds_ones_own_cards_and_those_shown_even_after_the_end():
    room = Room()
    room.deal()
    room.finish()
    room.send("Cat", c.Show)
    room.deal()
    for key, visible in (("Ann", {"Ann", "Cat"}), ("Cat", {"Cat"}), ("stranger", {"Cat"})):
        (record,) = records(room, key)
        assert seen(record) == visible
        assert replay_hand(record).status == "ok"


def test_past_cards_follow_a_players_own_link_but_not_the_hosts():
    room = Room()
    room.deal()
    room.finish()
    room.send("Bob's tablet", c.ClaimSeat, token=room.send("Bob", c.SeatLink).token)
    room.deal()
    room.send("Ann's tablet", c.ClaimSeat, token=room.send("Ann", c.SeatLink, player=3).token)
    room.send("Ann's laptop", c.ClaimSeat, token=room.send("Ann's tablet", c.SeatLink).token)
    while room.game.in_hand:
        room.until(lambda: room.to_act)
        room.send({"Bob": "Bob's tablet", "Cat": "Ann's laptop"}.get(room.to_act, "Ann"), c.Fold)
    assert [seen(record) for record in records(room, "Bob's tablet")] == [{"Bob"}, {"Bob"}]
    for key in ("Ann's tablet", "Ann's laptop"):
        assert [seen(record) for record in records(room, key)] == [set(), set()]
