"""Clubs and games of every kind on one failing server, in seeded rounds. See tests/simulation."""

import argparse
import gc
import json
import os
import sys
import time
import traceback
from collections import Counter
from multiprocessing import Pool
from pathlib import Path
from tempfile import TemporaryDirectory

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))
from tests.simulation.games import KINDS
from tests.simulation.long_nights import LONG_NIGHTS
from tests.simulation.running import Simulation

# Each round has a new store, so that a fault is quick to meet again.
HANDS_IN_A_ROUND = 2000
# A hand of a long night costs a quarter of what another does.
GAMES = KINDS + 4 * LONG_NIGHTS


def play_round(seed: int) -> tuple[int, Counter[str]]:
    gc.set_threshold(50_000)
    began = time.process_time()
    with TemporaryDirectory() as folder:
        try:
            simulation = Simulation(Path(folder), seed)
            counts = simulation.run(HANDS_IN_A_ROUND, kinds=GAMES, at_once=len(GAMES)).counts
        except Exception:
            # A run takes hours, so it goes on to find any others.
            traceback.print_exc()
            print(f"To meet it again: --seed {seed} --hands 1", file=sys.stderr, flush=True)
            counts = Counter(faults=1)
    return seed, counts + Counter(cpu_seconds=round(time.process_time() - began))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hands", type=int, default=1_000_000, help="play at least so many")
    parser.add_argument("--seed", type=int, default=0, help="of the first round")
    parser.add_argument("--jobs", type=int, default=os.cpu_count(), help="rounds at a time")
    options = parser.parse_args()
    seeds = range(options.seed, options.seed + options.hands // HANDS_IN_A_ROUND + 1)
    total = Counter[str]()
    with Pool(options.jobs) as pool:
        for seed, counts in pool.imap(play_round, seeds):
            total += counts
            print(json.dumps({"seed": seed, **total}), flush=True)
            if total["hands"] >= options.hands:
                break
    sys.exit(bool(total["faults"]))


if __name__ == "__main__":
    main()
