"""A tournament's own commands, and the ways in which it narrows those of a cash table."""

from collections.abc import Callable
from functools import partial

from omahakit.refusal import Refusal
from omahakit.table.core import host, seats
from omahakit.table.core.draft import Draft, Handler, Handlers, Scene, Who
from omahakit.table.formats.tournament import clock
from omahakit.table.formats.tournament.progress import end_game, rebuy
from omahakit.table.formats.tournament.standings import is_open, may_rebuy, still_in
from omahakit.table.model import commands as c
from omahakit.table.model import events as e
from omahakit.table.model.state import Offer

WhyNot = Callable[[Scene, Who], str | None]
_NOT_ASKED = "you are not being asked about a deal"


def _cannot_start(scene: Scene, who: Who) -> str | None:
    if scene.game.tournament.started or scene.game.ended:
        return "the tournament has begun"
    return "a tournament needs two players" if len(scene.game.seated) < 2 else None


def _start(draft: Draft, who: Who, command: c.StartTournament) -> None:
    if draft.game.settings.form.kind == "online":
        _draw_seats(draft)
    draft.emit(e.TournamentStarted())
    clock.begin_row(draft, 0)


def _draw_seats(draft: Draft) -> None:
    game, rng = draft.game, draft.context.rng
    players = [player.id for player in game.seated.values()]
    drawn = rng.sample(range(game.settings.seats), len(players))
    draft.emit(e.SeatsDrawn(dict(zip(players, drawn, strict=True)), rng.choice(players)))


def _not_running(scene: Scene, who: Who) -> str | None:
    running = scene.game.tournament.started and not scene.game.ended
    return None if running else "the tournament is not running"


def _set_level(draft: Draft, who: Who, command: c.SetLevel) -> None:
    draft.require_fresh(command, "settings")
    rows = len(draft.game.plan.levels)
    if command.row not in range(rows):
        raise Refusal(f"the schedule's rows are from 0 to {rows - 1}", field="row")
    clock.set_row(draft, command.row)


def _pause(draft: Draft, who: Who, command: c.Pause) -> None:
    if command.paused != draft.game.paused:
        clock.save(draft)
        draft.emit(e.Paused(command.paused))


def _cannot_rebuy(scene: Scene, who: Who) -> str | None:
    may = who.player and may_rebuy(scene.game, who.player)
    return None if may else "a rebuy is for a player who is out of chips, while rebuys last"


def _rebuy(draft: Draft, who: Who, command: c.Rebuy) -> None:
    draft.require_fresh(command, f"chips {who.id}")
    seats.require_room(draft.game, draft.game.plan.stack)
    rebuy(draft, who.id)


def _cannot_add_on(scene: Scene, who: Who) -> str | None:
    game = scene.game
    if not (game.plan.add_on and game.tournament.started and is_open(game)):
        return "there is no add-on now"
    if who.player is None or not who.player.stack or who.player.barred:
        return "the add-on is for a player with chips"
    return "the add-on can be taken once" if game.tournament.entries[who.id].add_on else None


def _add_on(draft: Draft, who: Who, command: c.AddOn) -> None:
    seats.require_room(draft.game, draft.game.plan.add_on)
    draft.emit(e.Rebought(who.id, add_on=True))
    seats.add_chips(draft, who.id, draft.game.plan.add_on)


def _cannot_propose(scene: Scene, who: Who) -> str | None:
    game = scene.game
    if not game.tournament.started or game.ended or game.ending or is_open(game):
        return "a deal can be made once entries have closed"
    if game.tournament.offer:
        return "a deal has been proposed already"
    is_banker = who.is_host and game.settings.form.kind == "ledger"
    return None if is_banker or (who.player and who.player.stack) else "you are not in it"


def _propose(draft: Draft, who: Who, command: c.ProposeDeal) -> None:
    draft.require_fresh(command, "deal")
    draft.emit(e.DealProposed(who.id, Offer(command.method)))


def yet_to_vote(scene: Scene) -> list[int]:
    game, offer = scene.game, scene.game.tournament.offer
    if offer is None or game.in_hand:
        return []
    return [player.id for player in still_in(game) if player.id not in offer.agreed]


def votes_of(scene: Scene, who: Who) -> list[int]:
    """The players for whom this viewer has yet to answer."""
    members = scene.state.members
    return [
        player
        for player in yet_to_vote(scene)
        if player == who.id or (who.is_host and members[player].key is None)
    ]


def _cannot_vote(scene: Scene, who: Who) -> str | None:
    # The host may also call off a vote that a missing phone is holding up.
    may = votes_of(scene, who) or (who.is_host and scene.game.tournament.offer)
    return None if may else _NOT_ASKED


def _vote(draft: Draft, who: Who, command: c.VoteDeal) -> None:
    draft.require_fresh(command, "deal", "stacks")
    offer, voters = draft.game.tournament.offer, votes_of(draft, who)
    if offer is None or (command.agree and not voters):
        raise Refusal(_NOT_ASKED, "not_allowed")
    if not command.agree:
        draft.emit(e.DealRefused(who.proxy or who.id))
        return
    for player in voters:
        draft.emit(e.DealAgreed(player, who.proxy if player == who.id else who.id))
    if not yet_to_vote(draft):
        end_game(draft, offer.method)


def _chips_must_stay(scene: Scene, player: int) -> bool:
    return scene.game.tournament.started and scene.game.players[player].stack > 0


def _cannot_leave(usual: WhyNot, scene: Scene, who: Who) -> str | None:
    if who.player and _chips_must_stay(scene, who.id):
        return "your chips stay in play: sit out, and they are blinded off"
    return usual(scene, who)


def _remove_player(draft: Draft, who: Who, command: c.RemovePlayer) -> None:
    if _chips_must_stay(draft, draft.seated_player(command.player).id):
        draft.emit(e.Barred(command.player))
    else:
        host.HANDLERS[c.RemovePlayer].run(draft, who, command)


def _cannot_sit_in(usual: WhyNot, scene: Scene, who: Who) -> str | None:
    barred = who.player is not None and who.player.barred
    return "the host has removed this player" if barred else usual(scene, who)


def _cannot_correct(scene: Scene, who: Who) -> str | None:
    busy = scene.game.in_hand or scene.game.tournament.offer
    return _not_running(scene, who) or ("stacks are corrected between hands" if busy else None)


def _correct_stack(draft: Draft, who: Who, command: c.CorrectStack) -> None:
    if command.against is None:
        raise Refusal("in a tournament the chips must come from another player", field="against")
    before = {player.id for player in still_in(draft.game)}
    host.HANDLERS[c.CorrectStack].run(draft, who, command)
    if {player.id for player in still_in(draft.game)} != before:
        raise Refusal("a correction cannot put a player out or bring one back", field="amount")


def _narrowed(handler: Handler, why_not: Callable[[WhyNot, Scene, Who], str | None]) -> Handler:
    assert handler.why_not is not None
    return Handler(handler.run, partial(why_not, handler.why_not))


# These set the clock, which no undo takes back.
CLOCK_HANDLERS: Handlers = {
    c.SetLevel: Handler(_set_level, _not_running),
    c.Pause: Handler(_pause, _not_running),
}
HANDLERS: Handlers = {
    c.StartTournament: Handler(_start, _cannot_start),
    c.Rebuy: Handler(_rebuy, _cannot_rebuy),
    c.AddOn: Handler(_add_on, _cannot_add_on),
    c.ProposeDeal: Handler(_propose, _cannot_propose),
    c.VoteDeal: Handler(_vote, _cannot_vote),
    c.Leave: _narrowed(seats.HANDLERS[c.Leave], _cannot_leave),
    c.SitIn: _narrowed(seats.HANDLERS[c.SitIn], _cannot_sit_in),
    c.RemovePlayer: host.HANDLERS[c.RemovePlayer]._replace(run=_remove_player),
    c.CorrectStack: Handler(_correct_stack, _cannot_correct),
}
NOT_IN_TOURNAMENTS = (c.AddChips, c.CancelChips, c.CallBombPot)
