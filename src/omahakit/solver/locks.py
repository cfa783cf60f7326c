"""Nodes whose strategy is given, for all hands or for some."""

from collections.abc import Iterable, Mapping, Sequence
from numbers import Real
from typing import Any, NamedTuple

import numpy as np

from omahakit.cards.card import Cards, parse_cards
from omahakit.errors import OmahaError
from omahakit.odds.kernels.layout import Array
from omahakit.solver.game import Game
from omahakit.solver.hands import Weighted, mask_of, read_range
from omahakit.solver.kernels.vectors import BLOCK
from omahakit.solver.merging import Types, apart, respecting
from omahakit.solver.paths import Place, Step, actor_at, follow
from omahakit.solver.tree import Street, Terms

MOST_LOCKS = 100
# For the steps to each node, a frequency for each action, or {hand or range: frequencies}.
LocksLike = Mapping[Any, Sequence[float] | Mapping[Any, Sequence[float]]]
_SUM_WITHIN = 1e-3


class Lock(NamedTuple):
    place: Place
    # With a row of weights for each action.
    hands: Weighted


def read_locks(given: LocksLike | None, terms: Terms, streets: list[Street]) -> list[Lock]:
    if given is None:
        return []
    if not isinstance(given, Mapping) or len(given) > MOST_LOCKS:
        raise OmahaError(f"locks are {{moves: strategy}}, for at most {MOST_LOCKS} nodes")
    locks: dict[tuple[Step, ...], Lock] = {}
    for steps, strategy in given.items():
        try:
            place = follow(streets, terms.board, steps if isinstance(steps, tuple) else [steps])[-1]
            actor_at(place)
            if place.steps in locks:
                raise OmahaError("that node is locked twice")
            locks[place.steps] = Lock(place, _hands(strategy, terms, place))
        except OmahaError as error:
            raise OmahaError(f"the lock at {steps!r}: {error}") from None
    return list(locks.values())


def keeping_locks(types: Types, locks: Iterable[Lock], board: Cards) -> Types:
    """Split so that a lock holds for whole classes, and on its own board alone."""
    for place, hands in locks:
        types = respecting(apart(types, place.cards[len(board) :]), hands, board)
    return types


def apply_lock(game: Game, lock: Lock) -> None:
    (point, cards, steps), (masks, frequencies) = lock
    assert point.player is not None
    _, hands, locked = np.intersect1d(game.hands.masks, masks, True, return_indices=True)
    if not game.hands.weights[point.player, hands].any():
        raise OmahaError(f"the lock at {steps!r} names no hand of that player's range")
    board = game.board_at(cards)
    blocks, columns = np.divmod(board.places(hands), BLOCK)
    for store in (board.regrets[point.player], board.averages[point.player]):
        for sequence, row in enumerate(frequencies, point.sequence):
            store[blocks, sequence, columns] = -row[locked]


def _hands(strategy: Any, terms: Terms, place: Place) -> Weighted:
    parts = strategy if isinstance(strategy, Mapping) else {"*": strategy}
    if not parts:
        raise OmahaError("it names no hand")
    named = [_named(hands, terms, place.cards) for hands in parts]
    rows = np.array([_frequencies(given, place) for given in parts.values()])
    # A hand that is named twice takes the first.
    masks, first = np.unique(np.concatenate(named), return_index=True)
    part = np.repeat(np.arange(len(named)), list(map(len, named)))[first]
    return Weighted(masks, np.ascontiguousarray(rows[part].T))


def _named(hands: Any, terms: Terms, board: Cards) -> Array:
    try:
        cards = parse_cards(hands) if isinstance(hands, str | tuple) else ()
    except OmahaError:
        cards = ()
    # A lock may list thousands of hands, and each would be slow to read as a range.
    if len(cards) == terms.game.hole_cards:
        return np.array([] if set(cards) & set(board) else [mask_of(cards)], np.uint64)
    return read_range(hands, terms.game, board).masks


def _frequencies(given: Any, place: Place) -> list[float]:
    actions = place.point.actions
    shares = list(given) if isinstance(given, list | tuple | np.ndarray) else []
    if (
        len(shares) != len(actions)
        or not all(isinstance(share, Real) and 0 <= float(share) <= 1 for share in shares)
        or abs(sum(shares) - 1) > _SUM_WITHIN
    ):
        raise OmahaError(
            f"give a frequency for each of {', '.join(map(str, actions))}, "
            f"adding up to 1, not {given!r}"
        )
    return [float(share / sum(shares)) for share in shares]
