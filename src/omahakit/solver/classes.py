"""Classes of hands, which are multisets of types, and the subsets that card removal needs."""

from functools import cached_property
from itertools import combinations
from typing import NamedTuple

import numpy as np

from omahakit.odds.kernels.layout import Array
from omahakit.solver.merging import Types


class Subsets(NamedTuple):
    """`within`, `below` and `levels` are those of a `Removal`."""

    # For each class, the table's rows for its subsets but the whole and the empty, largest first.
    rows: Array
    # For each card that may be outside a class's core, the columns that a `Removal` keeps.
    columns: Array
    within: Array
    below: Array
    levels: Array
    # For each size, largest first, its multisets as `numbered` gives them.
    members: list[Array]


class Classes:
    """The ranges' hands under one set of types. Every board with those types has some of them."""

    def __init__(self, cards: Array, types: Types) -> None:
        self.types = np.array(types, np.uint8)
        # Each type counts in as many bits as it has cards, so a sum names a multiset.
        sizes = np.bincount(self.types, minlength=52)
        self._units = np.left_shift(1, np.cumsum(sizes) - sizes)
        units = self._units[self.types]
        keys = sum(units.take(column) for column in cards.T)
        # A hand of each class, and the class of each hand.
        self.example, self.of_hand = _distinct(np.asarray(keys))
        self.held = np.sort(self.types[cards[self.example]], axis=1)
        self.members = numbered(self.held)

    def __len__(self) -> int:
        return len(self.held)

    @cached_property
    def subsets(self) -> Subsets:
        size = self.held.shape[1]
        sets, drops, members, levels = self.held, [], [], [0]
        for length in range(size, 0, -1):
            units = self._units[sets]
            example, smaller = _distinct((units.sum(axis=1, keepdims=True) - units).ravel())
            drops.append(smaller.reshape(-1, length))
            stays = np.arange(length) != (example % length)[:, None]
            sets = sets[example // length][stays].reshape(len(example), length - 1)
            members.append(numbered(sets))
            levels.append(levels[-1] + len(sets))
        kind = np.uint16 if levels[-1] <= 1 << 16 else np.uint32
        rows: Array = np.empty((len(self), 2**size - 2), kind)
        found: dict[tuple[int, ...], Array] = {(): np.arange(len(self))}
        for level in range(size - 1):
            # Later places go first, so that the earlier ones keep their numbers.
            for gone in combinations(reversed(range(size)), level + 1):
                found[gone] = drops[level][found[gone[:-1]], gone[-1]]
                rows[:, len(found) - 2] = found[gone] + levels[level]
        below = np.zeros((levels[-1], size - 1), kind)
        for level, drop in enumerate(drops[1:]):
            below[levels[level] : levels[level + 1], : drop.shape[1]] = drop + levels[level + 1]
        lacking = list(found)[1:]
        within = np.empty((levels[1], 2 ** (size - 1) - 1), kind)
        columns = []
        for card in range(size):
            core = [column for column, gone in enumerate(lacking) if card in gone]
            within[rows[:, core[0]]] = rows[:, core]
            columns.append([core[0], *(c for c in range(len(lacking)) if c not in core)])
        return Subsets(rows, np.array(columns), within, below, np.array(levels, np.int64), members)


def numbered(sets: Array) -> Array:
    """Sorted multisets as [place, set]: a card is 4 * its type + the earlier ones of that type."""
    members: Array = np.ascontiguousarray(sets.T) * np.uint8(4)
    for place in range(1, len(members)):
        repeats = sets[:, place] == sets[:, place - 1]
        members[place, repeats] = members[place - 1, repeats] + 1
    return members


def coefficients(members: Array, left: Array) -> Array:
    """The chance that a multiset is one given set of cards, negated if their number is odd."""
    earlier = np.arange(4)
    choices = left[:, None] - earlier
    factors = np.where(choices > 0, -(earlier + 1) / np.maximum(choices, 1), 0).ravel()
    return np.asarray(factors.take(members).prod(axis=0))


def _distinct(keys: Array) -> tuple[Array, Array]:
    """A place where each distinct key is, in ascending order, and the number of each key."""
    order = np.argsort(keys)
    ordered = keys[order]
    new = np.append(True, ordered[1:] != ordered[:-1])
    numbers = np.empty(len(keys), np.int32)
    numbers[order] = np.cumsum(new, dtype=np.int32) - 1
    return order[new], numbers
