"""A table's game as a tournament's field, and who may still buy into it."""

from omahakit.table.model.state import Game, Player
from omahakit.tournament.schedule import Plan
from omahakit.tournament.standings import Field


def plan_of(game: Game) -> Plan:
    assert game.settings.plan is not None
    return game.settings.plan


def field_of(game: Game) -> Field:
    stacks = {number: player.stack for number, player in game.players.items()}
    return Field(plan_of(game), game.tournament.entries, stacks)


def is_open(game: Game) -> bool:
    """Whether late entry, rebuys and the add-on still run."""
    if game.ended or game.ending:
        return False
    return not game.tournament.started or game.tournament.clock.is_open(plan_of(game))


def may_rebuy(game: Game, player: Player) -> bool:
    return plan_of(game).rebuys and is_open(game) and not (player.stack or player.barred)


def _one_has_every_chip(game: Game) -> bool:
    return sum(player.stack > 0 for player in game.players.values()) < 2


def awaits_rebuy(game: Game) -> bool:
    """One player has every chip, but another may still come back."""
    return _one_has_every_chip(game) and any(may_rebuy(game, p) for p in game.seated.values())


def is_won(game: Game) -> bool:
    return game.tournament.started and _one_has_every_chip(game) and not awaits_rebuy(game)
