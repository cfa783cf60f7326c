"""A hand as the felt draws it, for a table and for the replayer alike."""

from collections.abc import Sequence
from functools import cache

from omahakit.cards.card import Cards, spell_cards
from omahakit.table.core.spread import Spread
from omahakit.table.model.deal import Win
from omahakit.table.model.lines import Line
from omahakit.table.model.play import Doing
from omahakit.table.view.holdings import holdings_in_words, share_name, street_name, winning_hand
from omahakit.table.view.shapes import HandView, LogLine, SeatStatus, SeatView, WinView
from omahakit.text import Language, say


def hand_view(
    spread: Spread, number: int, bomb_pot: bool, wins: list[WinView] | None, words: Language
) -> HandView:
    """`wins` is None until the hand is over."""
    turned = len(spread.boards[0])
    cards = turned if turned > spread.game.streets[0] else 0
    return HandView(
        number=number,
        hole_cards=spread.game.hole_cards,
        street=_street(None if spread.at_showdown else cards, words),
        boards=[spell_cards(board) for board in spread.boards],
        pots=spread.pots,
        pot=spread.pot,
        bomb_pot=bomb_pot,
        over=wins is not None,
        wins=wins or [],
    )


@cache
def _street(board_cards: int | None, words: Language) -> str:
    return words(say("street.showdown") if board_cards is None else street_name(board_cards))


def win_views(
    spread: Spread, wins: Sequence[Win], seats: Sequence[int], names: Sequence[str], words: Language
) -> list[WinView]:
    """`seats` and `names` go by place."""
    return [
        WinView(
            pot=win.pot,
            board=win.board,
            half=win.half,
            seat=seats[win.place],
            name=names[win.place],
            amount=win.amount,
            cards=[*win.cards],
            label=words(share_name(spread, win, wins)),
            holding=words(winning_hand(spread, win)),
        )
        for win in wins
    ]


def status_in_hand(spread: Spread, place: int, stack: int) -> SeatStatus:
    if place in spread.mucked:
        return "mucked"
    if place in spread.folded:
        return "folded"
    return "playing" if stack else "all_in"


@cache
def doing_name(doing: Doing | None, words: Language) -> str:
    return words(say(f"doing.{doing}")) if doing else ""


def turn_up(seat: SeatView, hole: Cards, spread: Spread, words: Language) -> None:
    seat.cards = spell_cards(hole)
    seat.holding = holdings_in_words(spread.game, hole, spread.boards, words)


def log_line(line: Line, words: Language) -> LogLine:
    text = words(line.text)
    return LogLine(line.id, line.at, line.kind, text, line.name, line.cards, line.concerns)
