"""Every player's range, followed through the hand from what all could see.

Among three or more, a player is read by their habits. Once two are left, each round is solved, and
both ranges, the bot's own too, follow that solution.
"""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from omahakit.bots.bot import Bet, Spot
from omahakit.bots.strategies.strong.habits import (
    Habits,
    Situation,
    action_of,
    situations,
    size_of,
    sizes_in,
    tendency,
)
from omahakit.bots.strategies.strong.prizes import Payoff, payoff_between
from omahakit.bots.strategies.strong.reading import chances, places_in
from omahakit.bots.strategies.strong.sample import Floats, Sample, sample_on, stock_of
from omahakit.bots.strategies.strong.solving.buckets import Buckets, buckets_for
from omahakit.bots.strategies.strong.solving.solution import Solution
from omahakit.bots.strategies.strong.solving.tree import Line, Start, after, worth_solving
from omahakit.cards.card import parse_cards
from omahakit.cards.variants import BOARD_CARDS, Variant

# By the rounds to come: all their bets as one, in pots, and in fixed limit in small bets.
_LATER_POTS = (0.0, 0.9, 1.6, 2.0)
_LATER_BETS = (0, 2, 4, 5)
# A bet wins only half the pot for most hands, so less is bet.
_LATER_IF_SPLIT = 0.6
# No hand is ever ruled out.
_LEAST_CHANCE = 0.002


class Range:
    """A weight for each hand of the stock. It is told apart by identity, so steps can be kept."""

    def __init__(self, weights: Floats) -> None:
        self.weights = weights

    def on(self, sample: Sample) -> Floats:
        weights = self.weights[sample.at]
        shares: Floats = weights / weights.sum()
        return shares

    def times(self, sample: Sample, likelihoods: Floats) -> "Range":
        weights = self.weights.copy()
        weights[sample.at] *= likelihoods
        return Range(np.maximum(weights / weights[sample.at].sum(), 1e-9))


class _Duel(NamedTuple):
    """A round between two players, as it begins."""

    sample: Sample
    ranges: tuple[Range, ...]
    start: Start
    # The opponent's.
    habits: Habits
    payoff: Payoff


class Position(NamedTuple):
    """Where a line has led in a solved round."""

    solution: Solution
    # None if the line left the tree.
    node: int | None
    ranges: tuple[Range, ...]
    # The share of the opponent's range at the start of the round that plays this way.
    opposing: float


class Reading(NamedTuple):
    sample: Sample
    ranges: dict[int, Range]
    # The bot's own, and the betting round.
    situation: Situation
    round: int
    # Only when two players are left, with chips to raise.
    position: Position | None


def read(spot: Spot, habits: list[Habits]) -> Reading:
    """`habits` are by player."""
    boards = [parse_cards(board) for board in spot.boards]
    history = (*spot.history, _turn_of(spot, len(boards[0])))
    wheres = [*situations(history, len(spot.stacks))]
    ranges, position = dict.fromkeys(spot.live, _any_hand(spot.game)), None
    for first, last in _stretches(history, wheres):
        cards = history[first].board_cards
        sample = sample_on(spot.game, tuple(board[:cards] for board in boards))
        made = spot.history[first:last]
        start = _start(spot, history, first, wheres[first]) if wheres[first].players == 2 else None
        if start:
            rival, payoff = habits[spot.live[1 - start.hero]], payoff_between(spot, *spot.live)
            duel = _Duel(sample, tuple(ranges.values()), start, rival, payoff)
            position = _follow(duel, tuple(map(_move_of, made)))
            ranges = dict(zip(spot.live, position.ranges, strict=True))
        else:
            position = None
            for bet, where in zip(made, wheres[first:], strict=False):
                if bet.player in ranges:
                    ranges[bet.player] = _by_habit(
                        sample, ranges[bet.player], habits[bet.player], where, action_of(bet)
                    )
    return Reading(sample, ranges, wheres[-1], history[-1].round, position)


def _turn_of(spot: Spot, board_cards: int) -> Bet:
    """The decision that is due, as if it were a call."""
    turned = np.cumsum(spot.game.streets).tolist()
    call = spot.options.call
    return Bet(spot.player, turned.index(board_cards), board_cards, "call", call, call, spot.pot)


def _stretches(history: tuple[Bet, ...], wheres: list[Situation]) -> Iterator[tuple[int, int]]:
    """Each round, cut in two where all but two players have folded."""
    marks = [(bet.round, where.players == 2) for bet, where in zip(history, wheres, strict=True)]
    cuts = [at for at, mark in enumerate(marks) if not at or mark != marks[at - 1]]
    return zip(cuts, [*cuts[1:], len(history)], strict=True)


def _move_of(bet: Bet) -> float:
    """Rounded, so that a chip either way makes no new tree."""
    if bet.kind != "raise":
        return 0
    size = size_of(bet)
    return round(size * 20) / 20 if size > 0.1 else max(round(size, 2), 0.01)


def _start(spot: Spot, history: tuple[Bet, ...], first: int, where: Situation) -> Start | None:
    bet, pair = history[first], spot.live
    if len(pair) != 2 or bet.player not in pair:
        return None
    later = history[first:-1]
    one, two = (spot.stacks[p] + sum(b.chips for b in later if b.player == p) for p in pair)
    actor, stacks = pair.index(bet.player), (one, two)
    if stacks[actor] <= bet.call or not stacks[1 - actor]:
        return None
    earlier = [each for each in history[:first] if each.round == bet.round]
    game, fixed = spot.game, spot.limit == "fixed"
    to_come = min(len(game.streets) - 1 - bet.round, 3)
    split = _LATER_IF_SPLIT if game.low or len(spot.boards) > 1 else 1
    return Start(
        hero=pair.index(spot.player),
        actor=actor,
        pot=max(bet.pot, 1),
        call=bet.call,
        stacks=stacks,
        street=where.street,
        sizes=sizes_in(earlier, bet.round),
        closes=any(each.player == pair[1 - actor] for each in earlier),
        contested=where.contested,
        fixed_bet=spot.big_blind * (2 if bet.board_cards >= BOARD_CARDS - 1 else 1) * fixed,
        later_bet=spot.big_blind * _LATER_BETS[to_come] if fixed else split * _LATER_POTS[to_come],
    )


@lru_cache(maxsize=64)
def _any_hand(game: Variant) -> Range:
    return Range(stock_of(game).weights)


@lru_cache(maxsize=256)
def _by_habit(sample: Sample, held: Range, habits: Habits, where: Situation, action: int) -> Range:
    places = places_in(held.on(sample), sample.order)
    played = chances(places, tendency(habits, where))[action]
    return held.times(sample, played + _LEAST_CHANCE)


@lru_cache(maxsize=32)
def _bucketed(sample: Sample, ranges: tuple[Range, ...]) -> tuple[Buckets, Floats]:
    weights = np.array([each.on(sample) for each in ranges])
    return buckets_for(sample, weights), weights


@lru_cache(maxsize=32)
def _solve(duel: _Duel, line: Line) -> Solution:
    buckets, weights = _bucketed(duel.sample, duel.ranges)
    return Solution(buckets, weights, duel.start, line, duel.habits, duel.payoff)


@lru_cache(maxsize=64)
def _follow(duel: _Duel, line: Line) -> Position:
    sample, ranges, start, habits, _ = duel
    solution = _solve(duel, worth_solving(start, line, habits))
    likelihoods = np.ones((2, len(sample.at)), np.float32)
    node: int | None = 0
    for move in line:
        if node is not None and (child := after(solution.nodes, node, move)) is not None:
            here = solution.nodes[node]
            played = solution.strategy(node)[child - here.children.start]
            likelihoods[here.actor] *= played[solution.buckets.of]
            node = child
        else:
            node = None
    rival = 1 - start.hero
    opposing = float(ranges[rival].on(sample) @ likelihoods[rival])
    narrowed = [
        each.times(sample, played + _LEAST_CHANCE * played.mean())
        for each, played in zip(ranges, likelihoods, strict=True)
    ]
    return Position(solution, node, tuple(narrowed), opposing)
