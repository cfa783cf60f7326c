"""Six-way sampling on two threads against one. It needs a quiet machine, for about ten seconds.

Two processes of one thread each show the most that the machine itself allows.
"""

import argparse
import statistics
import sys
import time
from concurrent.futures import ProcessPoolExecutor

from omahakit import equity

TARGET = 1.85
DEALS = 10_000_000


def sample(deals: int, threads: int = 1) -> None:
    equity(["AsAhKsKh", *"*****"], trials=deals, threads=threads)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=15)
    rounds = parser.parse_args().rounds
    sample(1)
    with ProcessPoolExecutor(2, initializer=sample, initargs=(1,)) as pool:
        ways = {
            "one thread": lambda: sample(DEALS),
            "two threads": lambda: sample(DEALS, 2),
            "two processes": lambda: [*pool.map(sample, [DEALS // 2] * 2)],
        }
        seconds: dict[str, list[float]] = {way: [] for way in ways}
        for _ in range(rounds):
            for way, work in ways.items():
                start = time.perf_counter()
                work()
                seconds[way].append(time.perf_counter() - start)
    alone, gains = seconds["one thread"], {}
    for way, times in seconds.items():
        gains[way] = statistics.median(a / b for a, b in zip(alone, times, strict=True))
        print(f"{way:14} {statistics.median(times) * 1e3:6.0f} ms {gains[way]:5.2f} times")
    print(f"target for two threads: {TARGET}")
    sys.exit(gains["two threads"] < TARGET)


if __name__ == "__main__":
    main()
