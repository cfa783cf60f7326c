"""A tournament's own commands, and the ways in which it narrows those of a cash table."""

from collections.abc import Callable
from functools import partial

from omahakit.refusal import Refusal
from omahakit.table.core import host, seats
from omahakit.table.core.scene import Draft, Handler, Handlers, Scene, WhyNot
from omahakit.table.core.terms import Who
from omahakit.table.formats.tournament import timing
from omahakit.table.formats.tournament.entrants import field_of, is_open, may_rebuy, plan_of
from omahakit.table.formats.tournament.progress import rebuy
from omahakit.table.model import commands as c
from omahakit.table.model import events as e
from omahakit.text import Message, say
from omahakit.tournament.clock import Clock


def _cannot_start(scene: Scene, who: Who) -> Message | None:
    if scene.game.tournament.started or scene.game.ended:
        return say("tournament.has_begun")
    return say("tournament.needs_two") if len(scene.game.seated) < 2 else None


def _start(draft: Draft, who: Who, command: c.StartTournament) -> None:
    if draft.dealer.draws_lots:
        _draw_seats(draft)
    draft.emit(e.TournamentStarted())
    draft.emit(e.LevelBegan(Clock(at=draft.context.now)))


def _draw_seats(draft: Draft) -> None:
    game, rng = draft.game, draft.context.rng
    players = [player.id for player in game.seated.values()]
    drawn = rng.sample(range(game.settings.seats), len(players))
    draft.emit(e.SeatsDrawn(dict(zip(players, drawn, strict=True)), rng.choice(players)))


def _not_running(scene: Scene, who: Who) -> Message | None:
    running = scene.game.tournament.started and not scene.game.ended
    return None if running else say("tournament.not_running")


def _set_level(draft: Draft, who: Who, command: c.SetLevel) -> None:
    draft.require_fresh(command, "settings")
    last = len(plan_of(draft.game).levels) - 1
    if not 0 <= command.row <= last:
        raise Refusal(say("tournament.no_such_row", last=last), field="row")
    draft.emit(e.LevelBegan(timing.reading(draft).set_to(command.row, draft.game.hands)))


def _pause(draft: Draft, who: Who, command: c.Pause) -> None:
    if command.paused != draft.game.paused:
        timing.save(draft)
        draft.emit(e.Paused(command.paused))


def _cannot_rebuy(scene: Scene, who: Who) -> Message | None:
    may = who.player and may_rebuy(scene.game, who.player)
    return None if may else say("tournament.no_rebuy_now")


def _rebuy(draft: Draft, who: Who, command: c.Rebuy) -> None:
    draft.require_fresh(command, f"chips {who.id}")
    seats.require_room(draft.game, plan_of(draft.game).stack)
    rebuy(draft, who.id)


def _cannot_add_on(scene: Scene, who: Who) -> Message | None:
    game = scene.game
    if not (plan_of(game).add_on and game.tournament.started and is_open(game)):
        return say("tournament.no_add_on_now")
    if who.player is None or not who.player.stack or who.player.barred:
        return say("tournament.add_on_needs_chips")
    return say("tournament.add_on_taken") if game.tournament.entries[who.id].add_on else None


def _add_on(draft: Draft, who: Who, command: c.AddOn) -> None:
    seats.require_room(draft.game, plan_of(draft.game).add_on)
    draft.emit(e.Rebought(who.id, add_on=True))
    seats.add_chips(draft, who.id, plan_of(draft.game).add_on)


def _chips_must_stay(scene: Scene, player: int) -> bool:
    return scene.game.tournament.started and scene.game.players[player].stack > 0


def _cannot_leave(usual: WhyNot, scene: Scene, who: Who) -> Message | None:
    if who.player and _chips_must_stay(scene, who.id):
        return say("tournament.chips_stay")
    return usual(scene, who)


def _remove_player(draft: Draft, who: Who, command: c.RemovePlayer) -> None:
    if _chips_must_stay(draft, draft.seated_player(command.player).id):
        draft.emit(e.Barred(command.player))
    else:
        host.HANDLERS[c.RemovePlayer].run(draft, who, command)


def _cannot_sit_in(usual: WhyNot, scene: Scene, who: Who) -> Message | None:
    barred = who.player is not None and who.player.barred
    return say("tournament.barred") if barred else usual(scene, who)


def _cannot_correct(scene: Scene, who: Who) -> Message | None:
    busy = scene.game.in_hand or scene.game.tournament.offer
    return _not_running(scene, who) or (say("tournament.correct_between_hands") if busy else None)


def _correct_stack(draft: Draft, who: Who, command: c.CorrectStack) -> None:
    if command.against is None:
        raise Refusal(say("tournament.correct_against_another"), field="against")
    before = set(field_of(draft.game).still_in)
    host.HANDLERS[c.CorrectStack].run(draft, who, command)
    if set(field_of(draft.game).still_in) != before:
        raise Refusal(say("tournament.correction_knocks_out"), field="amount")


def _narrowed(handler: Handler, why_not: Callable[[WhyNot, Scene, Who], Message | None]) -> Handler:
    assert handler.why_not is not None
    return Handler(handler.run, partial(why_not, handler.why_not))


SIT_IN = _narrowed(seats.HANDLERS[c.SitIn], _cannot_sit_in)
HANDLERS: Handlers = {
    c.SetLevel: Handler(_set_level, _not_running, sets_clock=True),
    c.Pause: Handler(_pause, _not_running, sets_clock=True),
    c.StartTournament: Handler(_start, _cannot_start),
    c.Rebuy: Handler(_rebuy, _cannot_rebuy),
    c.AddOn: Handler(_add_on, _cannot_add_on),
    c.Leave: _narrowed(seats.HANDLERS[c.Leave], _cannot_leave),
    c.SitIn: SIT_IN,
    c.RemovePlayer: host.HANDLERS[c.RemovePlayer]._replace(run=_remove_player),
    c.CorrectStack: Handler(_correct_stack, _cannot_correct),
}
NOT_IN_TOURNAMENTS = (c.AddChips, c.CancelChips, c.CallBombPot)
