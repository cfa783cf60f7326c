"""Tied hands that a site paid a little apart."""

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
    return list(payouts)
