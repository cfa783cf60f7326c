"""The part of a view that only a ledger has."""

from msgspec.structs import replace

from omahakit.table.core.scene import Handlers, Scene
from omahakit.table.core.seats import blinds_owed
from omahakit.table.core.spread import spread_of
from omahakit.table.core.terms import Question
from omahakit.table.ledger import undone
from omahakit.table.ledger.banker import unclaimed
from omahakit.table.model import commands as c
from omahakit.table.model.corrections import Preview
from omahakit.table.model.state import Player, State
from omahakit.table.view.felt import win_views
from omahakit.table.view.instructions import instruction
from omahakit.table.view.prompts import prompt, winners_prompt
from omahakit.table.view.shapes import AmendmentView, LedgerView, ManagedSeat, NetChange, View
from omahakit.text import Language


class LedgerPart:
    def __init__(self, handlers: Handlers) -> None:
        self._for_a_seat = [
            (str(kind.__struct_config__.tag), handler.why_not)
            for kind, handler in handlers.items()
            if issubclass(kind, c.SeatCommand) and handler.why_not
        ]

    def for_all(self, view: View, scene: Scene, asked: Question | None, words: Language) -> None:
        game, trail = scene.game, scene.state.trail
        view.ledger = LedgerView(
            instruction=words(instruction(scene, asked)),
            asking=prompt(scene, asked, words) if asked else None,
            undo=words(trail.undo.what) if trail.undo else "",
            redo=words(trail.redo[-1].what) if trail.redo else "",
            unclaimed=unclaimed(scene),
            managed=[],
            buy_in=None,
            loses=[*map(words, undone.loses(scene))],
            keeps=[*map(words, undone.keeps(scene))],
            last_paid=game.hands - game.in_hand,
        )

    def for_host(self, view: View, scene: Scene) -> None:
        assert view.ledger is not None
        view.ledger = replace(view.ledger)
        view.ledger.managed = [self._managed(scene, each) for each in scene.game.seated.values()]
        view.ledger.buy_in = scene.format.buy_in_range(scene.game, None)

    def _managed(self, scene: Scene, player: Player) -> ManagedSeat:
        proxy = scene.on_behalf_of(player.id)
        return ManagedSeat(
            player.id,
            [name for name, why_not in self._for_a_seat if not why_not(scene, proxy)],
            scene.format.buy_in_range(scene.game, player),
            player.chips_coming,
            blinds_owed(scene.game, player),
        )


def amendment_view(state: State, preview: Preview, words: Language) -> AmendmentView:
    play, hand = preview.play, preview.play.replay()
    spread, seats, names = spread_of(hand), play.deal.seats, state.names_in(play.deal)
    return AmendmentView(
        win_views(spread, play.wins or (), seats, names, words),
        winners_prompt(play, hand, words),
        win_views(spread, preview.wins, seats, names, words),
        [NetChange(player, state.name(player), change) for player, change in preview.changes],
        words(preview.obstacle or ""),
        [*map(words, preview.lost)],
    )
