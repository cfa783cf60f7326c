"""The odds beside poker-equity and phevaluator: in turn, one thread each, through public calls.

Every call has fresh hands. Each figure is the median of several rounds.
"""

import argparse
import json
import random
import statistics
import sys
import time
from collections.abc import Callable

import numpy as np
import poker_equity
from phevaluator import evaluate_omaha_cards

from omahakit import OmahaError, equity, rank_many
from omahakit.odds.compiling import warm_up

DECK = [rank + suit for rank in "23456789TJQKA" for suit in "cdhs"]
MILLION = 1_000_000

chance = random.Random(1)
clock = time.perf_counter


def fresh(players: int, size: int = 4) -> list[str]:
    cards = chance.sample(DECK, players * size)
    return ["".join(cards[at : at + size]) for at in range(0, len(cards), size)]


def timed(work: Callable[..., object], *given: object, **options: object) -> float:
    start = clock()
    work(*given, **options)
    return clock() - start


def exact(game: str, size: int = 4, matches: int = 2000) -> float:
    hands = [fresh(2, size) for _ in range(matches)]
    return timed(lambda: [equity(pair, game=game, threads=1) for pair in hands]) / matches


def exact_beside_peer(game: str, peer_game: str) -> tuple[float, float]:
    hands = fresh(2)
    start = clock()
    theirs = poker_equity.exact_from_text(peer_game, hands)
    seconds = clock() - start
    if abs(theirs["players"][0]["equity"] - equity(hands, game=game).equities[0]) > 1e-9:
        sys.exit(f"the peer disagrees on {hands} in {game}")
    return exact(game), seconds


def six_way() -> float:
    return sampled([*fresh(1), *"*****"])


def six_way_beside_peer() -> tuple[float, float]:
    hands = [*fresh(1), *["****"] * 5]
    return six_way(), timed(
        poker_equity.chunk_from_text, "omaha", hands, samples=MILLION, threads=1
    )


def random_deals(size: int) -> tuple[np.ndarray, np.ndarray]:
    decks = np.tile(np.arange(52, dtype=np.uint8), (MILLION, 1))
    np.random.default_rng(chance.getrandbits(64)).permuted(decks, axis=1, out=decks)
    return decks[:, :size].copy(), decks[:, -5:].copy()


def batch(game: str, size: int) -> float:
    return timed(rank_many, *random_deals(size), game, threads=1)


def batch_beside_peer() -> tuple[float, float]:
    holes, boards = random_deals(4)
    ours = timed(rank_many, holes, boards, threads=1)
    deals = np.hstack([boards, holes])[: MILLION // 5].tolist()
    return ours, 5 * timed(lambda: [evaluate_omaha_cards(*deal) for deal in deals])


def sampled(hands: list[str], game: str = "omaha") -> float:
    return timed(equity, hands, game=game, trials=MILLION, threads=1)


def refused(hands: list[str], game: str = "omaha", board: str = "") -> float:
    start = clock()
    try:
        equity(hands, board, game=game, threads=1)
    except OmahaError:
        return clock() - start
    sys.exit(f"{hands} were not refused")


AGAINST_PEERS = {
    "Exact heads-up preflop, omaha": (lambda: exact_beside_peer("omaha", "omaha"), 3000),
    "The same, omaha-hilo": (lambda: exact_beside_peer("omaha-hilo", "omaha_hi_lo"), 3000),
    "One hand against five random, a million deals": (six_way_beside_peer, 45),
    "rank_many, a million deals": (batch_beside_peer, 100),
}
ALONE = {
    "Exact heads-up preflop, omaha5": lambda: exact("omaha5", 5),
    "The same, omaha6": lambda: exact("omaha6", 6),
    "The same, boise": lambda: exact("boise", 5),
    "Against five random, a million deals, omaha5": lambda: sampled(
        [*fresh(1, 5), *"*****"], "omaha5"
    ),
    "Against five random, omaha6": lambda: sampled([*fresh(1, 6), *"*****"], "omaha6"),
    "rank_many, a million deals, omaha5": lambda: batch("omaha5", 5),
    "rank_many, omaha6": lambda: batch("omaha6", 6),
    "rank_many, boise": lambda: batch("boise", 5),
    "Refusing three ranges of AA": lambda: refused(["AA"] * 3),
    "Refusing four sets on one flop": lambda: refused(["set"] * 4, board="Kh9h4c"),
    "Refusing five ranges of AA,KK, omaha6": lambda: refused(["AA,KK"] * 5, "omaha6"),
}
AGAINST_SIX_WAY = {
    "Against five random, boise": (lambda: sampled([*fresh(1, 5), *"*****"], "boise"), 5),
    "Range against range, a million deals": (
        lambda: sampled([f"{chance.randint(5, 15)}%", f"{chance.randint(20, 40)}%"]),
        1.5,
    ),
}


def main() -> None:
    global clock
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=5)
    parser.add_argument("--cpu-time", action="store_true", help="for a machine that is not quiet")
    parser.add_argument("--json", action="store_true")
    options = parser.parse_args()
    rounds = range(options.rounds)
    if options.cpu_time:
        clock = time.process_time
    rows = []

    def report(work: str, text: str, met: bool = True, **figures: float) -> None:
        rows.append({"work": work, "met": met, **figures})
        if not options.json:
            print(f"{work:48} {text}{'' if met else '  MISSED'}", flush=True)

    warm_up()
    equity(fresh(2, 5), game="boise")
    for work, (measure, target) in AGAINST_PEERS.items():
        ours, peer = map(statistics.median, zip(*[measure() for _ in rounds], strict=True))
        ratio = peer / ours
        text = f"{ours * 1e3:8.2f} ms, peer {peer:.2f} s: {ratio:,.0f} times (target {target:,})"
        report(work, text, ratio >= target, seconds=ours, peer_seconds=peer, ratio=ratio)
    for work, alone in ALONE.items():
        ours = statistics.median(alone() for _ in rounds)
        report(work, f"{ours * 1e3:8.2f} ms", seconds=ours)

    for work, (measure, most) in AGAINST_SIX_WAY.items():
        pairs = [(measure(), six_way()) for _ in rounds]
        ours, usual = map(statistics.median, zip(*pairs, strict=True))
        ratio = ours / usual
        text = f"{ours * 1e3:8.2f} ms: {ratio:.2f} of six-way omaha (at most {most})"
        report(work, text, ratio <= most, seconds=ours, ratio=ratio)
    if options.json:
        print(json.dumps(rows))
    sys.exit(0 if all(row["met"] for row in rows) else 1)


if __name__ == "__main__":
    main()
