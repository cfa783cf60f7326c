import pytest

from omahakit import Hand, HouseRules, IllegalAction, OmahaError
from omahakit.cards.card import DECK, join_cards, spell_cards
from omahakit.engine.rules import CHOICES
from tests.engine.hands import carry_on, play


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"game": "holdem"}, "unknown game 'holdem'"),
        ({"stacks": [100]}, "at least two players"),
        ({"stacks": [100] * 11}, "at most 10 players, not 11"),
        ({"stacks": [100] * 8, "game": "plo6"}, "at most 7 players"),
        ({"stacks": [100] * 9, "game": "plo5", "boards": 2}, "with 2 boards takes at most 8"),
        ({"stacks": [100, 0]}, "stacks must be from 1"),
        ({"stacks": [100, 99.5]}, "whole number, not 99.5"),
        ({"stacks": [100, 10**12 + 1]}, "to 1,000,000,000,000"),
        ({"blinds": (10, 5)}, "more than the big blind"),
        ({"blinds": (0, 0)}, "needs blinds, antes or a smallest bet"),
        ({"antes": [1, 1]}, "antes needs 3 amounts, not 2"),
        ({"posts": [5, -10, 0]}, "posts must be from 0"),
        ({"limit": "spread"}, "not 'spread'"),
        ({"limit": ["pot", "no"]}, "4 betting rounds, not 2"),
        ({"limit": "no", "rules": "french"}, "pot-limit and fixed-limit only"),
        ({"rules": "texan"}, "unknown house rules 'texan'"),
        ({"opener": 3}, "from 0 to 2"),
        ({"opener": 1.0}, "from 0 to 2"),
    ],
)
def test_a_bad_setup_is_named(changes, message):
    with pytest.raises(OmahaError, match=message):
        Hand(**{"stacks": [100] * 3, "blinds": (5, 10)} | changes)


@pytest.mark.parametrize("name", CHOICES)
def test_each_house_rule_changes_alone(name):
    french = HouseRules.preset("french")
    other = next(choice for choice in CHOICES[name] if choice != getattr(french, name))
    changed = HouseRules.preset("french", **{name: other})
    assert [rule for rule in CHOICES if getattr(changed, rule) != getattr(french, rule)] == [name]
    with pytest.raises(OmahaError, match=f"{name} is one of"):
        HouseRules.preset(**{name: "sometimes"})


@pytest.mark.parametrize("deck", [DECK, spell_cards(DECK), join_cards(DECK), join_cards(DECK, " ")])
def test_a_deck_deals_each_street_and_shows_the_hands(deck):
    hand = Hand("courchevel", [100, 100], (5, 10))
    hand.deal(deck)
    assert (hand.holes, hand.boards) == (["2c2d2h2s3c", "3d3h3s4c4d"], ["4h"])
    carry_on(hand, "calls")
    assert (hand.boards, hand.stacks) == (["4h4s5c5d5h"], [90, 110])


def test_a_deck_can_finish_a_hand_without_repeating_a_card():
    hand = play(2, "calls, d db 2c2d2h", holes="AsAdKsKd 2s3c3d3h")
    hand.deal(DECK)
    assert carry_on(hand, "calls").boards == ["2c2d2h3s4c"]
    assert hand.stacks == [990, 1010]


@pytest.mark.parametrize(
    ("deck", "message"),
    [(DECK[:12], "needs 13 cards, not 12"), ([0, *DECK], "2c appears twice"), (None, "not a card")],
)
def test_a_bad_deck_deals_nothing(deck, message):
    hand = Hand("omaha", [100, 100], (5, 10))
    with pytest.raises(IllegalAction, match=message):
        hand.deal(deck)
    assert hand.actions == []
