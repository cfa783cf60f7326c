"""Sampling a situation's deals.

Each chunk of deals has random numbers of its own, and chunks are summed in order, so the answer
does not depend on the number of threads. For the same reason work is counted, and never timed.
"""

from contextlib import closing
from functools import cache
from hashlib import blake2b
from math import ceil

import numpy as np

from omahakit.errors import OmahaError
from omahakit.odds.exact import CLASH
from omahakit.odds.grid import RANK_MASKS, SUIT_MASKS
from omahakit.odds.kernels.entries import choose_hands, draw_hands
from omahakit.odds.kernels.layout import (
    BLOCK,
    DEALS,
    LENGTH,
    POT,
    SHARE,
    SQUARES,
    SQUARES_BY_SHARE,
    SQUARES_BY_SQUARE,
    START,
    WEIGHT,
    Array,
)
from omahakit.odds.shortage import is_short
from omahakit.odds.situation import Progress, Situation
from omahakit.odds.threads import in_order
from omahakit.text import say

USUAL_PRECISION = 0.0005

# Costs are in the units of `kernels.drawing`, which are about a nanosecond.
_CHUNK_COST = 1 << 23
_MOST_A_CHUNK = 1 << 15
_CHEAP_DEAL = 2_000
_NO_BUDGET = 1 << 62
# With neither trials nor a precision asked for, sampling ends here however large the error.
_USUAL_MOST_CHUNKS = 250
_FEWEST_DEALS = 2_000
_WINDOWS = (0, 16, 128, 1024, 8192)
_TRIAL_DEALS = 256
_TRIAL_ROUNDS = 24
# Ranges that take longer to deal once are refused: a sample of any use would take hours.
_DEAREST_DEAL = 2 * _CHUNK_COST


def standard_errors(tally: Array) -> Array:
    """Of a ratio of weighted sums, which for equal weights is that of a plain mean."""
    mean = tally[SHARE] / tally[WEIGHT]
    spread = (
        tally[SQUARES_BY_SQUARE] - 2 * mean * tally[SQUARES_BY_SHARE] + mean**2 * tally[SQUARES]
    )
    # One more deal that goes wholly the other way, so that a sample never claims to be certain.
    unseen = POT**2 * tally[SQUARES] / tally[DEALS]
    # A few heavy deals can make up most of the sum, so two more of those may have been missed.
    heavy, usual = tally[SQUARES] / tally[WEIGHT], tally[WEIGHT] / tally[DEALS]
    missed = 2 * (POT * (heavy - usual)) ** 2
    errors: Array = np.sqrt(np.maximum(spread, unseen) + missed) / tally[WEIGHT] / POT
    return np.minimum(errors, 0.5)


def draw(
    situation: Situation, deals: int, window: int, budget: int, state: int
) -> tuple[Array, Array, int, int]:
    """The ranges' hands, a weight for each deal that the budget allowed, the state and the cost."""
    hands, cost = np.empty((len(situation.sources), deals), np.int64), 0
    ranges = situation.sources, situation.pool, situation.gone
    weights = np.empty(deals) if window else _ones()
    if window:
        state, deals, cost = choose_hands(hands, weights, *ranges, window, budget, state)
    elif len(hands):
        state, deals, cost = draw_hands(hands, np.empty(BLOCK, np.int64), *ranges, budget, state)
    return hands, weights[:deals], state, cost


@cache
def _ones() -> Array:
    return np.ones(4 * _MOST_A_CHUNK)


class Sample:
    def __init__(
        self,
        situation: Situation,
        seed: int,
        trials: int | None,
        precision: float | None,
        progress: Progress | None,
    ) -> None:
        self._situation, self._seed = situation, seed
        self._trials, self._precision = trials, precision
        self._slots = np.array([place for gap in situation.gaps() for place in gap], np.uint8)
        # 0 for deals of equal weight; `choose_hands` describes the others.
        self.window, cost = self._choose_window(progress) if len(situation.sources) else (0, 1.0)
        # Threads lose less time to each other with longer chunks, if there are enough to share.
        long = (trials or 0) >= 64 * _MOST_A_CHUNK and not situation.rules.triples
        self._chunk = max(1, min(_MOST_A_CHUNK * (4 if long else 1), int(_CHUNK_COST / cost)))

    def tally(self, threads: int, progress: Progress | None, details: bool = False) -> Array:
        """The same deals every time."""
        total = self._situation.new_tally()
        first_chunks = min(ceil(_FEWEST_DEALS / self._chunk), _USUAL_MOST_CHUNKS)
        done, wanted = 0, self._trials or first_chunks * self._chunk

        def work(first: int) -> Array:
            deals, name = min(self._chunk, wanted - first), f"{self._seed:x} {first}"
            return self._run(name, deals, self.window, _NO_BUDGET, details)[0]

        while done < wanted:
            with closing(in_order(work, range(done, wanted, self._chunk), threads)) as tallies:
                for tally in tallies:
                    total += tally
                    if progress:
                        progress(int(total[DEALS, 0]), wanted)
            done = wanted
            wanted = self._trials or self._deals_needed(total)
        return total

    def _deals_needed(self, total: Array) -> int:
        excess = float(standard_errors(total).max()) / (self._precision or USUAL_PRECISION)
        chunks = ceil(total[DEALS, 0] * excess**2 / self._chunk)
        return self._chunk * (chunks if self._precision else min(chunks, _USUAL_MOST_CHUNKS))

    def _run(
        self, name: str, deals: int, window: int, budget: int, details: bool = False
    ) -> tuple[Array, int]:
        situation = self._situation
        state = int.from_bytes(blake2b(name.encode(), digest_size=8).digest(), signed=True)
        hands, weights, state, cost = draw(situation, deals, window, budget, state)
        return situation.tally(situation.sources, hands, weights, self._slots, state, details), cost

    def _choose_window(self, progress: Progress | None) -> tuple[int, float]:
        """Try the ways of dealing the ranges. Gives the best one and what a deal costs with it."""
        tally, cost = self._run("trial", _TRIAL_DEALS, 0, _TRIAL_DEALS * _CHEAP_DEAL)
        if tally[DEALS, 0] == _TRIAL_DEALS:
            return 0, cost / _TRIAL_DEALS
        _narrow(self._situation)
        tallies = {window: self._situation.new_tally() for window in _WINDOWS}
        costs = dict.fromkeys(_WINDOWS, 0)
        for number in range(_TRIAL_ROUNDS):
            for window in _WINDOWS:
                if progress:
                    progress(0, 1)
                tally, cost = self._run(f"trial {number}", _TRIAL_DEALS, window, _CHUNK_COST)
                tallies[window] += tally
                costs[window] += cost
            # What uneven weights are worth in deals of equal weight.
            worth = {w: t[WEIGHT, 0] ** 2 / t[SQUARES, 0] for w, t in tallies.items() if t.any()}
            if max(worth.values(), default=0) >= 20:
                break
            if not (number or worth) and is_short(self._situation):
                raise OmahaError(CLASH)
        each = {window: costs[window] / tallies[window][DEALS, 0] for window in worth}
        usable = [window for window in worth if each[window] <= _DEAREST_DEAL]
        if not usable:
            raise OmahaError(say("odds.deals_clash"))
        best = max(usable, key=lambda window: worth[window] / costs[window])
        return best, each[best]


def _narrow(situation: Situation) -> None:
    """Drop listed hands that take cards of a rank or suit that the others cannot do without.

    The lists are also shuffled, so that a window on one is a fair sample of it.
    """
    lists = {
        source: situation.pool[start : start + length]
        for source, (start, length, planes, *_) in enumerate(situation.sources.tolist())
        if not planes
    }
    for kind in RANK_MASKS + SUIT_MASKS:
        held = {source: np.bitwise_count(hands & kind) for source, hands in lists.items()}
        spare = (kind & ~situation.gone).bit_count() - sum(int(n.min()) for n in held.values())
        if spare < 0:
            raise OmahaError(CLASH)
        for source, counts in held.items():
            if counts.max() > (most := int(counts.min()) + spare):
                lists[source] = lists[source][counts <= most]
    # Equal ranges share a list, and have lost the same hands.
    for source, hands in lists.items():
        start = situation.sources[source, START]
        situation.pool[start : start + len(hands)] = np.random.default_rng(source).permutation(
            hands
        )
        situation.sources[source, LENGTH] = len(hands)
