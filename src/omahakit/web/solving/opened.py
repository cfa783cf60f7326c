"""A solution in a worker's memory, and how its points are told to the page."""

from collections.abc import Sequence
from math import isnan

from omahakit.cards.card import parse_cards, spell_cards
from omahakit.odds.kernels.layout import Array
from omahakit.solver.node import Node
from omahakit.solver.solution import Solution
from omahakit.text import amount_of, worded

# A node holds arrays with a row for each hand.
_NODES_KEPT = 3


class Opened:
    def __init__(self, solution: Solution, decimals: int) -> None:
        self.solution, self._decimals = solution, decimals
        self._nodes: dict[tuple[str, ...], Node] = {}
        self._frequencies: dict[tuple[str | int, ...], list[float]] = {}

    def node(self, steps: Sequence[str]) -> Node:
        """One that remembers its values, which can take seconds to work out."""
        key = tuple(steps)
        self._nodes[key] = self._nodes.pop(key) if key in self._nodes else self.solution.node(*key)
        if len(self._nodes) > _NODES_KEPT:
            del self._nodes[next(iter(self._nodes))]
        return self._nodes[key]

    def worth(self, values: Array) -> list[float | None]:
        return [None if isnan(value) else value / 10**self._decimals for value in values.tolist()]

    def actions(self, node: Node) -> list[dict[str, object]]:
        if node.player is None:
            return []
        own, price = node.bets[node.player], max(node.bets)
        stack = node.stacks[node.player]
        found: list[dict[str, object]] = []
        for action in node.actions:
            kind, chips, size = str(action), price - own if action == "call" else 0, None
            all_in = chips == stack
            if isinstance(action, int):
                kind, chips = "raise" if price else "bet", action
                size, all_in = (action - price) / (node.pot + price - own), action - own == stack
            told = {"kind": kind, "chips": self._money(chips), "size": size, "all_in": all_in}
            found.append({"step": str(action), **told})
        return found

    def table(self, node: Node) -> dict[str, object]:
        """What both players can see at a node, and the way there."""
        trail: list[dict[str, object]] = []
        for before, step in self._way_to(node):
            if before.player is None:
                trail.append({"step": step, "kind": "card"})
            else:
                taken = self.actions(before)[place_of(step, before)]
                trail.append(taken | {"player": before.player})
        return {
            "board": spell_cards(parse_cards(node.board)),
            "pot": self._money(node.pot),
            "stacks": [self._money(stack) for stack in node.stacks],
            "trail": trail,
            "player": node.player,
            "actions": self.actions(node),
            "folded": node.folded,
            "over": node.is_over,
        }

    def reached(self, node: Node) -> float:
        """How often the solution takes the moves that lead here, given the cards that came."""
        share = 1.0
        for before, step in self._way_to(node):
            if before.player is not None:
                if before.steps not in self._frequencies:
                    self._frequencies[before.steps] = before.frequencies
                share *= self._frequencies[before.steps][place_of(step, before)]
        return share

    def _way_to(self, node: Node) -> list[tuple[Node, str | int]]:
        return [(self.solution.node(*node.steps[:at]), step) for at, step in enumerate(node.steps)]

    def _money(self, chips: int) -> str:
        return worded(amount_of(chips, self._decimals))


def place_of(step: str | int, node: Node) -> int:
    """Among the node's actions."""
    return [str(action) for action in node.actions].index(str(step))
