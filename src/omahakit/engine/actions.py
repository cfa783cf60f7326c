"""Actions, and their text in the PHH notation."""

import re
from functools import lru_cache
from typing import Literal, NamedTuple

from omahakit.cards.card import Cards, join_cards, parse_cards
from omahakit.cards.variants import MOST_SEATS
from omahakit.errors import IllegalAction, OmahaError

# Hole cards, board cards, fold, check or call, bet or raise, show, muck, and running the board.
Verb = Literal["dh", "db", "f", "cc", "cbr", "show", "muck", "run"]

_PLAYER = re.compile(r"p([1-9][0-9]?)")
_WHOLE = re.compile(r"([0-9]{1,18})(\.0*)?")


class Action(NamedTuple):
    verb: Verb
    player: int = -1
    # The total raised to, or the number of runs.
    amount: int = 0
    # A show with no cards shows those that were dealt.
    cards: Cards = ()

    def __str__(self) -> str:
        player, cards = f"p{self.player + 1}", join_cards(self.cards)
        match self.verb:
            case "dh":
                return f"d dh {player} {cards}"
            case "db":
                return f"d db {cards}"
            case "run":
                return f"d run {self.amount}"
            case "cbr":
                return f"{player} cbr {self.amount}"
            case "show":
                return f"{player} sm {cards or '-'}"
            case "muck":
                return f"{player} sm"
            case verb:
                return f"{player} {verb}"


class Resolved(NamedTuple):
    """What a betting action comes to at the moment that it is made."""

    kind: Literal["fold", "check", "call", "bet", "raise"]
    # The chips that it puts in, and the player's total for the round after it.
    added: int
    total: int
    all_in: bool


# `make(Action, fields)` is three times as quick as calling a named tuple's class.
make = tuple.__new__

BETTING_VERBS = ("f", "cc", "cbr")
# Made once, as they are most of every hand.
FOLDS = tuple(Action("f", player) for player in range(MOST_SEATS))
CALLS = tuple(Action("cc", player) for player in range(MOST_SEATS))


def parse_action(text: str) -> Action | None:
    """Read a PHH action; None for a blank or a comment. `d run N` is our own addition."""
    if not isinstance(text, str):
        raise IllegalAction(f"an action is text such as 'p1 cc', not {text!r}")
    return _parse(text)


# The same few folds, calls and unseen hands make up most of any history.
@lru_cache(maxsize=1024)
def _parse(text: str) -> Action | None:
    match text.partition("#")[0].split():
        case []:
            return None
        case ["d", "dh", player, *cards] if cards:
            return Action("dh", _player(player), cards=_cards(cards))
        case ["d", "db", *cards] if cards:
            return Action("db", cards=_cards(cards))
        case ["d", "run", times]:
            return Action("run", amount=_whole(times))
        case [player, "f"]:
            return Action("f", _player(player))
        case [player, "cc"]:
            return Action("cc", _player(player))
        case [player, "cbr", amount]:
            return Action("cbr", _player(player), _whole(amount))
        case [player, "sm"]:
            return Action("muck", _player(player))
        case [player, "sm", *cards]:
            return Action("show", _player(player), cards=_cards(cards))
    raise IllegalAction(
        f"{text!r} is not an action: the forms are 'd dh p1 CARDS', 'd db CARDS', "
        "'p1 f', 'p1 cc', 'p1 cbr AMOUNT', 'p1 sm CARDS' and 'p1 sm'"
    )


def _player(text: str) -> int:
    if not (found := _PLAYER.fullmatch(text)):
        raise IllegalAction(f"{text!r} is not a player: they are p1, p2 and so on")
    return int(found[1]) - 1


def _whole(text: str) -> int:
    if not (found := _WHOLE.fullmatch(text)):
        raise IllegalAction(f"{text!r} is not a whole number")
    return int(found[1])


def _cards(words: list[str]) -> Cards:
    try:
        return parse_cards(" ".join(words), unseen=True)
    except OmahaError as error:
        raise IllegalAction(str(error)) from None
