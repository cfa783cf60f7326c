"""A hand's decisions, as the engine put them to the players."""

from typing import NamedTuple

from omahakit.engine.actions import BETTING_VERBS, Action
from omahakit.engine.open_hand import OpenHand


class Turn(NamedTuple):
    # The betting round, from 0.
    street: int
    player: int
    # "fold", "check", "call", "bet" or "raise".
    kind: str
    all_in: bool
    could_raise: bool


def turn_at(hand: OpenHand, action: Action) -> Turn | None:
    """Before the action is taken. A check with nobody left to bet against is no decision."""
    if action.verb not in BETTING_VERBS:
        return None
    betting = hand.betting
    options = betting.options
    if options is None or (not options.call and betting.is_idle):
        return None
    kind, _, _, all_in = hand.resolve(action)
    return Turn(hand.dealing.street, action.player, kind, all_in, options.max_raise_to is not None)
