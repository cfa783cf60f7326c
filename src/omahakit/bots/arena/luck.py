"""What the board's cards gave each player beyond their due. On average that is nothing."""

from fractions import Fraction
from typing import Literal

from omahakit.amounts import rounded
from omahakit.cards.card import Cards
from omahakit.engine.open_hand import OpenHand
from omahakit.engine.pots import Pot
from omahakit.engine.stored_hand import StoredHand

# Whose luck is taken out: the cards that come once betting is over, or every street's.
Expected = Literal["all-in", "streets"]


def luck_of(hand: OpenHand, ev: Expected) -> list[int]:
    """By player, in a finished hand with one board. It adds up to zero."""
    replay, luck = StoredHand(hand.setup), [Fraction(0)] * len(hand.stacks)
    for action in hand.log:
        if action.verb == "db" and (replay.betting_over or (ev == "streets" and replay.pots)):
            board = replay.dealing.boards[0]
            later = hand.dealing.boards[0] if replay.betting_over else board + action.cards
            for pot in replay.pots:
                before, after = _shares(hand, pot, board), _shares(hand, pot, later)
                for player, was, now in zip(pot.players, before, after, strict=True):
                    luck[player] += pot.amount * (Fraction(now) - Fraction(was))
            if replay.betting_over:
                break
        replay.take(action)
    return rounded(luck)


def _shares(hand: OpenHand, pot: Pot, board: Cards) -> list[float]:
    from omahakit.odds.equity import known_equities

    if len(pot.players) == 1:
        return [1.0]
    holes = hand.dealing.holes
    dead = [card for player, hole in enumerate(holes) if player not in pot.players for card in hole]
    return known_equities(hand.game, [holes[player] for player in pot.players], board, tuple(dead))
