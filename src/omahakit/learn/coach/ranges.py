"""Opponents' ranges as weights on a sample of hands, and a hand's equity against them.

A whole range of six-card hands has twenty million weights, which is too many for a move's time.
"""

from collections.abc import Sequence
from statistics import fmean

import numpy as np
from numpy.typing import NDArray

from omahakit.bots.bot import Spot
from omahakit.cards.card import Cards, parse_cards, spell_cards
from omahakit.cards.variants import BOARD_CARDS, Variant, get_variant
from omahakit.cards.winners import least_high, winners
from omahakit.learn.coach.betting import Sign, signs_of
from omahakit.learn.reading_cards import share_of
from omahakit.learn.shapes import Holds, Suggested
from omahakit.odds.batches import rank_many
from omahakit.odds.board_words import FLOP_CARDS
from omahakit.odds.groups import Group, draw_groups, made_groups
from omahakit.odds.on_board import OnBoard
from omahakit.odds.order_names import order_name
from omahakit.odds.orders import order_of
from omahakit.odds.rivals import without
from omahakit.odds.situation import Progress
from omahakit.text import Text

Floats = NDArray[np.float64]
CardRows = NDArray[np.uint8]
Flags = NDArray[np.bool_]

HANDS = 8000
DEALS = 5000
_REDRAWS = 20
_EXAMPLES = 3
# A kind of hand that is rarer in a range is not named.
_NAMED = 0.05
_DRAWS = ("flush-draw", "straight-draw", "low", "low-draw")


class Ranges:
    """For one player's hand, at any point of it. The same spot always gives the same figures."""

    def __init__(self, game: Variant, hole: Cards, progress: Progress | None = None) -> None:
        self._game, self._hole = game, hole
        self._progress = progress or (lambda done, total: None)
        self.hands = _deal(_used(hole, HANDS), game.hole_cards, np.random.default_rng(0))
        self._strengths: dict[tuple[Cards, ...], Floats] = {}

    def weights(self, spot: Spot, player: int) -> Floats:
        """How likely each of `hands` is. They sum to 1."""
        boards = [*map(parse_cards, spot.boards)]
        weights = np.ones(HANDS)
        for sign in signs_of(spot, player):
            then = tuple(board[: sign.board_cards] for board in boards)
            weights = weights * self._free_of(sum(then, ()))
            weights = _narrowed(weights, self._strength(then, not sign.round), sign)
        weights = weights * self._free_of(sum(boards, ()))
        shares: Floats = weights / weights.sum()
        return shares

    def equity(self, spot: Spot) -> float:
        """The share of a pot that every live player is in."""
        rng, boards = np.random.default_rng(1), [*map(parse_cards, spot.boards)]
        used = _used(self._hole + sum(boards, ()), DEALS)
        ranges = [self.weights(spot, player) for player in spot.live if player != spot.player]
        holes = [_repeated(self._hole, DEALS)]
        # The narrowest first, while its cards are still there.
        for weights in sorted(ranges, key=lambda weights: -weights.max()):
            holes.append(self._draw(weights, used, rng))
        shares = []
        for board in boards:
            rest = _deal(used, BOARD_CARDS - len(board), rng)
            shares.append(self._share(holes, np.hstack([_repeated(board, DEALS), rest])))
        return fmean(shares)

    def describe(self, spot: Spot, player: int, name: Text) -> Suggested:
        weights, board = self.weights(spot, player), parse_cards(spot.board)
        made: list[Group] = []
        draws: list[Group] = []
        if len(board) >= FLOP_CARDS:
            on = OnBoard(board, self._game, self.hands)
            made = made_groups(on)
            draws = [group for group in draw_groups(on) if group.text in _DRAWS]
        picked = np.random.default_rng(2).choice(HANDS, _EXAMPLES, replace=False, p=weights)
        return Suggested(
            name,
            [sign.reason for sign in signs_of(spot, player)],
            _named(made, weights),
            _named(draws, weights),
            [spell_cards(sorted(hand, reverse=True)) for hand in self.hands[picked].tolist()],
        )

    def _free_of(self, cards: Cards) -> Flags:
        free: Flags = ~_used(cards, 1)[0][self.hands].any(axis=1)
        return free

    def _strength(self, boards: tuple[Cards, ...], is_first_round: bool) -> Floats:
        if boards not in self._strengths:
            if is_first_round:
                # A table's own Boise goes by the order of the usual game.
                game = self._game if order_name(self._game) else get_variant(self._game.name)
                found = np.array([*map(order_of(game).score, self.hands.tolist())], float)
            else:
                found = np.sum([self._on_board(board, sum(boards, ())) for board in boards], axis=0)
            self._strengths[boards] = found
        return self._strengths[boards]

    def _on_board(self, board: Cards, seen: Cards) -> Floats:
        """How each hand stands by the river, over runouts that have every card equally often."""
        to_come = BOARD_CARDS - len(board)
        deck = np.random.default_rng(3).permutation(without(seen)).tolist()
        runouts = [tuple((deck * 2)[at : at + to_come]) for at in range(len(deck))]
        total, count = np.zeros(HANDS), np.zeros(HANDS)
        for done, runout in enumerate(dict.fromkeys(runouts)):
            self._progress(done, len(runouts))
            free = self._free_of(seen + runout)
            total[free] += self._standing(self.hands[free], board + runout)
            count += free
        return total / np.maximum(count, 1)

    def _standing(self, hands: CardRows, board: Cards) -> Floats:
        """Roughly the share of a pot against two other hands, which favours draws to the nuts."""
        highs = rank_many(hands, board, self._game, 1)
        high = _beats(highs) ** 2 * (highs >= least_high(self._game))
        if not self._game.low:
            return high
        lows = rank_many(hands, board, self._game, 1, low=True)
        return (high + _beats(lows) ** 2 * (lows > 0)) / 2 if lows.any() else high

    def _draw(self, weights: Floats, used: Flags, rng: np.random.Generator) -> CardRows:
        """A hand for each deal, whose cards are then used."""
        hands, waiting = np.empty((DEALS, self._game.hole_cards), np.uint8), np.arange(DEALS)
        for _ in range(_REDRAWS):
            hands[waiting] = self.hands[rng.choice(HANDS, len(waiting), p=weights)]
            waiting = waiting[used[waiting[:, None], hands[waiting]].any(axis=1)]
        # At a full table the last players get what is left of the deck.
        hands[waiting] = _deal(used[waiting], self._game.hole_cards, rng)
        np.put_along_axis(used, hands, True, axis=1)
        return hands

    def _share(self, holes: Sequence[CardRows], boards: CardRows) -> float:
        game, players = self._game, range(len(holes))
        values = np.zeros((DEALS, len(holes), 2), np.int32)
        for player, hole in enumerate(holes):
            self._progress(player, len(holes))
            for low in (False, True)[: 1 + game.low]:
                values[:, player, int(low)] = rank_many(hole, boards, game, 1, low=low)
        deals = ({at: (high, low) for at, (high, low) in enumerate(d)} for d in values.tolist())
        return fmean(share_of(winners(game, deal, players), 0) for deal in deals)


def _narrowed(weights: Floats, strength: Floats, sign: Sign) -> Floats:
    order = np.argsort(-strength, kind="stable")
    is_kept = np.empty(HANDS, np.bool_)
    is_kept[order] = weights[order].cumsum() <= weights.sum() * sign.percent / 100
    is_kept[order[weights[order] > 0][0]] = True
    kept, rest = weights * is_kept, weights * ~is_kept
    # Even a caller now and then has a weak hand, and so no board can empty a range.
    bluffs = max(sign.bluffs / 100, 1e-6)
    mixed: Floats = kept / kept.sum() * (1 - bluffs) + rest / rest.sum() * bluffs
    return mixed


def _named(groups: list[Group], weights: Floats) -> list[Holds]:
    found = [Holds(group.label, float(weights[group.flags].sum())) for group in groups]
    return [each for each in found if each.share >= _NAMED]


def _beats(values: NDArray[np.int32]) -> Floats:
    """The share of the values that each beats, counting ties as half."""
    _, places, counts = np.unique(values, return_inverse=True, return_counts=True)
    shares: Floats = ((counts.cumsum() - counts / 2) / len(values))[places]
    return shares


def _used(cards: Cards, deals: int) -> Flags:
    used = np.zeros((deals, 52), np.bool_)
    used[:, list(cards)] = True
    return used


def _repeated(cards: Cards, deals: int) -> CardRows:
    return np.tile(np.array(cards, np.uint8), (deals, 1))


def _deal(used: Flags, count: int, rng: np.random.Generator) -> CardRows:
    """For each row, random cards that are not used. It marks them so."""
    cards = (rng.random(used.shape) + used).argsort(axis=1)[:, :count].astype(np.uint8)
    np.put_along_axis(used, cards, True, axis=1)
    return cards
