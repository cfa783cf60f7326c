"""What betting suggests of a hand, as rules of thumb that can be said in a sentence."""

from typing import NamedTuple

from omahakit.bots.bot import Bet, Spot
from omahakit.table.view.holdings import street_name
from omahakit.text import Message, percent_of, say

# The percent of starting hands that are played so, heads-up and at a fuller table.
_FIRST_ROUND = {"raise": (60, 30), "reraise": (20, 10), "call": (70, 45)}
# Later, the percent of the hands that came this far.
_LATER = {"small_bet": 55, "bet": 40, "raise": 20, "call": 65}
BLUFF_PERCENT = 15


class Sign(NamedTuple):
    """One round's betting by one player: their hand is likely among the best `percent`."""

    round: int
    board_cards: int
    move: str
    percent: int

    @property
    def bluffs(self) -> int:
        """The percent of such bets that are made with any of the other hands."""
        return 0 if self.move == "call" else BLUFF_PERCENT

    @property
    def reason(self) -> Message:
        share, bluffs = percent_of(self.percent / 100), percent_of(self.bluffs / 100)
        if not self.round:
            return say(f"learn.sign.first.{self.move}", share=share, bluffs=bluffs)
        street = street_name(self.board_cards)
        return say(f"learn.sign.later.{self.move}", street=street, share=share, bluffs=bluffs)


def signs_of(spot: Spot, player: int) -> list[Sign]:
    """The strongest of each round. A check, or a call of the blind, says nothing."""
    signs: dict[int, Sign] = {}
    raised_in = -1
    for bet in spot.history:
        if bet.player == player and (sign := _sign(bet, raised_in == bet.round, len(spot.stacks))):
            signs[bet.round] = min(sign, signs.get(bet.round, sign), key=lambda each: each.percent)
        if bet.kind == "raise":
            raised_in = bet.round
    return [*signs.values()]


def _sign(bet: Bet, is_raised: bool, players: int) -> Sign | None:
    if bet.kind != "raise" and not (bet.kind == "call" and is_raised):
        return None
    move: str = bet.kind
    if not bet.round:
        move = "reraise" if move == "raise" and is_raised else move
        return Sign(bet.round, bet.board_cards, move, _FIRST_ROUND[move][players > 2])
    if not is_raised:
        move = "bet" if 2 * bet.chips > bet.pot else "small_bet"
    return Sign(bet.round, bet.board_cards, move, _LATER[move])
