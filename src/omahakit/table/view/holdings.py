"""The names of streets, pots, shares and hands."""

from collections.abc import Sequence
from functools import lru_cache

from omahakit.cards.card import UNSEEN, Cards
from omahakit.cards.naming import high_name, low_name
from omahakit.cards.variants import Variant
from omahakit.cards.winners import least_high, strengths
from omahakit.table.core.spread import Spread
from omahakit.table.model.deal import Win
from omahakit.text import Message, Text, say

_STREETS = ("pre_flop", "first_card", "second_card", "flop", "turn", "river")


def street_name(board_cards: int) -> Message:
    return say(f"street.{_STREETS[board_cards]}")


def board_names(spread: Spread, board: int) -> list[Text]:
    """Its run and its number in that run, each only where there are several."""
    run, number = divmod(board, spread.boards_per_run)
    names: list[Text] = []
    if len(spread.boards) > spread.boards_per_run:
        names.append(say("board.run", number=run + 1))
    if spread.boards_per_run > 1:
        names.append(say("board.number", number=number + 1))
    return names


def pot_name(number: int, count: int) -> Message:
    if number == 0:
        return say("pot.only") if count == 1 else say("pot.main")
    return say("pot.side") if count == 2 else say("pot.side_number", number=number)


def in_a_row(first: Message, *others: Text) -> Message:
    return say("list.items", items=[first, *others]) if others else first


def share_name(spread: Spread, win: Win, wins: Sequence[Win]) -> Message:
    """As in "Main pot, board 2, low". `wins` are all of the hand's."""
    pot = pot_name(win.pot, max(each.pot for each in wins) + 1)
    if win.half == "all":
        return pot
    parts = board_names(spread, win.board)
    if spread.game.low:
        halves = {each.half for each in wins if (each.pot, each.board) == (win.pot, win.board)}
        parts.append(say(f"half.{win.half}" if len(halves) > 1 else f"half.only_{win.half}"))
    return in_a_row(pot, *parts)


@lru_cache(maxsize=8192)
def holding(variant: Variant, hole: Cards, board: Cards) -> Text:
    """What these cards make now; empty while the board is too short to make a hand."""
    if len(hole) < variant.hole_cards or UNSEEN in hole or UNSEEN in board:
        return ""
    high, low = strengths(variant, {0: hole}, board)[0]
    if not high:
        return ""
    name = high_name(high)
    if high < least_high(variant):
        name = say("hand.unqualified", high=name)
    return say("hand.high_and_low", high=name, low=low_name(low)) if low else name


def holdings(game: Variant, hole: Cards, boards: Sequence[Cards]) -> list[Text]:
    """One for each board, or none at all before the flop."""
    if not any(boards):
        return []
    names = [holding(game, hole, board) for board in boards]
    return names if any(names) else []


def on_every_board(spread: Spread, place: int) -> Text:
    names = holdings(spread.game, spread.holes[place], spread.boards)
    return say("hand.on_boards", hands=names) if names else ""


def winning_hand(spread: Spread, win: Win) -> Text:
    """Empty where it was not shown."""
    if not win.cards:
        return ""
    if win.half == "all":
        # The others mucked to it, so it won every board and half.
        return on_every_board(spread, win.place)
    high, low = strengths(spread.game, {0: spread.holes[win.place]}, spread.boards[win.board])[0]
    return low_name(low) if win.half == "low" else high_name(high)
