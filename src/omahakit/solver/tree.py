"""The betting tree, which the engine plays out. It is the same whichever cards are dealt."""

from __future__ import annotations

from collections import deque
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from omahakit.cards.card import Cards
from omahakit.cards.variants import Variant
from omahakit.engine.betting import Betting
from omahakit.engine.setup import make_setup
from omahakit.errors import OmahaError
from omahakit.solver.sizes import Sizes, streets_from
from omahakit.text import say

Move = Literal["fold", "check", "call"] | int

MOST_POINTS = 50_000


class Terms(NamedTuple):
    """All of a spot but the ranges."""

    game: Variant
    board: Cards
    pot: int
    stack: int
    min_bet: int
    bets: Sizes
    raises: Sizes


@dataclass(slots=True, eq=False)
class Point:
    """A decision, a fold, or the end of a street's betting."""

    # The way in which the street was reached, and each player's last sequence on it, if any.
    line: int
    last: tuple[int | None, int | None]
    # What each has put in since the spot began, and how much of that is on this street.
    paid: tuple[int, int]
    bets: tuple[int, int]
    player: int | None = None
    actions: list[Move] = field(default_factory=list)
    children: list[Point] = field(default_factory=list)
    # The number of the first action, among the player's sequences on this street.
    sequence: int = 0
    folded: int | None = None
    # The line of the next street that starts here.
    exit: int | None = None


@dataclass(slots=True)
class Street:
    name: str
    # The points of each line, with parents first.
    lines: list[list[Point]] = field(default_factory=list)
    sequences: list[int] = field(default_factory=lambda: [0, 0])


def grow(terms: Terms) -> list[Street]:
    stacks = (terms.stack, terms.stack)
    setup = make_setup(
        terms.game, stacks, (0, 0), "pot", 0, None, "standard", None, None,
        terms.min_bet, None, 1, True, 0, terms.pot,
    )  # fmt: skip
    streets = [Street(name) for name in streets_from(len(terms.board))]
    starts, points = [Betting(setup)], 0
    for number, street in enumerate(streets, len(terms.board) - 2):
        exits: list[Betting] = []
        for line, start in enumerate(starts):
            if start.can_continue:
                start.open_round(number, big_bets=number > 1)
            street.lines.append([])
            waiting = deque([(_point(terms, start, line, (None, None)), start)])
            while waiting:
                point, betting = waiting.popleft()
                street.lines[line].append(point)
                if (points := points + 1) > MOST_POINTS:
                    raise OmahaError(say("solver.too_many_nodes", most=MOST_POINTS))
                if betting.options:
                    waiting += _branch(terms, street, point, betting)
                elif betting.folds:
                    point.folded = betting.folds[0]
                elif street is not streets[-1]:
                    point.exit = len(exits)
                    exits.append(betting)
        starts = exits
    return streets


def _point(terms: Terms, betting: Betting, line: int, last: tuple[int | None, int | None]) -> Point:
    first, second = betting.stacks
    paid = (terms.stack - first, terms.stack - second)
    return Point(line, last, paid, (betting.bets[0], betting.bets[1]))


def _branch(
    terms: Terms, street: Street, point: Point, betting: Betting
) -> list[tuple[Point, Betting]]:
    assert betting.options
    player, call, least, most = betting.options
    point.player, point.sequence = player, street.sequences[player]
    point.actions = ["fold", "call"] if call else ["check"]
    if least is not None and most is not None:
        sizes = (terms.raises if call else terms.bets)[street.name][player]
        totals = [betting.price + round(size * (betting.pot + call)) for size in sizes]
        point.actions += sorted({min(max(total, least), most) for total in totals})
    street.sequences[player] += len(point.actions)
    branches = []
    for sequence, action in enumerate(point.actions, point.sequence):
        after = betting.copy()
        if action == "fold":
            after.fold(player)
        else:
            after.put_in(player, action - after.bets[player] if isinstance(action, int) else call)
        last = (point.last[0], sequence) if player else (sequence, point.last[1])
        point.children.append(_point(terms, after, point.line, last))
        branches.append((point.children[-1], after))
    return branches
