"""What any table's log says of an event."""

from omahakit.cards.variants import variant_title
from omahakit.table.model import events as e
from omahakit.table.model.lines import Told
from omahakit.table.model.state import ChipValue, Correction, State
from omahakit.table.view.describe import summary
from omahakit.table.view.narration.play import opening, playing, restoring
from omahakit.text import Message, amount_of, say


def narrate(state: State, event: e.Event) -> list[Told]:
    if isinstance(event, e.Said):
        return [Told("chat", event.text, state.members[event.player].name)]
    if isinstance(event, e.SpectatorSaid):
        return [Told("chat", say("talk.from_spectator", text=event.text), event.name)]
    if isinstance(event, e.HandStarted):
        return [*opening(state, event.deal)]
    if isinstance(event, e.Restored):
        return [Told("correction", line) for line in restoring(state, event)]
    if state.game.play and (lines := [*playing(state, state.game.play, event)]):
        return lines
    line = _seats(state, event) or (state.host and _host(state, event))
    return [Told("table", line, concerns=_concerned(event))] if line else []


def _concerned(event: e.Event) -> int:
    """The player to whom this happens without their asking for it."""
    match event:
        case (
            e.HostChanged(player)
            | e.SatOut(player, "away" | "clock")
            | e.RequestDropped(player, True)
            | e.Leaving(player, "removed" | "missed_blinds")
            | e.ChipsAdded(player)
        ):
            return player
        case e.CorrectionOrdered(correction) | e.Corrected(correction):
            return correction.player
    return 0


def _seats(state: State, event: e.Event) -> Message | None:
    money, name = state.game.settings.money, state.name
    match event:
        case e.SatDown(player, _, chips):
            return say("log.sits_down", name=name(player), chips=money(chips))
        case e.ChipsAdded(player, chips) if chips:
            return say("log.buys", name=name(player), chips=money(chips))
        case e.ChipsAdded(player):
            return say("log.buys_nothing", name=name(player))
        case e.SatOut(player, why):
            return say(f"log.sits_out.{why}", name=name(player))
        case e.SatIn(player) if state.game.players[player].sitting_out:
            return say("log.is_back", name=name(player))
        case e.Leaving(player, "removed"):
            return say("log.removed", host=name(state.host), name=name(player))
        case e.Leaving(player, "missed_blinds"):
            return say("log.missed_blinds", name=name(player))
        case e.Leaving(player) if state.game.is_playing(player):
            return say("log.will_leave", name=name(player))
        case e.Left(player, stack):
            return say("log.leaves_with", name=name(player), chips=money(stack))
        case e.SeatMoved(player) if state.members[player].key is None:
            return say("log.has_device", name=name(player))
        case e.SeatMoved(player, _, True):
            return say("log.moved_by_host", name=name(player))
        case e.SeatMoved(player):
            return say("log.moved", name=name(player))
        case e.ChipsOrdered(player, chips):
            return say("log.will_buy", name=name(player), chips=money(chips))
        case e.ChipsCancelled(player):
            return say("log.will_not_buy", name=name(player))
        case e.SeatRequested(player):
            return say("log.asks_for_seat", name=name(player))
        case e.RequestDropped(player, True):
            return say("log.declined", name=name(player))
        case e.GameSet(variant, _, int(by)):
            game = next(game for game in state.game.settings.games if game.name == variant)
            return say("log.chooses", name=name(by), game=variant_title(game))
    return None


def _host(state: State, event: e.Event) -> Message | None:
    name, host = state.name, state.name(state.host)
    match event:
        case e.HostChanged(player):
            return say("log.new_host", name=name(player))
        case e.SettingsOrdered():
            return say("log.settings_ordered", host=host)
        case e.SettingsChanged(settings):
            return say("log.new_settings", summary=summary(settings))
        case e.Paused(True):
            return say("log.pauses", host=host)
        case e.Paused():
            return say("log.resumes", host=host)
        case e.BombPotCalled():
            return say("log.bomb_pot_called", host=host)
        case e.CorrectionOrdered(Correction(player, 0)):
            return say("log.correction_withdrawn", host=host, name=name(player))
        case e.CorrectionOrdered(Correction(player, change)):
            key, chips = "log.will_add" if change > 0 else "log.will_take", abs(change)
            return say(key, host=host, chips=state.game.settings.money(chips), name=name(player))
        case e.Corrected(correction):
            return _correction(state, correction)
        case e.SeatsArranged(players, button):
            return say(
                "log.seats_arranged", host=host, names=[*map(name, players)], button=name(button)
            )
        case e.ChipsValued(None):
            return say("log.value_withdrawn", host=host)
        case e.ChipsValued(value) if value:
            return valued("log.chips_valued", state, value)
        case e.Ending():
            return say("log.ending", host=host)
        case e.Ended():
            return say("status.over")
    return None


def valued(key: str, state: State, value: ChipValue) -> Message:
    unit = state.game.settings.pay_unit
    return say(
        key,
        host=state.name(state.host),
        chips=unit.money(value.chips),
        count=1 if value.chips == 10**unit.decimals else 2,
        worth=amount_of(value.cents, 2, value.currency),
    )


def _correction(state: State, correction: Correction) -> Message:
    money, change = state.game.settings.money, correction.change
    before = state.game.players[correction.player].stack
    if correction.against is None:
        source = say("log.as_buy_in")
    else:
        key = "log.chips_from" if change > 0 else "log.chips_to"
        source = say(key, chips=money(abs(change)), name=state.name(correction.against))
    return say(
        "log.corrected",
        host=state.name(correction.by),
        name=state.name(correction.player),
        before=money(before),
        after=money(before + change),
        source=source,
    )
