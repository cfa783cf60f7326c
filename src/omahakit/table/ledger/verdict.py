"""Finding the winners of each pot by asking people, with as few questions as will do."""

from collections.abc import Sequence
from typing import NamedTuple

from omahakit.cards.winners import Winners, least_high, winners
from omahakit.engine.open_hand import OpenHand
from omahakit.table.model.play import Half, Named


class Unsettled(Exception):
    """The next thing to ask."""

    def __init__(self, pot: int, board: int, half: Half) -> None:
        self.pot, self.board, self.half = pot, board, half


class _Contest(NamedTuple):
    pot: int
    board: int
    places: tuple[int, ...]
    named: Sequence[Named]

    def best(self, half: Half) -> tuple[int, ...]:
        """Each pot's players are among those of the pots before it, so an earlier answer holds
        here if it was nobody, or if it names someone who is in this pot."""
        for answer in self.named:
            if (answer.board, answer.half) == (self.board, half) and answer.pot <= self.pot:
                here = tuple(place for place in answer.places if place in self.places)
                if here or not answer.places:
                    return here
        raise Unsettled(self.pot, self.board, half)


def verdict(hand: OpenHand, named: Sequence[Named]) -> dict[int, list[Winners]]:
    """The winners of every contested pot, or `Unsettled`. The main pot is asked about first."""
    game = hand.game
    contested = {n: pot.players for n, pot in enumerate(hand.pots) if len(pot.players) > 1}
    found: dict[int, list[Winners]] = {number: [] for number in contested}
    for board in range(len(hand.dealing.boards)):
        for number, places in contested.items():
            contest = _Contest(number, board, places, named)
            high = contest.best("high")
            low = contest.best("low") if game.low else ()
            by_default = not high and not low and game.unqualified == "high"
            best = contest.best("unqualified_high") if by_default else ()
            # Stand-in strengths, so that the engine's own rule decides who takes what.
            strengths = {
                place: (least_high(game) + 1 if place in high else int(place in best), place in low)
                for place in places
            }
            found[number].append(winners(game, strengths, places))
    return found


def next_unsettled(hand: OpenHand, named: Sequence[Named]) -> Unsettled | None:
    try:
        verdict(hand, named)
    except Unsettled as unsettled:
        return unsettled
    return None
