"""The moves that are weighed in a round, and one more round that stands for all later betting.

This is a model to plan with. What is legal is for the engine to say, in a spot's options.
"""

from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple

from omahakit.bots.strategies.strong.habits import (
    CALL,
    FOLD,
    LARGE,
    LARGE_FROM,
    PREFLOP,
    SMALL,
    Habits,
    Situation,
    Sizes,
    situation,
    tendency,
)
from omahakit.solver.kernels.rounds import DEAL, FOLDED, SHOWN, SHOWN_LATER

# A line is the moves made so far: 0 for a check or call, or a raise as a part of the pot.
Line = tuple[float, ...]

_MOST_RAISES = 3
_HALF_POT = 0.5
# Sizes that differ by less than this part of the pot are played alike.
_ALIKE = 0.07


class Start(NamedTuple):
    """Where two players were left alone in a round. Side 0 acts first in later rounds."""

    hero: int
    actor: int
    pot: int
    call: int
    stacks: tuple[int, int]
    street: int
    sizes: Sizes
    # Whether a check or call ends the round.
    closes: bool
    contested: bool
    # The only size of bet in fixed limit; else 0.
    fixed_bet: int
    # All later bets as one, in pots or in fixed limit in chips; 0 on the last round.
    later_bet: float


@dataclass(slots=True)
class Node:
    # What the move that leads here was, as one of the actions of `habits`, and its size.
    action: int
    move: float
    paid: tuple[float, float]
    actor: int
    call: float
    sizes: Sizes
    closes: bool
    # The moves of the real line that are yet to be made; None off that line.
    line: Line | None = None
    later: bool = False
    contested: bool = False
    # Whose turn it is, or else how the round ends here.
    kind: int = 0
    situation: Situation | None = None
    children: range = field(default=range(0))


def worth_solving(start: Start, line: Line, habits: Habits) -> Line:
    """The line up to its last unusual move. What follows is in that line's tree anyway."""
    unusual: Line = ()
    node, nodes = 0, grow(start, unusual, habits)
    for at, move in enumerate(line):
        child = after(nodes, node, move)
        if child is None or not (start.fixed_bet or abs(nodes[child].move - move) < _ALIKE):
            unusual = line[: at + 1]
            nodes = grow(start, unusual, habits)
            child = next((n for n, each in enumerate(nodes) if each.line == ()), None)
            if child is None:
                break
        node = child
    return unusual


def after(nodes: list[Node], node: int, move: float) -> int | None:
    """The child that is most like this move. None if the tree ends before it."""
    moves = [
        child
        for child in nodes[node].children
        if nodes[child].action != FOLD and (nodes[child].action >= SMALL) == (move > 0)
    ]
    if not moves or nodes[node].kind >= FOLDED:
        return None
    return min(moves, key=lambda child: abs(nodes[child].move - move))


@lru_cache(maxsize=128)
def grow(start: Start, line: Line, habits: Habits) -> list[Node]:
    """Parents come first, and each node's children lie together."""
    root = Node(CALL, 0, (0, 0), start.actor, start.call, start.sizes, start.closes)
    root.line, root.kind, root.contested = line, start.actor, start.contested
    nodes = [root]
    for node in nodes:
        first = len(nodes)
        if node.kind == DEAL:
            contested = node.contested or bool(node.sizes and start.street)
            nodes.append(Node(CALL, 0, node.paid, 0, 0, (), False, None, True, contested))
        elif node.kind < FOLDED:
            street = start.street + node.later
            late = node.closes if street else not node.call
            stake = SMALL if len(node.sizes) > 1 and node.sizes[-2] < LARGE_FROM else LARGE
            node.situation = situation(street, node.sizes, late, 2, node.contested, stake)
            nodes += _moves(start, node, habits)
        node.children = range(first, len(nodes))
    return nodes


def _moves(start: Start, node: Node, habits: Habits) -> list[Node]:
    actor, other = node.actor, 1 - node.actor
    called = node.paid[actor] + node.call
    pot = start.pot + called + node.paid[other]
    behind = min(start.stacks[actor] - called, start.stacks[other] - node.paid[other])

    def child(action: int, move: float, extra: float, kind: int) -> Node:
        own = node.paid[actor] if action == FOLD else called + extra
        paid = (node.paid[0], own) if actor else (own, node.paid[1])
        line = node.line
        real = line[1:] if line and action != FOLD and line[0] == move else None
        sizes = (*node.sizes, extra / pot) if extra else node.sizes
        return Node(
            action, move, paid, other, extra, sizes, True,
            real, node.later, node.contested, kind,
        )  # fmt: skip

    ends = SHOWN_LATER if node.later else DEAL if start.later_bet and behind >= 1 else SHOWN
    moves = [child(FOLD, 0, 0, FOLDED)] if node.call else []
    moves.append(child(CALL, 0, 0, ends if node.closes else other))
    if behind >= 1:
        for move in _sizes(start, node, habits, pot, behind):
            extra = min(move * pot if node.later else start.fixed_bet or move * pot, behind)
            moves.append(child(SMALL if move < LARGE_FROM else LARGE, move, extra, other))
    return moves


def _sizes(start: Start, node: Node, habits: Habits, pot: float, behind: float) -> list[float]:
    """One small size and one large at most. The real one takes the place of its like."""
    if node.later:
        return [] if node.sizes else [start.later_bet / (pot if start.fixed_bet else 1)]
    real = node.line[0] if node.line else 0
    if len(node.sizes) >= _MOST_RAISES and node.line is None:
        return []
    if start.fixed_bet:
        return [real or start.fixed_bet / pot]
    if node.actor == start.hero:
        sizes = [1.0] if node.sizes or start.street == PREFLOP else [_HALF_POT, 1.0]
    else:
        assert node.situation
        usually = tendency(habits, node.situation)
        likes_small = not node.sizes or usually.rates[SMALL] > 0.6 * usually.rates[LARGE]
        sizes = [round(usually.small_size, 1) or 0.05, 1.0] if likes_small else [1.0]
    # A small size that leaves next to nothing behind is as good as all-in.
    sizes = [size for size in sizes if size >= LARGE_FROM or 1.5 * size * pot < behind]
    if real:
        sizes = [size for size in sizes if (size < LARGE_FROM) != (real < LARGE_FROM)] + [real]
    return sorted(sizes)
