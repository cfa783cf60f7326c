"""The strongest bot. It imports the odds only to act, as they are slow to load."""

from random import Random

from omahakit.bots.bot import HandEnding, LastingBot, Move, Spot
from omahakit.bots.strategies.strong.habits import STRANGER
from omahakit.bots.strategies.strong.memory import Memory
from omahakit.bots.strategies.tight import Tight
from omahakit.errors import OmahaError


class Strong(LastingBot):
    """Solves each heads-up round as it comes, and leans on what it has seen of each opponent.

    Its first decision in a process takes a second or more, to load the odds.
    """

    def __init__(self, rng: Random | None = None) -> None:
        super().__init__(rng)
        self._memory = Memory()

    def observe(self, ending: HandEnding) -> None:
        self._memory.add(ending)

    def act(self, spot: Spot) -> Move:
        from omahakit.bots.strategies.strong.heads_up import play_solution
        from omahakit.bots.strategies.strong.opening import open_pot
        from omahakit.bots.strategies.strong.ranges import read
        from omahakit.bots.strategies.strong.weighing import weigh
        from omahakit.odds.rank_tables import rules_for

        try:
            rules_for(spot.game)
        except OmahaError:
            return Tight(self.rng).act(spot)
        if not (move := open_pot(spot)):
            habits = [*map(self._memory.habits_of, spot.names)] or [STRANGER] * len(spot.stacks)
            reading = read(spot, habits)
            move = play_solution(spot, reading, self.rng) or weigh(spot, reading, habits, self.rng)
        return "check" if move == "call" and not spot.options.call else move
