from random import Random

import pytest

from omahakit.bots.bot import spot_of
from omahakit.bots.strategies.levels import LEVELS
from omahakit.bots.strategies.strong import Strong
from omahakit.bots.strategies.tight import Tight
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


def spot_after(hole, actions, game="omaha", limit="pot"):
    """The big blind's turn in a heads-up hand of 100 big blinds."""
    hand = OpenHand(game, [200, 200], (1, 2), limit)
    for action in [f"d dh p1 {hole}", f"d dh p2 {'?' * len(hole)}", *actions.split(", ")]:
        hand.apply(action)
    assert hand.options.player == 0
    return spot_of(hand, 0)


def moves(bot, spot):
    return [bot(Random(seed)).act(spot) for seed in range(20)]


def to_river(flop, turn, river):
    checks = "p1 cc, p2 cc"
    return f"p2 cc, p1 cc, d db {flop}, {checks}, d db {turn}, {checks}, d db {river}"


RIVER_BET = to_river("Kh9h4c", "2h", "Js") + ", p1 cc, p2 cbr 4"
FLOP_BET = "p2 cbr 6, p1 cc, d db Kh9h4c, p1 cc, p2 cbr 12"


@pytest.mark.parametrize("bot", [Tight, Strong])
class TestPlainSpots:
    def test_reraises_the_best_starting_hand(self, bot):
        assert set(moves(bot, spot_after("AsAhKsKh", "p2 cbr 6"))) == {18}

    def test_folds_the_worst_starting_hand(self, bot):
        assert set(moves(bot, spot_after("2s2h2d7c", "p2 cbr 6"))) == {"fold"}

    def test_raises_the_nuts_on_the_river(self, bot):
        assert all(type(move) is int for move in moves(bot, spot_after("AhQh7c7d", RIVER_BET)))

    def test_folds_nothing_to_a_bet(self, bot):
        assert set(moves(bot, spot_after("7s6d2c2d", FLOP_BET))) == {"fold"}

    def test_stays_with_a_big_draw_to_the_nuts(self, bot):
        assert "fold" not in moves(bot, spot_after("AhQhJsTd", FLOP_BET))

    def test_keeps_the_nut_low(self, bot):
        actions = to_river("Kh8h4c", "5d", "Js") + ", p1 cc, p2 cbr 4"
        assert "fold" not in moves(bot, spot_after("As2c9d9c", actions, "omaha-hilo"))
        assert "call" not in moves(bot, spot_after("As2c3d3c", actions))


def test_strong_calls_down_a_player_who_raises_everything():
    actions = (
        "p2 cbr 6, p1 cc, d db Kh9d4c, p1 cc, p2 cbr 12, p1 cc, d db 2s, p1 cc, p2 cbr 36, p1 cc, "
        "d db 7h, p1 cc, p2 cbr 108"
    )
    assert "fold" not in moves(Strong, spot_after("Ks9c6d3s", actions))


def test_a_seed_repeats_a_bluff_and_other_seeds_vary_it():
    spot = spot_after("Td7c6d3s", to_river("Kh9h4c", "2c", "Jh"))
    first = moves(Strong, spot)
    assert first == moves(Strong, spot)
    assert len(set(first)) > 1
