"""What chips are worth in a tournament, by the independent chip model."""

from functools import lru_cache
from statistics import fmean
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from omahakit.bots.bot import Spot
from omahakit.cards.variants import MOST_SEATS
from omahakit.tournament.prizes import icm

_POINTS = 5
# The model's work doubles with each player, so a field larger than a table is shrunk to this.
_SHRUNK_TO = 8
# A stack of nothing is given a sliver of a chip, which all but makes it the next one out.
_SLIVERS = 1000


class Payoff(NamedTuple):
    """What two players contest. Without prizes, a chip is worth a chip."""

    prizes: tuple[int, ...] = ()
    other_stacks: tuple[int, ...] = ()
    # The two players' chips and the pot together, and the fewest that each can be left with.
    chips: int = 0
    least: tuple[int, int] = (0, 0)

    def worth(self, side: int, stacks: ArrayLike) -> NDArray[np.float64]:
        """Of ending the hand with these stacks, on a scale of about a chip to the chip."""
        chips = np.asarray(stacks, np.float64)
        return np.asarray(np.interp(chips, *_curves(self)[side])) if self.prizes else chips


def payoff_between(spot: Spot, first: int, second: int) -> Payoff:
    """The pot is taken to go to one of these two."""
    rest = [stack for player, stack in enumerate(spot.stacks) if player not in (first, second)]
    others = tuple(sorted(filter(None, (*rest, *spot.other_stacks))))
    if not spot.prizes or not others:
        return Payoff()
    chips = spot.pot + spot.stacks[first] + spot.stacks[second]
    lead = spot.stacks[first] + spot.bets[first] - spot.stacks[second] - spot.bets[second]
    return Payoff(spot.prizes, others, chips, (max(lead, 0), max(-lead, 0)))


@lru_cache(maxsize=256)
def _curves(payoff: Payoff) -> list[tuple[NDArray[np.float64], NDArray[np.float64]]]:
    others, prizes = _shrunk(payoff.other_stacks, payoff.prizes)
    firsts = np.linspace(payoff.least[0], payoff.chips - payoff.least[1], _POINTS)
    pairs = np.array([firsts, payoff.chips - firsts])
    values = [
        icm([max(round(stack * _SLIVERS), 1) for stack in (*pair, *others)], prizes)[:2]
        for pair in pairs.T.tolist()
    ]
    curves = []
    for stacks, worths in zip(pairs, np.array(values, np.float64).T, strict=True):
        rising = stacks.argsort()
        stacks, worths = stacks[rising], worths[rising]
        gain = worths[-1] - worths[0]
        # Where every place pays the same, there are only chips to play for.
        scaled = (worths - worths[0]) * (stacks[-1] - stacks[0]) / gain if gain > 1e-6 else stacks
        curves.append((stacks, scaled))
    return curves


def _shrunk(others: tuple[int, ...], prizes: tuple[int, ...]) -> tuple[list[float], list[int]]:
    """A small field with the same spread of stacks, and of prizes."""
    if len(others) + 2 <= MOST_SEATS:
        return [*others], [*prizes]
    paid = [*prizes, *[0] * len(others), 0][: len(others) + 2]
    places = [round(100 * fmean(part)) for part in np.array_split(paid, _SHRUNK_TO)]
    # Whoever is out now gets the very last of them.
    places[-1] = 100 * paid[-1]
    stacks = [fmean(part) for part in np.array_split(others, _SHRUNK_TO - 2)]
    return stacks, [prize for prize in places if prize]
