"""What solving gives."""

from __future__ import annotations

from os import PathLike
from pathlib import Path

from omahakit.cards.card import join_cards
from omahakit.odds.threads import thread_count
from omahakit.solver.game import Game
from omahakit.solver.node import Node
from omahakit.solver.paths import Step, follow
from omahakit.solver.saving import Outcome, read, write


class Solution:
    """Both players' strategies at every node of a spot."""

    def __init__(self, game: Game, outcome: Outcome) -> None:
        self._game, self._outcome = game, outcome
        terms = game.terms
        self.game, self.board = terms.game, join_cards(terms.board)
        self.pot, self.stack, self.min_bet = terms.pot, terms.stack, terms.min_bet
        self.bets, self.raises = terms.bets, terms.raises
        # The chips that each takes from the pot, net of their own bets.
        self.values = [outcome.value, terms.pot - outcome.value]
        # The mean gain of the two best responses, as a share of the pot. They obey the locks.
        self.exploitability = outcome.exploitability
        # If so, the values and the exploitability are those of the merged game, not the real one.
        self.merged = game.dealer.merging.forgets
        self.iterations = outcome.iterations
        self.reached_target = outcome.exploitability <= outcome.target
        self.locks = [tuple(steps) for steps in outcome.locks]

    def node(self, *steps: Step) -> Node:
        """The node after these moves, with a card such as "Qd" wherever one is dealt."""
        return Node(self._game, follow(self._game.streets, self._game.terms.board, steps))

    def save(self, path: str | PathLike[str]) -> None:
        """Write a file that `Solution.open` reads."""
        write(Path(path), self._game, self._outcome)

    @staticmethod
    def open(path: str | PathLike[str], threads: int | None = None) -> Solution:
        """Read a saved solution. `threads` work out the values of its nodes."""
        return Solution(*read(Path(path), thread_count(threads)))

    def __repr__(self) -> str:
        where = " in the merged game" if self.merged else ""
        return (
            f"<Solution {self.game.name} on {self.board}: "
            f"exploitable for {self.exploitability:.3%} of the pot{where}>"
        )
