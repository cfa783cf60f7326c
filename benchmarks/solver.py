"""The solver, in units of one exact preflop match by poker-equity, and beside a pairwise solver.

Each spot is solved in a process of its own, with full ranges. Set-up and the best responses are
timed; loading the compiled kernels is not. Memory is the whole process's peak, on Linux.
"""

import argparse
import json
import os
import random
import statistics
import sys
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from math import comb
from multiprocessing import get_context
from pathlib import Path
from typing import Any, NamedTuple

# The pairwise solver gets one thread too.
os.environ["OPENBLAS_NUM_THREADS"] = "1"

import numpy as np
from pairwise import Pairwise

from omahakit import Range, solve

DECK = [rank + suit for rank in "23456789TJQKA" for suit in "cdhs"]
HEARTS = "Kh9h4h2s7d"
LEAST_GAIN = 1.7


class Spot(NamedTuple):
    board: str
    most_units: float | None = None
    most_megabytes: int | None = None
    game: str = "omaha"
    # With a random weight for every hand, so that nothing can be merged.
    uneven: bool = False
    stack: int = 400
    bets: tuple[float, ...] = (0.5, 1)
    # Whether two threads are measured too.
    shared: bool = False


SPOTS = {
    "River, no flush": Spot("Ks9d6h4c2s", 1.5),
    "River, three hearts": Spot(HEARTS, 1.5),
    "River, four hearts": Spot("Kh9h4h2s7h", 1.5),
    "River, paired, three hearts": Spot("KhKs8h5h2d", 1.5),
    "River, three hearts, hi-lo": Spot("Kh8h4h2s7d", 1.5, game="omaha-hilo"),
    "River, three hearts, five cards": Spot(HEARTS, game="omaha5"),
    "River, nothing merged": Spot(HEARTS, 15, 300, uneven=True),
    "Turn, rainbow": Spot("Ks9d6h4c"),
    "Turn, one flush draw": Spot("Kh9h4c2s", 50, 600, shared=True),
    "Flop, two-tone, one pot, pot bets": Spot(
        "Kh9h4c", 300, 2000, stack=100, bets=(1,), shared=True
    ),
}


def warm_up() -> None:
    solve([{"AsAhKsKh": 1}, {"JdTd9c8c": 1}], "2c3c4d5d", 10, 10, iterations=1)


def measure(spot: Spot, threads: int, clock: Callable[[], float]) -> dict[str, Any]:
    warm_up()
    ranges: list[Any] = ["*", "*"]
    if spot.uneven:
        weights = np.random.default_rng(1).integers(1, 101, (2, comb(52, 4)), np.uint8)
        ranges = [Range.from_weights(each) for each in weights]
    target = 0.001 if len(spot.board) == 10 else 0.005
    start = clock()
    found = solve(ranges, spot.board, 100, spot.stack, spot.bets, (1,), spot.game, target, threads)
    seconds = clock() - start
    status = Path("/proc/self/status").read_text() if sys.platform == "linux" else "VmHWM: 0"
    return {
        "seconds": seconds,
        "megabytes": int(status.split("VmHWM:")[1].split()[0]) * 1024 / 1e6,
        "iterations": found.iterations,
        "exploitability": found.exploitability,
        "merged": found.merged,
        "value": found.values[0],
    }


def alone(work: Callable[..., Any], *given: object) -> Any:
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        return pool.submit(work, *given).result()


def unit(clock: Callable[[], float]) -> float:
    # Here, so that it is no part of a solving process's memory.
    import poker_equity

    cards = random.sample(DECK, 8)
    start = clock()
    poker_equity.exact_from_text("omaha", ["".join(cards[:4]), "".join(cards[4:])])
    return clock() - start


def beside_pairwise(hands: int, clock: Callable[[], float]) -> tuple[float, float]:
    warm_up()
    chance, deck = random.Random(hands), [card for card in DECK if card not in HEARTS]
    ranges = [
        {"".join(sorted(chance.sample(deck, 4))): chance.randint(1, 100) for _ in range(hands)}
        for _ in range(2)
    ]
    start = clock()
    ours = solve(ranges, HEARTS, 100, 400, threads=1).values[0]
    middle = clock()
    theirs = Pairwise(ranges, HEARTS, 100, 400).solve(0.001)
    # Each is within twice its exploitability of the game's value.
    if abs(ours - theirs) > 0.4:
        sys.exit(f"the pairwise solver disagrees: {theirs} against {ours}")
    return middle - start, clock() - middle


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("only", nargs="*", help="river, turn, flop or pairwise; all unless given")
    parser.add_argument(
        "--cpu-time", action="store_true", help="for a machine that is not quiet: one thread only"
    )
    parser.add_argument("--json", action="store_true")
    options = parser.parse_args()
    clock = time.process_time if options.cpu_time else time.perf_counter
    rows = []

    def wanted(work: str) -> bool:
        return work.lower().startswith(tuple(map(str.lower, options.only)) or "")

    def report(work: str, text: str, met: bool = True, **figures: Any) -> None:
        rows.append({"work": work, "met": met, **figures})
        if not options.json:
            print(f"{work:36} {text}{'' if met else '  MISSED'}", flush=True)

    alone(warm_up)
    one_unit = statistics.median(unit(clock) for _ in range(5))
    report("One unit", f"{one_unit:7.2f} s", seconds=one_unit)
    for work, spot in SPOTS.items():
        if not wanted(work):
            continue
        found = alone(measure, spot, 1, clock)
        units = found["seconds"] / one_unit
        met = units <= (spot.most_units or units)
        met &= found["megabytes"] <= (spot.most_megabytes or found["megabytes"])
        text = (
            f"{found['seconds']:7.2f} s, {units:6.2f} units (target {spot.most_units or '-'}), "
            f"{found['megabytes']:,.0f} MB (target {spot.most_megabytes or '-'}), "
            f"{found['exploitability']:.3%}{' merged' * found['merged']} "
            f"in {found['iterations']} iterations"
        )
        report(work, text, met, units=units, **found)
        if spot.shared and not options.cpu_time:
            two = alone(measure, spot, 2, clock)
            gain = found["seconds"] / two["seconds"]
            same = all(two[name] == found[name] for name in ("value", "exploitability"))
            text = f"{two['seconds']:7.2f} s, {gain:6.2f} times as fast (target {LEAST_GAIN}), "
            text += "the same answer" if same else "another answer"
            report("  with two threads", text, same and gain >= LEAST_GAIN, ratio=gain, **two)
    for hands in (300, 3000) if wanted("pairwise") else ():
        ours, peer = alone(beside_pairwise, hands, clock)
        text = f"{ours:7.2f} s, pairwise {peer:.2f} s: {peer / ours:,.1f} times"
        report(f"River, {hands:,} hands a side", text, seconds=ours, peer_seconds=peer)
    if options.json:
        print(json.dumps(rows))
    sys.exit(0 if all(row["met"] for row in rows) else 1)


if __name__ == "__main__":
    main()
