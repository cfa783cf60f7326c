"""The names of streets, pots, shares and hands."""

from collections.abc import Sequence
from functools import lru_cache

from omahakit.cards.card import UNSEEN, Cards
from omahakit.cards.naming import high_name, low_name
from omahakit.cards.variants import Variant
from omahakit.cards.winners import least_high, strengths
from omahakit.table.core.spread import Spread
from omahakit.table.model.deal import Win
from omahakit.text import Language, Message, Text, say

# A high, a low, and whether the high qualifies.
_Made = tuple[int, int, bool]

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


def holding(game: Variant, hole: Cards, board: Cards) -> Text:
    """What these cards make now; empty while the board is too short to make a hand."""
    return next(iter(holdings(game, hole, [board])), "")


def holdings(game: Variant, hole: Cards, boards: Sequence[Cards]) -> list[Text]:
    """One for each board, or none at all before the flop."""
    return [_name(made) for made in _made(game, hole, boards)]


def holdings_in_words(
    game: Variant, hole: Cards, boards: Sequence[Cards], words: Language
) -> list[str]:
    return [_name_in_words(made, words) for made in _made(game, hole, boards)]


def _made(game: Variant, hole: Cards, boards: Sequence[Cards]) -> list[_Made | None]:
    if not any(boards) or len(hole) < game.hole_cards or UNSEEN in hole:
        return []
    made = [_on_board(game, hole, board) for board in boards]
    return made if any(made) else []


@lru_cache(maxsize=16384)
def _on_board(game: Variant, hole: Cards, board: Cards) -> _Made | None:
    """None while the board is too short to make a hand."""
    high, low = (0, 0) if UNSEEN in board else strengths(game, {0: hole}, board)[0]
    return (high, low, high >= least_high(game)) if high else None


def _name(made: _Made | None) -> Text:
    if made is None:
        return ""
    high, low, qualifies = made
    name = high_name(high) if qualifies else say("hand.unqualified", high=high_name(high))
    return say("hand.high_and_low", high=name, low=low_name(low)) if low else name


@lru_cache(maxsize=8192)
def _name_in_words(made: _Made | None, words: Language) -> str:
    return words(_name(made))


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
