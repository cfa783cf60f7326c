"""How a tournament's hands differ from a cash game's, at one table or at many."""

import dataclasses
from collections.abc import Collection
from functools import partial

from omahakit.engine.rules import HouseRules
from omahakit.table.core import moves
from omahakit.table.core.scene import Duty, Scene
from omahakit.table.model.settings import Settings, Stakes
from omahakit.table.model.state import Player
from omahakit.tournament.schedule import Plan


def stakes_at(plan: Plan, row: int) -> Stakes:
    """During a break, those of the level that follows it."""
    level = next(level for level in plan.levels[row:] if level.big)
    blinds, bets = (level.small, level.big), (level.big, 2 * level.big)
    return Stakes(blinds, bets, level.ante, "all" if plan.ante_from_all else "big_blind")


def rules_for(settings: Settings, players: Collection[Player], *, two_left: bool) -> HouseRules:
    rules = settings.rules
    # The cap is lifted when two are left in the whole tournament, and no sooner.
    if not two_left:
        rules = dataclasses.replace(rules, heads_up_cap="holds")
    elif settings.form.limit == "fixed":
        rules = dataclasses.replace(rules, heads_up_cap="lifted")
    # An absent player's hand is dead even where every live one must be shown.
    absent = any(player.sitting_out for player in players)
    return dataclasses.replace(rules, showdown="muck") if absent else rules


def dead_hand(scene: Scene) -> Duty | None:
    """A player who was absent at the deal, and still is, folds; all-in from a blind, they muck.

    One who is removed during the hand folds too, unless they are all-in already.
    """
    hand, deal, players = scene.hand, scene.play.deal, scene.game.players
    absent = [at for at in deal.absent if players[deal.players[at]].sitting_out]
    if hand.options:
        place = hand.options.player
        dead = (place in absent or players[deal.players[place]].barred) and not hand.betting.is_idle
        return Duty(0, partial(moves.fold, how="automatic")) if dead else None
    if absent and hand.setup.rules.showdown == "muck" and not set(hand.live) <= set(absent):
        for place in hand.showing_order:
            if place in absent:
                return Duty(0, partial(moves.muck, place=place))
    return None
