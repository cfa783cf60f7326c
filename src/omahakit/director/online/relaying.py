"""Carrying the director's decisions to its tables, in the same write."""

from msgspec.structs import replace

from omahakit.director.core.scene import Draft
from omahakit.director.model import events as e
from omahakit.director.model.state import Move, State
from omahakit.table import Table
from omahakit.table import events as t
from omahakit.table.model.settings import Settings
from omahakit.table.model.state import Game
from omahakit.table.model.state import State as TableState


def follow(draft: Draft, event: e.Event) -> None:
    state = draft.state
    match event:
        case e.TableOpened(number):
            settings = _settings_of(state, number)
            button = t.ButtonDrawn(draft.context.rng.randrange(settings.seats))
            paused = [t.Paused(True)] if state.paused else []
            table = Table(TableState(Game(settings)))
            draft.tell(number, t.Opened(settings), button, *paused, new=table)
        case e.Seated(moves):
            _carry(draft, moves)
        case e.TableBroken(number):
            draft.tell(number, t.Ended())
        case e.Bought(player, "add_on") if seat := state.entrants[player].seat:
            playing = draft.tables[seat.table].state.game.is_playing(player)
            chips = t.ChipsOrdered if playing else t.ChipsAdded
            draft.tell(seat.table, chips(player, state.plan.add_on))
        case e.Removed(player):
            # Also where they sat before, since they could still chat there.
            for number in state.tables:
                if player in draft.tables[number].state.game.players:
                    draft.tell(number, t.Barred(player))
        case e.Joined(player, _, str(key), _, by_host):
            for number in state.tables:
                if player in draft.tables[number].state.members:
                    draft.tell(number, t.SeatMoved(player, key, by_host))
        case e.SettingsChanged():
            for number in state.tables:
                draft.tell(number, t.SettingsChanged(_settings_of(state, number)))
        case e.Paused(paused):
            for number in state.tables:
                draft.tell(number, t.Paused(paused))
        case e.Finished():
            for number in state.tables:
                draft.tell(number, t.Ended())


def _settings_of(state: State, number: int) -> Settings:
    return replace(state.settings, directed=number)


def _carry(draft: Draft, moves: tuple[Move, ...]) -> None:
    """One who is out keeps their seat until the next deal, or until it is needed."""
    for move in moves:
        if move.to is None:
            continue
        person, game = draft.state.people[move.player], draft.tables[move.to.table].state.game
        bank = draft.state.settings.form.time_bank * 1000
        arrival = t.Arrived(person.id, move.to.seat, draft.state.plan.stack, bank)
        events: list[t.Event] = [t.Joined(person.id, person.name, person.key, person.bot)]
        if move.origin:
            left = draft.tables[move.origin.table].state
            was, member = left.game.players[person.id], left.members[person.id]
            assert not left.game.is_playing(person.id)
            arrival.stack, arrival.time_bank = was.stack, was.time_bank
            arrival.sitting_out, arrival.barred = was.sitting_out, was.barred
            events.append(t.Preferred(person.id, False, member.ask_to_show))
            draft.tell(move.origin.table, t.Left(person.id, was.stack))
        for seat, out in game.seated.items():
            if seat == move.to.seat or out.id == person.id:
                assert not out.stack
                events.append(t.Left(out.id, 0))
        draft.tell(move.to.table, *events, arrival)
