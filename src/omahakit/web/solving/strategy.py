"""The strategy at a node, by categories of hand."""

import numpy as np

from omahakit.odds.groups import Group, draw_groups, kinds_of, made_groups
from omahakit.odds.on_board import OnBoard
from omahakit.solver.node import Node
from omahakit.text import worded
from omahakit.web.solving.opened import Opened
from omahakit.web.solving.spots import AtNode

# Of the range at a node. Less is what an average keeps of its first, wild iterations.
_LEAST_SHARE = 1e-6


def node_view(opened: Opened, asked: AtNode) -> dict[str, object]:
    node = opened.node(asked.steps)
    view = opened.table(node) | {"cards": node.cards, "reached": opened.reached(node)}
    if node.player is None:
        return view | {"frequencies": [], "made": [], "draws": []}
    return view | {"frequencies": node.frequencies} | _categories(opened, node)


def _categories(opened: Opened, node: Node) -> dict[str, object]:
    game, hands = opened.solution.game, node.hands()
    first, kind_of = kinds_of(OnBoard(node.board, game, hands.cards))
    on = OnBoard(node.board, game, hands.cards[first])
    taken = np.column_stack(
        [np.bincount(kind_of, hands.chances * shares) for shares in node.all_strategies.T]
    )

    def rows(groups: list[Group], with_draws: bool = False) -> list[dict[str, object]]:
        found: list[dict[str, object]] = []
        for group in groups:
            own = taken[group.flags].sum(axis=0)
            if (share := float(own.sum())) >= _LEAST_SHARE:
                found.append(
                    {
                        "name": worded(group.label),
                        "words": group.text,
                        "share": share,
                        "frequencies": (own / share).tolist(),
                        "parts": rows(group.parts, with_draws),
                        "draws": rows(draw_groups(on, group)) if with_draws else [],
                    }
                )
        return found

    return {"made": rows(made_groups(on), with_draws=True), "draws": rows(draw_groups(on))}
