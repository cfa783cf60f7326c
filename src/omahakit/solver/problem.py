"""A spot that has been checked and sized, and is ready to be solved."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from numbers import Real

from omahakit.arguments import whole_number
from omahakit.cards.card import CardsLike
from omahakit.cards.variants import Variant
from omahakit.errors import OmahaError
from omahakit.odds.threads import thread_count
from omahakit.solver.boards import Dealer
from omahakit.solver.game import Game
from omahakit.solver.hands import RangeLike, cards_of, find_hand, read_ranges
from omahakit.solver.iteration import MOST_ITERATIONS, Progress, Run
from omahakit.solver.locks import LocksLike, apply_lock, keeping_locks, read_locks
from omahakit.solver.memory import free_megabytes, megabytes_for, too_large
from omahakit.solver.merging import BY_RANK, Merging, apart, flush_cards, respecting
from omahakit.solver.paths import Step, actor_at, follow
from omahakit.solver.saving import Outcome
from omahakit.solver.sizes import BETS, RAISES, SizesLike
from omahakit.solver.solution import Solution
from omahakit.solver.terms import read_terms
from omahakit.solver.tree import grow

# Unless told how much memory to use, merge a game that is larger: it would take many minutes.
EXACT_MEGABYTES = 3000


class Problem:
    """Takes the arguments of `solve`, and says what solving would need.

    `megabytes` is the memory, and `merged` is whether suits must be merged at a loss to fit it.
    """

    def __init__(
        self,
        ranges: Sequence[RangeLike],
        board: CardsLike,
        pot: int,
        stack: int,
        bets: SizesLike = BETS,
        raises: SizesLike = RAISES,
        game: str | Variant = "omaha",
        threads: int | None = None,
        *,
        min_bet: int = 1,
        locks: LocksLike | None = None,
        memory: int | None = None,
    ) -> None:
        terms = self._terms = read_terms(game, board, pot, stack, min_bet, bets, raises)
        self._threads = thread_count(threads)
        limit = free_megabytes()
        exact_limit = EXACT_MEGABYTES if memory is None else whole_number("memory", memory, 1)
        if memory is not None:
            limit = min(limit, memory)
        self._streets = grow(terms)
        self._hands = read_ranges(ranges, terms.game, terms.board)
        self._locks = read_locks(locks, terms, self._streets)

        cards = cards_of(self._hands.masks, terms.game.hole_cards)
        locked = keeping_locks(BY_RANK, self._locks, terms.board)
        lossless = respecting(apart(locked, flush_cards(terms.board)), self._hands, terms.board)
        self._dealer = Dealer(terms.game, cards, Merging(lossless, forgets=False))
        need_of = partial(megabytes_for, threads=self._threads)
        self.megabytes = need_of(terms, self._streets, self._dealer)
        if self.megabytes > min(limit, exact_limit) and len(self._streets) > 1:
            dealer = Dealer(terms.game, cards, Merging(locked, forgets=True))
            merged = need_of(terms, self._streets, dealer)
            if merged < self.megabytes:
                self._dealer, self.megabytes = dealer, merged
        self.merged = self._dealer.merging.forgets
        if self.megabytes > limit:
            raise too_large(terms, self.megabytes, limit, partial(need_of, dealer=self._dealer))

    def check_node(self, steps: Iterable[Step], hands: Iterable[CardsLike] = ()) -> None:
        """Raise what the solution would on being asked for these hands' play at this node."""
        place = follow(self._streets, self._terms.board, steps)[-1]
        for hand in hands:
            find_hand(self._hands, hand, self._terms.game, actor_at(place), place.cards)

    def solve(
        self,
        target: float = 0.001,
        *,
        iterations: int = MOST_ITERATIONS,
        seconds: float | None = None,
        progress: Callable[[Progress], object] | None = None,
    ) -> Solution:
        if isinstance(target, bool) or not isinstance(target, Real) or not 0 < float(target) <= 1:
            raise OmahaError(
                f"the target is a share of the pot, above 0 and up to 1 (0.001 is 0.1%), "
                f"not {target!r}"
            )
        if whole_number("iterations", iterations, 1) > MOST_ITERATIONS:
            raise OmahaError(f"iterations are at most {MOST_ITERATIONS:,}, not {iterations}")
        if seconds is not None and not (isinstance(seconds, Real) and float(seconds) > 0):
            raise OmahaError(f"seconds are a number above 0, not {seconds!r}")
        run = Run(target, iterations, seconds, progress)
        game = Game(self._terms, self._streets, self._hands, self._dealer, self._threads, run.pulse)
        for board in game.boards:
            board.regrets = game.new_stores(board)
        for lock in self._locks:
            apply_lock(game, lock)
        exploitability = run.finish(game)
        outcome = Outcome(
            value=self._terms.pot * (0.5 + game.value(0)),
            exploitability=exploitability,
            target=float(target),
            iterations=run.iterations,
            locks=[list(lock.place.steps) for lock in self._locks],
        )
        game.rest()
        return Solution(game, outcome)
