"""Short ways to set up a hand and play it."""

from omahakit import Hand

DEEP = 1000
FLOP, TURN, RIVER = "d db Kh9s4c", "d db 2d", "d db 7h"


def play(stacks, script="", *, game="omaha", blinds=(5, 10), holes=None, **setup):
    """`stacks` may be a number of deep players. Hole cards are unseen unless given."""
    hand = Hand(game, [DEEP] * stacks if isinstance(stacks, int) else stacks, blinds, **setup)
    for player in range(len(hand.stacks)):
        cards = holes.split()[player] if holes else "??" * hand.game.hole_cards
        hand.apply(f"d dh p{player + 1} {cards}")
    return carry_on(hand, script)


def carry_on(hand, script):
    """PHH actions between commas. "calls" ends the round, and "shows" shows every hand."""
    for action in script.split(","):
        if action.strip() == "calls":
            while hand.options:
                hand.call()
        elif action.strip() == "shows":
            for player in hand.showing_order:
                hand.apply(f"p{player + 1} sm -")
        else:
            hand.apply(action)
    return hand


def checked_down(board):
    return f"calls, d db {board[:6]}, calls, d db {board[6:8]}, calls, d db {board[8:]}, calls"


def turn(hand):
    """As in ("p3", call, smallest raise, largest raise)."""
    player, *amounts = hand.options
    return (f"p{player + 1}", *amounts)


def state(hand):
    return (
        hand.options, hand.stacks, hand.bets, hand.pot, hand.pots, hand.live, hand.holes,
        hand.boards, hand.actions, hand.cards_due, hand.showing_order, hand.payouts, hand.is_over,
    )  # fmt: skip
