"""Seeded random hands of every variant, limit and preset."""

import random
from contextlib import suppress

import pytest

from omahakit import Hand, HouseRules, IllegalAction, Winners, showdown
from omahakit.cards.card import DECK, spell_cards
from omahakit.cards.variants import VARIANTS
from omahakit.engine.rules import CHOICES, PRESETS
from tests.engine.hands import state

HANDS = 40
MOST_STEPS = 600
TABLES = [
    (game, limit, preset)
    for game in VARIANTS
    for limit in ("pot", "fixed", "no")
    for preset in PRESETS
    if (limit, preset) != ("no", "french")
]


def random_setup(chance, game, limit, preset):
    def sometimes():
        return chance.random() < 0.15

    boards = 2 if sometimes() else 1
    count = chance.randint(2, chance.choice([3, VARIANTS[game].seats_with(boards)]))
    small, big = chance.choice([(1, 2), (2, 5), (5, 10), (3, 3)])
    rule = chance.choice([name for name in CHOICES if name != "limits"])
    changes = {rule: chance.choice(CHOICES[rule])} if sometimes() else {}
    none = [0] * count
    setup = {
        "game": game,
        "limit": limit,
        "rules": HouseRules.preset(preset, **changes),
        "stacks": [chance.randint(1, big * chance.choice([1, 4, 30])) for _ in range(count)],
        "blinds": (small, big),
        "antes": chance.choice([none, none, [3] * count, [0, big, *none[2:]]]),
        "dead": [small if sometimes() else 0 for _ in range(count)],
        "boards": boards,
        "rake": chance.randint(1, 5) if sometimes() else 0,
        "house_chips": 7 if sometimes() else 0,
    }
    if sometimes():
        return setup | {"blinds": (0, 0), "antes": [3] * count, "bomb_pot": chance.random() < 0.5}
    if chance.random() < 0.4:
        posts = chance.choice([[small, big], [big, 0], [0, big]])
        setup["posts"] = posts + [chance.choice([0, 0, big, 2 * big]) for _ in range(count - 2)]
    return setup


def bet(chance, hand):
    _, call, least, most = hand.options
    roll = chance.random()
    if roll < (0.2 if call else 0.03):
        hand.fold()
    elif roll < 0.65 or least is None:
        hand.call() if call else hand.check()
    else:
        hand.raise_to(chance.choice([least, most, chance.randint(least, most)]))


def name_winners(chance, hand):
    def some(players):
        return tuple(chance.sample(players, chance.randint(1, len(players))))

    hand.award(
        {
            number: [
                Winners(some(pot.players), some(pot.players) if hand.game.low else ())
                for _ in hand.boards
            ]
            for number, pot in enumerate(hand.pots)
        }
    )


def step(chance, hand, deck, rules):
    """One legal move by a dealer who may run it again, let a hand muck, or name the winners."""
    if hand.options:
        bet(chance, hand)
    elif hand.cards_due:
        if hand.showing_order and chance.random() < 0.3:
            with suppress(IllegalAction):
                hand.run_it(chance.randint(2, 3))
        hand.apply("d db " + "".join(deck.pop() for _ in range(hand.cards_due)))
    elif chance.random() < 0.15:
        name_winners(chance, hand)
    else:
        mucks = rules.showdown == "muck" and chance.random() < 0.2
        hand.apply(f"p{chance.choice(hand.showing_order) + 1} sm {'' if mucks else '-'}")


def check_the_offer(hand):
    player, call, least, most = hand.options
    before = state(hand)
    all_in = hand.stacks[player] + hand.bets[player]
    assert player in hand.live and 0 <= call <= hand.stacks[player] > 0
    hand.copy().fold()
    hand.copy().call()
    if least is None:
        assert most is None
        wrong = [max(hand.bets) + 1, all_in]
    else:
        assert max(hand.bets) < least <= most <= all_in
        for total in (least, (least + most) // 2, most):
            hand.copy().raise_to(total)
        wrong = [least - 1, most + 1, least + 0.5, str(least)]
    other = (player + 1) % len(hand.stacks) + 1
    refused = [(hand.raise_to, total) for total in (*wrong, 0, -1)]
    refused += [(hand.apply, text) for text in (f"p{other} f", f"p{other} cc", "d dh p1 ??")]
    refused += [(hand.award, {})]
    if call:
        refused += [(hand.check,), (hand.apply, "d db ??"), (hand.apply, f"p{player + 1} sm")]
    for method, *arguments in refused:
        with pytest.raises(IllegalAction):
            method(*arguments)
    assert state(hand) == before


def check_the_result(hand, setup):
    start, end = setup["stacks"], hand.stacks
    players = range(len(start))
    won = [sum(pay.amount for pay in hand.payouts if pay.player == p) for p in players]
    put_in = [start[p] - end[p] + won[p] for p in players]
    pot = sum(put_in) + setup["house_chips"]
    assert sum(won) == max(pot - setup["rake"], 0)
    assert min(end) >= 0 and hand.pot == 0 and hand.options is None

    # What nobody has to match: dead posts, an ante for the table, and antes under "whole".
    shared_ante = all(setup["antes"]) and setup["rules"].short_ante == "matched"
    dead = [setup["dead"][p] + (0 if shared_ante else setup["antes"][p]) for p in players]
    for p in players:
        matched = sum(min(put_in[other], put_in[p] + dead[other]) for other in players)
        assert won[p] <= matched + setup["house_chips"]
    for pay in hand.payouts:
        assert pay.player in hand.pots[pay.pot].players
        assert pay.half == "all" or pay.player in hand.live
    for action in (hand.fold, hand.check, hand.call):
        with pytest.raises(IllegalAction, match="the hand is over"):
            action()


@pytest.mark.parametrize(("game", "limit", "preset"), TABLES)
def test_random_hands(game, limit, preset):
    for seed in range(HANDS):
        chance = random.Random(f"{game} {limit} {preset} {seed}")
        setup = random_setup(chance, game, limit, preset)
        hand, deck = Hand(**setup), chance.sample(spell_cards(DECK), 52)
        if seed % 2:
            hand.deal(deck)
        else:
            for player in range(len(hand.stacks)):
                cards = "".join(deck.pop() for _ in range(hand.game.hole_cards))
                hand.apply(f"d dh p{player + 1} {cards}")
        for _ in range(MOST_STEPS):
            if hand.is_over:
                break
            assert sum(hand.stacks) + hand.pot == sum(setup["stacks"]) + setup["house_chips"]
            if hand.options:
                check_the_offer(hand)
            original, before = hand, state(hand)
            hand = hand.copy()
            step(chance, hand, deck, setup["rules"])
            assert state(original) == before
        assert hand.is_over, (setup, hand.actions)
        check_the_result(hand, setup)


@pytest.mark.parametrize("game", VARIANTS)
def test_a_hand_replays_from_its_actions_and_pays_as_showdown_says(game):
    contested = 0
    for seed in range(100):
        chance = random.Random(seed)
        setup = random_setup(chance, game, "pot", "standard") | {"rake": 0}
        hand, again = Hand(**setup), Hand(**setup)
        hand.deal(chance.sample(DECK, 52))
        while hand.options:
            bet(chance, hand)
        for action in hand.actions:
            again.apply(action)
        assert state(again) == state(hand)

        amount, players = hand.pots[0]
        if len(players) > 1 and len(hand.boards) == 1:
            contested += 1
            shares = showdown([hand.holes[p] for p in players], hand.boards[0], game).shares
            for player, share in zip(players, shares, strict=True):
                paid = [pay.amount for pay in hand.payouts if (pay.pot, pay.player) == (0, player)]
                assert bool(paid) == bool(share)
                assert abs(sum(paid) - share * amount) < 2
    assert contested > 30
