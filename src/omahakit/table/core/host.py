"""What the host can do, and how the table gets a new one."""

from msgspec.structs import replace

from omahakit.amounts import parse_amount
from omahakit.errors import OmahaError
from omahakit.refusal import Refusal
from omahakit.table.core.draft import Draft, Handler, Handlers, Scene, Who
from omahakit.table.core.people import is_name_taken, join
from omahakit.table.core.seats import (
    GAME_OVER,
    buy_in_range,
    coming_settings,
    leave,
    no_seat_free,
    read_buy_in,
    room_for_chips,
    seat_player,
)
from omahakit.table.formats.tournament import replanning
from omahakit.table.formats.tournament.progress import end_game
from omahakit.table.model import commands as c
from omahakit.table.model import events as e
from omahakit.table.model.settings import Settings, read_currency, read_settings
from omahakit.table.model.state import ChipValue, Correction

# How long a host must be gone before a player may take over.
HOST_GRACE = 120_000
_BOT_NAMES = (
    "Wrap",
    "Rundown",
    "Dangler",
    "Blocker",
    "Scoop",
    "Redraw",
    "Wheel",
    "Broadway",
    "Kicker",
    "Boat",
)


def _game_is_over(scene: Scene, who: Who) -> str | None:
    return GAME_OVER if scene.game.ended else None


def _no_requests(scene: Scene, who: Who) -> str | None:
    return None if scene.state.requests else "nobody is waiting for a seat"


def _answer_request(draft: Draft, who: Who, command: c.AnswerRequest) -> None:
    request = draft.state.requests.get(command.player)
    if request is None:
        raise Refusal("that player is not waiting for a seat")
    draft.require_fresh(command, f"request {command.player}")
    # Nobody would hold the seat of a request whose browser has since become someone else.
    if not command.approve or draft.state.members[command.player].key is None:
        draft.emit(e.RequestDropped(command.player, declined=not command.approve))
    elif reason := no_seat_free(draft, who):
        raise Refusal(reason)
    else:
        buy_in = read_buy_in(draft.game, None, request.buy_in)
        seat_player(draft, command.player, buy_in, request.seat)


def add_bot(draft: Draft, level: c.BotLevel, seat: int | None = None) -> None:
    count = len(draft.state.members)
    names = (*(f"{name} Bot" for name in _BOT_NAMES), *(f"Bot {n + 1}" for n in range(count + 1)))
    name = next(name for name in names if not is_name_taken(draft, name))
    # No hash of a secret looks like this key.
    number = join(draft, f"bot {count + 1}", name, bot=level)
    offered = buy_in_range(draft.game, None)
    assert offered is not None
    seat_player(draft, number, read_buy_in(draft.game, None, offered.usual), seat)


def _add_bot(draft: Draft, who: Who, command: c.AddBot) -> None:
    draft.require_fresh(command, "members")
    add_bot(draft, command.level, command.seat)


def _pause(draft: Draft, who: Who, command: c.Pause) -> None:
    if command.paused != draft.game.paused:
        draft.emit(e.Paused(command.paused))


def _change_settings(draft: Draft, who: Who, command: c.ChangeSettings) -> None:
    draft.require_fresh(command, "settings")
    game = draft.game
    settings = read_settings(command.form, game.settings)
    if settings.form.kind != game.settings.form.kind:
        raise Refusal("a table cannot change between real and dealt cards", field="kind")
    if game.is_tournament != (settings.plan is not None):
        raise Refusal("a cash game and a tournament need a table each", field="tournament")
    if game.players and settings.decimals != game.settings.decimals:
        raise Refusal("a table cannot change between chips and cents", field="currency")
    if len(game.seated) > settings.seats:
        raise Refusal(
            f"these settings seat {settings.seats}, and {len(game.seated)} are seated",
            field="seats",
        )
    if game.tournament.started:
        settings = replanning.allowed(game, settings)
    if settings == coming_settings(game):
        return
    if game.in_hand:
        draft.emit(e.SettingsOrdered(settings))
    else:
        put_into_effect(draft, settings)


def put_into_effect(draft: Draft, settings: Settings) -> None:
    if settings.plan:
        replanning.put_into_effect(draft, settings)
    else:
        draft.emit(e.SettingsChanged(settings))


def _no_bomb_pot(scene: Scene, who: Who) -> str | None:
    if not coming_settings(scene.game).bomb_ante:
        return "set an ante for bomb pots first"
    return "the next hand is a bomb pot" if scene.game.bomb_called else _game_is_over(scene, who)


def _call_bomb_pot(draft: Draft, who: Who, command: c.CallBombPot) -> None:
    draft.emit(e.BombPotCalled())


def _correct_stack(draft: Draft, who: Who, command: c.CorrectStack) -> None:
    game = draft.game
    player = draft.seated_player(command.player)
    draft.require_fresh(command, f"stack {player.id}")
    if command.against == command.player:
        raise Refusal("the chips must come from another player")
    source = None if command.against is None else draft.seated_player(command.against)
    shown = draft.behind(player)
    most = shown + (draft.behind(source) if source else room_for_chips(game))
    change = game.settings.read_between(command.stack, 0, most, "this stack") - shown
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
        raise Refusal("the table can be handed only to another person who has joined it")
    draft.emit(e.HostChanged(member.id))


def _cannot_end(scene: Scene, who: Who) -> str | None:
    return GAME_OVER if scene.game.ending or scene.game.ended else None


def _end_game(draft: Draft, who: Who, command: c.EndGame) -> None:
    if draft.game.in_hand:
        draft.emit(e.Ending())
    else:
        end_game(draft)


def _chips_are_money(scene: Scene, who: Who) -> str | None:
    is_money = scene.game.settings.pay_unit.currency
    return "this table's amounts are money already" if is_money else None


def _value_chips(draft: Draft, who: Who, command: c.ValueChips) -> None:
    value = None
    if command.money.strip():
        currency = read_currency(command.currency)
        unit = draft.game.settings.pay_unit
        chips = unit.read_between(command.chips, 1, None, "the number of chips")
        try:
            cents = parse_amount(command.money, 2, currency)
        except OmahaError as error:
            raise Refusal(str(error), field="money") from None
        if not cents:
            raise Refusal("the chips must be worth more than nothing", field="money")
        value = ChipValue(chips, cents, currency)
    if value != draft.state.chip_value:
        draft.emit(e.ChipsValued(value))


def host_gone_at(scene: Scene) -> int | None:
    """From when the host counts as gone; None while they are here."""
    away = scene.away_since(scene.state.host)
    return None if away is None else away + HOST_GRACE


def _cannot_take_host(scene: Scene, who: Who) -> str | None:
    gone = host_gone_at(scene)
    if who.player is None or who.is_host or who.player.barred:
        return "only another seated player can take over"
    return "the host is still here" if gone is None or scene.context.now < gone else None


def _take_host(draft: Draft, who: Who, command: c.TakeHost) -> None:
    draft.emit(e.HostChanged(who.id))


HANDLERS: Handlers = {
    c.AnswerRequest: Handler(_answer_request, _no_requests),
    c.AddBot: Handler(_add_bot, no_seat_free),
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
