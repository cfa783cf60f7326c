"""The tree on every board, and the passes over it. Values are in pots, from an even split."""

from collections.abc import Callable
from contextlib import closing
from typing import Any, NamedTuple

import numpy as np

from omahakit.cards.card import Cards, card_text
from omahakit.errors import OmahaError
from omahakit.odds.kernels.layout import Array
from omahakit.odds.threads import in_order
from omahakit.solver.boards import Board, Dealer
from omahakit.solver.hands import Weighted
from omahakit.solver.kernels.betting import lead_on, visit
from omahakit.solver.kernels.dealing import deduct, fetch, spread
from omahakit.solver.kernels.layout import FOLLOW, LEARN, RESPOND, Scratch, Stores, zeros
from omahakit.solver.kernels.vectors import BLOCK, LANES
from omahakit.solver.plans import plan_for, planes_of
from omahakit.solver.tree import Point, Street, Terms
from omahakit.text import say

# With fewer classes than this, threads would mostly wait for each other.
_CLASSES_FOR_THREADS = 1000
_UNWATCHED = np.zeros(0, np.int64)


def _nothing() -> None:
    pass


class Pass(NamedTuple):
    hero: int
    mode: int
    # In learning: this iteration's weight in the average, and the share of a regret that is kept.
    weight: float = 0.0
    keep: float = 0.0


class Game:
    """`pulse` is called often during long work, on the caller's thread, and may raise."""

    def __init__(
        self,
        terms: Terms,
        streets: list[Street],
        hands: Weighted,
        dealer: Dealer,
        threads: int,
        pulse: Callable[[], None] = _nothing,
    ) -> None:
        self.terms, self.streets, self.hands, self.dealer = terms, streets, hands, dealer
        self.plans = [[plan_for(street, hero, terms.pot) for hero in (0, 1)] for street in streets]
        self.root = dealer.first(terms.board)
        everyone = np.arange(len(hands.masks))
        self.masses = [self.root.pooled(everyone, weights) for weights in hands.weights]
        met = self.root.meeting(self.masses[1])
        self.pairs = float((self.masses[0][: len(met)] * met).sum())
        if not self.pairs:
            raise OmahaError(say("solver.clash"))
        self.threads = threads if len(self.root.held) >= _CLASSES_FOR_THREADS else 1
        self.pulse = pulse
        dealer.deal_from(self.root)
        turns = [deal.board for deal in self.root.deals.values()]
        for _ in in_order(lambda at: dealer.deal_from(turns[at]), range(len(turns)), self.threads):
            pulse()
        self.boards = list(self.root.every())
        for board in self.boards:
            board.averages = self.new_stores(board)
        self._slots = max(max(street.sequences) + len(street.lines) for street in streets)
        self._spare: list[dict[Any, Scratch]] = []

    def street_of(self, board: Board) -> int:
        return len(board.cards) - len(self.terms.board)

    def board_at(self, cards: Cards) -> Board:
        """The board that stands for this real one."""
        board = self.root
        for card in cards[len(board.cards) :]:
            deal = board.deals.get(int(board.classes.types[card]))
            if deal is None:
                raise OmahaError(say("solver.card_cannot_come", card=card_text(card)))
            board = deal.board
        return board

    def new_stores(self, board: Board) -> list[Array]:
        sequences = self.streets[self.street_of(board)].sequences
        return [zeros((board.width // BLOCK, count, BLOCK), np.float32) for count in sequences]

    def learn(self, hero: int, weight: float, keep: float) -> None:
        """Update the hero's regrets, and the other player's average."""
        self._from_root(Pass(hero, LEARN, weight, keep))

    def value(self, hero: int) -> float:
        return self._from_root(Pass(hero, FOLLOW))

    def exploitability(self) -> float:
        gains = [self._from_root(Pass(hero, RESPOND)) for hero in (0, 1)]
        return max(0.0, sum(gains) / 2)

    def action_values(self, board: Board, point: Point, reach: Array) -> Array:
        """As [action, class], given the other player's reach at the start of the point's line."""
        assert point.player is not None
        lines = zeros((len(self.streets[self.street_of(board)].lines), board.width), np.float64)
        lines[point.line] = reach
        watched = point.sequence + np.arange(len(point.actions))
        return self._values(board, lines, Pass(point.player, FOLLOW), watched, top=True)

    def rest(self) -> None:
        """Give back what only learning needs."""
        self.pulse = _nothing
        for board in self.boards:
            board.regrets = []
        self._spare.clear()

    def _from_root(self, how: Pass) -> float:
        values = zeros((1, self.root.width), np.float32 if how.mode == LEARN else np.float64)
        values[0] = self.masses[1 - how.hero]
        self._values(self.root, values, how, top=True)
        return float((values[0] * self.masses[how.hero]).sum()) / self.pairs

    def _values(
        self, board: Board, reach: Array, how: Pass, watched: Array = _UNWATCHED, top: bool = False
    ) -> Array:
        """Replace the other's reach with the hero's values, and give the watched sequences'."""
        hero, mode, weight, keep = how
        plan = self.plans[self.street_of(board)][hero]
        shares = board.regrets if mode == LEARN else board.averages
        stores = Stores(shares[hero], shares[1 - hero], board.averages[1 - hero])
        number = reach.dtype.type
        later = seen = reach[:0]
        if len(plan.exits):
            onward = zeros((len(plan.exits), board.width), number)
            lead_on(plan, stores, reach, zeros((self._slots, BLOCK), number), onward)
            later = self._after_a_card(board, onward, how, top)
        if len(watched):
            seen = zeros((len(watched), board.width), number)
        try:
            spare = self._spare.pop()
        except IndexError:
            spare = self._new_scratch()
        removal, scratch = board.removals[number], spare[number]
        visit(plan, removal, stores, scratch, reach, later, mode, weight, keep, watched, seen)
        self._spare.append(spare)
        return seen

    def _after_a_card(self, board: Board, reach: Array, how: Pass, top: bool) -> Array:
        """Hands go to every next board as if they blocked no card. Then blockers are put right."""
        deals, number = list(board.deals.values()), reach.dtype.type
        pooled, totals = (
            {classes: np.zeros((len(reach), len(classes)), number) for classes in board.becomes}
            for _ in range(2)
        )
        for classes, becomes in board.becomes.items():
            spread(reach, number(1), becomes, pooled[classes])

        def follow(at: int) -> Array:
            child, cards, before, after, blocked = deals[at]
            dealt = zeros((len(reach), child.width), number)
            fetch(pooled[child.classes], child.held, dealt)
            deduct(reach, before, blocked, number(1 / cards), after, dealt)
            self._values(child, dealt, how)
            return dealt

        chance = number(1 / (52 - len(board.cards) - 2 * self.terms.game.hole_cards))
        values = zeros(reach.shape, number)
        # Cards are added up in one order, so any number of threads gives the same bits.
        with closing(in_order(follow, range(len(deals)), self.threads if top else 1)) as results:
            for (child, cards, before, after, blocked), dealt in zip(deals, results, strict=True):
                spread(dealt, cards * chance, child.held, totals[child.classes])
                deduct(dealt, after, blocked, chance, before, values)
                if top:
                    self.pulse()
        for classes, becomes in board.becomes.items():
            fetch(totals[classes], becomes, values)
        return values

    def _new_scratch(self) -> dict[Any, Scratch]:
        """The two precisions take turns in the same memory."""
        dtype = np.float64
        planes = max(planes_of(plan) for plans in self.plans for plan in plans)
        classes = max(board.width for board in self.boards)
        rows = max(len(board.removals[dtype].coefficients) for board in self.boards)
        exact = Scratch(
            slots=zeros((self._slots, BLOCK), dtype),
            folded=zeros((planes * LANES, BLOCK), dtype),
            shown=zeros((planes * LANES, BLOCK), dtype),
            square=zeros((LANES, LANES), dtype),
            # These are rounded once and then only read, so their sums still cancel.
            stakes=zeros((planes, classes, LANES), np.float32),
            values=zeros((planes, classes, LANES), dtype),
            table=zeros((planes, rows, LANES), dtype),
        )
        rough = Scratch(*[np.ndarray(part.shape, np.float32, part) for part in exact])
        return {np.float64: exact, np.float32: rough}
