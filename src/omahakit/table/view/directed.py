"""How the view and the log of one of a tournament's many tables differ from any other's."""

from omahakit.table.core.scene import Scene
from omahakit.table.core.terms import Question
from omahakit.table.formats.tournament.entrants import plan_of
from omahakit.table.model import events as e
from omahakit.table.model.lines import Told
from omahakit.table.model.state import State
from omahakit.table.view.narration import table
from omahakit.table.view.narration.tournament import level_line
from omahakit.table.view.shapes import View
from omahakit.text import Language, say


class DirectedPart:
    def for_all(self, view: View, scene: Scene, asked: Question | None, words: Language) -> None:
        # It would list everyone who has passed through, and chips here are nobody's result.
        view.sheet = []
        if scene.game.ended:
            view.status = words(say("log.table_closed"))

    def for_host(self, view: View, scene: Scene) -> None:
        """Such a table has no host."""


def narrate(state: State, event: e.Event) -> list[Told]:
    game = state.game
    match event:
        case e.Ordered(orders) if orders.row != game.orders.row:
            line = level_line(plan_of(game), orders.row)
        case e.Arrived(player, _, stack):
            line = say("log.sits_down", name=state.name(player), chips=game.settings.money(stack))
        case e.Left(player):
            line = say("log.leaves", name=state.name(player))
        case e.Barred(player) if game.players[player].stack:
            line = say("log.barred", name=state.name(player))
        case e.Ended():
            line = say("log.table_closed")
        case _:
            return table.narrate(state, event)
    return [Told("table", line)]
