"""How much memory a solve needs, worked out before any of it is taken."""

from collections.abc import Callable
from functools import cache
from math import ceil, comb

import numpy as np
import psutil

from omahakit.cards.card import Cards
from omahakit.cards.variants import BOARD_CARDS
from omahakit.errors import OmahaError
from omahakit.odds.kernels.layout import Array
from omahakit.solver.boards import Dealer, cards_left, padded
from omahakit.solver.classes import Classes
from omahakit.solver.kernels.vectors import LANES
from omahakit.solver.plans import plan_for, planes_of
from omahakit.solver.tree import Street, Terms, grow
from omahakit.text import say

MEGABYTE = 1_000_000
_SHARE_OF_FREE = 0.8
# Python's own objects for one board, and the arrays for one hand while the classes are made.
_BYTES_A_BOARD, _BYTES_A_HAND = 3000, 100


def free_megabytes() -> int:
    return int(_SHARE_OF_FREE * psutil.virtual_memory().available / MEGABYTE)


def megabytes_for(
    terms: Terms, streets: list[Street], dealer: Dealer, threads: int, learning: bool = True
) -> int:
    """Beyond what the program takes by itself."""
    size = terms.game.hole_cards
    widest = [0] * len(streets)

    @cache
    def holding(classes: Classes) -> Array:
        """The share of the classes that hold more than n cards of a type, as [type, n]."""
        return np.bincount(classes.members.ravel(), minlength=208).reshape(52, 4) / len(classes)

    @cache
    def rows_of(classes: Classes) -> int:
        types = np.count_nonzero(holding(classes)[:, 0])
        return min(comb(types + size - 1, size - 1), len(classes) * 2**size)

    def bytes_from(board: Cards, blockers: int) -> int:
        street, classes = len(board) - len(terms.board), dealer.classes_on(board)
        left = cards_left(classes, board)
        count = float(len(classes))
        for kind in {int(classes.types[card]) for card in board[len(terms.board) :]}:
            count *= 1 - holding(classes)[kind, len(left.get(kind, ()))]
        width, rows = padded(ceil(count)), rows_of(classes)
        widest[street] = max(widest[street], width)
        # A regret and an average for each sequence, a coefficient and a number, and each sweep's.
        each = (8 if learning else 4) * sum(streets[street].sequences) + 16
        each += (1 + terms.game.low) * (4 + (2 if rows <= 1 << 16 else 4) * 2 ** (size - 1))
        total: int = width * each + 12 * rows + 9 * blockers + _BYTES_A_BOARD
        if len(board) < BOARD_CARDS:
            for kind, cards in left.items():
                total += bytes_from((*board, cards[-1]), ceil(width * holding(classes)[kind, 0]))
        return total

    kept = bytes_from(terms.board, 0)
    root = dealer.classes_on(terms.board)
    planes = max(planes_of(plan_for(s, hero, terms.pot)) for s in streets for hero in (0, 1))
    scratch = planes * LANES * (12 * max(widest) + 8 * rows_of(root))
    # Reach and values on the way down, and finished cards that wait to be added up.
    lines = sum(8 * 7 * len(s.lines) * width for s, width in zip(streets, widest, strict=True))
    working = (scratch + lines) * (min(threads, 52) if len(streets) > 1 else 1)
    shared: int = len(dealer.cards) * _BYTES_A_HAND + len(root) * 8 * 2**size
    return ceil((kept + working + shared) / MEGABYTE)


def too_large(
    terms: Terms, needed: int, limit: int, need_of: Callable[[Terms, list[Street]], int]
) -> OmahaError:
    """The refusal. A cut is advised only once it is known to fit."""
    largest = {
        street: (tuple(sorted(first)[-1:]), tuple(sorted(second)[-1:]))
        for street, (first, second) in terms.bets.items()
    }
    one_size = terms._replace(bets=largest)
    no_raises = terms._replace(raises=dict.fromkeys(terms.raises, ((), ())))
    both = no_raises._replace(bets=largest)
    short = one_size._replace(stack=min(terms.stack, terms.pot))
    for name, cut in {"sizes": one_size, "raises": no_raises, "both": both, "stack": short}.items():
        if (less := need_of(cut, grow(cut))) <= limit:
            advice = say(f"solver.cut.{name}", less=less)
            break
    else:
        advice = say("solver.cut.street" if len(terms.board) < BOARD_CARDS else "solver.cut.ranges")
    return OmahaError(say("solver.too_large", needed=needed, limit=limit, advice=advice))
