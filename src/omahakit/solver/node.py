"""One point of a solution, for one hand or for all."""

from __future__ import annotations

from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from omahakit.cards.card import DECK, CardsLike, card_text, join_cards
from omahakit.errors import OmahaError
from omahakit.odds.kernels.layout import Array
from omahakit.solver.boards import Board
from omahakit.solver.game import Game
from omahakit.solver.hands import find_hand, mask_of
from omahakit.solver.kernels.vectors import BLOCK
from omahakit.solver.paths import Place, Step, actor_at, follow


class Hands(NamedTuple):
    """A player's hands that hold no card of the board, a row each, in colex order."""

    # Highest first, each as 4 * rank + suit.
    cards: Array
    # The weight in the range, of which the largest is 1, times the frequencies of its moves.
    reach: Array
    # The chance that the player holds it here, given what the other holds. All 0 if none get here.
    chances: Array


class Node:
    """A decision if `player` is set, a deal if there are `cards`, and else the end of the hand."""

    def __init__(self, game: Game, places: list[Place]) -> None:
        self._game, self._places = game, places
        self._holdings: dict[int, Array] = {}
        point, cards, self.steps = places[-1]
        self.player, self.actions, self.folded = point.player, point.actions[:], point.folded
        self.board = join_cards(cards)
        # With this street's bets, which `bets` has apart.
        self.pot = game.terms.pot + sum(point.paid)
        self.bets = list(point.bets)
        self.stacks = [game.terms.stack - paid for paid in point.paid]
        self.is_over = point.player is None and point.exit is None

    def __repr__(self) -> str:
        return f"<Node {list(self.steps)} player={self.player} actions={self.actions}>"

    @cached_property
    def cards(self) -> list[str]:
        """Those that can be dealt next: all but the board's, and any that a player always holds."""
        point, board, _ = self._places[-1]
        if point.exit is None:
            return []
        gone = mask_of(board)
        for player in (0, 1):
            gone |= np.bitwise_and.reduce(self._game.hands.masks[self._held(player)])
        return [card_text(card) for card in reversed(DECK) if not int(gone) >> card & 1]

    def after(self, *steps: Step) -> Node:
        """The node after these further moves and cards."""
        game = self._game
        return Node(game, follow(game.streets, game.terms.board, (*self.steps, *steps)))

    def strategy(self, hand: CardsLike) -> list[float]:
        """How often a hand of the player's range takes each action."""
        return list(self._frequencies(self._places[-1], np.array([self._find(hand)]))[0].tolist())

    def values(self, hand: CardsLike) -> list[float]:
        """The chips that each action takes from the pot, net of further bets: a fold is 0.

        NaN if no hand that the other player could hold beside this one gets here.
        """
        row = self._held(self._actor()).searchsorted(self._find(hand))
        return list(self.all_values[row].tolist())

    def hands(self, player: int | None = None) -> Hands:
        """Those of the player to act, unless another is named."""
        player = self._actor() if player is None else player
        if player not in (0, 1):
            raise OmahaError(f"the players are 0 and 1, not {player!r}")
        held, reach = self._held(player), self._reach(player, self._places)
        chances = reach * self._met(player)
        cards = self._game.dealer.cards[held, ::-1]
        return Hands(cards, reach, chances / (chances.sum() or 1))

    @cached_property
    def all_strategies(self) -> Array:
        """`strategy` for each row of `hands()`."""
        return self._frequencies(self._places[-1], self._held(self._actor()))

    @cached_property
    def all_values(self) -> Array:
        """`values` for each row of `hands()`. It takes a pass over the later streets."""
        player, game, board = self._actor(), self._game, self._board
        point, cards, _ = self._places[-1]
        start = next(at for at, place in enumerate(self._places) if place.cards == cards)
        reach = self._reach(1 - player, self._places[: start + 1])
        totals = game.action_values(board, point, board.pooled(self._held(1 - player), reach))
        met = self._met(player)
        pots = totals.T[board.places(self._held(player))] / np.where(met, met, np.nan)[:, None]
        values: Array = (pots + 0.5) * game.terms.pot + point.paid[player]
        if "fold" in self.actions:
            # Rounding leaves it near 0.
            values[met > 0, self.actions.index("fold")] = 0
        return values

    @cached_property
    def frequencies(self) -> list[float]:
        """How often the whole range takes each action. All 0 if no hand gets here."""
        return list((self.hands().chances[:, None] * self.all_strategies).sum(axis=0).tolist())

    @cached_property
    def _board(self) -> Board:
        return self._game.board_at(self._places[-1].cards)

    def _actor(self) -> int:
        return actor_at(self._places[-1])

    def _held(self, player: int) -> Array:
        """The places, among the ranges' hands, of those that the player can hold here."""
        if player not in self._holdings:
            masks, weights = self._game.hands
            possible = masks & mask_of(self._places[-1].cards) == 0
            self._holdings[player] = np.flatnonzero(possible & (weights[player] > 0))
        return self._holdings[player]

    def _find(self, hand: CardsLike) -> int:
        game, player = self._game, self._actor()
        return find_hand(game.hands, hand, game.terms.game, player, self._places[-1].cards)

    def _frequencies(self, place: Place, hands: Array) -> Array:
        point, board = place.point, self._game.board_at(place.cards)
        assert point.player is not None
        blocks, columns = np.divmod(board.places(hands), BLOCK)
        actions = slice(point.sequence, point.sequence + len(point.actions))
        shares = np.abs(board.averages[point.player][blocks, actions, columns], dtype=np.float64)
        return np.asarray(shares / shares.sum(axis=1, keepdims=True))

    def _reach(self, player: int, places: list[Place]) -> Array:
        held = self._held(player)
        reach: Array = self._game.hands.weights[player, held]
        for place, after in pairwise(places):
            if place.point.player == player:
                reach *= self._frequencies(place, held)[:, place.point.children.index(after.point)]
        return reach

    def _met(self, player: int) -> Array:
        """For each of the player's hands, the other's reach that can be dealt beside it."""
        board, other = self._board, 1 - player
        reach = board.pooled(self._held(other), self._reach(other, self._places))
        return np.asarray(board.meeting(reach)[board.places(self._held(player))])
