"""What calling and raising are worth against the likely hands, where no round can be solved."""

from random import Random

import numpy as np

from omahakit.bots.bot import Move, Spot
from omahakit.bots.strategies.moves import (
    behind,
    give_up,
    in_position,
    pot_to_win,
    raise_by,
    rivals,
)
from omahakit.bots.strategies.strong.habits import (
    FLOP,
    FOLD,
    SMALL,
    Habits,
    Sizes,
    situation,
    sizes_in,
    stake_of,
    tendency,
)
from omahakit.bots.strategies.strong.prizes import payoff_between
from omahakit.bots.strategies.strong.ranges import Reading
from omahakit.bots.strategies.strong.reading import chances, places_in
from omahakit.bots.strategies.strong.sample import Floats
from omahakit.cards.card import parse_cards
from omahakit.cards.variants import BOARD_CARDS

# By the cards on the board: how much of a runout's luck is known before the next big bets.
_FORESIGHT = (0.6, 0.6, 0.6, 0.8, 1.0)

# A weight for each hand, and the chance that this player is in the pot at all.
Rival = tuple[Floats, float]


def weigh(spot: Spot, reading: Reading, habits: list[Habits], rng: Random) -> Move:
    scales = Scales(spot, reading, habits)
    best = scales.call()
    move: Move = "call" if best > 0 else give_up(spot)
    best = max(best, 0)
    # A bluff must gain more than this, so the best ones, with draws or blockers, come oftenest.
    # It starts below nothing, as a weak hand that checks seldom gets to show down.
    caution = rng.triangular(-0.2, 0.3, -0.2) + 0.1 * (len(spot.live) - 2)
    caution += 0.25 * bool(spot.options.call)
    sizes = (0.55, 1) if reading.situation.street else (1,)
    for total in dict.fromkeys(raise_by(spot, size) for size in sizes):
        if isinstance(total, int):
            worth, equity = scales.raise_to(total)
            risked = min(total - spot.bets[spot.player] - spot.options.call, behind(spot))
            worth -= risked * (0.02 + caution * min(max(0.52 - equity, 0) * 5, 1))
            if worth > best:
                best, move = worth, total
    return move


class Scales:
    """In chips, or in a tournament their worth in prizes. Folding is worth 0."""

    def __init__(self, spot: Spot, reading: Reading, habits: list[Habits]) -> None:
        hole, sample = parse_cards(spot.hole), reading.sample
        self._spot, self._habits, self._where = spot, habits, reading.situation
        self._round, self._sizes = reading.round, sizes_in(spot.history, reading.round)
        self._cards, self._showdowns = sample.board_cards, sample.against(hole)
        ranges = {player: reading.ranges[player].on(sample) for player in rivals(spot)}
        self._places = {player: places_in(each, sample.order) for player, each in ranges.items()}
        possible = sample.possible(hole)
        self._ranges = {player: each * possible for player, each in ranges.items()}
        self._level = spot.bets[spot.player] + spot.options.call
        # Whoever has bet most is the likeliest to take the bot's chips.
        threat = max(ranges, key=lambda player: (spot.bets[player], spot.stacks[player]))
        self._payoff = payoff_between(spot, spot.player, threat)
        self._action = self._later_action()

    def call(self) -> float:
        """Or check."""
        spot = self._spot
        pot, ranges = float(pot_to_win(spot) + spot.options.call), []
        for player, weights in self._ranges.items():
            chance = 1.0
            if owed := self._owed(player, self._level):
                sizes = self._sizes and (*self._sizes[:-1], owed / max(pot - 2 * owed, 1))
                stays, _ = self._answer(player, sizes)
                chance = _mean(stays, weights)
                pot += chance * owed
                weights = weights * stays
            ranges.append((weights, chance))
        return self._showdown(self._shares(ranges), pot, spot.options.call, behind(spot))

    def raise_to(self, total: int) -> tuple[float, float]:
        """The worth, and the bot's equity when it is called."""
        spot = self._spot
        extra = min(total - self._level, behind(spot))
        cost, left = spot.options.call + extra, behind(spot) - extra
        start = pot_to_win(spot) + spot.options.call
        callers, raisers, called, all_fold, no_raise = [], [], 0.0, 1.0, 1.0
        for player, weights in self._ranges.items():
            owed = self._owed(player, self._level + extra)
            stays, raising = self._answer(player, (*self._sizes, owed / max(start, 1)))
            if left and spot.stacks[player] > owed:
                raisers.append(weights * raising)
            else:
                raising = np.zeros_like(stays)
            raises = _mean(raising, weights)
            calls = _mean(stays - raising, weights) / max(1 - raises, 1e-6)
            callers.append((weights * (stays - raising + 1e-6), calls))
            called += calls * owed
            all_fold *= 1 - calls
            no_raise *= 1 - raises
        some = max(1 - all_fold, 1e-6)
        shares = self._shares([(weights, min(calls / some, 1)) for weights, calls in callers])
        worth = all_fold * self._worth(pot_to_win(spot))
        worth += some * self._showdown(shares, start + extra + called / some, cost, left)
        if raisers:
            more = min(left, extra if spot.limit == "fixed" else start + 2 * extra)
            raised = self._shares([(np.sum(raisers, axis=0), 1.0)])
            going_on = self._showdown(raised, start + 2 * (extra + more), cost + more, left - more)
            worth = no_raise * worth + (1 - no_raise) * max(going_on, self._worth(-cost))
        return worth, float(shares.mean())

    def _worth(self, won: float) -> float:
        stack = self._spot.stacks[self._spot.player]
        before, after = self._payoff.worth(0, [stack, stack + won])
        return float(after - before)

    def _shares(self, ranges: list[Rival]) -> Floats:
        """The bot's share of the pot at each showdown."""
        beaten = [1 - chance * (1 - self._showdowns.shares(each)) for each, chance in ranges]
        shares: Floats = np.prod(beaten, axis=0).clip(0, 1)
        return shares

    def _owed(self, player: int, level: int) -> int:
        return max(min(level - self._spot.bets[player], self._spot.stacks[player]), 0)

    def _answer(self, player: int, sizes: Sizes) -> tuple[Floats, Floats]:
        """The chance that each hand does not fold to the last raise, and that it reraises."""
        spot, now = self._spot, self._where
        stake = stake_of(player, spot.history, self._round)
        where = situation(now.street, sizes, False, now.players, now.contested, stake)
        played = chances(self._places[player], tendency(self._habits[player], where))
        stays, raising = 1 - played[FOLD], played[SMALL:].sum(axis=0)
        if not spot.stacks[player]:
            return np.ones_like(stays), raising
        # The counts do not tell a first call from one for the last few chips of a stack.
        priced_in = min(max(1 - 4 * spot.stacks[player] / max(spot.pot, 1) / 3, 0), 1)
        return stays + priced_in * (1 - stays), raising

    def _later_action(self) -> tuple[float, float]:
        """How often the opponents bet after the flop, and how often more chips go in at all."""
        bets, folds = [], []
        for habits in (self._habits[player] for player in self._ranges):
            bets.append(sum(tendency(habits, situation(FLOP, (), True, 3, False)).rates[SMALL:]))
            folds.append(tendency(habits, situation(FLOP, (1,), False, 2, False)).rates[FOLD])
        return max(bets), max(*bets, 0.8 * (1 - sum(folds) / len(folds)))

    def _showdown(self, shares: Floats, pot: float, cost: float, left: int) -> float:
        """The bot's part of the pot, and what later bets add or cost.

        Those are won on runouts that give it the nuts, and lost on those that leave it second best.
        """
        equity, spot = float(shares.mean()), self._spot
        worth = equity * self._worth(pot - cost) + (1 - equity) * self._worth(-cost)
        if not left or self._cards == BOARD_CARDS:
            return worth
        bets, action = self._action
        if spot.limit == "fixed":
            later = min(left, spot.big_blind * (2.5 if self._cards == 4 else 4))
        else:
            later = min(left, pot * (0.9 if self._cards == 4 else 1.3 + 2 * bets**3))
        # The less often more chips go in, the better the hands that put them in.
        tough = shares ** (action**-0.9)
        if spot.game.low:
            tough = tough.reshape(2, -1).mean(axis=0)
        tough = tough.mean() + (tough - tough.mean()) * _FORESIGHT[self._cards]
        gain = action * float(np.maximum(later * (2 * tough - 1), -tough * pot).mean())
        edge = 0.08 * min(left / pot, 1) * (1 if in_position(spot) else -1)
        return worth + gain + edge * pot * min(equity, 1 - equity)


def _mean(chances: Floats, weights: Floats) -> float:
    return float(np.vdot(chances, weights) / max(weights.sum(), 1e-20))
