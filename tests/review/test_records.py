from omahakit import stats
from omahakit.cards.card import UNSEEN
from omahakit.history.formats import WRITERS
from omahakit.history.replay import replay_hand
from omahakit.review.records import TableHands
from omahakit.table import TableForm
from omahakit.table import commands as c
from omahakit.tournament.form import TournamentForm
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


def test_each_hand_keeps_the_currency_and_title_that_it_was_played_under():
    room = Room(currency="$", title="Friday")
    room.deal()
    room.send("Ann", c.ChangeSettings, form=TableForm(currency="€", title="Saturday"))
    room.finish()
    room.deal()
    room.finish()
    told = [(record.currency, record.table) for record in records(room, "Ann")]
    assert told == [("$", "Friday"), ("€", "Saturday")]


def test_a_tournaments_hands_are_exported_and_counted_as_such():
    room = Room(tournament=TournamentForm(currency="$"))
    room.send("Ann", c.StartTournament)
    room.deal()
    room.finish()
    for write in WRITERS.values():
        text = "".join(write(records(room, "Ann"), print))
        assert {player.currency for player in stats(text).players} == {"tournament chips"}
