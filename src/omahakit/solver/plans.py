"""A street of the tree as the arrays that the kernels follow."""

from typing import Any

import numpy as np

from omahakit.solver.kernels.layout import ENDINGS, Plan
from omahakit.solver.kernels.vectors import LANES
from omahakit.solver.tree import Point, Street


def plan_for(street: Street, hero: int, pot: int) -> Plan:
    other = 1 - hero

    def slot(point: Point, player: int) -> int:
        last = point.last[player]
        return street.sequences[player] + point.line if last is None else last

    # A sequence of the hero's leads to at most one fold and one showdown, which share a lane.
    widths = [len({slot(p, hero) for p in points if _ends(p)}) for points in street.lines]
    lines: list[Any] = []
    decisions: tuple[list[Any], list[Any]] = ([], [])
    endings: list[list[int]] = []
    stakes: list[list[float]] = []
    exits = []
    bounds = [[0] * 5]
    for bundle in _bundles(widths):
        lanes: dict[int, int] = {}
        # What does not happen is staked at 0, on any slot that is sure to have been filled.
        filled = slot(street.lines[bundle[0]][0], other)
        for _ in range(-(-sum(widths[line] for line in bundle) // LANES) * LANES):
            endings.append([-1, filled, filled])
            stakes.append([0, 0])
        for line in bundle:
            points = street.lines[line]
            lines.append((line, slot(points[0], hero), slot(points[0], other)))
            for point in points:
                if point.player is not None:
                    decision = (slot(point, point.player), point.sequence, len(point.actions))
                    decisions[point.player].append(decision)
                elif point.exit is not None:
                    exits.append((point.exit, slot(point, hero), slot(point, other)))
                else:
                    lane = lanes.setdefault(slot(point, hero), bounds[-1][ENDINGS] + len(lanes))
                    shown, stake = int(point.folded is None), 0.5 + min(point.paid) / pot
                    endings[lane][0], endings[lane][1 + shown] = (
                        slot(point, hero),
                        slot(point, other),
                    )
                    stakes[lane][shown] = -stake if point.folded == hero else stake
        parts = (lines, decisions[hero], decisions[other], endings, exits)
        bounds.append(list(map(len, parts)))
    return Plan(
        bounds=np.array(bounds, np.int64),
        lines=np.array(lines, np.int64),
        own=np.array(decisions[hero], np.int64).reshape(-1, 3),
        other=np.array(decisions[other], np.int64).reshape(-1, 3),
        endings=np.array(endings, np.int64).reshape(-1, 3),
        stakes=np.array(stakes, np.float64).reshape(-1, 2),
        exits=np.array(exits, np.int64).reshape(-1, 3),
    )


def planes_of(plan: Plan) -> int:
    """The most sets of lanes that any of its bundles fills."""
    return max(1, int(np.diff(plan.bounds[:, ENDINGS]).max()) // LANES)


def _ends(point: Point) -> bool:
    return point.player is None and point.exit is None


def _bundles(widths: list[int]) -> list[list[int]]:
    """Lines packed so that few lanes are empty: the widest first, each where it first fits."""
    bundles: list[list[int]] = []
    room: list[int] = []
    for line in sorted(range(len(widths)), key=lambda line: -widths[line]):
        fits = next((at for at, left in enumerate(room) if left >= widths[line]), None)
        if fits is None:
            bundles.append([line])
            room.append(-widths[line] % LANES)
        else:
            bundles[fits].append(line)
            room[fits] -= widths[line]
    return bundles
