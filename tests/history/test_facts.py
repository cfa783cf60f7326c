"""A hand that was played here stays as it was when the rules change under it."""

from dataclasses import replace

import pytest

from omahakit.bots.bot import spot_of
from omahakit.collection.played import write_hands
from omahakit.collection.served import ServedCollection
from omahakit.engine.betting import Betting
from omahakit.engine.open_hand import OpenHand
from omahakit.engine.pots import Payout
from omahakit.history.checking import replay_hand, run, start
from omahakit.history.figures import PREFLOP_RAISE, WON_SHOWDOWN
from omahakit.history.formats import WRITERS
from omahakit.history.record import Record, Step, Unit
from omahakit.history.results import results


@pytest.fixture
def fact(monkeypatch):
    """A hand with a pot raise, after which the pot limit is lowered by one chip."""
    hand = OpenHand("omaha", (100, 100, 100), (1, 2))
    hand.deal("AsAhKsKh 2c3d7h8s QcQdJcJd 4c5c9dTh2s")
    for action in ("p3 cbr 7", "p1 cc", "p2 f", *["p1 cc", "p3 cc"] * 3):
        hand.apply(action)
    limit = Betting.pot_raise_to
    monkeypatch.setattr(Betting, "pot_raise_to", lambda *given: limit(*given) - 1)
    return Record(
        hand="1",
        line=0,
        setup=hand.setup,
        steps=tuple(Step(action, str(action), 0) for action in hand.log),
        unit=Unit(),
        players=("Ann", "Ben", "Cleo"),
        finishing_stacks=tuple(hand.stacks),
        paid=tuple(hand.payouts),
    )


def test_it_replays_where_a_file_would_be_refused(fact):
    assert replay_hand(replace(fact, paid=None)).status == "illegal"
    fared = replay_hand(fact)
    assert (fared.status, fared.stacks) == ("ok", [109, 98, 93])


def test_it_counts(fact):
    turns = []
    counted = results(fact, run(fact, turns)[1], turns)
    assert [(each.net, bool(each.did & PREFLOP_RAISE)) for each in counted] == [
        (9, False),
        (-2, False),
        (-7, True),
    ]


@pytest.mark.parametrize(
    ("to", "told"), [("phh", '"p3 cbr 7"'), ("pokerstars", "Cleo: raises 5 to 7")]
)
def test_it_exports(fact, to, told):
    assert told in "".join(WRITERS[to]([fact]))


def test_a_bot_is_told_of_it(fact):
    hand = start(fact)
    for step in fact.steps[:4]:
        hand.take(step.action)
    spot = spot_of(hand, 0)
    assert (spot.options.call, spot.history[0].chips) == (6, 7)


def test_its_winners_are_those_who_were_paid(fact):
    paid = (Payout(0, 0, "high", 2, 10), Payout(1, 0, "high", 2, 6))
    fact = replace(fact, paid=paid, finishing_stacks=(93, 98, 109))
    turns = []
    fared, hand = run(fact, turns)
    assert fared.status == "ok"
    assert [each.did & WON_SHOWDOWN for each in results(fact, hand, turns)] == [0, 0, WON_SHOWDOWN]
    assert "Cleo collected 10 from main pot" in "".join(WRITERS["pokerstars"]([fact]))


def test_stacks_that_do_not_follow_from_it_are_still_reported(fact):
    assert replay_hand(replace(fact, finishing_stacks=(110, 98, 92))).status == "mismatch"


def test_a_collection_keeps_it_as_a_fact(fact, tmp_path):
    paid = (Payout(0, 0, "high", 2, 10), Payout(1, 0, "high", 2, 6))
    facts = [fact, replace(fact, hand="2", paid=paid, finishing_stacks=(93, 98, 109))]
    with ServedCollection.open(tmp_path) as hands:
        assert hands.add_played("Friday", facts).added == 2
        hands.rebuild()
        assert hands.sql("SELECT net FROM players WHERE name = 'Cleo'").rows == [(-7,), (9,)]
        assert [record.paid for record in hands.records()] == [fact.paid, paid]
        # No file can pass itself off as one.
        forged = hands.add(("forged.phh", write_hands([replace(fact, hand="3")])))
        assert (forged.added, forged.left_out) == (0, {"unreadable": 1})
