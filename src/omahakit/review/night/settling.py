"""Who pays whom, in the fewest transfers.

A group whose nets add up to zero settles in one transfer fewer than it has members, so the fewest
transfers come from splitting the players into as many such groups as possible.
"""

from collections import defaultdict
from collections.abc import Hashable, Iterator, Mapping
from itertools import combinations
from numbers import Integral
from typing import TypeVar

from omahakit.errors import OmahaError

Name = TypeVar("Name", bound=Hashable)

MOST_EXACT = 20
# Looking for groups of three takes time in the square of the players.
_MOST_FOR_THREES = 1000

# Nets, none of them zero, by the player's position in the input.
_Nets = dict[int, int]
_Transfer = tuple[int, int, int]


def settle_up(nets: Mapping[Name, int]) -> list[tuple[Name, Name, int]]:
    """The transfers, as (payer, payee, amount), that settle each player's win or loss.

    They are as few as can be for up to 20 players whose net is not zero. Nobody both pays and is
    paid. Raises `OmahaError` unless the nets are integers that add up to zero.
    """
    left = _read(nets)
    groups = _take_small_groups(left, 2)
    if MOST_EXACT < len(left) <= _MOST_FOR_THREES:
        groups += _take_small_groups(left, 3)
    transfers = _pay(left, until=MOST_EXACT)
    for group in (*groups, *_most_groups(left)):
        transfers += _pay(group)
    names = list(nets)
    return [(names[payer], names[payee], amount) for payer, payee, amount in sorted(transfers)]


def _read(nets: Mapping[Name, int]) -> _Nets:
    if not isinstance(nets, Mapping):
        raise OmahaError(f"nets is a mapping from player to amount, not a {type(nets).__name__}")
    for name, net in nets.items():
        if isinstance(net, bool) or not isinstance(net, int | Integral):
            raise OmahaError(
                f"the net of {name!r} is {net!r}, not an integer: count in chips or in cents"
            )
    read = {position: int(net) for position, net in enumerate(nets.values()) if net}
    if total := sum(read.values()):
        raise OmahaError(f"the nets must add up to 0, but they add up to {total}")
    return read


def _take_small_groups(left: _Nets, size: int) -> list[_Nets]:
    """Remove groups of `size`. Taking a pair never costs a transfer; taking three might."""
    holders: dict[int, list[int]] = defaultdict(list)
    for player, net in left.items():
        holders[net].append(player)
    groups = []
    for some in combinations(list(left), size - 1):
        if not all(player in left for player in some):
            continue
        others = holders.get(-sum(left[player] for player in some), ())
        last = next((other for other in reversed(others) if other not in some), None)
        if last is not None:
            groups.append({player: left.pop(player) for player in (last, *some)})
            for player, net in groups[-1].items():
                holders[net].remove(player)
    return groups


def _pay(left: _Nets, until: int = 0) -> list[_Transfer]:
    """Have the largest losers pay the largest winners, until only so many are left."""
    payers = sorted((p for p in left if left[p] < 0), key=lambda p: (-left[p], -p))
    payees = sorted((p for p in left if left[p] > 0), key=lambda p: (left[p], -p))
    transfers = []
    while len(left) > until:
        payer, payee = payers[-1], payees[-1]
        amount = min(-left[payer], left[payee])
        transfers.append((payer, payee, amount))
        left[payer] += amount
        left[payee] -= amount
        for queue in (payers, payees):
            if not left[queue[-1]]:
                del left[queue.pop()]
    return transfers


# Below, a subset of the players is a bit mask, and a family of subsets is one long integer with
# the bit of each mask set. That handles a million subsets in one operation.


def _most_groups(left: _Nets) -> Iterator[_Nets]:
    """The steps of the longest chain of zero-sum subsets, each inside the next."""
    players, count = list(left), len(left)
    balanced = _zero_sum_subsets(list(left.values()))
    everyone = (1 << count) - 1
    lacking = [_subsets_of(everyone ^ (1 << bit)) for bit in range(count)]
    # levels[k] has the subsets that split into k groups or more; the first has the empty one.
    levels = [1]
    while levels[-1]:
        larger = 0
        for bit in range(count):
            larger |= ((levels[-1] | larger) & lacking[bit]) << (1 << bit)
        levels.append(larger & balanced)
    outer = everyone
    for level in reversed(levels[:-2]):
        inner = (level & (_subsets_of(outer) ^ (1 << outer))).bit_length() - 1
        yield {p: left[p] for bit, p in enumerate(players) if (outer ^ inner) >> bit & 1}
        outer = inner


def _subsets_of(mask: int) -> int:
    family = 1
    for bit in range(mask.bit_length()):
        if mask >> bit & 1:
            family |= family << (1 << bit)
    return family


def _zero_sum_subsets(nets: list[int]) -> int:
    """Match the sums of the first half of the players with those of the second."""
    # Three players have eight subsets, so each row is a whole number of bytes.
    half = max(len(nets) // 2, 3)
    by_sum: dict[int, int] = defaultdict(int)
    for mask, total in enumerate(_sums(nets[:half])):
        by_sum[total] |= 1 << mask
    rows = [by_sum[-total].to_bytes(2**half // 8, "little") for total in _sums(nets[half:])]
    return int.from_bytes(b"".join(rows), "little")


def _sums(nets: list[int]) -> list[int]:
    sums = [0]
    for net in nets:
        sums += [total + net for total in sums]
    return sums
