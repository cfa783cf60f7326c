"""Dividing a prize pool: by place, by chips, or by the independent chip model."""

from collections import defaultdict
from collections.abc import Sequence
from fractions import Fraction
from functools import lru_cache

from omahakit.amounts import rounded

_CERTAIN = 10**60


def usual_shares(entrants: int) -> tuple[int, ...]:
    """A large field pays its best 15%, each in inverse proportion to their place."""
    if entrants < 16:
        return (100,) if entrants < 5 else (65, 35) if entrants < 7 else (50, 30, 20)
    return tuple(10**6 // place for place in range(1, max(entrants * 15 // 100, 4) + 1))


def by_place(pool: int, shares: Sequence[int], entrants: int) -> list[int]:
    """With fewer entrants than prizes, the prizes that are left grow in proportion."""
    return [*_by_place(pool, tuple(shares), entrants)]


@lru_cache(maxsize=256)
def _by_place(pool: int, shares: tuple[int, ...], entrants: int) -> list[int]:
    shares = (shares or usual_shares(entrants))[: max(entrants, 1)]
    total = sum(shares)
    return rounded([Fraction(pool * share, total) for share in shares])


def by_chips(stacks: Sequence[int], prizes: Sequence[int]) -> list[Fraction]:
    """Each gets the prize that they are sure of, and the rest goes by their stacks.

    Nobody gets more than first prize: what is over goes to the others, again by their stacks.
    """
    sure = prizes[len(stacks) - 1] if len(prizes) >= len(stacks) else 0
    rest, chips = Fraction(sum(prizes[: len(stacks)]) - sure * len(stacks)), sum(stacks)
    shares = [Fraction(sure)] * len(stacks)
    for player in sorted(range(len(stacks)), key=lambda each: -stacks[each]):
        more = min(rest * stacks[player] / chips, Fraction(prizes[0] - sure))
        shares[player] += more
        rest, chips = rest - more, chips - stacks[player]
    return shares


def icm(stacks: Sequence[int], prizes: Sequence[int]) -> list[Fraction]:
    """Each place, from first down, goes to one of those left in proportion to their stacks.

    Right to twenty decimal places. Exact fractions grow to thousands of digits.
    """
    values = [0] * len(stacks)
    # The chance that each set of players, as bits, is the one left without a place.
    chances = {(1 << len(stacks)) - 1: _CERTAIN}
    for prize in prizes[: len(stacks)]:
        following: dict[int, int] = defaultdict(int)
        for left, chance in chances.items():
            players = [player for player in range(len(stacks)) if left >> player & 1]
            per_chip = chance // sum([stacks[player] for player in players])
            for player in players:
                takes = per_chip * stacks[player]
                values[player] += takes * prize
                following[left ^ 1 << player] += takes
        chances = following
    return [round(Fraction(value, _CERTAIN), 20) for value in values]
