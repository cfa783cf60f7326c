"""The solver's jobs. NumPy loads only inside them, and nothing of it is sent back."""

from pathlib import Path
from typing import TYPE_CHECKING, Literal

from msgspec import Struct

from omahakit.errors import OmahaError
from omahakit.server.jobs import Task
from omahakit.text import say
from omahakit.web.solving.shelf import Kept, Summary
from omahakit.web.solving.spots import AtNode, HandList, Play, Solve, Spot

if TYPE_CHECKING:
    from omahakit.solver.problem import Problem
    from omahakit.web.solving.opened import Opened

MOST_SECONDS = 600

# This worker's, with the last used last.
_opened: dict[Path, tuple["Opened", int]] = {}


class Progress(Struct):
    stage: Literal["waiting", "preparing", "compiling", "solving", "saving"]
    done: float = 0.0
    iterations: int = 0
    exploitability: float | None = None
    merged: bool = False


def estimate(_: Task, megabytes: int, spot: Spot) -> object:
    problem = _problem(spot, megabytes)
    return {"megabytes": problem.megabytes, "merged": problem.merged, "limit": megabytes}


def solve(task: Task, megabytes: int, asked: Solve, path: Path) -> Summary:
    task.give(Progress("preparing"))
    from omahakit.odds.compiling import on_compiling
    from omahakit.solver import iteration

    problem = _problem(asked.spot, megabytes)

    def tell(now: iteration.Progress) -> bool:
        task.give(Progress("solving", now.done, now.iterations, now.exploitability, problem.merged))
        return bool(next(task.items()))

    with on_compiling(lambda: task.give(Progress("compiling"))):
        solution = problem.solve(
            asked.spot.target,
            iterations=asked.iterations or iteration.MOST_ITERATIONS,
            seconds=MOST_SECONDS,
            progress=tell,
        )
    task.give(Progress("saving", 1, solution.iterations, solution.exploitability, solution.merged))
    try:
        solution.save(path)
    except OSError as error:
        raise OmahaError(say("solver.not_kept", detail=str(error.strerror))) from None
    unit = 10 ** asked.spot.amounts().decimals
    return Summary(
        solution.iterations,
        float(solution.exploitability),
        bool(solution.merged),
        bool(solution.reached_target),
        [float(value) / unit for value in solution.values],
        problem.megabytes,
    )


def node(_: Task, megabytes: int, kept: Kept, asked: AtNode) -> dict[str, object]:
    from omahakit.web.solving.strategy import node_view

    return node_view(_open(kept, asked.spot, megabytes), asked)


def hands(_: Task, megabytes: int, kept: Kept, asked: HandList) -> dict[str, object]:
    from omahakit.web.solving.hand_list import hand_list

    return hand_list(_open(kept, asked.spot, megabytes), asked)


def play(_: Task, megabytes: int, kept: Kept, asked: Play) -> dict[str, object]:
    from omahakit.web.solving.practice import play_on

    return play_on(_open(kept, asked.spot, megabytes), asked)


def _problem(spot: Spot, megabytes: int) -> "Problem":
    from omahakit.solver.problem import Problem

    pot, stack, min_bet, _ = spot.amounts()
    ranges = [text if text.strip() else "*" for text in (spot.first, spot.second)]
    return Problem(
        ranges, spot.board, pot, stack, spot.shares("bets"), spot.shares("raises"), spot.game,
        threads=1, min_bet=min_bet, memory=megabytes,
    )  # fmt: skip


def _open(kept: Kept, spot: Spot, megabytes: int) -> "Opened":
    """Those that stay open take no more memory together than one solve may."""
    from omahakit.solver.solution import Solution
    from omahakit.web.solving.opened import Opened

    found, needs = _opened.pop(kept.path, None), max(kept.summary.megabytes, megabytes // 8)
    while _opened and needs + sum(size for _, size in _opened.values()) > megabytes:
        del _opened[next(iter(_opened))]
    opened = found[0] if found else Opened(Solution.open(kept.path, 1), spot.amounts().decimals)
    _opened[kept.path] = (opened, needs)
    return opened
