"""The lobby's log, told from the state just before each event."""

from omahakit.director.live.deeds import told
from omahakit.director.model import events as e
from omahakit.director.model.state import Move, State
from omahakit.table.model.lines import Told
from omahakit.table.view.narration.tournament import level_line
from omahakit.text import Message, Text, say


def narrate(state: State, event: e.Event) -> list[Told]:
    if isinstance(event, e.Said):
        return [Told("chat", event.text, state.name(event.player))]
    if isinstance(event, e.Seated):
        moves = [move for move in event.moves if move.origin and move.to]
        return [Told("table", _moved(state, move), concerns=move.player) for move in moves]
    if isinstance(event, e.TakenBack):
        return [Told("correction", say("lobby.undone", deed=told(state, event.deed)))]
    line = _players(state, event) or _play(state, event)
    concerns = event.player if isinstance(event, e.KnockedOut | e.Removed | e.HostChanged) else 0
    return [Told("table", line, concerns=concerns)] if line else []


def _moved(state: State, move: Move) -> Message:
    assert move.to is not None
    return say(
        "lobby.moves", name=state.name(move.player), table=move.to.table, seat=move.to.seat + 1
    )


def _players(state: State, event: e.Event) -> Message | None:
    name = state.name
    match event:
        case e.Bought(player, "entry") if state.people[player].bot:
            return None
        case e.Bought(player, purchase):
            return say(f"deed.{purchase}", name=name(player))
        case e.Unregistered(player):
            return say("lobby.unregisters", name=name(player))
        case e.KnockedOut(player, _, _, ()):
            return say("deed.knockout", name=name(player))
        case e.KnockedOut(player, _, _, rewards):
            by: list[Text] = [name(reward.player) for reward in rewards]
            line = say("deed.knockout_by", name=name(player), by=by)
            cash = sum(reward.cash for reward in rewards)
            bounty = state.settings.pay_unit.money(cash)
            return say("lobby.for_bounty", line=line, bounty=bounty) if cash else line
        case e.Removed(player):
            return say("log.removed", host=name(state.host), name=name(player))
        case e.HostChanged(player) if state.host:
            return say("log.new_host", name=name(player))
        case e.Joined(player, _, key, _, True) if key:
            return say("log.moved_by_host", name=name(player))
        case e.Announced(text) if text:
            return say("lobby.announces", host=name(state.host), text=text)
        case e.ChopProposed(player, offer):
            return say(f"log.chop_by.{offer.method}", name=name(player))
        case e.ChopAgreed(player):
            return say("log.chop_agreed", name=name(player))
        case e.ChopRefused(int(player)):
            return say("log.chop_refused", name=name(player))
        case e.ChopRefused():
            return say("log.no_chop")
    return None


def _play(state: State, event: e.Event) -> Message | None:
    match event:
        case e.Started():
            return say("log.tournament_begins")
        case e.LevelBegan(clock):
            return level_line(state.plan, clock.row)
        case e.Paused(paused):
            return say("log.pauses" if paused else "log.resumes", host=state.name(state.host))
        case e.SettingsChanged():
            return say("lobby.new_settings", host=state.name(state.host))
        case e.TableBroken(table) if len(state.tables) == 2:
            return say("lobby.final_table", table=table)
        case e.TableBroken(table):
            return say("lobby.table_breaks", table=table)
        case e.RoundBegan() if not state.hand_for_hand:
            return say("lobby.hand_for_hand")
        case e.HandForHandEnded():
            return say("lobby.hand_for_hand_ends")
        case e.Ending(True):
            return say("lobby.abandoned")
        case e.Ending():
            return say("log.ending", host=state.name(state.host))
        case e.Finished(result):
            first: list[Text] = [state.name(each.player) for each in result[:10] if each.place == 1]
            return say("lobby.first_place", names=first) if first else say("status.over")
    return None
