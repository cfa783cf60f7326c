"""The Floor of a tournament whose tables the server deals."""

from collections.abc import Collection
from itertools import count as counting
from itertools import islice

from omahakit.director import commands as d
from omahakit.director.core import entries
from omahakit.director.core.people import add_person, host_is_here, names_taken, take_host
from omahakit.director.core.scene import Draft, Handler, Handlers, Scene, Who
from omahakit.director.core.terms import is_over
from omahakit.director.model import events as e
from omahakit.director.model.state import Purchase, State
from omahakit.director.online import relaying, running
from omahakit.refusal import Refusal
from omahakit.table import commands as c
from omahakit.table.model.positions import clockwise
from omahakit.table.model.typed_text import fold
from omahakit.text import Message, say


class OnlineFloor:
    host_acts_for_anyone = False
    stops_with_server = True

    follow = staticmethod(relaying.follow)
    is_between_hands = staticmethod(running.is_between_hands)
    catch_up = staticmethod(running.record_knockouts)
    run = staticmethod(running.run)
    due = staticmethod(running.due)
    rebuy_until = staticmethod(running.rebuy_until)

    def handlers(self, shared: Handlers) -> Handlers:
        return shared | {
            d.AddBots: Handler(_add_bots, entries.why_closed),
            c.RemovePlayer: Handler(_remove, is_over),
            c.TakeHost: Handler(take_host, _cannot_take_host),
        }

    def stacks(self, scene: Scene) -> dict[int, int]:
        if not scene.state.started:
            return dict.fromkeys(scene.state.entrants, scene.state.plan.stack)
        return {
            player: game.players[player].stack + game.players[player].chips_coming
            for number, game in running.games(scene).items()
            for player in scene.state.tables[number].values()
        }

    def hands_left(self, scene: Scene) -> int | None:
        games = [game for game in running.games(scene).values() if game.orders.level_through]
        return min(((game.orders.level_through or 0) - game.hands for game in games), default=None)

    def is_free(self, scene: Scene, table: int) -> bool:
        """Once its players have seen how their last hand ended."""
        at, context = scene.tables[table], scene.context
        return not at.state.game.in_hand and at.rests_until(context) <= context.now

    def due_big_blind(self, draft: Draft, table: int) -> int:
        seats, positions = draft.state.tables[table], draft.tables[table].state.game.positions
        if positions is None:
            return draft.context.rng.choice(list(seats.values()))
        return seats[clockwise(seats, positions.big)[0]]

    def worst_seat(self, draft: Draft, table: int, free: Collection[int]) -> int:
        """The one that the big blind reaches first."""
        positions = draft.tables[table].state.game.positions
        return clockwise(free, positions.big)[0] if positions else draft.context.rng.choice([*free])

    def new_table_number(self, state: State) -> int:
        return state.tables_opened + 1

    final_table_number = new_table_number

    def may_buy(self, scene: Scene, player: int, purchase: Purchase) -> bool:
        return scene.state.is_in(player) == (purchase == "add_on")

    def old_seat_again(self, draft: Draft, player: int) -> None:
        """Players who have been moved may be in a hand by now."""


def add_bots(draft: Draft, count: int, level: c.BotLevel, field: str) -> None:
    if count < 0:
        raise Refusal(say("director.bot_count"), field=field)
    entries.require_places(draft.state, count, field)
    taken = names_taken(draft.state)
    names = (name for number in counting(1) if fold(name := f"Bot {number}") not in taken)
    for name in islice(names, count):
        # No hash of a secret looks like this key.
        key = f"bot {len(draft.state.people) + 1}"
        entries.buy(draft, add_person(draft, name, key, level), "entry")


def _add_bots(draft: Draft, who: Who, command: d.AddBots) -> None:
    draft.require_fresh(command, "bots")
    add_bots(draft, command.count, command.level, "count")


def _cannot_take_host(scene: Scene, who: Who) -> Message | None:
    """It runs without its host, unless they paused it and then went away."""
    state = scene.state
    if who.is_host or not state.is_in(who.id) or state.people[who.id].removed:
        return say("director.cannot_take_over")
    if not (state.is_running and state.paused):
        return say("director.runs_without_host")
    return host_is_here(scene)


def _remove(draft: Draft, who: Who, command: c.RemovePlayer) -> None:
    """Once it has begun their chips stay in play, and are blinded off."""
    person, state = draft.person(command.player), draft.state
    if not state.started and person.id in state.entrants:
        draft.emit(e.Unregistered(person.id))
    if not person.removed:
        draft.emit(e.Removed(person.id))
