"""A replayed point leads to the same pot, price and player in the solver's tree."""

from urllib.parse import parse_qsl

import pytest

from omahakit.history.formats import read_hands
from omahakit.review.frames import frames
from omahakit.solver.paths import follow
from omahakit.solver.terms import read_terms
from omahakit.solver.tree import grow
from omahakit.web.solving.spots import Spot
from tests.history.samples import DEAL, phh

HEADS_UP = ["p3 cbr 1.75", "p1 f", "p2 cc", "d db Kh9s4c"]
THREE_WAY = ["p3 cbr 1.75", "p1 cc", "p2 cc", "d db Kh9s4c"]


def film(*actions):
    return frames(next(read_hands(phh([*DEAL, *actions], finishing_stacks=None))))[0]


@pytest.mark.parametrize(
    ("actions", "player", "pot", "price"),
    [
        (HEADS_UP, 0, 375, 0),
        ([*HEADS_UP, "p2 cc"], 1, 375, 0),
        ([*HEADS_UP, "p2 cc", "p3 cbr 1.37", "p2 cbr 4.01"], 1, 913, 264),
        ([*HEADS_UP, "p2 cbr 2.10", "p3 cc", "d db 2d", "p2 cbr 0.50"], 1, 845, 50),
        ([*THREE_WAY, "p1 cbr 2", "p2 f"], 1, 725, 200),
        ([*THREE_WAY, "p1 cbr 2", "p2 cc", "p3 cbr 7", "p1 f"], 0, 1625, 500),
    ],
)
def test_the_line_is_in_the_tree(actions, player, pot, price):
    query = dict(parse_qsl(film(*actions)[-1].solver))
    steps, _ = query.pop("at", "").split(), query.pop("show", "")
    sizes = {name: query.pop(name) for name in list(query) if "." in name}
    spot = Spot(**query, sizes=sizes)
    start, stack, min_bet, _ = spot.amounts()
    shares = map(spot.shares, ("bets", "raises"))
    terms = read_terms(spot.game, spot.board, start, stack, min_bet, *shares)
    point = follow(grow(terms), terms.board, steps)[-1].point
    assert (point.player, start + sum(point.paid)) == (player, pot)
    assert max(point.bets) - point.bets[player] == price


def test_only_heads_up_decisions_after_the_flop_are_offered():
    assert not any(frame.solver for frame in film(*THREE_WAY, "p1 cbr 2"))
    offered = [bool(frame.solver) for frame in film(*HEADS_UP, "p2 cbr 2.10", "p3 f")]
    assert offered == [False] * 4 + [True] * 2 + [False] * 3
