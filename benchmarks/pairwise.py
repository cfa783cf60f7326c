"""A plain solver of rivers, to measure beside the real one: NumPy, and a matrix of pairs of hands.

It has the same tree and the same rule of learning, so that only the method differs.
"""

import numpy as np

from omahakit import rank_many
from omahakit.cards.card import parse_cards
from omahakit.solver.sizes import BETS, RAISES
from omahakit.solver.terms import read_terms
from omahakit.solver.tree import Point, grow

CHECK_EVERY = 20


class Pairwise:
    def __init__(self, ranges: list[dict[str, float]], board: str, pot: int, stack: int) -> None:
        (river,) = grow(read_terms("omaha", board, pot, stack, 1, BETS, RAISES))
        self.root, self.pot = river.lines[0][0], pot
        cards = [np.array([parse_cards(hand) for hand in each]) for each in ranges]
        masks = [(1 << each).sum(axis=1) for each in cards]
        first, second = (rank_many(each, parse_cards(board), threads=1) for each in cards)
        apart = (masks[0][:, None] & masks[1] == 0).astype(np.float32)
        wins = apart * np.sign(first[:, None] - second).astype(np.float32)
        self.apart, self.wins = (apart, apart.T), (wins, -wins.T)
        self.weights = [np.array(list(each.values()), np.float32) for each in ranges]
        self.pairs = float(self.weights[0] @ apart @ self.weights[1])
        self.regrets, self.averages = (
            {
                point: np.zeros((len(point.actions), len(ranges[point.player])), np.float32)
                for point in river.lines[0]
                if point.player is not None
            }
            for _ in range(2)
        )

    def solve(self, target: float) -> float:
        """The first player's value."""
        turn = 0
        while not turn or (self.value(0, "best") + self.value(1, "best")) / 2 > target:
            for _ in range(CHECK_EVERY):
                turn += 1
                self.weight, self.keep = (turn / 100) ** 6, turn**1.5 / (turn**1.5 + 1.3)
                self.value(0, "learn")
                self.value(1, "learn")
        return self.pot * (0.5 + self.value(0, "average"))

    def value(self, hero: int, mode: str) -> float:
        values = self.walk(self.root, hero, self.weights[1 - hero], mode)
        return float(values @ self.weights[hero]) / self.pairs

    def walk(self, point: Point, hero: int, reach: np.ndarray, mode: str) -> np.ndarray:
        if point.player is None:
            stake = 0.5 + min(point.paid) / self.pot
            if point.folded is None:
                return stake * (self.wins[hero] @ reach)
            return (-stake if point.folded == hero else stake) * (self.apart[hero] @ reach)
        shares = (self.regrets if mode == "learn" else self.averages)[point]
        total = shares.sum(axis=0)
        strategy = np.divide(shares, total, np.full_like(shares, 1 / len(shares)), where=total > 0)
        if point.player != hero:
            if mode == "learn":
                self.averages[point] += self.weight * reach * strategy
            branches = zip(point.children, strategy, strict=True)
            return sum(self.walk(child, hero, reach * often, mode) for child, often in branches)
        gains = np.array([self.walk(child, hero, reach, mode) for child in point.children])
        value = gains.max(axis=0) if mode == "best" else (strategy * gains).sum(axis=0)
        if mode == "learn":
            self.regrets[point] = np.maximum(shares * self.keep + gains - value, 0)
        return value
