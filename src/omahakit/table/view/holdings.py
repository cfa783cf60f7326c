"""Streets, pots and hands in words."""

from functools import lru_cache

from omahakit.cards.card import UNSEEN, Cards, spell_cards
from omahakit.cards.naming import name_high, name_low
from omahakit.cards.variants import Variant
from omahakit.cards.winners import least_high, playing_cards, strengths
from omahakit.engine.open_hand import OpenHand
from omahakit.engine.pots import Payout
from omahakit.table.model.deal import Win
from omahakit.table.view.shapes import WinView

_STREETS = ("Pre-flop", "First card", "Second card", "Flop", "Turn", "River")


def street_name(board_cards: int) -> str:
    return _STREETS[board_cards]


def board_name(hand: OpenHand, board: int) -> str:
    """Empty where there is only one."""
    per_run, parts = hand.setup.boards, []
    if hand.dealing.runs > 1:
        parts.append(f"run {board // per_run + 1}")
    if per_run > 1:
        parts.append(f"board {board % per_run + 1}")
    return ", ".join(parts)


def pot_name(number: int, count: int) -> str:
    if number == 0:
        return "Pot" if count == 1 else "Main pot"
    return "Side pot" if count == 2 else f"Side pot {number}"


@lru_cache(maxsize=8192)
def holding(variant: Variant, hole: Cards, board: Cards) -> str:
    """What these cards make now; empty while the board is too short to make a hand."""
    high, low = strengths(variant, {0: hole}, board)[0]
    if not high:
        return ""
    text = name_high(high) + (" (no qualifying high)" if high < least_high(variant) else "")
    return f"{text} · {name_low(low)}" if low else text


def holdings(hand: OpenHand, place: int) -> list[str]:
    """One text for each board, or none at all before the flop."""
    texts = [holding(hand.game, hand.hole(place), board) for board in hand.dealing.boards]
    return texts if any(texts) else []


def wins_of(hand: OpenHand) -> tuple[Win, ...]:
    pots = len(hand.pots)
    if not pots:
        # A walk with no small blind: the big blind only takes its own chips back.
        return (Win(0, 0, "all", hand.live[0], 0, pot_name(0, 1)),)
    return tuple(_win(hand, payout, pots) for payout in hand.payouts)


def win_view(win: Win, seat: int, name: str) -> WinView:
    return WinView(
        win.pot, win.board, win.half, seat, name, win.amount, [*win.cards], win.label, win.holding
    )


def _half_name(hand: OpenHand, payout: Payout) -> str:
    if not hand.game.low:
        return ""
    halves = {each.half for each in hand.payouts if each[:2] == payout[:2]}
    return payout.half if len(halves) > 1 else "no low" if payout.half == "high" else "no high"


def _win(hand: OpenHand, payout: Payout, pots: int) -> Win:
    pot, board, half, place, amount = payout
    label = pot_name(pot, pots)
    if board is not None:
        parts = [label, board_name(hand, board), _half_name(hand, payout)]
        label = ", ".join(filter(None, parts))
    hole, cards = hand.hole(place), hand.dealing.boards[board or 0]
    if place not in hand.shown or UNSEEN in cards:
        return Win(pot, board or 0, half, place, amount, label)
    high, low = strengths(hand.game, {0: hole}, cards)[0]
    five = spell_cards(playing_cards(hand.game, hole, cards, low=half == "low"))
    if board is None:
        # The others mucked to it, so it won every board and half.
        name = " / ".join(holdings(hand, place))
    else:
        name = name_low(low) if half == "low" else name_high(high)
    return Win(pot, board or 0, half, place, amount, label, tuple(five), name)
