"""Adding up a player's all-ins, and how unusual the gap is.

A few all-ins are nothing like a bell curve, so the chance comes from their own outcomes.
"""

from collections.abc import Callable, Sequence
from fractions import Fraction

import numpy as np
from numpy.typing import NDArray

from omahakit.amounts import rounded
from omahakit.review.luck.shapes import LuckRow, Swing
from omahakit.review.luck.stakes import Stake

SWINGS = 5
# Beyond this many totals, those that lie close together are taken as one, at their mean.
_MOST_TOTALS = 4096
_NEGLIGIBLE = 1e-12

# With what one of its chips counts as.
Weighed = tuple[Stake, float]


def luck_rows(
    players: dict[int, tuple[str, list[Weighed]]], check: Callable[[], object]
) -> list[LuckRow]:
    """Rounded together, so that the gaps of a whole table still add up to zero."""
    owns = [own for _, own in players.values()]
    nets = rounded([Fraction(sum(x.net * worth for x, worth in own)) for own in owns])
    expected = rounded([Fraction(sum(x.expected * worth for x, worth in own)) for own in owns])
    rows = []
    for (who, (name, own)), net, due in zip(players.items(), nets, expected, strict=True):
        check()
        largest = sorted(own, key=lambda x: -abs(x[0].net - x[0].expected) * x[1])[:SWINGS]
        swings = [
            Swing(f"/t/{x.log}/hands/{x.hand}", x.hand, round(x.net * w), round(x.expected * w))
            for x, w in largest
        ]
        chance = chance_of(own, net > due) if net != due else None
        rows.append(LuckRow(who, name, len(own), net, due, net - due, chance, swings))
    return sorted(rows, key=lambda row: (-row.gap, row.name))


def chance_of(stakes: Sequence[Weighed], lucky: bool) -> float:
    """That the same all-ins, dealt again, go at least as well; or at least as badly."""
    totals: NDArray[np.float64] = np.zeros(1)
    chances: NDArray[np.float64] = np.ones(1)
    for stake, worth in stakes:
        totals = np.add.outer(totals, np.multiply(stake.others, worth)).ravel()
        chances = np.outer(chances, stake.chances).ravel()
        if len(totals) > _MOST_TOTALS:
            width = np.ptp(totals) / _MOST_TOTALS or 1
            # What came about is 0, and has a bin to itself.
            bins = (np.ceil(np.abs(totals.round(6)) / width) * np.sign(totals)).astype(np.intp)
            bins -= bins.min()
            sums, binned = np.bincount(bins, totals * chances), np.bincount(bins, chances)
            kept = binned > _NEGLIGIBLE
            chances = binned[kept].astype(float)
            totals = sums[kept] / chances
    totals = totals.round(6)
    return min(float(chances[totals >= 0 if lucky else totals <= 0].sum()), 1.0)
