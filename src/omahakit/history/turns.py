"""A hand's decisions, as the engine put them to the players."""

from msgspec import Struct

from omahakit.engine.actions import Action
from omahakit.engine.betting import Betting
from omahakit.engine.open_hand import OpenHand


class Turn(Struct, frozen=True, gc=False):
    # The betting round, from 0.
    street: int
    player: int
    # "fold", "check", "call", "bet" or "raise".
    kind: str
    all_in: bool
    could_raise: bool


def turn_at(hand: OpenHand, action: Action) -> Turn | None:
    """Before a fold, call or raise. A check with nobody left to bet against is no decision."""
    betting = hand.betting
    options = betting.options
    if options is None or (not options.call and betting.is_idle):
        return None
    resolved = hand.resolve(action)
    could_raise = resolved.kind == "raise" or (
        options.max_raise_to is not None and _is_contested(betting, options.player)
    )
    return Turn(hand.dealing.street, action.player, resolved.kind, resolved.all_in, could_raise)


def _is_contested(betting: Betting, player: int) -> bool:
    """Some sites let a player raise whom nobody can call. That is no chance to raise."""
    for other in betting.live:
        if other != player and betting.stacks[other] + betting.bets[other] > betting.price:
            return True
    return betting.setup.rules.lone_raise == "refused"
