"""A local best response: it takes the move that wins most if the hand is then checked down.

Asking a bot what it would do with every hand at every turn takes seconds a hand. So the bot is
first watched with its cards face up, and the response is to a table of what it did with hands of
each strength. What it then wins from the real bot is a lower bound on how far that can be beaten.
"""

from collections import defaultdict
from functools import lru_cache

import numpy as np
from exploiters import Exploiter

from omahakit import Bot, Move, Spot
from omahakit.bots.bot import Bet
from omahakit.bots.strategies.moves import behind, give_up, raise_by
from omahakit.bots.strategies.strong.habits import (
    CALL,
    FOLD,
    LARGE,
    SMALL,
    Situation,
    action_of,
    situations,
)
from omahakit.bots.strategies.strong.reading import places_in
from omahakit.bots.strategies.strong.sample import Floats, Sample, preflop_rank, sample_on, stock_of
from omahakit.cards.card import parse_cards

# Where each band of strength begins, among all hands on a board.
BANDS = (0.15, 0.3, 0.45, 0.6, 0.72, 0.82, 0.9, 0.96)
SIZES = (0.25, 0.5, 1)
# How many decisions the wider group's frequencies count for in a narrower one.
GUESS = 3


class Watched:
    """What a bot did, by situation, band of strength and action."""

    def __init__(self) -> None:
        self.counts: dict[tuple[int, ...], Floats] = defaultdict(
            lambda: np.zeros((len(BANDS) + 1, 4), np.float32)
        )

    def spy_on(self, kind: type[Bot]) -> type[Bot]:
        def act(bot: Bot, spot: Spot) -> Move:
            move = kind.act(bot, spot)
            self._note(spot, move)
            return move

        return type(kind.__name__, (kind,), {"act": act})

    def chances(self, where: Situation) -> Floats:
        """By band and action."""
        found = np.full((len(BANDS) + 1, 4), 0.25, np.float32)
        for counts in (self.counts[group] for group in groups(where)):
            found = (counts + GUESS * found) / (counts.sum(axis=1, keepdims=True) + GUESS)
        return found

    def _note(self, spot: Spot, move: Move) -> None:
        hole, sample = parse_cards(spot.hole), sample_at(spot, len(spot.board) // 2)
        if sample.board_cards:
            weights = stock_of(spot.game).weights[sample.at]
            shares = sample.against(hole).shares(weights)
            strengths, _ = sample.traits(sample.standings(weights))
            place = weights[strengths < (shares * shares).mean()].sum() / weights.sum()
        else:
            place = preflop_rank(spot.game, hole)
        made = bet_of(spot, move)
        *_, where = situations((*spot.history, made), 2)
        for group in groups(where):
            self.counts[group][np.digitize(place, BANDS), action_of(made)] += 1


def groups(where: Situation) -> tuple[tuple[int, ...], ...]:
    flopped = where.street > 0
    return (where.raises > 0,), (flopped, where.raises), (flopped, *where[1:3]), where


def sample_at(spot: Spot, cards: int) -> Sample:
    return sample_on(spot.game, (parse_cards(spot.board)[:cards],))


@lru_cache(maxsize=16)
def bands_of(sample: Sample) -> np.ndarray:
    return np.digitize(places_in(stock_of(sample.game).weights[sample.at], sample.order), BANDS)


def bet_of(spot: Spot, move: Move) -> Bet:
    cards, call = len(spot.board) // 2, spot.options.call
    bet = Bet(spot.player, max(cards - 2, 0), cards, "call", call, call, spot.pot)
    if isinstance(move, int):
        return bet._replace(kind="raise", chips=move - spot.bets[spot.player])
    return bet._replace(kind="fold", chips=0) if move == "fold" else bet


class Explorer(Exploiter):
    """Makes every kind of move, so that the answers to all of them are seen."""

    def lead(self, spot: Spot, strength: float) -> Move:
        return raise_by(spot, self.rng.choice(SIZES)) if self.rng.random() < strength else "check"

    def answer(self, spot: Spot, strength: float, raises: int) -> Move:
        if raises == 1 and self.rng.random() < strength / 2:
            return raise_by(spot, self.rng.choice(SIZES))
        return "call" if strength > 0.4 else "fold"


class Responder(Exploiter):
    """Heads-up. Before the flop, where checking down is a poor guide, it plays plainly."""

    watched: Watched

    def act(self, spot: Spot) -> Move:
        if not spot.board:
            return super().act(spot)
        hole, sample = parse_cards(spot.hole), sample_at(spot, len(spot.board) // 2)
        held = self._range(spot)[sample.at] * sample.possible(hole)
        showdowns, call = sample.against(hole), spot.options.call

        def called(weights: Floats, extra: int) -> float:
            share = float(showdowns.shares(weights).mean())
            return share * (spot.pot + call + 2 * extra) - call - extra

        worths = {give_up(spot): 0.0, "call": called(held, 0)}
        for total in (raise_by(spot, size) for size in SIZES):
            if isinstance(total, int):
                made = bet_of(spot, total)
                extra = min(made.chips - call, behind(spot))
                *_, where = situations((*spot.history, made, made._replace(kind="call")), 2)
                played = self.watched.chances(where)[bands_of(sample)].T * held / held.sum()
                folds, calls, raises = played[FOLD], played[CALL], played[SMALL] + played[LARGE]
                more = min(spot.pot + call + 2 * extra, behind(spot) - extra)
                worths[total] = (
                    folds.sum() * spot.pot
                    + calls.sum() * called(calls, extra)
                    + raises.sum() * max(called(raises, extra + more), -call - extra)
                )
        return max(worths, key=lambda move: worths[move])

    def _range(self, spot: Spot) -> Floats:
        weights = stock_of(spot.game).weights.copy()
        for bet, where in zip(spot.history, situations(spot.history, 2), strict=True):
            if bet.player != spot.player:
                sample = sample_at(spot, bet.board_cards)
                weights[sample.at] *= self.watched.chances(where)[bands_of(sample), action_of(bet)]
        return weights
