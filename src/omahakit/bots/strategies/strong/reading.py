"""From what an opponent did to the hands that they are likely to hold.

A bot knows only this hand, so an opponent may be any of a few kinds of player. A range is a
weight for each kind and each sampled hand, and every action shifts both: somebody who raises at
each turn has either a fine hand or a habit of raising.
"""

import numpy as np
from numpy.typing import NDArray

from omahakit.bots.bot import Spot
from omahakit.bots.strategies.moves import rivals
from omahakit.bots.strategies.strong.sample import Floats, Holdings

# How common each kind is; how often it opens, reraises and folds before the flop, heads-up; and
# how often it bets, raises and folds after the flop.
_KINDS = {
    "solid": (0.52, 0.6, 0.1, 0.33, 0.33, 0.07, 0.53),
    "timid": (0.22, 0.15, 0.04, 0.12, 0.2, 0.05, 0.55),
    "sticky": (0.07, 0.05, 0.02, 0.03, 0.1, 0.03, 0.1),
    "pushy": (0.17, 0.65, 0.28, 0.25, 0.52, 0.25, 0.36),
    "wild": (0.02, 0.98, 0.98, 0.01, 0.98, 0.98, 0.01),
}
_COMMON, _OPENS, _RERAISES, _FOLDS_EARLY, _BETS, _RAISES, _FOLDS = np.array(
    list(_KINDS.values()), np.float32
).T[:, :, None]


class Reader:
    def __init__(self, spot: Spot, holdings: Holdings) -> None:
        self._holdings = holdings
        self._orders: dict[int, NDArray[np.intp]] = {}
        # At a fuller table everybody waits for better cards.
        self._patience = 1 + 0.3 * (min(len(spot.stacks), 7) - 2)
        self.ranges = {player: _COMMON * np.ones_like(holdings.possible) for player in rivals(spot)}
        raised_in, raiser = -1, -1
        for bet in spot.history:
            cards, facing = bet.board_cards, bet.round == raised_in
            if bet.player in self.ranges:
                places = self.places(self.ranges[bet.player], cards)
                if bet.kind == "raise":
                    size = (bet.chips - bet.call) / max(bet.pot + bet.call, 1)
                    likely = self.raises(places, cards, facing, size)
                else:
                    # A check to the last raiser says less than other checks.
                    waiting = not bet.call and raiser > bet.player
                    likely = self._holds_back(places, cards, facing, 0.6 if waiting else 0.8)
                    if bet.call:
                        likely *= self.stays(places, cards, bet.call / max(bet.pot - bet.call, 1))
                weights = self.ranges[bet.player] * likely
                self.ranges[bet.player] = np.maximum(weights / weights.max(), 1e-12)
            if bet.kind == "raise":
                raised_in, raiser = bet.round, bet.player

    def places(self, weights: Floats, cards: int) -> Floats:
        """Each hand's place from 0 to 1: partly among all hands, partly within this range."""
        if cards not in self._orders:
            self._orders[cards] = self._holdings.strength(cards).argsort(kind="stable")
        order = self._orders[cards]
        mixed = (0.5 * weights / weights.sum(axis=1, keepdims=True) + 0.5 / len(order))[:, order]
        places = np.empty_like(weights)
        places[:, order] = mixed.cumsum(axis=1) - mixed / 2
        return places

    def raises(self, places: Floats, cards: int, facing: bool, size: float = 0.8) -> Floats:
        """The chance of a bet or raise with each hand. Who bets often must be bluffing often."""
        rate = self._aggression(cards, facing) ** (0.75 + 0.35 * min(size, 2))
        bluffs = rate * (0.05 + 0.95 * rate**1.6)
        return _top(places, (rate - bluffs) / (1.001 - bluffs), bluffs)

    def stays(self, places: Floats, cards: int, size: float) -> Floats:
        """The chance that each hand does not fold to a bet of this part of the pot."""
        folds = 1 - (1 - _FOLDS_EARLY) ** self._patience if cards < 3 else _FOLDS
        odds = folds / (1 - folds) * (min(size, 4) / 0.85) ** 0.45
        return _top(places, 1 / (1 + odds), 0.03)

    def _aggression(self, cards: int, facing: bool) -> Floats:
        rate: Floats = _RAISES if facing else _BETS
        if cards < 3:
            rate = _RERAISES ** (self._patience**0.4) if facing else _OPENS**self._patience
        return rate

    def _holds_back(self, places: Floats, cards: int, facing: bool, honesty: float) -> Floats:
        """Some good hands are played slowly, though not by those who raise everything."""
        slow = (1 - honesty) * (1 - self._aggression(cards, facing) ** 4)
        chance: Floats = 1 - (1 - slow) * self.raises(places, cards, facing)
        return chance


def habits(weights: Floats) -> tuple[float, float]:
    """How often the player with this range bets after the flop, and how often they fold."""
    kinds = weights.sum(axis=1) / weights.sum()
    return float(kinds @ _BETS[:, 0]), float(kinds @ _FOLDS[:, 0])


def _top(places: Floats, share: Floats, least: Floats | float) -> Floats:
    """Near 1 for about this share of the best places, and `least` for the rest."""
    share = share.clip(0.005, 0.999)
    blur = 0.008 + 0.55 * share * (1 - share)
    chance: Floats = least + (1 - least) * (1 + np.tanh((places - 1 + share) / blur)) / 2
    return chance
