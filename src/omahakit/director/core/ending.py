"""How a tournament ends: with a winner, by a chop, or at the host's word."""

from omahakit.cards.variants import MOST_SEATS
from omahakit.director.core import timing
from omahakit.director.core.people import is_removed
from omahakit.director.core.scene import Draft, Handler, Handlers, Scene, Who
from omahakit.director.model import events as e
from omahakit.refusal import Refusal
from omahakit.table import commands as c
from omahakit.table.model.state import Offer
from omahakit.text import Message, say
from omahakit.tournament.standings import ChopMethod


def finish(draft: Draft, method: ChopMethod | None = None) -> None:
    """One that is cut short is paid by ICM, or by chips where too many are left for that."""
    state = draft.state
    method = method or ("icm" if state.players_left <= MOST_SEATS else "chips")
    draft.emit(e.ClockSaved(timing.reading(draft)))
    draft.emit(e.Finished(draft.field().final_placings(method) if state.started else ()))


def _cannot_end(scene: Scene, who: Who) -> Message | None:
    return say("seats.game_over") if scene.state.ending or scene.state.finished else None


def _end(draft: Draft, who: Who, command: c.EndGame) -> None:
    if draft.floor.is_between_hands(draft):
        finish(draft)
    else:
        draft.emit(e.Ending())


def cannot_propose(scene: Scene, who: Who) -> Message | None:
    state = scene.state
    if not state.is_running or state.ending or state.is_open:
        return say("chop.entries_still_open")
    if len(state.tables) > 1:
        return say("director.chop_at_final_table")
    if state.offer:
        return say("chop.proposed_already")
    is_banker = who.is_host and scene.floor.host_acts_for_anyone
    return is_removed(who) if is_banker or state.is_in(who.id) else say("chop.not_in_it")


def propose(draft: Draft, who: Who, command: c.ProposeChop) -> None:
    draft.require_fresh(command, "chop")
    draft.emit(e.ChopProposed(who.id, Offer(command.method)))


def yet_to_vote(scene: Scene) -> list[int]:
    """Bots take any deal."""
    state, offer = scene.state, scene.state.offer
    if offer is None or not scene.floor.is_between_hands(scene):
        return []
    players = [player for seats in state.tables.values() for player in seats.values()]
    return [n for n in players if n not in offer.agreed and not state.people[n].bot]


def _votes_of(scene: Scene, who: Who) -> list[int]:
    for_all = who.is_host and scene.floor.host_acts_for_anyone
    return [player for player in yet_to_vote(scene) if for_all or player == who.id]


def _cannot_vote(scene: Scene, who: Who) -> Message | None:
    # The host may also call off a vote that someone is holding up.
    may = _votes_of(scene, who) or (who.is_host and scene.state.offer)
    return None if may else say("chop.not_asked")


def _vote(draft: Draft, who: Who, command: c.VoteChop) -> None:
    draft.require_fresh(command, "chop", "field")
    offer, voters = draft.state.offer, _votes_of(draft, who)
    if offer is None or (command.agree and not voters):
        raise Refusal(say("chop.not_asked"), "not_allowed")
    if not command.agree:
        draft.emit(e.ChopRefused(who.id))
        return
    for player in voters:
        draft.emit(e.ChopAgreed(player))
    if not yet_to_vote(draft):
        finish(draft, offer.method)


HANDLERS: Handlers = {
    c.EndGame: Handler(_end, _cannot_end),
    c.ProposeChop: Handler(propose, cannot_propose),
    c.VoteChop: Handler(_vote, _cannot_vote),
}
