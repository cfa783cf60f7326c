"""The hand database's part of `histories.py`: importing, asking, and adding to a large collection.

The files repeat the same hands under new numbers, so that none is a repeat. Times are processor
time, of every process and thread, since other work on the machine does not change that.
"""

import json
import resource
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from contextlib import suppress
from itertools import count, islice
from pathlib import Path
from statistics import median
from string import digits

import psutil

from omahakit import Collection, HandSearch, stats

CORES = 2
HANDS_A_FILE = 10_000
ADDED = 1_000
# Against PokerKit; in MB; against reading the files again; and against an empty collection.
LEAST_IMPORT, MOST_MEMORY, LEAST_REPORT, MOST_ADDING = 20, 1000, 300, 2
QUESTIONS = {
    "seat, pot and street": HandSearch(position="BTN,CO", pot="raised,3-bet", street="flop"),
    "hole cards": HandSearch(hole="AA$ds, 15%"),
    "an opponent": HandSearch(player="Player 2", opponent="Player 3", all_in=True),
}
_OPENING = "PokerStars Hand #"


class Files:
    def __init__(self, text: str) -> None:
        self._hands = [hand.lstrip(digits) + "\n" for hand in text.split(_OPENING)[1:]]
        self._numbers = count(10**9)

    def text(self, hands: int) -> str:
        numbers, size = islice(self._numbers, hands), len(self._hands)
        return "".join(f"{_OPENING}{number}{self._hands[number % size]}" for number in numbers)

    def write(self, folder: Path, hands: int) -> None:
        folder.mkdir()
        for at in range(0, hands, HANDS_A_FILE):
            text = self.text(min(HANDS_A_FILE, hands - at))
            (folder / f"{at:09}.txt").write_text(text, "utf-8")


def timed(work: Callable[..., object], *arguments: object) -> float:
    start = time.process_time()
    work(*arguments)
    return time.process_time() - start


def run_import(files: Path, data: Path, hands: int) -> tuple[float, float, float]:
    """The command's processor time and time by the clock, and its processes' peak MB together."""
    command = [sys.executable, "-m", "omahakit", "import", files, "--data", data, "--json"]
    before, start, peak = resource.getrusage(resource.RUSAGE_CHILDREN), time.monotonic(), 0
    with psutil.Popen(command, stdout=subprocess.PIPE) as process:
        process.cpu_affinity(process.cpu_affinity()[:CORES])
        while process.poll() is None:
            with suppress(psutil.Error):
                family = [process, *process.children(recursive=True)]
                peak = max(peak, sum(each.memory_info().rss for each in family))
            time.sleep(0.1)
        if (added := json.loads(process.stdout.read())["added"]) != hands:
            raise SystemExit(f"{added:,} of {hands:,} hands were added")
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    used = after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime
    return used, time.monotonic() - start, peak / 2**20


def adding(collection: Collection, text: str) -> float:
    start = time.process_time()
    if collection.add(("more.txt", text)).added != ADDED:
        raise SystemExit("the further hands were not all added")
    return time.process_time() - start


def measure(text: str, hands: int, time_peer: Callable[[], float], import_only: bool) -> bool:
    """Whether every target is met. `time_peer` gives PokerKit's hands a second."""
    files = Files(text)
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        files.write(folder / "files", hands)
        before = time_peer()
        used, lasted, memory = run_import(folder / "files", folder / "data", hands)
        # On either side of the import, since a machine's speed drifts.
        rate, peer = hands * CORES / used, (before + time_peer()) / 2
        print(
            f"{hands:,} hands: import {rate:,.0f} a second on {CORES} whole cores, "
            f"{rate / peer:.1f} times PokerKit's {peer:.0f} "
            f"(by the clock {hands / lasted:,.0f}, {hands / lasted / peer:.1f} times); "
            f"{memory:.0f} MB"
        )
        sizes = [
            sum(file.stat().st_size for file in folder.glob(pattern)) / 2**20
            for pattern in ("files/*", "data/*.db*", "data/**/*.parquet")
        ]
        print("  files {:,.0f} MB, database {:,.0f} MB, index {:,.0f} MB".format(*sizes))
        met = rate >= LEAST_IMPORT * peer and memory < MOST_MEMORY
        if import_only:
            return met
        # Reading takes as long for each hand, so one file stands for them all.
        stats(files.text(ADDED))
        again = timed(stats, files.text(HANDS_A_FILE)) * hands / HANDS_A_FILE
        with Collection.open(folder / "data") as full:
            for title, question in QUESTIONS.items():
                took = median(timed(full.report, question) for _ in range(3))
                print(f"  report by {title}: {took:.2f} s, {again / took:,.0f} times reading again")
                met &= hands < 10**6 or again / took >= LEAST_REPORT
            for ask in (full.hands, full.chart, full.stats):
                print(f"  {ask.__name__}: {timed(ask):.2f} s")
            onto_full, onto_empty = [], []
            for turn in range(3):
                onto_full.append(adding(full, files.text(ADDED)))
                with Collection.open(folder / f"empty-{turn}") as empty:
                    onto_empty.append(adding(empty, files.text(ADDED)))
    cost = median(onto_full) / median(onto_empty)
    print(f"  adding {ADDED:,}: {median(onto_full):.2f} s, {cost:.2f} times an empty collection's")
    return met and cost <= MOST_ADDING
