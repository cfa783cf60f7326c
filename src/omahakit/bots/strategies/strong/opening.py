"""The first raise among three or more, by position and the order of starting hands."""

from omahakit.bots.bot import Move, Spot
from omahakit.bots.strategies.moves import behind, raise_by, rivals
from omahakit.bots.strategies.strong.prizes import payoff_between
from omahakit.bots.strategies.strong.sample import preflop_rank
from omahakit.cards.card import parse_cards

# With fewer pots behind than this, a raise all but commits the stack, and is weighed as such.
_DEEP = 5


def open_pot(spot: Spot) -> Move | None:
    """None if this is no such spot."""
    raised = any(bet.kind == "raise" for bet in spot.history)
    if spot.board or raised or len(spot.live) < 3 or behind(spot) < _DEEP * spot.pot:
        return None
    top = (1 - preflop_rank(spot.game, parse_cards(spot.hole))) * _bubble(spot) ** 0.7
    acted = {bet.player for bet in spot.history}
    waiting = sum(player not in acted for player in rivals(spot))
    limpers = len(rivals(spot)) - waiting
    last = all(player < spot.player for player in rivals(spot))
    if not spot.options.call:
        return raise_by(spot, 1) if top < 0.35 / max(limpers, 1) ** 0.6 else "check"
    playable = (1.05 if last else 0.65) / max(waiting, 1) ** 0.9
    if top < playable * 0.92 / (1 + 0.5 * limpers):
        return raise_by(spot, 1)
    cheap = spot.options.call < spot.big_blind
    return "call" if top < playable * (1.1 if cheap or limpers else 0.8) else "fold"


def _bubble(spot: Spot) -> float:
    """How many times as much an all-in against the largest stack can lose as win."""
    rival = max(rivals(spot), key=lambda player: spot.stacks[player])
    stack, risked = spot.stacks[spot.player], behind(spot)
    ends = [stack - risked, stack, stack + risked]
    lost, now, won = payoff_between(spot, spot.player, rival).worth(0, ends).tolist()
    return max(float(now - lost) / max(float(won - now), 1e-9), 1.0)
