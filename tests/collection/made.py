"""Made-up histories for a collection."""

import random
from datetime import UTC, datetime, timedelta
from functools import cache

from omahakit.engine.open_hand import OpenHand
from omahakit.history.formats import WRITERS
from omahakit.history.record import Unit
from tests.history.made_up import record_of

NAMES = ("Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus")
START = datetime(2026, 1, 30, 12, tzinfo=UTC)


def random_hand(chance, number):
    """Ann's own history. Stacks are deep or short, so that some hands are all-in."""
    names = ["Ann", *chance.sample(NAMES[1:], chance.randint(1, 6))]
    chance.shuffle(names)
    blind = chance.choice([10, 50])
    stacks = [blind * chance.choice([8, 40, 100, 300]) for _ in names]
    hand = OpenHand(chance.choice(["omaha", "omaha-hilo"]), stacks, (blind // 2, blind))
    hand.deal(chance.sample(range(52), 52))
    while options := hand.options:
        luck = chance.random()
        if options.max_raise_to is not None and luck < 0.25:
            hand.raise_to(chance.choice([options.min_raise_to, options.max_raise_to]))
        elif options.call and luck > 0.55:
            hand.fold()
        else:
            hand.call()
    return record_of(
        hand,
        names.index("Ann"),
        hand=str(7_000_000 + number),
        unit=Unit(2),
        players=tuple(names),
        currency="USD",
        site="PokerStars",
        time=START + timedelta(hours=number),
    )


@cache
def records(count=300):
    chance = random.Random(5)
    return [random_hand(chance, number) for number in range(count)]


@cache
def texts():
    """Each hand as PokerStars writes it."""
    return list(WRITERS["pokerstars"](records()))


def text(start=0, stop=None):
    return "".join(texts()[start:stop])
