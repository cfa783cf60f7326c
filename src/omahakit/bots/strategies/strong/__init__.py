"""The strongest bot. It imports the odds only once it is made, as they are slow to load."""

from functools import cache
from random import Random

from omahakit.bots.bot import Bot, Move, Spot
from omahakit.bots.strategies.moves import behind, give_up, raise_by, rivals
from omahakit.bots.strategies.tight import Tight
from omahakit.cards.card import parse_cards
from omahakit.cards.variants import VARIANTS
from omahakit.errors import OmahaError


@cache
def _warm_up() -> None:
    """Load all that a decision needs, so that the first is as quick as the rest."""
    from omahakit.bots.strategies.strong.sample import stock_of
    from omahakit.odds.batches import rank_many

    for game in VARIANTS.values():
        rank_many(stock_of(game)[0][:0], [0, 1, 2], game)
    rank_many([[0, 1, 2, 3]], [4, 5, 6])


class Strong(Bot):
    """Reads ranges from the betting, and takes the move that is worth most against them.

    The first one made in a process takes a second or more, to load the odds.
    """

    def __init__(self, rng: Random | None = None) -> None:
        super().__init__(rng)
        _warm_up()

    def act(self, spot: Spot) -> Move:
        from omahakit.odds.rank_tables import rules_for

        try:
            rules_for(spot.game)
        except OmahaError:
            return Tight(self.rng).act(spot)
        move = self._open(spot) or self._weigh(spot)
        return "check" if move == "call" and not spot.options.call else move

    def _open(self, spot: Spot) -> Move | None:
        """The first raise goes by the order of starting hands, which is finer than a sample."""
        from omahakit.bots.strategies.strong.sample import preflop_rank

        raised = any(bet.kind == "raise" for bet in spot.history)
        if spot.board or raised or behind(spot) < 2 * spot.pot:
            return None
        top = 1 - preflop_rank(spot.game, parse_cards(spot.hole))
        acted = {bet.player for bet in spot.history}
        waiting = sum(player not in acted for player in rivals(spot))
        limpers = len(rivals(spot)) - waiting
        last = all(player < spot.player for player in rivals(spot))
        if not spot.options.call:
            return raise_by(spot, 1) if top < 0.35 / max(limpers, 1) ** 0.6 else "check"
        playable = (1.05 if last else 0.65) / max(waiting, 1) ** 0.9
        raising = playable * 0.92 / (1 + 0.5 * limpers)
        if top < raising:
            return raise_by(spot, 1)
        cheap = spot.options.call < spot.big_blind
        return "call" if top < playable * (1.1 if cheap or limpers else 0.8) else "fold"

    def _weigh(self, spot: Spot) -> Move:
        import numpy as np

        from omahakit.bots.strategies.strong.weighing import Scales

        scales = Scales(spot, np.random.default_rng(self.rng.getrandbits(64)))
        best = scales.call()
        move: Move = "call" if best > 0 else give_up(spot)
        best = max(best, 0)
        flopped = len(parse_cards(spot.board)) >= 3
        # A bluff must gain more than this, so the best ones, with draws or blockers, come oftenest.
        # It starts below nothing, as a weak hand that checks seldom gets to show down.
        caution = self.rng.triangular(-0.25, 0.3, -0.25) + 0.1 * (len(spot.live) - 2)
        caution += 0.25 * bool(spot.options.call)
        for total in dict.fromkeys(
            raise_by(spot, size) for size in ((0.55, 1) if flopped else (1,))
        ):
            if isinstance(total, int):
                worth, equity = scales.raise_to(total)
                risked = min(total - spot.bets[spot.player] - spot.options.call, behind(spot))
                worth -= risked * (0.02 + caution * min(max(0.52 - equity, 0) * 5, 1))
                if worth > best:
                    best, move = worth, total
        return move
