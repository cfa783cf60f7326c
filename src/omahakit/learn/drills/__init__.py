"""Endless questions. The same kind, game, level and seed always give the same one."""

from collections.abc import Callable
from random import Random
from typing import NamedTuple

from msgspec.structs import asdict

from omahakit.cards.variants import VARIANTS, Variant
from omahakit.learn.drills import cards, chances, chips
from omahakit.learn.shapes import Drill, Exercise

LEVELS = (1, 2, 3)
USUAL_LEVEL = 2
# The largest whole number that a page can hold.
MOST_SEED = 2**53 - 1


class Kind(NamedTuple):
    deal: Callable[[Variant, int, Random], Exercise]
    # The lesson that teaches it.
    lesson: str
    needs_low: bool = False
    needs_odds: bool = False

    @property
    def games(self) -> list[str]:
        """The first is the usual one."""
        return [name for name, game in VARIANTS.items() if game.low or not self.needs_low]


KINDS = {
    "who-wins": Kind(cards.who_wins, "exactly-two"),
    "name-hand": Kind(cards.name_hand, "exactly-two"),
    "find-nuts": Kind(cards.find_nuts, "nuts"),
    "read-low": Kind(cards.read_low, "low", needs_low=True),
    "count-outs": Kind(cards.count_outs, "wraps"),
    "pot-raise": Kind(chips.pot_raise, "pot-raise"),
    "side-pots": Kind(chips.side_pots, "low"),
    "guess-equity": Kind(chances.guess_equity, "wraps", needs_odds=True),
    "call-or-fold": Kind(chances.call_or_fold, "wraps", needs_odds=True),
}


def drill(kind: str, game: Variant, seed: int, level: int = USUAL_LEVEL) -> Drill:
    exercise = KINDS[kind].deal(game, level, Random(f"{kind} {game.name} {level} {seed}"))
    return Drill(**asdict(exercise), kind=kind, seed=seed, level=level)
