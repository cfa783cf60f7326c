"""Forming the pots, and dividing each among its winners."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from omahakit.cards.winners import Winners
from omahakit.engine.actions import make
from omahakit.engine.rules import HouseRules

Half = Literal["high", "low", "all"]


class Pot(NamedTuple):
    amount: int
    # Who may win it.
    players: tuple[int, ...]


class Payout(NamedTuple):
    """One player's share of one pot. Pot 0 is the main pot."""

    pot: int
    # None when the pot was not contested, so that no board decided it.
    board: int | None
    half: Half
    player: int
    amount: int


def form_pots(
    paid: Sequence[int], dead: int, live: Sequence[int], folds: Sequence[int]
) -> list[Pot]:
    """The main pot, then each side pot. `folds` is in the order of folding."""
    levels = set(map(paid.__getitem__, live))
    if levels == {max(paid)} and (whole := dead + sum(paid)):
        return [make(Pot, (whole, tuple(live)))]
    pots = []
    floor = 0
    for level in sorted(levels):
        amount = dead + _layer(paid, floor, level)
        if amount:
            pots.append(Pot(amount, tuple([player for player in live if paid[player] >= level])))
        floor, dead = level, 0
    # Chips that no live player matched belong to whoever held out longest for them.
    for player in reversed(folds):
        level = paid[player]
        if level > floor:
            pots.append(Pot(_layer(paid, floor, level), (player,)))
            floor = level
    return pots


def _layer(paid: Sequence[int], floor: int, level: int) -> int:
    return sum([(chips if chips < level else level) - floor for chips in paid if chips > floor])


def take_rake(pots: list[Pot], rake: int | Sequence[int]) -> list[Pot]:
    """A single amount is taken from the pots in proportion, and a list pot by pot."""
    if isinstance(rake, int):
        total = sum(pot.amount for pot in pots)
        parts = [rake * pot.amount // total for pot in pots]
        rake = [part + (at < rake - sum(parts)) for at, part in enumerate(parts)]
    cuts = [*rake, *[0] * len(pots)]
    return [
        Pot(max(pot.amount - cut, 0), pot.players) for pot, cut in zip(pots, cuts, strict=False)
    ]


def divide(
    number: int, amount: int, by_board: Sequence[Winners], rules: HouseRules
) -> list[Payout]:
    """Divide a pot by board, then by halves, then among ties. Odd chips go to the earlier."""
    if len(by_board) == 1:
        high, low = by_board[0]
        if len(high) == 1 and not low:
            return [make(Payout, (number, 0, "high", high[0], amount))]
    payouts = []
    lots, odd = divmod(amount, rules.split_in)
    for board, share in enumerate(board_shares(lots, len(by_board))):
        high, low = by_board[board]
        halves: list[tuple[Half, Sequence[int], int]]
        if high and low:
            halves = [("high", high, share - share // 2), ("low", low, share // 2)]
        else:
            halves = [("high", high, share) if high else ("low", low, share)]
        for half, players, chips in halves:
            shares = _evenly(chips, len(players), all_to_first=rules.odd_chips == "first")
            for player, won in zip(sorted(players), shares, strict=True):
                payouts.append(Payout(number, board, half, player, won * rules.split_in + odd))
                odd = 0
    return payouts


def board_shares(amount: int, boards: int) -> list[int]:
    return _evenly(amount, boards)


def _evenly(amount: int, ways: int, all_to_first: bool = False) -> list[int]:
    each, odd = divmod(amount, ways)
    if all_to_first:
        return [each + odd] + [each] * (ways - 1)
    return [each + 1] * odd + [each] * (ways - odd)
