"""Discounted CFR+, the players in turn, until the best responses gain little enough."""

import time
from collections.abc import Callable
from math import ceil
from typing import NamedTuple

from omahakit.solver.game import Game

MOST_ITERATIONS = 100_000
_FIRST_CHECK = 8
# Forgetting regrets faster than this helps rivers, but makes turns lurch.
_DISCOUNT = 1.3
# From here on, every other iteration makes as good an average, with less traffic to memory.
_HALVED_AFTER = 30
_SECONDS_BETWEEN_REPORTS = 0.1
# Exploitability falls as a power of the number of iterations: usually the one, at best the other.
_USUAL_FALL, _FASTEST_FALL = 1.8, 2.7


class Progress(NamedTuple):
    iterations: int
    # As last measured, and None before that.
    exploitability: float | None
    # A guess at the share of the work that is done. It never falls.
    done: float
    seconds: float


class Run:
    """One solve's limits and progress. If `tell` returns true, this iteration is the last."""

    def __init__(
        self,
        target: float,
        iterations: int,
        seconds: float | None,
        tell: Callable[[Progress], object] | None,
    ) -> None:
        self._target, self._most, self._seconds, self._tell = target, iterations, seconds, tell
        self._began = time.monotonic()
        self._told = -_SECONDS_BETWEEN_REPORTS
        self._stopping = False
        self._expected, self._done = float(min(iterations, 100)), 0.0
        self.iterations = 0
        self.exploitability: float | None = None

    def pulse(self, always: bool = False) -> None:
        seconds = time.monotonic() - self._began
        self._done = max(self._done, self.iterations / max(self._expected, self.iterations + 1))
        if self._seconds is not None:
            self._stopping |= seconds >= self._seconds
        if self._tell and (always or seconds - self._told >= _SECONDS_BETWEEN_REPORTS):
            self._told = seconds
            progress = Progress(self.iterations, self.exploitability, self._done, seconds)
            self._stopping |= bool(self._tell(progress))

    def finish(self, game: Game) -> float:
        """Iterate, and give the exploitability of the averages that are left in the game."""
        check = _FIRST_CHECK
        while True:
            turn = self.iterations + 1
            weight = 0 if turn > _HALVED_AFTER and turn % 2 else (turn / 100) ** 6
            weight *= 1 + (turn > _HALVED_AFTER)
            for hero in (0, 1):
                game.learn(hero, float(weight), keep=turn**1.5 / (turn**1.5 + _DISCOUNT))
            self.iterations = turn
            self.pulse()
            last = self._stopping or turn == self._most
            if last or turn == check:
                found = self.exploitability = game.exploitability()
                if not (last or found <= self._target):
                    check = self._next_check(found)
                    self.pulse(always=True)
                if last or found <= self._target or self._stopping:
                    self._done = 1.0
                    self.pulse(always=True)
                    return found

    def _next_check(self, found: float) -> int:
        """A check costs two iterations, so none is made before the target may have been met."""
        turn, behind = self.iterations, found / self._target
        self._expected = min(self._most, turn * behind ** (1 / _USUAL_FALL))
        soonest = min(turn * behind ** (1 / _FASTEST_FALL), 5 * turn)
        due = max(turn + max(2, turn // 12), ceil(soonest))
        return due + due % 2
