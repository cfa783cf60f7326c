"""Playing one hand from the solution for its whole range."""

from random import Random

import numpy as np

from omahakit.bots.bot import Move, Spot
from omahakit.bots.strategies.moves import raise_by, rivals
from omahakit.bots.strategies.strong.habits import FOLD, SMALL
from omahakit.bots.strategies.strong.ranges import Reading
from omahakit.bots.strategies.strong.sample import Floats, preflop_rank
from omahakit.bots.strategies.strong.solving.solution import Solution
from omahakit.cards.card import parse_cards
from omahakit.solver.kernels.rounds import FOLDED

# Moves rarer than this are what is left of the first iterations.
_RARE = 0.04
# Of the pot: a call that gains or loses this much is no longer a matter of balance.
_CLEAR = 0.06
# How strongly bluffs go to the hands whose cards make a fold likelier.
_BLOCKING = 5


def play_solution(spot: Spot, reading: Reading, rng: Random) -> Move | None:
    """None if the spot is not in a solved tree."""
    position = reading.position
    if position is None or position.node is None:
        return None
    solution, node = position.solution, position.solution.nodes[position.node]
    if node.kind >= FOLDED or bool(node.call) != bool(spot.options.call):
        return None
    shares = _shares(spot, reading, solution, position.node, position.opposing)
    shares[shares < _RARE * shares.sum()] = 0
    chosen = solution.nodes[rng.choices(node.children, shares.tolist())[0]]
    if chosen.action >= SMALL:
        return raise_by(spot, chosen.move)
    return "fold" if chosen.action == FOLD else "call"


def _shares(spot: Spot, reading: Reading, solution: Solution, at: int, opposing: float) -> Floats:
    """How often the hand's bucket makes each move, put right for the very cards."""
    hole, sample, buckets = parse_cards(spot.hole), reading.sample, solution.buckets
    if not sample.board_cards:
        nearest = abs(buckets.strengths - preflop_rank(spot.game, hole)).argmin()
        return solution.strategy(at)[:, buckets.of[nearest]]
    showdowns, (rival,) = sample.against(hole), rivals(spot)
    bucket, node = buckets.bucket_of(showdowns), solution.nodes[at]
    shares = solution.strategy(at)[:, bucket]
    theirs = reading.ranges[rival].on(sample)
    unblocked = theirs * sample.possible(hole)
    equity = float(showdowns.shares(unblocked).mean())
    if node.call:
        results = buckets.results[bucket] if spot.player < rival else -buckets.results[:, bucket]
        usual = (1 + float(results[buckets.of] @ theirs)) / 2
        gain = solution.gain_by_calling(at, bucket, opposing) / (spot.pot + spot.options.call)
        lean = float(np.clip((gain + equity - usual) / _CLEAR, -1, 1))
        moved = shares[0] * lean if lean > 0 else shares[1] * lean
        shares[:2] += (-moved, moved)
    for move, child in enumerate(node.children):
        if solution.nodes[child].action >= SMALL and equity < 0.4:
            folds = solution.strategy(child)[0][buckets.of]
            blocking = (folds @ unblocked / max(unblocked.sum(), 1e-30) + 0.1) / (
                folds @ theirs + 0.1
            )
            shares[move] *= blocking**_BLOCKING
    return shares
