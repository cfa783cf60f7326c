"""The lines that tell a hand, at a table and in the replayer alike."""

from collections.abc import Callable, Iterator, Sequence

from omahakit.table.core.spread import Spread
from omahakit.table.model.deal import Post, Win
from omahakit.table.model.lines import Told
from omahakit.table.view.holdings import (
    board_names,
    in_a_row,
    pot_name,
    share_name,
    street_name,
    winning_hand,
)
from omahakit.text import Message, Text, say


def posted(name: str, post: Post, chips: Text) -> Told:
    return Told("action", say(f"log.posts.{post}", name=name, chips=chips))


def acted(name: str, move: str, chips: Text, *, all_in: bool, timed_out: bool = False) -> Told:
    """`chips` are those added by a call, or the total of a bet or raise."""
    key = f"log.{'timed_out' if timed_out else 'all_in' if all_in else 'moves'}.{move}"
    return Told("action", say(key, name=name, chips=chips) if chips else say(key, name=name))


def returned(name: str, chips: Text) -> Told:
    return Told("action", say("log.uncalled", chips=chips, name=name))


def turned(before: Spread, count: int, cards: tuple[str, ...]) -> Told:
    board = before.next_board
    street = street_name(len(before.boards[board]) + count)
    return Told("deal", in_a_row(street, *board_names(before, board)), cards=cards)


def shown(name: str, cards: tuple[str, ...], holding: Text = "") -> Told:
    return Told("action", _with_hand(say("log.shows", name=name), holding), cards=cards)


def mucked(name: str) -> Told:
    return Told("action", say("log.mucks", name=name))


def won(
    spread: Spread, wins: Sequence[Win], names: Sequence[str], money: Callable[[int], Text]
) -> Iterator[Told]:
    for win in wins:
        name, chips, share = names[win.place], money(win.amount), share_name(spread, win, wins)
        if not win.amount and win.half == "all":
            line = say("log.wins_walk", name=name)
        elif share == pot_name(0, 1):
            line = say("log.wins", name=name, chips=chips)
        else:
            line = say("log.wins_share", name=name, chips=chips, share=share)
        yield Told("win", _with_hand(line, winning_hand(spread, win)), cards=win.cards)


def _with_hand(line: Message, holding: Text) -> Message:
    return say("log.with_hand", line=line, hand=holding) if holding else line
