"""The time that `settle_up` takes for 20 players, beside a plain search of every subset."""

import argparse
import random
import sys
import time
from collections.abc import Callable

from omahakit import settle_up

PLAYERS = 20
TARGET_SECONDS = 1
# No kind has a loss that equals a win by design, since such pairs make the search smaller.
KINDS: dict[str, Callable[[random.Random], int]] = {
    "large amounts": lambda chance: chance.randint(-(10**12), 10**12),
    "tiny amounts": lambda chance: chance.choice([-1, -1, -3, 2, 2]),
}


def plain_search(nets: list[int]) -> int:
    """The fewest transfers, from the most zero-sum groups in each subset."""
    sums = [0]
    for net in nets:
        sums += [total + net for total in sums]
    bits = [1 << player for player in range(len(nets))]
    groups = [0] * len(sums)
    for mask in range(1, len(sums)):
        groups[mask] = max([groups[mask ^ bit] for bit in bits if mask & bit]) + (not sums[mask])
    return len(nets) - groups[-1]


def draw(amount: Callable[[random.Random], int], chance: random.Random) -> list[int]:
    while True:
        nets = [amount(chance) for _ in range(PLAYERS - 1)]
        if sum(nets) and sum(nets) not in nets:
            return [*nets, -sum(nets)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=30)
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    chance, slowest = random.Random(arguments.seed), 0.0
    for kind, amount in KINDS.items():
        runs = []
        for _ in range(arguments.rounds):
            nets = draw(amount, chance)
            start = time.process_time()
            transfers = settle_up(dict(enumerate(nets)))
            runs.append((time.process_time() - start, len(transfers), nets))
        ours, count, nets = max(runs)
        start = time.process_time()
        if plain_search(nets) != count:
            raise SystemExit(f"the two disagree on {nets}")
        plain = time.process_time() - start
        print(
            f"{kind:14} slowest {ours:.3f} s, plain search {plain:.1f} s, ratio {plain / ours:.0f}"
        )
        slowest = max(slowest, ours)
    sys.exit(slowest > TARGET_SECONDS)


if __name__ == "__main__":
    main()
