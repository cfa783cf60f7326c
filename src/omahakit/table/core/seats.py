"""Sitting down, buying chips, sitting out and leaving."""

from statistics import mode

from omahakit.amounts import MOST_CHIPS
from omahakit.refusal import Refusal
from omahakit.table.core.draft import Draft, Handler, Handlers, Scene, Who
from omahakit.table.core.people import join
from omahakit.table.formats.tournament.standings import is_open
from omahakit.table.model import commands as c
from omahakit.table.model import events as e
from omahakit.table.model.settings import Settings
from omahakit.table.model.state import Game, Member, Player, Request
from omahakit.table.view.shapes import BuyIn

MOST_REQUESTS = 20
GAME_OVER = "the game is over"


def coming_settings(game: Game) -> Settings:
    """The settings that the next hand is dealt under."""
    return game.next_settings or game.settings


def room_for_chips(game: Game) -> int:
    """One player may come to hold every chip on the table, so the limit is on them all."""
    ordered = sum(max(correction.change, 0) for correction in game.corrections)
    return MOST_CHIPS - ordered - sum(p.stack + p.chips_coming for p in game.players.values())


def buy_in_range(game: Game, player: Player | None) -> BuyIn | None:
    """What a newcomer may bring, or a seated player add; None if nothing."""
    settings = coming_settings(game)
    if settings.plan:
        return None if player else BuyIn(*[settings.plan.stack] * 3)
    held = player.stack + player.chips_coming if player else 0
    least = 1 if held else settings.min_buy_in
    most = None if settings.max_buy_in is None else settings.max_buy_in - held
    if most is not None and most < least:
        return None
    full = _usual_stack(game)
    usual = full - held if held < full else settings.min_buy_in
    return BuyIn(least, most, usual if most is None else min(usual, most))


def _usual_stack(game: Game) -> int:
    """What most players here sat down with."""
    settings = coming_settings(game)
    brought = [player.sat_with for player in game.players.values() if player.sat_with]
    return max(mode(brought), settings.min_buy_in) if brought else settings.usual_buy_in


def read_buy_in(game: Game, player: Player | None, amount: c.Amount | None) -> int:
    allowed = buy_in_range(game, player)
    if allowed is None:
        raise Refusal("that stack is at the largest buy-in already")
    what = "a top-up" if player and player.stack else "a buy-in"
    settings = coming_settings(game)
    unnamed = allowed.usual if player else settings.usual_buy_in
    wanted = unnamed if amount is None or amount == "" else amount
    chips = game.settings.read_between(wanted, allowed.least, allowed.most, what)
    require_room(game, chips)
    return chips


def require_room(game: Game, chips: int) -> None:
    if chips > room_for_chips(game):
        raise Refusal(f"a table holds at most {game.settings.money(MOST_CHIPS)} in all")


def blinds_owed(game: Game, player: Player) -> int:
    small, big = coming_settings(game).stakes.blinds
    return big * player.owes_big + small * player.owes_small


def no_seat_free(scene: Scene, who: Who) -> str | None:
    game = scene.game
    if game.ending or game.ended:
        return GAME_OVER
    if game.is_tournament and not is_open(game):
        return "entries have closed"
    return "the table is full" if len(game.seated) >= coming_settings(game).seats else None


def seat_player(draft: Draft, number: int, buy_in: int, wanted: int | None) -> None:
    """Give the seat asked for if it is free, and otherwise the first that is."""
    game, settings = draft.game, coming_settings(draft.game)
    free = free_seats(game)
    before = game.players.get(number)
    if number in game.tournament.entries and not game.plan.rebuys:
        raise Refusal("this tournament has no rebuys", "not_allowed")
    # Leaving and coming back must be no way round the big blind.
    rule = (
        settings.rules.missed_blinds if before and before.has_played else settings.rules.new_player
    )
    owes = rule == "post" and game.positions is not None and settings.stakes.blinds[1] > 0
    owes &= not game.is_tournament
    if game.tournament.started and settings.form.kind == "online":
        wanted = draft.context.rng.choice(free)
    draft.emit(e.SatDown(number, wanted if wanted in free else free[0], buy_in, owes))


def free_seats(game: Game) -> list[int]:
    return [seat for seat in range(seats_drawn(game)) if seat not in game.seated]


def seats_drawn(game: Game) -> int:
    """A table that was made smaller keeps its far seats for as long as they are in use."""
    used = [*game.seated, *((game.play.deal.button, *game.play.deal.seats) if game.play else ())]
    return max(coming_settings(game).seats, max(used, default=0) + 1)


def _cannot_sit(scene: Scene, who: Who) -> str | None:
    if who.player:
        return "you have a seat already"
    if who.id in scene.state.requests:
        return "you have asked for a seat already"
    return no_seat_free(scene, who)


def needs_approval(scene: Scene, member: Member | None) -> bool:
    removed = member is not None and scene.is_removed(member)
    return removed or coming_settings(scene.game).form.approve_seats


def sit(draft: Draft, who: Who, command: c.Sit) -> None:
    game = draft.game
    if command.seat is not None and command.seat not in range(seats_drawn(game)):
        raise Refusal(f"the seats are numbered from 0 to {seats_drawn(game) - 1}")
    draft.require_fresh(command, f"chips {who.id}", "settings")
    buy_in = read_buy_in(game, None, command.buy_in)
    number = join(draft, who.key, command.name)
    if who.is_host or not needs_approval(draft, draft.state.members[number]):
        seat_player(draft, number, buy_in, command.seat)
    elif len(draft.state.requests) < MOST_REQUESTS:
        draft.emit(e.SeatRequested(number, Request(buy_in, command.seat)))
    else:
        raise Refusal("too many people are waiting for a seat")


def not_seated(scene: Scene, who: Who) -> str | None:
    if scene.game.ended:
        return GAME_OVER
    if who.player is None:
        return "you have no seat"
    return "you are leaving after this hand" if who.player.leaving else None


def _cannot_add_chips(scene: Scene, who: Who) -> str | None:
    full = buy_in_range(scene.game, who.player) is None
    return not_seated(scene, who) or ("you have the largest buy-in already" if full else None)


def _add_chips(draft: Draft, who: Who, command: c.AddChips) -> None:
    draft.require_fresh(command, f"chips {who.id}")
    add_chips(draft, who.id, read_buy_in(draft.game, who.player, command.amount))


def add_chips(draft: Draft, number: int, amount: int) -> None:
    draft.emit((e.ChipsOrdered if draft.game.is_playing(number) else e.ChipsAdded)(number, amount))


def _no_chips_coming(scene: Scene, who: Who) -> str | None:
    return None if who.player and who.player.chips_coming else "no chips are on their way"


def _cancel_chips(draft: Draft, who: Who, command: c.CancelChips) -> None:
    draft.require_fresh(command, f"chips {who.id}")
    draft.emit(e.ChipsCancelled(who.id))


def _cannot_sit_out(scene: Scene, who: Who) -> str | None:
    out = who.player is not None and who.player.sitting_out
    return not_seated(scene, who) or ("you are sitting out already" if out else None)


def _sit_out(draft: Draft, who: Who, command: c.SitOut) -> None:
    draft.emit(e.SatOut(who.id, "asked"))


def _cannot_sit_in(scene: Scene, who: Who) -> str | None:
    player = who.player
    may = player is not None and (player.sitting_out or (player.owes and not player.posting))
    return not_seated(scene, who) or (None if may else "you are in the game already")


def _sit_in(draft: Draft, who: Who, command: c.SitIn) -> None:
    draft.emit(e.SatIn(who.id, command.post))


def _cannot_leave(scene: Scene, who: Who) -> str | None:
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
