"""Sitting down, buying chips, sitting out and leaving."""

from omahakit.amounts import MOST_CHIPS
from omahakit.refusal import Refusal
from omahakit.table.core.people import join
from omahakit.table.core.scene import Draft, Handler, Handlers, Scene
from omahakit.table.core.terms import Guests, Who
from omahakit.table.model import commands as c
from omahakit.table.model import events as e
from omahakit.table.model.settings import Settings
from omahakit.table.model.state import Game, Member, Player, Request
from omahakit.text import Message, say

MOST_REQUESTS = 20
GAME_OVER = say("seats.game_over")


def coming_settings(game: Game) -> Settings:
    """The settings that the next hand is dealt under."""
    return game.next_settings or game.settings


def room_for_chips(game: Game) -> int:
    """One player may come to hold every chip on the table, so the limit is on them all."""
    ordered = sum(max(correction.change, 0) for correction in game.corrections)
    return MOST_CHIPS - ordered - sum(p.stack + p.chips_coming for p in game.players.values())


def read_buy_in(scene: Scene, player: Player | None, amount: c.Amount | None) -> int:
    game = scene.game
    allowed = scene.format.buy_in_range(game, player)
    if allowed is None:
        raise Refusal(say("seats.stack_is_full"))
    what = say("seats.a_top_up") if player and player.stack else say("seats.a_buy_in")
    settings = coming_settings(game)
    unnamed = allowed.usual if player else settings.usual_buy_in
    wanted = unnamed if amount is None or amount == "" else amount
    chips = game.settings.read_between(wanted, allowed.least, allowed.most, what)
    require_room(game, chips)
    return chips


def require_room(game: Game, chips: int) -> None:
    if chips > room_for_chips(game):
        raise Refusal(say("seats.too_many_chips", most=game.settings.money(MOST_CHIPS)))


def blinds_owed(game: Game, player: Player) -> int:
    small, big = coming_settings(game).stakes.blinds
    return big * player.owes_big + small * player.owes_small


def no_seat_free(scene: Scene, who: Who) -> Message | None:
    game = scene.game
    if game.ending or game.ended:
        return GAME_OVER
    full = len(game.seated) >= coming_settings(game).seats
    return scene.format.why_closed(game) or (say("seats.table_full") if full else None)


def pick_seat(game: Game, wanted: int | None) -> int:
    """The seat asked for if it is free, and otherwise the first that is."""
    free = free_seats(game)
    return wanted if wanted is not None and wanted in free else free[0]


def free_seats(game: Game) -> list[int]:
    return [seat for seat in range(seats_drawn(game)) if seat not in game.seated]


def seats_drawn(game: Game) -> int:
    """A table that was made smaller keeps its far seats for as long as they are in use."""
    used = [*game.seated, *((game.play.deal.button, *game.play.deal.seats) if game.play else ())]
    return max(coming_settings(game).seats, max(used, default=0) + 1)


def _cannot_sit(scene: Scene, who: Who) -> Message | None:
    if who.player:
        return say("seats.seated_already")
    if who.id in scene.state.requests:
        return say("seats.asked_already")
    return no_seat_free(scene, who)


def needs_approval(scene: Scene, member: Member | None) -> bool:
    removed = member is not None and scene.is_removed(member)
    return removed or coming_settings(scene.game).form.approve_seats


def sit(draft: Draft, who: Who, command: c.Sit) -> None:
    game = draft.game
    if command.seat is not None and command.seat not in range(seats_drawn(game)):
        raise Refusal(say("seats.no_such_seat", last=seats_drawn(game) - 1))
    draft.require_fresh(command, f"chips {who.id}", "settings")
    buy_in = read_buy_in(draft, None, command.buy_in)
    number = join(draft, who.key, command.name)
    if who.is_host or not needs_approval(draft, draft.state.members[number]):
        draft.format.admit(draft, number, buy_in, command.seat)
    elif len(draft.state.requests) < MOST_REQUESTS:
        draft.emit(e.SeatRequested(number, Request(buy_in, command.seat)))
    else:
        raise Refusal(say("seats.too_many_requests"))


def seat_host(draft: Draft, guests: Guests) -> None:
    draft.emit(e.HostChanged(join(draft, guests.key, guests.name)))
    if guests.sit:
        sit(draft, draft.who(guests.key), c.Sit(guests.name, guests.buy_in, seq=draft.state.seq))


def not_seated(scene: Scene, who: Who) -> Message | None:
    if scene.game.ended:
        return GAME_OVER
    if who.player is None:
        return say("seats.not_seated")
    return say("seats.leaving") if who.player.leaving else None


def _cannot_add_chips(scene: Scene, who: Who) -> Message | None:
    full = scene.format.buy_in_range(scene.game, who.player) is None
    return not_seated(scene, who) or (say("seats.your_stack_is_full") if full else None)


def _add_chips(draft: Draft, who: Who, command: c.AddChips) -> None:
    draft.require_fresh(command, f"chips {who.id}")
    add_chips(draft, who.id, read_buy_in(draft, who.player, command.amount))


def add_chips(draft: Draft, number: int, amount: int) -> None:
    draft.emit((e.ChipsOrdered if draft.game.is_playing(number) else e.ChipsAdded)(number, amount))


def _no_chips_coming(scene: Scene, who: Who) -> Message | None:
    return None if who.player and who.player.chips_coming else say("seats.no_chips_coming")


def _cancel_chips(draft: Draft, who: Who, command: c.CancelChips) -> None:
    draft.require_fresh(command, f"chips {who.id}")
    draft.emit(e.ChipsCancelled(who.id))


def _cannot_sit_out(scene: Scene, who: Who) -> Message | None:
    out = who.player is not None and who.player.sitting_out
    return not_seated(scene, who) or (say("seats.out_already") if out else None)


def _sit_out(draft: Draft, who: Who, command: c.SitOut) -> None:
    draft.emit(e.SatOut(who.id, "asked"))


def _cannot_sit_in(scene: Scene, who: Who) -> Message | None:
    player = who.player
    may = player is not None and (player.sitting_out or (player.owes and not player.posting))
    return not_seated(scene, who) or (None if may else say("seats.in_already"))


def _sit_in(draft: Draft, who: Who, command: c.SitIn) -> None:
    draft.emit(e.SatIn(who.id, command.post))


def _cannot_leave(scene: Scene, who: Who) -> Message | None:
    return None if who.id in scene.state.requests else not_seated(scene, who)


def _leave(draft: Draft, who: Who, command: c.Leave) -> None:
    if who.player is None:
        draft.emit(e.RequestDropped(who.id, declined=False))
    else:
        draft.require_fresh(command, f"seat {who.id}")
        leave(draft, e.Leaving(who.id, "asked"))


def leave(draft: Draft, leaving: e.Leaving) -> None:
    """A player in a hand keeps the seat until it ends, since they may still win chips."""
    draft.emit(leaving)
    if not draft.game.is_playing(leaving.player):
        draft.emit(e.Left(leaving.player, draft.game.players[leaving.player].stack))


HANDLERS: Handlers = {
    c.Sit: Handler(sit, _cannot_sit),
    c.AddChips: Handler(_add_chips, _cannot_add_chips),
    c.CancelChips: Handler(_cancel_chips, _no_chips_coming),
    c.SitOut: Handler(_sit_out, _cannot_sit_out),
    c.SitIn: Handler(_sit_in, _cannot_sit_in),
    c.Leave: Handler(_leave, _cannot_leave),
}
