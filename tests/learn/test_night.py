"""Questions and reviews from hands played at a table."""

import re

import pytest

from omahakit.cards.card import spell_cards
from omahakit.learn.coach.review import review
from omahakit.learn.night import MOST_QUESTIONS, night_questions
from omahakit.review.records import TableHands
from omahakit.table import commands as c
from omahakit.web.learning import in_words
from tests.learn import marking
from tests.support.room import Room


def records(room, viewer):
    hands = TableHands()
    hands.add(room.events)
    return hands.records(viewer)


def cards_in(reply):
    return {*re.findall(r"'([2-9TJQKA][cdhs])'", str(reply))}


def cards_seen(record):
    return {
        code for step in record.steps for code in spell_cards(step.action.cards) if code != "??"
    }


def call_down(room, folder=None):
    while room.game.in_hand:
        if name := room.to_act:
            call = room.game.play.replay().options.call
            room.act(c.Check if not call else c.Fold if name == folder else c.Call)
        else:
            room.tick()


def all_in_on_the_turn(seed, **form):
    """Gives the room, and who called."""
    room = Room("Ann Bob", seed=seed, limit="no", **form)
    room.deal()
    while len(room.game.play.replay().dealing.boards[0]) < 4:
        room.until(lambda: room.to_act)
        if len((hand := room.game.play.replay()).dealing.boards[0]) < 4:
            room.act(c.Call if hand.options.call else c.Check)
    room.act(c.Raise, to=room.game.play.replay().options.max_raise_to)
    caller = room.to_act
    room.act(c.Call)
    room.until(lambda: not room.game.in_hand)
    return room, caller


@pytest.mark.parametrize("game", ["omaha", "omaha-hilo"])
def test_a_night_asks_only_about_cards_that_its_viewer_saw(game):
    room, dealt = Room("Ann Bob Cat Dan", games=(game,)), {}
    for _ in range(25):
        deal = room.deal()
        call_down(room, folder="Dan")
        dealt[deal.number] = room.game.play.replay()
    asked = {}
    for viewer in ("Ann", "Dan", "spectator"):
        seen = {int(record.hand): record for record in records(room, viewer)}
        asked[viewer] = in_words(night_questions(seen.values()))
        assert 0 < len(asked[viewer]) <= MOST_QUESTIONS
        for question in asked[viewer]:
            assert cards_in(question) <= cards_seen(seen[question["hand"]])
            marking.well_formed(question["exercise"])
            marking.who_wins(question["exercise"])
            hand = dealt[question["hand"]]
            paid = {"".join(spell_cards(hand.hole(p.player))) for p in hand.payouts}
            exercise = question["exercise"]
            assert {exercise["hands"][at] for at in exercise["winners"]} == paid
    assert "'You'" in str(asked["Ann"]) and "'You'" not in str(asked["spectator"])


@pytest.mark.parametrize("seed", range(6))
def test_an_all_in_call_is_asked_again_of_the_caller_alone(seed):
    room, caller = all_in_on_the_turn(seed, games=(("omaha", "omaha-hilo", "boise")[seed % 3],))
    for viewer in ("Ann", "Bob", "spectator"):
        questions = in_words(night_questions(records(room, viewer)))
        calls = [each["exercise"] for each in questions if each["kind"] == "call"]
        assert len(calls) == (viewer == caller)
        for call in calls:
            assert marking.numbers(call["facts"][0]) == [990, 1010]
            assert len(marking.spot(call)[2]) == 4
            marking.call_or_fold(call)


def test_a_review_judges_the_call_on_its_price_and_gives_the_result():
    verdicts = set()
    for seed in (5, 6, 7):
        room, caller = all_in_on_the_turn(seed)
        (record,) = records(room, caller)
        found = in_words(review(record))
        last, net = found["decisions"][-1], room.seat(caller).stack - 1000
        assert (last["did"], last["price"]) == ("You called 990", pytest.approx(0.495))
        edge = last["equity"] - last["price"]
        assert last["verdict"] == (
            "close" if abs(edge) < 0.05 else "sound" if edge > 0 else "doubtful"
        )
        results = {1000: "You won 1,000.", 0: "You broke even.", -1000: "You lost 1,000."}
        assert found["result"] == results[net]
        verdicts.add(last["verdict"])
    assert verdicts == {"doubtful", "close", "sound"}


def test_a_review_shows_no_hand_that_was_folded():
    room = Room("Ann Bob")
    room.deal()
    room.finish()
    for viewer in ("Ann", "Bob"):
        found = in_words(review(*records(room, viewer)))
        assert cards_in(found) == {*found["hole"]} and not found["showdown"]
