"""What calling and raising are worth, in chips, against the opponents' likely hands."""

import numpy as np

from omahakit.bots.bot import Spot
from omahakit.bots.strategies.moves import behind, in_position, pot_to_win
from omahakit.bots.strategies.strong.reading import Reader, habits
from omahakit.bots.strategies.strong.sample import Floats, Holdings
from omahakit.cards.card import parse_cards
from omahakit.cards.variants import BOARD_CARDS

# By the cards on the board: how much of a runout's luck is known before the next big bets.
_FORESIGHT = (0.6, 0.6, 0.6, 0.8, 1.0)


class Scales:
    """Folding is worth 0."""

    def __init__(self, spot: Spot, rng: np.random.Generator) -> None:
        boards = [parse_cards(board) for board in spot.boards]
        self._spot, self._cards = spot, len(boards[0])
        self._holdings = Holdings(spot.game, parse_cards(spot.hole), boards, rng)
        self._reader = reader = Reader(spot, self._holdings)
        self._places = {p: reader.places(each, self._cards) for p, each in reader.ranges.items()}
        self._ranges = {p: each * self._holdings.possible for p, each in reader.ranges.items()}
        self._level = spot.bets[spot.player] + spot.options.call

    def call(self) -> float:
        """Or check."""
        spot = self._spot
        pot, ranges = float(pot_to_win(spot) + spot.options.call), []
        for player, weights in self._ranges.items():
            chance = 1.0
            if owed := self._owed(player, self._level):
                stays = self._stays(player, owed / max(pot - owed, 1))
                chance = _mean(stays, weights)
                pot += chance * owed
                weights = weights * stays
            ranges.append((weights, chance))
        return self._showdown(ranges, pot, behind(spot)) - spot.options.call

    def raise_to(self, total: int) -> tuple[float, float]:
        """The worth, and the bot's equity when it is called."""
        spot = self._spot
        extra = min(total - self._level, behind(spot))
        cost, left = spot.options.call + extra, behind(spot) - extra
        start = pot_to_win(spot) + spot.options.call
        size = extra / max(start, 1)
        callers, raisers, called, all_fold, no_raise = [], [], 0.0, 1.0, 1.0
        for player, weights in self._ranges.items():
            owed = self._owed(player, self._level + extra)
            stays = self._stays(player, size * owed / max(extra, 1))
            raising = np.zeros_like(stays)
            if left and spot.stacks[player] > owed:
                raising = stays * self._reader.raises(self._places[player], self._cards, True)
                raisers.append(weights * raising)
            raises = _mean(raising, weights)
            calls = _mean(stays - raising, weights) / max(1 - raises, 1e-6)
            callers.append((weights * (stays - raising + 1e-6), calls))
            called += calls * owed
            all_fold *= 1 - calls
            no_raise *= 1 - raises
        some = max(1 - all_fold, 1e-6)
        callers = [(weights, min(calls / some, 1)) for weights, calls in callers]
        pot = start + extra + called / some
        worth = all_fold * pot_to_win(spot) + some * (self._showdown(callers, pot, left) - cost)
        if raisers:
            more = min(left, extra if spot.limit == "fixed" else start + 2 * extra)
            raiser = [(np.sum(raisers, axis=0), 1.0)]
            going_on = self._showdown(raiser, start + 2 * (extra + more), left - more) - more
            worth = no_raise * worth + (1 - no_raise) * (max(going_on, 0) - cost)
        return worth, float(self._shares(callers)[0].mean())

    def _shares(
        self, ranges: list[tuple[Floats, float]], toughness: float = 1
    ) -> tuple[Floats, Floats]:
        by_hand = [(weights.sum(axis=0), chance) for weights, chance in ranges]
        return self._holdings.shares(by_hand, toughness)

    def _owed(self, player: int, level: int) -> int:
        return max(min(level - self._spot.bets[player], self._spot.stacks[player]), 0)

    def _stays(self, player: int, size: float) -> Floats:
        spot = self._spot
        if not spot.stacks[player]:
            return np.ones_like(self._places[player])
        stays = self._reader.stays(self._places[player], self._cards, size)
        last = next((bet for bet in reversed(spot.history) if bet.player == player), None)
        if last and last.kind == "raise" and last.board_cards == self._cards:
            # Whoever has just bet or raised is slow to let go.
            return 0.25 + 0.75 * stays
        return stays

    def _showdown(self, ranges: list[tuple[Floats, float]], pot: float, left: int) -> float:
        """The bot's part of the pot, and what later bets add or cost.

        Those are won on runouts that give it the nuts, and lost on those that leave it second best.
        """
        # How likely more chips are to go in on a later street. The less likely, the better the
        # hands that put them in.
        bets, folds = habits(np.sum([each / each.sum() for each, _ in ranges], axis=0))
        action = max(bets, 0.8 * (1 - folds))
        share, tough = self._shares(ranges, action**-0.9)
        worth = float(share.mean()) * pot
        if not left or self._cards == BOARD_CARDS:
            return worth
        spot = self._spot
        if spot.limit == "fixed":
            later = min(left, spot.big_blind * (2.5 if self._cards == 4 else 4))
        else:
            later = min(left, pot * (0.9 if self._cards == 4 else 1.3 + 2 * bets**3))
        tough = tough.mean() + (tough - tough.mean()) * _FORESIGHT[self._cards]
        gain = action * float(np.maximum(later * (2 * tough - 1), -tough * pot).mean())
        edge = 0.08 * min(left / pot, 1) * (1 if in_position(spot) else -1)
        return worth + gain + edge * min(worth, pot - worth)


def _mean(chances: Floats, weights: Floats) -> float:
    return float(np.vdot(chances, weights) / max(weights.sum(), 1e-20))
