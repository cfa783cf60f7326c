"""From what an opponent did to the hands that they are likely to hold."""

import numpy as np

from omahakit.bots.bot import Spot
from omahakit.bots.habits import Habits, aggression, decisions, folding
from omahakit.bots.holdings import Floats, Holdings
from omahakit.bots.moves import rivals


class Reader:
    """A range is a weight for each hand of `holdings`, as the opponent would see it."""

    def __init__(self, spot: Spot, holdings: Holdings, habits: Habits) -> None:
        self._holdings, self._habits = holdings, habits
        self._orders: dict[int, np.typing.NDArray[np.intp]] = {}
        self._seats = len(spot.stacks)
        self.ranges = {player: np.ones_like(holdings.possible) for player in rivals(spot)}
        for bet, facing in decisions(spot.history):
            if bet.player not in self.ranges:
                continue
            cards = bet.board_cards
            places = self.places(self.ranges[bet.player], cards)
            if bet.kind == "raise":
                size = (bet.chips - bet.call) / max(bet.pot + bet.call, 1)
                likely = self.raises(places, cards, facing, size)
            else:
                # Some good hands are played slowly.
                likely = 1 - 0.7 * self.raises(places, cards, facing)
                if bet.call:
                    likely *= self.stays(places, cards, bet.call / max(bet.pot - bet.call, 1))
            weights = self.ranges[bet.player] * likely
            self.ranges[bet.player] = weights / weights.max()

    def places(self, weights: Floats, cards: int) -> Floats:
        """Each hand's place from 0 to 1: partly among all hands, partly within this range."""
        if cards not in self._orders:
            self._orders[cards] = self._holdings.strength(cards).argsort(kind="stable")
        order = self._orders[cards]
        mixed = (0.6 * weights / weights.sum() + 0.4 / len(weights))[order]
        places = np.empty_like(weights)
        places[order] = mixed.cumsum() - mixed / 2
        return places

    def raises(self, places: Floats, cards: int, facing: bool, size: float = 0.8) -> Floats:
        """The chance of a bet or raise with each hand. Who bets often must be bluffing often."""
        rate = self._habits.rate(aggression(cards, facing))
        if self._seats > 2 and cards < 3:
            rate **= 1.15
        if self._habits.rate("bet") > 0.75:
            # Raises are seen less often than bets, so a wild bettor is suspected of them too.
            rate = max(rate, 0.25)
        rate **= 0.75 + 0.3 * min(size, 2)
        bluffs = rate * (0.06 + 0.94 * rate**1.6)
        return _top(places, (rate - bluffs) / (1.001 - bluffs), bluffs)

    def stays(self, places: Floats, cards: int, size: float) -> Floats:
        """The chance that each hand does not fold to a bet of this part of the pot."""
        folds = self._habits.rate(folding(cards))
        odds = folds / (1 - folds) * (min(size, 4) / 0.85) ** 0.6
        return _top(places, 1 / (1 + odds), 0.03)


def _top(places: Floats, share: float, least: float) -> Floats:
    """Near 1 for about this share of the best places, and `least` for the rest."""
    share = min(max(share, 0.005), 0.999)
    blur = 0.004 + 0.3 * share * (1 - share)
    chance: Floats = least + (1 - least) * (1 + np.tanh((places - 1 + share) / (2 * blur))) / 2
    return chance
