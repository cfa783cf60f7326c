"""All-ins beside their expectation, against the engine dealing out every ending."""

from collections import Counter
from itertools import product
from math import comb
from random import Random

import msgspec
import pytest

from omahakit.cards.card import spell_cards
from omahakit.engine.actions import BETTING_VERBS, Action
from omahakit.engine.stored_hand import StoredHand
from omahakit.review.luck.all_ins import stakes_in
from omahakit.review.luck.gaps import chance_of, luck_rows
from omahakit.review.luck.stakes import Stake
from omahakit.table import commands as c
from tests.support.room import Room

# So large that odd chips are lost in the tolerance.
STACKS = {"Ann": 100_000, "Bob": 250_000, "Cat": 400_000, "Dan": 400_000}


def all_in(board_cards, twice=False, seed=0, **form):
    """One folds, and three with different stacks are all-in with so many cards on each board."""
    room = Room("Ann", seed=seed, buy_in=STACKS["Ann"], limit="no", max_buy_in="400000", **form)
    for name in list(STACKS)[1:]:
        room.connect(name)
        room.send(name, c.Sit, name=name, buy_in=STACKS[name])
    room.deal()
    while room.game.in_hand:
        hand, name = room.game.play.replay(), room.to_act
        asked = [
            x for x in STACKS if b"run_it_twice" in msgspec.json.encode(room.view(x).you.prompt)
        ]
        if asked:
            room.send(asked[0], c.RunItTwice, agree=twice)
        elif not (name and hand.options):
            room.tick()
        elif name == "Dan":
            room.act(c.Fold)
        elif len(hand.dealing.boards[0]) >= board_cards and hand.options[3]:
            room.act(c.Raise, to=hand.options[3])
        else:
            room.act(c.Call if hand.options[1] else c.Check)
    return room.game.play


def endings(play, rng=None):
    """Each player's nets by the engine, over every ending or else over a sample."""
    log, hand = play.log, StoredHand(play.deal.setup)
    last = max(at for at, action in enumerate(log) if action.verb in BETTING_VERBS)
    for action in play.replay().log_seen_by(None)[: last + 1]:
        hand.take(action)
    for action in log[last + 1 :]:
        if action.verb != "db":
            hand.take(action)
    deck = sorted({*range(52)} - hand.dealing.seen)
    coming = sum(len(action.cards) for action in log[last:] if action.verb == "db")
    every = (x for x in product(deck, repeat=coming) if len({*x}) == coming)
    nets = []
    for cards in (rng.sample(deck, coming) for _ in range(1200)) if rng else every:
        ending, cards = hand.copy(), list(cards)
        while ending.dealing.due:
            size = ending.dealing.due[0][1]
            ending.take(Action("db", cards=tuple(cards.pop() for _ in range(size))))
        nets.append(
            [end - start for end, start in zip(ending.stacks, play.deal.stacks, strict=True)]
        )
    return dict(zip(play.deal.players, zip(*nets, strict=True), strict=True))


@pytest.mark.parametrize(
    "form",
    [
        {},
        {"games": ("omaha-hilo",), "seed": 3},
        {"games": ("boise",), "seed": 1},
        {"games": ("omaha5-hilo",), "boards": 2},
        {"games": ("omaha-hilo",), "run_it_twice": True, "twice": True, "seed": 2},
    ],
    ids=["side pots", "hi-lo", "boise", "two boards", "second run"],
)
def test_on_the_turn_every_ending_is_counted(form):
    play = all_in(4, **form)
    assert len(play.replay().dealing.boards) == (2 if {"boards", "twice"} & form.keys() else 1)
    stakes, nets = stakes_in("t", play), endings(play)
    assert len(stakes) == 3 and max(len(stake.others) for stake in stakes) > 1
    for stake in stakes:
        own = nets[stake.player]
        assert stake.expected == pytest.approx(sum(own) / len(own), abs=3)
        better = sum(net >= stake.net - 9 for net in own) / len(own)
        worse = sum(net <= stake.net + 9 for net in own) / len(own)
        assert [chance_of([(stake, 1)], x) for x in (True, False)] == pytest.approx([better, worse])


def test_before_the_flop_two_boards_run_twice_are_sampled():
    play = all_in(0, twice=True, games=("omaha-hilo",), boards=2, run_it_twice=True)
    assert len(play.replay().dealing.boards) == 4
    nets = endings(play, Random(1))
    for stake in stakes_in("t", play):
        own = nets[stake.player]
        assert stake.expected == pytest.approx(sum(own) / len(own), abs=8000)
        better = sum(net >= stake.net - 9 for net in own) / len(own)
        assert chance_of([(stake, 1)], True) == pytest.approx(better, abs=0.05)


def test_a_folded_hand_changes_nothing():
    play = all_in(3)
    hand = play.replay()
    (folded,) = hand.betting.folds
    holes = list(play.deal.holes)
    holes[folded] = "".join(spell_cards(sorted({*range(52)} - hand.dealing.seen)[:4]))
    deal = msgspec.structs.replace(play.deal, holes=tuple(holes))
    assert stakes_in("t", msgspec.structs.replace(play, deal=deal)) == stakes_in("t", play) != []


def test_an_all_in_on_the_river_has_no_luck_left():
    assert stakes_in("t", all_in(5)) == []


def flip(won, pot=200, chance=0.5):
    others = (-pot, 0) if won else (0, pot)
    return Stake("t", 1, 1, 10, pot * won - 100, pot * chance - 100, others, (1 - chance, chance))


def test_one_favourite_losing_is_as_rare_as_it_is():
    (row,) = luck_rows({1: ("Ann", [(flip(False, chance=0.8), 1)])}, lambda: None)
    assert (row.net, row.expected, row.gap, row.chance) == (-100, 60, -160, pytest.approx(0.2))


def test_many_all_ins_keep_their_tail():
    flips = [(flip(n < 230), 1) for n in range(400)]
    exact = sum(comb(400, wins) for wins in range(230, 401)) / 2**400
    assert chance_of(flips, True) == pytest.approx(exact, rel=0.01)

    rng = Random(2)
    pots = [rng.randrange(100, 3000) for _ in range(40)]
    won, ways = [rng.random() < 0.7 for _ in pots], Counter({0: 1})
    for pot in pots:
        ways += Counter({total + pot: count for total, count in ways.items()})
    taken = sum(pot for pot, did in zip(pots, won, strict=True) if did)
    exact = sum(count for total, count in ways.items() if total >= taken) / 2**40
    flips = [(flip(did, pot), 1) for pot, did in zip(pots, won, strict=True)]
    assert chance_of(flips, True) == pytest.approx(exact, rel=0.02)
