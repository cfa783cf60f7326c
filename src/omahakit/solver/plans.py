"""A street of the tree as the arrays that the kernels follow."""

from typing import Any

import numpy as np

from omahakit.solver.kernels.layout import SLOTS, Plan
from omahakit.solver.kernels.vectors import LANES
from omahakit.solver.tree import Point, Street


def plan_for(street: Street, hero: int, pot: int) -> Plan:
    other = 1 - hero

    def slot(point: Point, player: int) -> int:
        last = point.last[player]
        return street.sequences[player] + point.line if last is None else last

    # Endings after the same sequence of the hero's share a lane.
    widths = [len({slot(p, hero) for p in points if _ends(p)}) for points in street.lines]
    lines: list[Any] = []
    decisions: tuple[list[Any], list[Any]] = ([], [])
    endings, stakes, exits = [], [], []
    slots: list[int] = []
    bounds = [[0] * 6]
    for bundle in _bundles(widths):
        lanes: dict[int, int] = {}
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
                    lane = lanes.setdefault(slot(point, hero), len(lanes))
                    endings.append((lane, slot(point, other)))
                    stake = 0.5 + min(point.paid) / pot
                    by_fold = {hero: (-stake, 0), other: (stake, 0)}
                    stakes.append((0, stake) if point.folded is None else by_fold[point.folded])
        slots += lanes
        parts = (lines, decisions[hero], decisions[other], endings, slots, exits)
        bounds.append(list(map(len, parts)))
    return Plan(
        bounds=np.array(bounds, np.int64),
        lines=np.array(lines, np.int64),
        own=np.array(decisions[hero], np.int64).reshape(-1, 3),
        other=np.array(decisions[other], np.int64).reshape(-1, 3),
        endings=np.array(endings, np.int64).reshape(-1, 2),
        stakes=np.array(stakes, np.float64).reshape(-1, 2),
        slots=np.array(slots, np.int64),
        exits=np.array(exits, np.int64).reshape(-1, 3),
    )


def planes_of(plan: Plan) -> int:
    """The most sets of lanes that any of its bundles fills."""
    return max(1, -(-int(np.diff(plan.bounds[:, SLOTS]).max()) // LANES))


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
