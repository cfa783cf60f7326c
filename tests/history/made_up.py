"""Seeded random hands as records."""

import random
from contextlib import suppress
from dataclasses import replace
from datetime import UTC, datetime

from omahakit import IllegalAction
from omahakit.cards.card import DECK, spell_cards
from omahakit.cards.variants import get_variant
from omahakit.engine.open_hand import OpenHand
from omahakit.history.record import Record, Step, Unit
from omahakit.review.records import TableHands
from omahakit.table import Refusal
from omahakit.table import commands as c
from tests.engine.test_properties import bet, random_setup
from tests.support.room import Room
from tests.table.test_nights import answer, random_form

NAMES = ("Zoë", "a: b", 'q"\\', "[1]", "O'Hara", "x (2)", "李", "p1", "two words", "#")


def played(chance, setup, plain=False):
    """A `plain` hand has one run and no mucks."""
    hand, deck = OpenHand(**setup), chance.sample(spell_cards(DECK), 52)
    for player in range(len(hand.stacks)):
        hole = [deck.pop() for _ in range(hand.game.hole_cards)]
        hand.apply(f"d dh p{player + 1} {''.join(hole)}")
    while not hand.is_over:
        if hand.options:
            bet(chance, hand)
        elif hand.cards_due and not (plain and hand.showing_order):
            if hand.showing_order and chance.random() < 0.2:
                with suppress(IllegalAction):
                    hand.run_it(chance.randint(2, 3))
            hand.apply("d db " + "".join(deck.pop() for _ in range(hand.cards_due)))
        else:
            mucks = not plain and hand.setup.rules.showdown == "muck" and chance.random() < 0.2
            hand.apply(f"p{hand.showing_order[0] + 1} sm {'' if mucks else '-'}")
    return hand


def record_of(hand, hero=None, /, **parts):
    log = hand.log if hero is None else hand.log_seen_by(hero)
    steps = tuple(Step(action, "", 0) for action in log)
    parts = {"hand": "7", "unit": Unit(), "finishing_stacks": tuple(hand.stacks)} | parts
    return Record(line=0, setup=hand.setup, steps=steps, hero=hero, **parts)


def random_record(chance, game, limit, **changes):
    preset = chance.choice(["standard", "classic"] + ["french"] * ("no" not in limit))
    setup = random_setup(chance, "boise", "pot", preset) | {"game": game, "limit": limit}
    while len(setup["stacks"]) > get_variant(game).seats_with(setup["boards"]):
        setup = random_setup(chance, "boise", "pot", preset) | {"game": game, "limit": limit}
    if len(setup["stacks"]) == 2:
        # Heads-up no blind is dead, and nobody posts to come in.
        setup.pop("posts", None)
    hand = played(chance, setup | changes)
    count = len(hand.stacks)
    seats, turn = sorted(chance.sample(range(1, 11), count)), chance.randrange(count)
    seats = (*seats[turn:], *seats[:turn])
    tournament = chance.choice([None, None, "81"])
    return record_of(
        hand,
        chance.randrange(count),
        hand=str(chance.randrange(1, 10**11)),
        unit=Unit(0 if tournament else chance.choice([0, 2, 2, 1, 3])),
        players=tuple(chance.sample(NAMES, count)),
        currency=None if tournament else chance.choice([None, "USD", "EUR", "CHF"]),
        site="PokerStars",
        table="81 2",
        time=datetime.fromtimestamp(chance.randrange(13 * 10**8, 18 * 10**8), UTC),
        tournament=tournament,
        seats=seats,
        button=seats[-1],
        seat_count=10,
    )


def table_records(seed, hands=12):
    """A night at one of our tables, as Ann saw it."""
    rng = random.Random(seed)
    form = random_form(rng) | {"approve_seats": False, "clock": 20}
    room = Room("Ann Bob Cat Dan", seed=seed, buy_in=200, **form)
    for _ in range(150 * hands):
        if room.game.hands > hands:
            break
        if name := room.to_act:
            room.handle(name, answer(room.view(name), rng))
        elif not room.tick():
            break
        for seat in room.view().seats:
            if seat and not seat.stack and not room.game.in_hand:
                with suppress(Refusal):
                    room.send(seat.name, c.AddChips, amount=rng.choice([7, 50, 300]))
    kept = TableHands()
    kept.add(room.events)
    return kept.records("Ann")


def bare(record):
    """Without what belongs to the file, and not to the hand."""
    steps = tuple(step.action for step in record.steps)
    return replace(record, line=0, steps=steps, uncalled=None, total_pot=None)
