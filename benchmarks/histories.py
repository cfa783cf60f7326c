"""Hands a second read and replayed on one core, the memory that takes, and the hand database.

The hands are random six-handed pot-limit Omaha, saved by our own writers. Each turn is a fold,
a call or a raise, weighted so that a hand is about as long as a real one. Every file is read in a
process of its own, on Linux. The peer is PokerKit, on the same PHH hands.
"""

import argparse
import io
import random
import sys
import tempfile
import time
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from multiprocessing import get_context
from pathlib import Path

import hand_database

from omahakit import replay
from omahakit.engine.open_hand import OpenHand
from omahakit.history.formats import WRITERS
from omahakit.history.record import Record, Step, Unit

TARGET = 2000
# Bytes of memory for each further byte of the file: its bytes, its text and a copy in passing.
MOST_GROWTH = 3
DIFFERENT_HANDS = 2000
PEERS_HANDS = 500
PLAYERS = tuple(f"Player {number}" for number in range(1, 7))


def records(count: int) -> Iterator[Record]:
    chance = random.Random(1)
    for number in range(1, count + 1):
        stacks = [chance.randrange(4000, 20000) for _ in PLAYERS]
        hand = OpenHand("omaha", stacks, (50, 100))
        hand.deal(chance.sample(range(52), 52))
        while options := hand.options:
            luck = chance.random()
            if options.max_raise_to is not None and luck < 0.17:
                hand.raise_to(options.max_raise_to)
            elif options.call and luck > 0.45:
                hand.fold()
            else:
                hand.call()
        yield Record(
            hand=str(number),
            line=1,
            setup=hand.setup,
            steps=tuple(Step(action, "", 1) for action in hand.log_seen_by(0)),
            unit=Unit(2),
            players=PLAYERS,
            currency="USD",
            hero=0,
        )


def ours(path: Path) -> tuple[float, float]:
    """Hands a second of processor time, and the peak memory in MB."""
    start, count = time.process_time(), 0
    with path.open("rb") as file:
        for hand in replay(file):
            if hand.status != "ok":
                raise SystemExit(f"line {hand.line}: {hand.status}: {hand.reason}")
            count += 1
    return count / (time.process_time() - start), peak_memory()


def peak_memory() -> float:
    """From Linux's own count, since `getrusage` would include the parent's peak."""
    status = Path("/proc/self/status").read_text()
    return int(status.partition("VmHWM:")[2].split()[0]) / 1024


def pokerkit(text: str) -> float:
    from pokerkit import HandHistory

    start, count = time.process_time(), 0
    for history in HandHistory.load_all(io.BytesIO(text.encode())):
        *_, state = history
        count += not state.status
    return count / (time.process_time() - start)


def measure(text: str, hands: int) -> tuple[float, float]:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "hands.txt")
        with path.open("w", encoding="utf-8") as file:
            for _ in range(max(hands // DIFFERENT_HANDS, 1)):
                file.write(text + "\n")
        with ProcessPoolExecutor(1, get_context("spawn")) as pool:
            return pool.submit(ours, path).result()


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hands", type=int, default=100_000, help="in the longer file")
    parser.add_argument("--formats", nargs="*", choices=WRITERS, default=["phh", "pokerstars"])
    parser.add_argument("--import-only", action="store_true", help="no reading alone, or reports")
    parser.add_argument(
        "--collections", nargs="*", type=int, default=[100_000, 1_000_000], help="their hands"
    )
    arguments = parser.parse_args()
    hands = list(records(DIFFERENT_HANDS))
    print(f"{sum(len(hand.steps) for hand in hands) / len(hands):.1f} steps a hand")
    formats = [] if arguments.import_only else arguments.formats
    texts = {name: "".join(WRITERS[name](hands)) for name in formats}
    results = {
        name: (measure(text, arguments.hands // 10), measure(text, arguments.hands))
        for name, text in texts.items()
    }
    time_peer = partial(pokerkit, "".join(WRITERS["phh"](hands[:PEERS_HANDS])))
    peer = time_peer()
    print(f"PokerKit, phh: {peer:,.0f} hands a second")
    met = True
    for name, ((_, short), (speed, long)) in results.items():
        print(
            f"{name}: {speed:,.0f} hands a second, {speed / peer:.0f} times PokerKit; "
            f"{long:.1f} MB, and {short:.1f} MB for a tenth of the hands"
        )
        further = 0.9 * arguments.hands / DIFFERENT_HANDS * len(texts[name]) / 2**20
        met &= speed >= TARGET and long - short <= MOST_GROWTH * further
    text = "".join(WRITERS["pokerstars"](hands))
    for size in arguments.collections:
        met &= hand_database.measure(text, size, time_peer, arguments.import_only)
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main())
