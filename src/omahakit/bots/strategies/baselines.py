"""Opponents that never look at their cards, to measure others by."""

from omahakit.bots.bot import Bot, Move, Spot


class Caller(Bot):
    """Checks or calls."""

    def act(self, spot: Spot) -> Move:
        return "call"


class Potter(Bot):
    """Makes the largest raise, and calls where there is none."""

    def act(self, spot: Spot) -> Move:
        return spot.options.max_raise_to or "call"


# Not `Random`, which is what every bot is made with.
class RandomBot(Bot):
    """Folds, calls and raises equally often, by any amount. It never folds where it can check."""

    def act(self, spot: Spot) -> Move:
        _, call, least, most = spot.options
        moves: list[Move] = ["fold", "call"] if call else ["check"]
        if least is not None and most is not None:
            moves.append(self.rng.randint(least, most))
        return self.rng.choice(moves)
