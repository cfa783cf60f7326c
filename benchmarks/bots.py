"""What `strong` wins from each baseline, and how long it takes to decide."""

import argparse
import statistics
import sys
import time
from random import Random

from omahakit.bots.arena import arena
from omahakit.bots.arena.duplicate import make_move, new_hand
from omahakit.bots.bot import spot_of
from omahakit.bots.strategies.baselines import Caller
from omahakit.bots.strategies.strong import Strong
from omahakit.cards.card import DECK
from omahakit.cards.variants import VARIANTS

BASELINES = ("random", "caller", "potter", "tight")
# The game and the number of players. The target is for the first.
TABLES = {
    "Heads-up": ("omaha", 2),
    "Six-handed": ("omaha", 6),
    "Hi-lo, heads-up": ("omaha-hilo", 2),
    "Boise, heads-up": ("boise", 2),
}
TARGET_MS = 50


def decision_times(seed: int) -> list[float]:
    """Processor milliseconds at full tables where everybody calls, which is the most work."""
    rng, times = Random(seed), []
    strong, caller = Strong(rng), Caller(rng)
    for game in VARIANTS.values():
        for limit in ("pot", "fixed", "no") * 3:
            hand = new_hand(game, limit, game.max_seats, 100)
            hand.deal(rng.sample(DECK, len(DECK)))
            while hand.options:
                player = hand.options.player
                spot, start = spot_of(hand, player), time.thread_time()
                move = (caller if player % 4 else strong).act(spot)
                if not player % 4:
                    times.append(1000 * (time.thread_time() - start))
                make_move(hand, move)
    return times


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hands", type=int, default=4000, help="for the first row")
    parser.add_argument("--other-hands", type=int, default=1200, help="for the other rows")
    parser.add_argument("--seed", type=int, default=2027)
    args = parser.parse_args()

    times = decision_times(args.seed)
    print(f"{len(times)} decisions: median {statistics.median(times):.1f} ms, ", end="")
    print(f"slowest {max(times):.1f} ms (target {TARGET_MS})\n")
    met = max(times) <= TARGET_MS

    print("| Big blinds per 100 |", " | ".join(f"`{name}`" for name in BASELINES), "|")
    print("|---" * (1 + len(BASELINES)) + "|")
    for title, (game, players) in TABLES.items():
        cells, hands = [], args.hands if title == "Heads-up" else args.other_hands
        for name in BASELINES:
            bots = ["strong", *[name] * (players - 1)]
            score = arena(bots, hands=hands, seed=args.seed, game=game).bots[0]
            cells.append(f"{score.bb_per_100:+,.0f} ± {score.ci95:,.0f}")
            if title == "Heads-up":
                met &= score.bb_per_100 > score.ci95
        print(f"| {title} |", " | ".join(cells), "|", flush=True)

    itself = arena(["strong", "strong"], hands=args.hands // 10, seed=args.seed).bots[0]
    print(f"\nAgainst itself: {itself.bb_per_100:+.0f} ± {itself.ci95:.0f}")
    return 0 if met and abs(itself.bb_per_100) <= itself.ci95 else 1


if __name__ == "__main__":
    sys.exit(main())
