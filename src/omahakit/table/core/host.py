"""What the host can do, and how the table gets a new one."""

from msgspec.structs import replace

from omahakit.amounts import parse_amount
from omahakit.errors import OmahaError
from omahakit.refusal import Refusal
from omahakit.table.core.scene import Draft, Handler, Handlers, Scene
from omahakit.table.core.seats import (
    GAME_OVER,
    coming_settings,
    leave,
    no_seat_free,
    read_buy_in,
    room_for_chips,
)
from omahakit.table.core.terms import Who
from omahakit.table.model import commands as c
from omahakit.table.model import events as e
from omahakit.table.model.settings import read_currency, read_settings, require_same_kind
from omahakit.table.model.state import ChipValue, Correction
from omahakit.text import Message, say
from omahakit.units import Unit

# How long a host must be gone before a player may take over.
HOST_GRACE = 120_000


def _game_is_over(scene: Scene, who: Who) -> Message | None:
    return GAME_OVER if scene.game.ended else None


def _no_requests(scene: Scene, who: Who) -> Message | None:
    return None if scene.state.requests else say("host.no_requests")


def _answer_request(draft: Draft, who: Who, command: c.AnswerRequest) -> None:
    request = draft.state.requests.get(command.player)
    if request is None:
        raise Refusal(say("host.no_such_request"))
    draft.require_fresh(command, f"request {command.player}")
    # Nobody would hold the seat of a request whose browser has since become someone else.
    if not command.approve or draft.state.members[command.player].key is None:
        draft.emit(e.RequestDropped(command.player, declined=not command.approve))
    elif reason := no_seat_free(draft, who):
        raise Refusal(reason)
    else:
        buy_in = read_buy_in(draft, None, request.buy_in)
        draft.format.admit(draft, command.player, buy_in, request.seat)


def _pause(draft: Draft, who: Who, command: c.Pause) -> None:
    if command.paused != draft.game.paused:
        draft.emit(e.Paused(command.paused))


def _change_settings(draft: Draft, who: Who, command: c.ChangeSettings) -> None:
    draft.require_fresh(command, "settings")
    game = draft.game
    settings = read_settings(command.form, game.settings)
    require_same_kind(game.settings, settings)
    if game.players and settings.decimals != game.settings.decimals:
        raise Refusal(say("host.unit_is_fixed"), field="currency")
    if len(game.seated) > settings.seats:
        raise Refusal(
            say("host.too_few_seats", seats=settings.seats, seated=len(game.seated)),
            field="seats",
        )
    settings = draft.format.allowed(game, settings)
    if settings == coming_settings(game):
        return
    if game.in_hand:
        draft.emit(e.SettingsOrdered(settings))
    else:
        draft.format.put_into_effect(draft, settings)


def _no_bomb_pot(scene: Scene, who: Who) -> Message | None:
    if not coming_settings(scene.game).bomb_ante:
        return say("host.no_bomb_ante")
    return say("host.bomb_pot_called") if scene.game.bomb_called else _game_is_over(scene, who)


def _call_bomb_pot(draft: Draft, who: Who, command: c.CallBombPot) -> None:
    draft.emit(e.BombPotCalled())


def _correct_stack(draft: Draft, who: Who, command: c.CorrectStack) -> None:
    game = draft.game
    player = draft.seated_player(command.player)
    draft.require_fresh(command, f"stack {player.id}")
    if command.against == command.player:
        raise Refusal(say("host.from_another_player"))
    source = None if command.against is None else draft.seated_player(command.against)
    shown = draft.behind(player)
    most = shown + (draft.behind(source) if source else room_for_chips(game))
    change = game.settings.read_between(command.stack, 0, most, say("host.this_stack")) - shown
    correction = Correction(player.id, change, command.against, who.id)
    if game.is_playing(player.id) or (source and game.is_playing(source.id)):
        if change or any(each.player == player.id for each in game.corrections):
            draft.emit(e.CorrectionOrdered(correction))
    elif change:
        draft.emit(e.Corrected(correction))


def make_corrections(draft: Draft) -> None:
    """Carry out those that waited for the hand, as far as the stacks that it left allow."""
    players = draft.game.players
    for correction in draft.game.corrections:
        player = players[correction.player]
        change = max(correction.change, -player.stack) if player.seat is not None else 0
        if correction.against is not None:
            source = players[correction.against]
            change = min(change, source.stack) if source.seat is not None else 0
        draft.emit(e.Corrected(replace(correction, change=change)))


def _remove_player(draft: Draft, who: Who, command: c.RemovePlayer) -> None:
    draft.require_fresh(command, f"seat {command.player}")
    if not draft.seated_player(command.player).leaving:
        leave(draft, e.Leaving(command.player, "removed"))


def _hand_over(draft: Draft, who: Who, command: c.HandOver) -> None:
    member = draft.state.members.get(command.player)
    if member is None or member.bot or member.key is None or member.id == who.id:
        raise Refusal(say("host.cannot_hand_over"))
    draft.emit(e.HostChanged(member.id))


def _cannot_end(scene: Scene, who: Who) -> Message | None:
    return GAME_OVER if scene.game.ending or scene.game.ended else None


def _end_game(draft: Draft, who: Who, command: c.EndGame) -> None:
    if draft.game.in_hand:
        draft.emit(e.Ending())
    else:
        draft.format.end(draft)


def _chips_are_money(scene: Scene, who: Who) -> Message | None:
    is_money = scene.game.settings.pay_unit.currency
    return say("host.money_already") if is_money else None


def read_chip_value(command: c.ValueChips, unit: Unit) -> ChipValue | None:
    if not command.money.strip():
        return None
    currency = read_currency(command.currency)
    chips = unit.read_between(command.chips, 1, None, say("host.number_of_chips"))
    try:
        cents = parse_amount(command.money, 2, currency)
    except OmahaError as error:
        raise Refusal(error.message, field="money") from None
    if not cents:
        raise Refusal(say("host.worth_nothing"), field="money")
    return ChipValue(chips, cents, currency)


def _value_chips(draft: Draft, who: Who, command: c.ValueChips) -> None:
    value = read_chip_value(command, draft.game.settings.pay_unit)
    if value != draft.state.chip_value:
        draft.emit(e.ChipsValued(value))


def host_gone_at(scene: Scene) -> int | None:
    """From when the host counts as gone; None while they are here, or there is none."""
    away = scene.away_since(scene.state.host) if scene.state.host else None
    return None if away is None else away + HOST_GRACE


def is_host_gone(scene: Scene) -> bool:
    gone = host_gone_at(scene)
    return gone is not None and gone <= scene.context.now


def _cannot_take_host(scene: Scene, who: Who) -> Message | None:
    if who.player is None or who.is_host or who.player.barred:
        return say("host.cannot_take_over")
    return None if is_host_gone(scene) else say("host.still_here")


def _take_host(draft: Draft, who: Who, command: c.TakeHost) -> None:
    draft.emit(e.HostChanged(who.id))


HANDLERS: Handlers = {
    c.AnswerRequest: Handler(_answer_request, _no_requests),
    c.Pause: Handler(_pause, _game_is_over),
    c.ChangeSettings: Handler(_change_settings, _game_is_over),
    c.CallBombPot: Handler(_call_bomb_pot, _no_bomb_pot),
    c.CorrectStack: Handler(_correct_stack, _game_is_over),
    c.RemovePlayer: Handler(_remove_player, _game_is_over),
    c.HandOver: Handler(_hand_over, _game_is_over),
    c.EndGame: Handler(_end_game, _cannot_end),
    c.ValueChips: Handler(_value_chips, _chips_are_money),
    c.TakeHost: Handler(_take_host, _cannot_take_host),
}
