"""What `strong` wins from exploiters, baselines and a best response, and its time to decide."""

import argparse
import statistics
import sys
import tempfile
import time
from collections.abc import Iterator
from importlib import import_module
from pathlib import Path
from random import Random

from best_response import Explorer, Responder, Watched
from exploiters import PANEL, Teller

from omahakit import Bot, HandEnding, arena
from omahakit.bots import Caller, Strong
from omahakit.bots.arena import Score
from omahakit.bots.arena.duplicate import new_hand
from omahakit.bots.bot import spot_of
from omahakit.bots.refereeing import make_move
from omahakit.bots.registry import BotLike
from omahakit.cards.card import DECK
from omahakit.cards.variants import VARIANTS

GAMES = ("omaha", "omaha-hilo", "omaha5", "boise")
# With the hands of a heads-up match. `tight` loses least, which takes longest to see.
BASELINES = {"random": 300, "caller": 120, "potter": 300, "tight": 1500}
PANEL_HANDS, LONG_HANDS, WATCHED_HANDS, RESPONSE_HANDS = 1500, 4000, 800, 2000
MEAN_MS, SLOWEST_MS = 15, 500


class Forgetful(Strong):
    def observe(self, ending: HandEnding) -> None:
        pass


class Bench:
    def __init__(self, seed: int, scale: float, earlier: type[Bot] | None) -> None:
        self._seed, self._scale = seed, scale
        self._bots: dict[str, type[Bot]] = {"now": Strong}
        if earlier:
            self._bots["earlier"] = earlier

    def time(self) -> Iterator[bool]:
        for title, players in (("Heads-up", 2), ("Full tables", 0)):
            times = {name: decision_times(kind, players) for name, kind in self._bots.items()}
            for name, each in times.items():
                mean, slowest = statistics.fmean(each), max(each)
                print(f"{title}, {name}: {len(each)} decisions, ", end="")
                print(f"mean {mean:.1f} ms, slowest {slowest:.0f} ms", flush=True)
            if "earlier" in times:
                ratio = statistics.fmean(times["now"]) / statistics.fmean(times["earlier"])
                print(f"{title}: {ratio:.2f} times the earlier bot's mean")
            yield statistics.fmean(times["now"]) <= MEAN_MS and max(times["now"]) <= SLOWEST_MS

    def panel(self) -> Iterator[bool]:
        for rival in PANEL:
            scores = [self._play([kind, rival], PANEL_HANDS) for kind in self._bots.values()]
            print_row(rival.__name__, scores)
            yield wins(scores[0])

    def earlier(self) -> Iterator[bool]:
        if "earlier" in self._bots:
            for stack in (100, 10):
                score = self._play([*self._bots.values()], LONG_HANDS, stack=stack)
                print_row(f"The earlier bot, {stack} big blinds", [score])
                yield wins(score)

    def forgetful(self) -> Iterator[bool]:
        print_row("Teller, with no memory", [self._play([Forgetful, Teller], LONG_HANDS)])
        print_row("Local best response, with no memory", [self._respond_to(Forgetful)])
        yield from ()

    def response(self) -> Iterator[bool]:
        print_row("Local best response", [*map(self._respond_to, self._bots.values())])
        yield from ()

    def baselines(self) -> Iterator[bool]:
        for players in (2, 6):
            for game in GAMES:
                scores = [
                    self._play([Strong, *[name] * (players - 1)], hands * players // 2, game)
                    for name, hands in BASELINES.items()
                ]
                print_row(f"{game}, {players} players", scores)
                yield all(map(wins, scores))

    def _respond_to(self, kind: type[Bot]) -> Score:
        watched = Responder.watched = Watched()
        # On other deals than those that count.
        hands, seed = round(WATCHED_HANDS * self._scale), self._seed + 1
        arena([watched.spy_on(kind), Explorer], hands=hands, seed=seed, workers=1)
        return self._play([kind, Responder], RESPONSE_HANDS)

    def _play(
        self, bots: list[BotLike], hands: int, game: str = "omaha", stack: int = 100
    ) -> Score:
        hands = round(hands * self._scale)
        played = arena(
            bots, hands=hands, seed=self._seed, game=game, stack=stack, workers=1, ev="streets"
        )
        return played.bots[0]


def wins(score: Score) -> bool:
    return score.bb_per_100 > score.ci95


def print_row(title: str, scores: list[Score]) -> None:
    cells = (f"{score.bb_per_100:+,.0f} ± {score.ci95:,.0f}" for score in scores)
    print(f"| {title} |", " | ".join(cells), "|", flush=True)


def decision_times(kind: type[Bot], players: int) -> list[float]:
    """Processor milliseconds, against callers, so that hands go to the river. 0 is a full table."""
    deals, times = Random(players), []
    bot, caller = kind(Random(0)), Caller()
    for game in VARIANTS.values():
        # The first hand of a game loads its tables, and is not timed.
        for number, limit in enumerate(("pot", *("pot", "fixed", "no") * 3)):
            hand = new_hand(game, limit, players or game.max_seats, 100)
            hand.deal(deals.sample(DECK, len(DECK)))
            while hand.options:
                # One seat only, or the bot would find another seat's work in its caches.
                is_own = hand.options.player == number % len(hand.stacks)
                spot, start = spot_of(hand, hand.options.player), time.thread_time()
                move = (bot if is_own else caller).act(spot)
                if is_own and number:
                    times.append(1000 * (time.thread_time() - start))
                make_move(hand, move)
    return times


def load_earlier(checkout: Path, folder: Path) -> type[Bot]:
    """Its `strong` under another name, on today's engine and odds."""
    package = "omahakit.bots.strategies.strong"
    source = checkout.joinpath("src", *package.split("."))
    if not source.is_dir():
        sys.exit(f"{source}: no such folder")
    for path in source.rglob("*.py"):
        copy = folder / "earlier_strong" / path.relative_to(source)
        copy.parent.mkdir(parents=True, exist_ok=True)
        text = path.read_text("utf-8").replace(package, "earlier_strong")
        # The first release knew this function of the odds by another name.
        copy.write_text(text.replace("tables_for", "rules_for"), "utf-8")
    sys.path.insert(0, str(folder))
    kind: type[Bot] = import_module("earlier_strong").Strong
    return kind


def main() -> int:
    parts = ("time", "panel", "earlier", "response", "baselines", "forgetful")
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=parts, nargs="+", default=parts)
    parser.add_argument("--earlier", type=Path, help="a checkout whose strong is measured too")
    parser.add_argument("--scale", type=float, default=1, help="times as many hands")
    parser.add_argument("--seed", type=int, default=2028)
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        earlier = load_earlier(args.earlier, Path(folder)) if args.earlier else None
        bench = Bench(args.seed, args.scale, earlier)
        met = [each for part in args.only for each in getattr(bench, part)()]
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
