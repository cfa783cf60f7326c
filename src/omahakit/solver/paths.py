"""Following moves and cards through the tree."""

from collections.abc import Iterable
from numbers import Integral
from typing import NamedTuple

from omahakit.cards.card import Cards, card_text, parse_cards
from omahakit.errors import OmahaError
from omahakit.solver.tree import Move, Point, Street
from omahakit.text import Message, say

# A move, or a card such as "Qd".
Step = str | int


class Place(NamedTuple):
    """A point of the tree, on a real board."""

    point: Point
    cards: Cards
    steps: tuple[Step, ...]


def follow(streets: list[Street], board: Cards, steps: Iterable[object]) -> list[Place]:
    """The first place, and the one after each step."""
    places = [Place(streets[0].lines[0][0], board, ())]
    for step in steps:
        point, cards, taken = places[-1]
        where = (
            say("solver.after", moves=", ".join(map(str, taken)))
            if taken
            else say("solver.at_the_start")
        )
        if point.player is not None:
            move = _move(step, point.actions, where)
            places.append(Place(point.children[point.actions.index(move)], cards, (*taken, move)))
        elif point.exit is not None:
            card = _card(step, cards, where)
            start = streets[len(cards) + 1 - len(board)].lines[point.exit][0]
            places.append(Place(start, (*cards, card), (*taken, card_text(card))))
        else:
            raise OmahaError(say("solver.over_where", where=where, step=repr(step)))
    return places


def actor_at(place: Place) -> int:
    if place.point.player is None:
        why = say("solver.over") if place.point.exit is None else say("solver.card_comes")
        raise OmahaError(say("solver.nobody_acts", moves=", ".join(map(str, place.steps)), why=why))
    return place.point.player


def _move(step: object, actions: list[Move], where: Message) -> Move:
    wanted = step.strip().lower() if isinstance(step, str) else step
    # As for a bot, a call is a check where that is free.
    if wanted == "call" and "check" in actions:
        return "check"
    if isinstance(wanted, str | Integral) and not isinstance(wanted, bool):
        for action in actions:
            if wanted in (action, str(action)):
                return action
    raise OmahaError(
        say("solver.no_such_move", where=where, moves=", ".join(map(str, actions)), step=repr(step))
    )


def _card(step: object, board: Cards, where: Message) -> int:
    try:
        (card,) = parse_cards(step) if isinstance(step, str) else ()
    except ValueError:
        raise OmahaError(say("solver.not_a_card", where=where, step=repr(step))) from None
    if card in board:
        raise OmahaError(say("solver.dealt_already", card=card_text(card)))
    return card
