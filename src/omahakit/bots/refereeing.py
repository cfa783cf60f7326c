"""Making a bot's move, and naming the bot when it goes wrong."""

from collections.abc import Iterator
from contextlib import contextmanager

from omahakit.bots.bot import Move
from omahakit.bots.registry import describe_crash
from omahakit.engine.open_hand import OpenHand
from omahakit.errors import IllegalAction, OmahaError


@contextmanager
def blaming(name: str) -> Iterator[None]:
    try:
        yield
    except (Exception, SystemExit) as error:
        raise OmahaError(f"bot {name!r} crashed: {describe_crash(error)}") from error


def make_move(hand: OpenHand, move: Move) -> None:
    if isinstance(move, str) and move in ("fold", "check", "call"):
        getattr(hand, move)()
    elif isinstance(move, str) or move is None:
        raise IllegalAction('a move is "fold", "check", "call" or a total to raise to')
    else:
        hand.raise_to(move)


def make_move_of(name: str, hand: OpenHand, move: Move) -> None:
    try:
        make_move(hand, move)
    except IllegalAction as error:
        raise IllegalAction(f"bot {name!r} made the illegal move {move!r}: {error}") from None
