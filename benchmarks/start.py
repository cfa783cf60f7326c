"""Processor time and peak memory of `omaha equity` as a whole process, on Linux or macOS.

The first run of each command has an empty cache, and compiles. Versions take turns.
"""

import argparse
import compileall
import os
import statistics
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory

from peer import AGAINST_HELP, ROOT, source_of

WIDE_RANGES = ["15%", "30%", "AA", "KK@30,ss@70", "*!RR", "50%", "RR@100,*@33", "--game", "omaha6"]
COMMANDS = {
    "Known hands": ["AsAhKsKh", "JdTd9c8c"],
    "Range against range": ["AA", "15%"],
    "Seven six-card ranges": [*WIDE_RANGES, "--trials", "5000"],
}
MEGABYTE = 1 << (20 if sys.platform == "darwin" else 10)


def run(source: Path, cache: Path, arguments: list[str]) -> tuple[float, float]:
    with subprocess.Popen(
        [sys.executable, "-m", "omahakit", "equity", *arguments],
        env=os.environ | {"PYTHONPATH": str(source), "NUMBA_CACHE_DIR": str(cache)},
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
    ) as process:
        _, status, used = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"omaha equity {' '.join(arguments)} failed, from {source}")
    return used.ru_utime + used.ru_stime, used.ru_maxrss / MEGABYTE


def report(work: str, rounds: list[list[tuple[float, float]]]) -> None:
    (seconds, megabytes), *others = (
        [statistics.median(figures) for figures in zip(*runs, strict=True)]
        for runs in zip(*rounds, strict=True)
    )
    against = "".join(f"; {seconds / s:.2f} of {s:.2f} s, {mb:.0f} MB" for s, mb in others)
    print(f"{work:34} {seconds:5.2f} s, {megabytes:.0f} MB{against}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--against", help=AGAINST_HELP)
    parser.add_argument("--rounds", type=int, default=5)
    options = parser.parse_args()
    with ExitStack() as stack:
        sources = [ROOT / "src"]
        if options.against:
            sources.append(stack.enter_context(source_of(options.against)))
        for source in sources:
            compileall.compile_dir(source, quiet=1)
        for work, arguments in COMMANDS.items():
            caches = [Path(stack.enter_context(TemporaryDirectory())) for _ in sources]
            rounds = [
                [run(*version, arguments) for version in zip(sources, caches, strict=True)]
                for _ in range(1 + options.rounds)
            ]
            report(f"{work}, first run", rounds[:1])
            report(work, rounds[1:])


if __name__ == "__main__":
    main()
