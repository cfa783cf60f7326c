"""A hand's decisions, as the engine put them to the players."""

from typing import NamedTuple

from omahakit.engine.actions import BETTING_VERBS, Action
from omahakit.engine.betting import Betting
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
    could_raise = kind == "raise" or (options.max_raise_to is not None and _is_contested(betting))
    return Turn(hand.dealing.street, action.player, kind, all_in, could_raise)


def _is_contested(betting: Betting) -> bool:
    """Some sites let a player raise whom nobody can call. That is no chance to raise."""
    if betting.setup.rules.lone_raise == "refused":
        return True
    stacks, bets, price = betting.stacks, betting.bets, betting.price
    deep = 0
    for player in betting.live:
        if (deep := deep + (stacks[player] + bets[player] > price)) > 1:
            return True
    return False
