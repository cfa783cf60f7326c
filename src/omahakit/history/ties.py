"""Tied hands that a site paid a little apart."""

from collections import Counter
from collections.abc import Sequence
from itertools import groupby

from omahakit.engine.pots import Payout


def as_paid(payouts: Sequence[Payout], winnings: Sequence[int], apart: int) -> list[Payout]:
    """The payouts with one tie shared as `winnings` have it, if no further `apart` than allowed."""
    extra = list(winnings)
    for payout in payouts:
        extra[payout.player] -= payout.amount
    differing = {player for player, chips in enumerate(extra) if chips}
    if differing and not sum(extra):
        for _, shares in groupby(payouts, key=lambda each: (each.pot, each.board, each.half)):
            tie = {each: each.amount + extra[each.player] for each in shares}
            least, most = min(tie.values()), max(tie.values())
            if differing <= {each.player for each in tie} and least >= max(most - apart, 0):
                return [each._replace(amount=tie.get(each, each.amount)) for each in payouts]
        return _with_odd_chips_moved(payouts, winnings)
    return list(payouts)


def _with_odd_chips_moved(payouts: Sequence[Payout], winnings: Sequence[int]) -> list[Payout]:
    """Each share is its exact part of the pot, rounded down. What is left may go to any of them."""
    shares, spare, owed = [], Counter[int](), list(winnings)
    for each in payouts:
        pot = [other for other in payouts if other.pot == each.pot]
        board = [other for other in pot if other.board == each.board]
        parts = len({other.board for other in pot}) * len({other.half for other in board})
        parts *= len([other for other in board if other.half == each.half])
        least = sum(other.amount for other in pot) // parts
        shares.append(each._replace(amount=least))
        spare[each.pot] += each.amount - least
        owed[each.player] -= least
    for at, each in reversed(list(enumerate(shares))):
        odd = max(min(owed[each.player], spare[each.pot]), 0)
        shares[at] = each._replace(amount=each.amount + odd)
        spare[each.pot] -= odd
        owed[each.player] -= odd
    return list(payouts) if any(owed) else shares
