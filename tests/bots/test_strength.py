from random import Random

import pytest

from omahakit.bots.bot import spot_of
from omahakit.bots.levels import LEVELS
from omahakit.cards.card import DECK
from omahakit.cards.variants import VARIANTS, Variant
from omahakit.engine.open_hand import OpenHand

OWN_GAMES = [
    Variant("holdem", 2, (0, 1, 2)),
    Variant("seven", 7, low=True, low_qualifier=None),
    Variant("slow", streets=(2, 1, 1, 1), high_qualifier=4, unqualified="split"),
    Variant("at-once", 5, (2, 3), streets=(5,)),
]


@pytest.mark.parametrize("limit", ["pot", "no", "fixed"])
@pytest.mark.parametrize("game", [*VARIANTS.values(), *OWN_GAMES], ids=lambda game: game.name)
def test_every_move_is_legal(game, limit):
    rng = Random(f"{game.name} {limit}")
    bots = [level(rng) for level in LEVELS.values()]
    for deal in range(6):
        boards = 1 + deal % 2
        count = (2, game.seats_with(boards), 3)[deal % 3]
        stacks = [rng.choice([1, 3, 15, 60, 200, 1000]) for _ in range(count)]
        hand = OpenHand(game, stacks, (1, 2), limit, boards=boards, antes=int(deal > 3))
        hand.deal(rng.sample(DECK, 52))
        while options := hand.options:
            move = bots[(options.player + deal) % 3].act(spot_of(hand, options.player))
            # The engine refuses what is not legal.
            if isinstance(move, str):
                assert move != "fold" or options.call
                {"fold": hand.fold, "check": hand.check, "call": hand.call}[move]()
            else:
                assert type(move) is int
                hand.raise_to(move)
        assert sum(hand.stacks) == sum(stacks)
