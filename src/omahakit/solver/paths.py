"""Following moves and cards through the tree."""

from collections.abc import Iterable
from numbers import Integral
from typing import NamedTuple

from omahakit.cards.card import Cards, card_text, parse_cards
from omahakit.errors import OmahaError
from omahakit.solver.tree import Move, Point, Street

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
        where = f"after {', '.join(map(str, taken))}" if taken else "at the start"
        if point.player is not None:
            move = _move(step, point.actions, where)
            places.append(Place(point.children[point.actions.index(move)], cards, (*taken, move)))
        elif point.exit is not None:
            card = _card(step, cards, where)
            start = streets[len(cards) + 1 - len(board)].lines[point.exit][0]
            places.append(Place(start, (*cards, card), (*taken, card_text(card))))
        else:
            raise OmahaError(f"the hand is over {where}, so {step!r} cannot follow")
    return places


def actor_at(place: Place) -> int:
    if place.point.player is None:
        why = "the hand is over" if place.point.exit is None else "a card is dealt"
        raise OmahaError(f"nobody acts after {', '.join(map(str, place.steps))}: {why}")
    return place.point.player


def _move(step: object, actions: list[Move], where: str) -> Move:
    wanted = step.strip().lower() if isinstance(step, str) else step
    # As for a bot, a call is a check where that is free.
    if wanted == "call" and "check" in actions:
        return "check"
    if isinstance(wanted, str | Integral) and not isinstance(wanted, bool):
        for action in actions:
            if wanted in (action, str(action)):
                return action
    raise OmahaError(f"the moves {where} are {', '.join(map(str, actions))}, not {step!r}")


def _card(step: object, board: Cards, where: str) -> int:
    try:
        (card,) = parse_cards(step) if isinstance(step, str) else ()
    except ValueError:
        raise OmahaError(f"one card, such as Qd, is dealt {where}, not {step!r}") from None
    if card in board:
        raise OmahaError(f"{card_text(card)} is on the board already")
    return card
