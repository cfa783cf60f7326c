"""The part of a view that only a ledger has."""

from omahakit.table.core import seats
from omahakit.table.core.draft import Handlers, Scene, Who
from omahakit.table.core.prompts import Question
from omahakit.table.ledger import undone
from omahakit.table.ledger.asking import prompt
from omahakit.table.ledger.banker import unclaimed
from omahakit.table.model import commands as c
from omahakit.table.model.state import Player
from omahakit.table.view.instructions import instruction
from omahakit.table.view.shapes import LedgerView, ManagedSeat


def ledger_view(scene: Scene, handlers: Handlers, asked: Question | None, who: Who) -> LedgerView:
    game, trail = scene.game, scene.state.trail
    return LedgerView(
        instruction=instruction(scene, asked),
        asking=asked and prompt(scene, asked),
        undo=trail.undo.what if trail.undo else "",
        redo=trail.redo[-1].what if trail.redo else "",
        unclaimed=unclaimed(scene),
        managed=[
            _managed(scene, handlers, player) for player in game.seated.values() if who.is_host
        ],
        buy_in=seats.buy_in_range(game, None) if who.is_host else None,
        loses=undone.loses(scene),
        keeps=undone.keeps(scene),
        last_paid=game.hands - game.in_hand,
    )


def _managed(scene: Scene, handlers: Handlers, player: Player) -> ManagedSeat:
    proxy = scene.on_behalf_of(player.id)
    can = [
        str(kind.__struct_config__.tag)
        for kind, (_, why_not) in handlers.items()
        if issubclass(kind, c.SeatCommand) and why_not and not why_not(scene, proxy)
    ]
    return ManagedSeat(
        player.id,
        can,
        seats.buy_in_range(scene.game, player),
        player.chips_coming,
        seats.blinds_owed(scene.game, player),
    )
