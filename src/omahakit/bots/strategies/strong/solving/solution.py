"""A round, solved."""

from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from omahakit.bots.strategies.strong.habits import SMALL, Habits, Tendency, tendency
from omahakit.bots.strategies.strong.prizes import Payoff
from omahakit.bots.strategies.strong.reading import chances, places_in
from omahakit.bots.strategies.strong.sample import Floats
from omahakit.bots.strategies.strong.solving.buckets import LEVEL_SIGNS, LEVEL_WIDTHS, Buckets
from omahakit.bots.strategies.strong.solving.tree import Line, Start, grow
from omahakit.solver.kernels.rounds import (
    BUCKETS,
    DEAL,
    EARNED,
    FOLDED,
    PLANES,
    REACHED,
    SHARES,
    iterate,
)

ITERATIONS = 70
_WEIGHTS = sum((step / ITERATIONS) ** 3 for step in range(1, ITERATIONS + 1))
# The bot is taken to make each move now and then, so that the answer to each makes sense.
_TREMBLE = 0.003
# By street: what acting last is worth with deep stacks, beyond what one later round shows.
_POSITION = (0.1, 0.035, 0.01, 0.0)
# In pots.
_DEEP = 14
_ANY_LEVEL = LEVEL_WIDTHS.astype(np.float32).tobytes()


class Solution:
    """Arrays are by node and bucket, and a node stands for the move that leads to it."""

    def __init__(
        self,
        buckets: Buckets,
        ranges: Floats,
        start: Start,
        line: Line,
        habits: Habits,
        payoff: Payoff,
    ) -> None:
        self.buckets, self._start = buckets, start
        self.nodes = nodes = grow(start, line, habits)
        masses = np.array([np.bincount(buckets.of, each, BUCKETS) for each in ranges], np.float32)
        forced, free = self._habitual(masses[1 - start.hero], habits)
        shape = np.array([(n.kind, n.children.start, len(n.children)) for n in nodes], np.int64)
        payoffs = self._payoffs(payoff, shape[:, 0])
        work = np.zeros((PLANES, len(nodes), BUCKETS), np.float32)
        work[SHARES, 1:] = 1 / shape[:, 2].repeat(shape[:, 2])[:, None]
        rows = work.reshape(-1, BUCKETS)
        iterate(shape, payoffs, self._matrices(), masses, forced, free, ITERATIONS, rows)
        self._reached, self._earned = work[[REACHED, EARNED]]

    def strategy(self, node: int) -> Floats:
        """By move and bucket."""
        children = self.nodes[node].children
        reached = self._reached[children.start : children.stop] + np.float32(1e-35)
        strategy: Floats = reached / reached.sum(axis=0)
        return strategy

    def gain_by_calling(self, node: int, bucket: int, opposing: float) -> float:
        """Over folding, in chips, given the share of the other's range that gets here."""
        fold = self.nodes[node].children.start
        gained = self._earned[fold + 1, bucket] - self._earned[fold, bucket]
        return float(gained) / (_WEIGHTS * max(opposing, 1e-20)) * self._start.pot

    def _habitual(self, mass: Floats, habits: Habits) -> tuple[Floats, Floats]:
        """The part of each move that is given, and the share at each node that is left to learn."""
        nodes, hero = self.nodes, self._start.hero
        forced = np.full((len(nodes), BUCKETS), _TREMBLE, np.float32)
        free = np.ones(len(nodes), np.float32)
        # The opponent's range at each node, were they to keep to their habits.
        held = {0: mass.tobytes()}
        for at, node in enumerate(nodes):
            children = node.children
            if node.kind == DEAL:
                held[children.start] = _ANY_LEVEL
            elif node.kind == hero:
                free[at] = 1 - _TREMBLE * len(children)
                held.update(dict.fromkeys(children, held[at]))
            elif node.situation:
                usually = tendency(habits, node.situation)
                actions = tuple(nodes[child].action for child in children)
                forced[children.start : children.stop], ranges = _played(held[at], usually, actions)
                free[at] = 1 - usually.trust
                held.update(zip(children, ranges, strict=True))
        return forced, free

    def _payoffs(self, payoff: Payoff, kinds: NDArray[np.int64]) -> Floats:
        start = self._start
        paid = np.array([node.paid for node in self.nodes]).T
        # After a fold, the player who is named as the next to act has won.
        winners = np.array([node.actor for node in self.nodes])
        payoffs = np.zeros((len(kinds), 2, 2), np.float32)
        for side, stack in enumerate(start.stacks):
            ends = [stack + start.pot + paid[1 - side], stack - paid[side]]
            won, lost = (payoff.worth(side, ends) - payoff.worth(side, stack)) / start.pot
            folded = np.where(winners == side, won, lost)
            payoffs[:, side, 0] = np.where(kinds == FOLDED, folded, (won + lost) / 2)
            payoffs[:, side, 1] = (won - lost) / 2
        # Acting last is worth less as the stacks get shallow, which is a reason to reraise.
        pots = start.pot + paid.sum(axis=0)
        behind = (np.array(start.stacks)[:, None] - paid).min(axis=0)
        depth = np.sqrt((behind / (_DEEP * pots)).clip(0, 0.1 if start.fixed_bet else 1))
        edges = (_POSITION[start.street] * depth)[:, None] * (-1, 1) * payoffs[:, :, 1]
        payoffs[kinds == DEAL, :, 0] = edges[kinds == DEAL]
        return payoffs

    def _matrices(self) -> Floats:
        results, (first, second) = self.buckets.results, self.buckets.levels
        # Levels lose track of which hands improve together, and this puts their equity right.
        lost = results - first @ LEVEL_SIGNS @ second.T
        return np.array(
            [
                *(results.T, -results, -LEVEL_SIGNS, -LEVEL_SIGNS, lost.T, -lost),
                *(first, second, first.T, second.T),
            ],
            np.float32,
            order="C",
        )


@lru_cache(maxsize=1024)
def _played(held: bytes, usually: Tendency, actions: tuple[int, ...]) -> tuple[Floats, list[bytes]]:
    """The given part of each move, and the range that makes it. Bytes can be a cache's key."""
    weights = np.frombuffer(held, np.float32)
    played = _among(chances(places_in(weights), usually), actions)
    return played * usually.trust, [each.tobytes() for each in played * weights]


def _among(played: Floats, actions: tuple[int, ...]) -> Floats:
    """Raises of a size that is not on offer go to the last move that is."""
    offered = played[list(actions)]
    for action in (SMALL, SMALL + 1):
        if action not in actions:
            offered[-1] += played[action]
    shares: Floats = offered / offered.sum(axis=0)
    return shares
