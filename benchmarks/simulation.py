"""Clubs and games of every kind on one failing server, in seeded rounds. See tests/simulation."""

import argparse
import gc
import json
import sys
import time
from collections import Counter
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))
from tests.simulation.running import Simulation

# Each round has a new store, so that a fault is quick to meet again.
HANDS_IN_A_ROUND = 500


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hands", type=int, default=10_000, help="play at least so many")
    parser.add_argument("--seed", type=int, default=0, help="of the first round")
    options = parser.parse_args()
    gc.freeze()
    gc.set_threshold(50_000)
    total = Counter[str]()
    for seed in count(options.seed):
        with TemporaryDirectory() as folder:
            try:
                total += Simulation(Path(folder), seed).run(HANDS_IN_A_ROUND).counts
            except Exception as fault:
                fault.add_note(f"To meet it again: --seed {seed} --hands 1")
                raise
        seconds = round(time.process_time())
        print(json.dumps({"seed": seed, **total, "cpu_seconds": seconds}), flush=True)
        if total["hands"] >= options.hands:
            return


if __name__ == "__main__":
    main()
