"""`omaha solve`"""

import json
import signal
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from math import isnan
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

from typer import Argument, Option

from omahakit.cards.card import join_cards, parse_cards, spell_cards
from omahakit.cli.options import AsJson, Game, expand_home
from omahakit.cli.output import columns, counted, say
from omahakit.cli.progress import progress_bar
from omahakit.cli.solve_options import read_locks, read_sizes, read_steps
from omahakit.errors import OmahaError
from omahakit.solver.sizes import BETS, PLAYERS, RAISES

if TYPE_CHECKING:
    from omahakit.solver.iteration import Progress
    from omahakit.solver.node import Node
    from omahakit.solver.solution import Solution

_WORTH_SAYING_MEGABYTES = 200
_SIZES = "Shares of the pot, as in 0.5,1 or none. Repeat as river=1 or turn:second=0.75."


def solve(
    ranges: Annotated[
        list[str] | None,
        Argument(metavar="FIRST SECOND", help="The two ranges. The first acts first."),
    ] = None,
    board: Annotated[
        str, Option("--board", "-b", metavar="CARDS", help="A flop, turn or river.")
    ] = "",
    pot: Annotated[int | None, Option(metavar="CHIPS", help="The pot.")] = None,
    stack: Annotated[int | None, Option(metavar="CHIPS", help="The shorter stack.")] = None,
    bets: Annotated[
        list[str] | None, Option(metavar="SIZES", help=f"{_SIZES} 0.5,1 unless given.")
    ] = None,
    raises: Annotated[
        list[str] | None, Option(metavar="SIZES", help="As --bets. 1 unless given.")
    ] = None,
    game: Game = "omaha",
    min_bet: Annotated[int, Option(metavar="CHIPS", help="The smallest bet.")] = 1,
    lock: Annotated[
        list[str] | None,
        Option(metavar="MOVES=[RANGE=]SHARES", help="Fix a node, as in check,50=0.6,0.4,0."),
    ] = None,
    target: Annotated[
        float, Option(help="The exploitability to stop at: 0.001 is 0.1% of the pot.")
    ] = 0.001,
    seconds: Annotated[float | None, Option(help="Stop after this long, as Ctrl+C does.")] = None,
    memory: Annotated[int | None, Option(metavar="MB", help="The most memory to use.")] = None,
    threads: Annotated[int | None, Option(help="Every core, unless given.")] = None,
    estimate: Annotated[
        bool, Option("--estimate", help="Say how much memory it needs, and do not solve.")
    ] = False,
    save: Annotated[Path | None, Option(metavar="FILE", help="Save the solution.")] = None,
    saved: Annotated[
        Path | None, Option("--open", metavar="FILE", help="Show a saved one, in place of a spot.")
    ] = None,
    node: Annotated[
        str, Option(metavar="MOVES", help="The node to show, as in check,50,call,Qd.")
    ] = "",
    hand: Annotated[
        list[str] | None, Option(metavar="CARDS", help="Add this hand's play at the node.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Solve a heads-up pot-limit spot."""
    from omahakit.odds.compiling import on_compiling
    from omahakit.solver.problem import Problem
    from omahakit.solver.solution import Solution

    steps = read_steps(node)
    with on_compiling(_say_compiling):
        if saved:
            if ranges or board or bets or raises or lock or estimate or pot or stack:
                raise OmahaError("--open shows a saved solution, so it takes no spot to solve")
            solution = Solution.open(expand_home(saved), threads)
        else:
            if len(ranges or ()) != 2 or not board or pot is None or stack is None:
                raise OmahaError("give two ranges, --board, --pot and --stack, or --open a file")
            problem = Problem(
                ranges or (), board, pot, stack,
                read_sizes("--bets", bets, BETS), read_sizes("--raises", raises, RAISES),
                game, threads, min_bet=min_bet, locks=read_locks(lock), memory=memory,
            )  # fmt: skip
            needs = f"this needs about {problem.megabytes:,} MB of memory"
            needs += ", with suits merged once they can make no flush" * problem.merged
            if estimate:
                sized = {"megabytes": problem.megabytes, "merged": problem.merged}
                print(json.dumps(sized) if as_json else needs[0].upper() + needs[1:])
                return
            # A slip must not come to light only after a long solve.
            problem.check_node(steps, hand or ())
            if save and (expand_home(save).is_dir() or not expand_home(save).parent.is_dir()):
                raise OmahaError(f"{save}: --save needs a file's name, in a folder that exists")
            if problem.megabytes >= _WORTH_SAYING_MEGABYTES or problem.merged:
                say(needs)
            with _watching() as progress:
                solution = problem.solve(target, seconds=seconds, progress=progress)
        if save:
            solution.save(expand_home(save))
        fields = _fields(solution, solution.node(*steps), hand or [])
    print(json.dumps(fields) if as_json else "\n".join(_lines(solution, fields)))


def _say_compiling() -> None:
    say("compiling the solver, which takes some seconds; later runs reuse the result")


@contextmanager
def _watching() -> Iterator[Callable[["Progress"], bool]]:
    """Shows progress. The first Ctrl+C keeps the solution so far, and a second gives up."""
    interrupted = told = False

    def interrupt(*_: object) -> None:
        nonlocal interrupted
        interrupted = True
        signal.signal(signal.SIGINT, usual)

    def progress(now: "Progress") -> bool:
        nonlocal told
        if interrupted and not told:
            told = True
            say("stopping with the solution so far; press Ctrl+C again to give it up")
        bar(round(1000 * now.done), 1000)
        return interrupted

    usual = signal.signal(signal.SIGINT, interrupt)
    try:
        with progress_bar("solved") as bar:
            yield progress
    finally:
        signal.signal(signal.SIGINT, usual)


def _fields(solution: "Solution", node: "Node", hands: list[str]) -> dict[str, Any]:
    played = {
        join_cards(parse_cards(hand)): {
            "strategy": node.strategy(hand),
            "values": [None if isnan(value) else value for value in node.values(hand)],
        }
        for hand in hands
    }
    return {
        "game": solution.game.name,
        "board": spell_cards(parse_cards(solution.board)),
        "pot": solution.pot,
        "stack": solution.stack,
        "values": solution.values,
        "exploitability": solution.exploitability,
        "merged": solution.merged,
        "reached_target": solution.reached_target,
        "iterations": solution.iterations,
        "locks": solution.locks,
        "node": {
            "steps": node.steps,
            "pot": node.pot,
            "bets": node.bets,
            "player": node.player,
            "actions": node.actions,
            "frequencies": [] if node.player is None else node.frequencies,
            "cards": node.cards,
            "hands": played,
        },
    }


def _lines(solution: "Solution", fields: dict[str, Any]) -> Iterator[str]:
    board = " ".join(fields["board"])
    yield f"{solution.game.title} on {board}: pot {solution.pot:,}, stack {solution.stack:,}"
    yield (
        f"Exploitable for {solution.exploitability:.3%} of the pot"
        + " in the merged game (the real figure may be higher)" * solution.merged
        + " if the locks are obeyed" * bool(solution.locks)
        + f", after {counted(solution.iterations, 'iteration')}"
        + ", short of the target" * (not solution.reached_target)
    )
    first, second = solution.values
    yield f"The first player takes {first:z,.2f} from the pot, and the second {second:z,.2f}"
    yield ""
    node = fields["node"]
    where = f"After {', '.join(map(str, node['steps']))}" if node["steps"] else "At the start"
    if node["player"] is None:
        yield f"{where}, {'a card is dealt' if node['cards'] else 'the hand is over'}"
        return
    yield f"{where}, the {PLAYERS[node['player']]} player acts, with {node['pot']:,} in the pot"
    verb = "raise to" if any(node["bets"]) else "bet"
    rows = [
        ["", *(f"{verb} {a:,}" if isinstance(a, int) else a for a in node["actions"])],
        ["range", *(f"{share:.1%}" for share in node["frequencies"])],
    ]
    for hand, played in node["hands"].items():
        rows.append([hand, *(f"{share:.1%}" for share in played["strategy"])])
        rows.append(["  worth", *("-" if v is None else f"{v:z,.2f}" for v in played["values"])])
    yield from columns(rows)
