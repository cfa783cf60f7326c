"""Best responses by comparing every pair of hands on every board.

It shares no code with omahakit: it has its own betting rules, and ranks with phevaluator. Of a
solution it reads only `node(...)`, with its `player`, `actions` and `strategy`.
"""

from itertools import combinations

import numpy as np
from phevaluator import evaluate_omaha_cards

DECK = [rank + suit for rank in "23456789TJQKA" for suit in "cdhs"]
NO_LOW = (9,)


def split(text):
    return [text[at : at + 2] for at in range(0, len(text), 2)]


def high(hand, board):
    """Lower is better."""
    return min(evaluate_omaha_cards(*board, *four) for four in combinations(hand, 4))


def low(hand, board):
    own, shared = (
        {"A2345678".find(card[0]) + 1 for card in cards} - {0} for cards in (hand, board)
    )
    fives = [{*two, *three} for two in combinations(own, 2) for three in combinations(shared, 3)]
    return min([tuple(sorted(five, reverse=True)) for five in fives if len(five) == 5] + [NO_LOW])


class BruteForce:
    """`bets` and `raises` are lists, or functions of the number of board cards and the player."""

    def __init__(self, solution, ranges, board, pot, stack, bets, raises, game="omaha", locks=()):
        self.solution, self.pot, self.stack, self.hilo = solution, pot, stack, "hilo" in game
        self.sizes = [s if callable(s) else lambda *_, s=s: s for s in (bets, raises)]
        # For each locked node, the hands that must obey.
        self.locks = dict(locks)
        self.hands = [[split(hand) for hand in each] for each in ranges]
        self.holds = [
            {card: np.array([card in hand for hand in hands]) for card in DECK}
            for hands in self.hands
        ]
        first, second = self.hands
        self.apart = np.array([[not set(a) & set(b) for b in second] for a in first])
        self.shares, self.action_values = {}, {}
        self.weights = [
            np.array(list(each.values()), float) * ~np.any([holds[c] for c in split(board)], axis=0)
            for each, holds in zip(ranges, self.holds, strict=True)
        ]
        found = self.act((), split(board), self.weights, [0, 0], [0, 0], 0, 1, False)
        pairs = self.weights[0] @ self.apart @ self.weights[1]
        played, best = np.transpose([found[p] @ self.weights[p] / pairs for p in (0, 1)])
        self.values = list(played)
        self.exploitability = (best - played).mean() / pot

    def act(self, path, board, reach, paid, bets, player, step, checked):
        """For each player, rows of what their hands make as played and at best."""
        other = 1 - player
        call = bets[other] - bets[player]
        all_in = self.stack - paid[player] + bets[player]
        actions = ["fold", "call"] if call else ["check"]
        if all_in > bets[other]:
            pot = self.pot + sum(paid) + call
            wanted = [
                bets[other] + round(s * pot) for s in self.sizes[call > 0](len(board), player)
            ]
            legal = [max(min(total, bets[other] + pot), bets[other] + step) for total in wanted]
            actions += sorted({min(total, all_in) for total in legal})
        node = self.solution.node(*path)
        assert (node.player, node.actions) == (player, actions), path
        strategy = np.zeros((len(actions), len(reach[player])))
        for at, hand in enumerate(self.hands[player]):
            if not set(hand) & set(board):
                strategy[:, at] = node.strategy("".join(hand))
                assert abs(strategy[:, at].sum() - 1) < 1e-9 and strategy[:, at].min() >= 0
        results = []
        for action, frequency in zip(actions, strategy, strict=True):
            now, put, on, after = reach[:], paid[:], bets[:], (*path, action)
            now[player] = reach[player] * frequency
            if action == "fold":
                results.append(self.pay(now, put, np.full(self.apart.shape, float(player))))
                continue
            on[player] = bets[other] if action in ("check", "call") else action
            put[player] += on[player] - bets[player]
            if action == "call" or (action == "check" and checked):
                results.append(self.deal(after, board, now, put))
            else:
                size = max(step, on[player] - bets[other])
                results.append(self.act(after, board, now, put, on, other, size, True))
        own = np.array([result[player] for result in results])
        met = (self.apart.T if player else self.apart) @ reach[other]
        self.action_values[path] = own[:, 0] / np.where(met, met, np.nan) + paid[player]
        played, best = (own[:, 0] * strategy).sum(axis=0), own[:, 1].max(axis=0)
        obeys = ["".join(hand) in self.locks.get(path, ()) for hand in self.hands[player]]
        best = np.where(obeys, (own[:, 1] * strategy).sum(axis=0), best)
        both = [np.array([played, best]), sum(result[other] for result in results)]
        return both[::-1] if player else both

    def deal(self, path, board, reach, paid):
        if len(board) == 5:
            return self.pay(reach, paid, self.showdown(board))
        unseen = 52 - len(board) - 2 * len(self.hands[0][0])
        totals = [np.zeros((2, len(each))) for each in reach]
        for card in DECK:
            free = [~holds[card] for holds in self.holds]
            if card in board or not all((self.weights[p] * free[p]).any() for p in (0, 1)):
                continue
            given = ((*path, card), [*board, card], [reach[p] * free[p] for p in (0, 1)], paid)
            all_in = paid[0] == self.stack
            found = self.deal(*given) if all_in else self.act(*given, [0, 0], 0, 1, False)
            for player in (0, 1):
                totals[player] += found[player] * free[player] / unseen
        return totals

    def pay(self, reach, paid, share):
        """`share` is the first player's of the pot, for each pair of hands."""
        first = share * (self.pot + sum(paid)) - paid[0]
        made = [(first * self.apart) @ reach[1], reach[0] @ ((self.pot - first) * self.apart)]
        return [np.array([each, each]) for each in made]

    def showdown(self, board):
        key = frozenset(board)
        if key not in self.shares:
            first, second = (
                [(high(h, board), low(h, board) if self.hilo else NO_LOW) if key.isdisjoint(h)
                 else (0, NO_LOW) for h in hands]
                for hands in self.hands
            )  # fmt: skip
            self.shares[key] = np.array([[_share(a, b) for b in second] for a in first])
        return self.shares[key]


def _share(own, other):
    highs, lows = ((a < b) + (a == b) / 2 for a, b in zip(own, other, strict=True))
    return highs if own[1] == other[1] == NO_LOW else (highs + lows) / 2
