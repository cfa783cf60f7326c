"""`solve`"""

from collections.abc import Callable, Sequence

from omahakit.cards.card import CardsLike
from omahakit.cards.variants import Variant
from omahakit.errors import OmahaError
from omahakit.solver.hands import RangeLike
from omahakit.solver.iteration import MOST_ITERATIONS, Progress
from omahakit.solver.locks import LocksLike
from omahakit.solver.problem import Problem
from omahakit.solver.sizes import BETS, RAISES, SizesLike
from omahakit.solver.solution import Solution


def solve(
    ranges: Sequence[RangeLike],
    board: CardsLike,
    pot: int,
    stack: int,
    bets: SizesLike = BETS,
    raises: SizesLike = RAISES,
    game: str | Variant = "omaha",
    target: float = 0.001,
    threads: int | None = None,
    *,
    limit: str = "pot",
    min_bet: int = 1,
    locks: LocksLike | None = None,
    memory: int | None = None,
    iterations: int = MOST_ITERATIONS,
    seconds: float | None = None,
    progress: Callable[[Progress], object] | None = None,
) -> Solution:
    """Solve a heads-up spot, until its exploitability is at most `target` of the pot.

    The first range acts first, and each player has `stack` behind. Sizes are shares of the pot,
    and may go by street or player: {"turn": [1], "river": {0: [0.5], 1: [1]}}. `locks` maps the
    moves that lead to a node to its frequencies, or to {range: frequencies}. `memory` is in MB.

    It stops early, with the solution so far, after `iterations` or `seconds`, or when `progress`
    returns true.
    """
    if limit != "pot":
        raise OmahaError(f"the solver plays pot-limit only, so the limit is 'pot', not {limit!r}")
    problem = Problem(
        ranges, board, pot, stack, bets, raises, game, threads,
        min_bet=min_bet, locks=locks, memory=memory,
    )  # fmt: skip
    return problem.solve(target, iterations=iterations, seconds=seconds, progress=progress)
