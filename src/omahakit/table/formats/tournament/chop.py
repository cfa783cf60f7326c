"""Ending a tournament by agreeing to share the prizes."""

from omahakit.refusal import Refusal
from omahakit.table.core.scene import Draft, Handler, Handlers, Scene
from omahakit.table.core.talk import is_barred
from omahakit.table.core.terms import Who
from omahakit.table.formats.tournament.entrants import field_of, is_open
from omahakit.table.formats.tournament.progress import end
from omahakit.table.model import commands as c
from omahakit.table.model import events as e
from omahakit.table.model.state import Offer
from omahakit.text import Message, say

_NOT_ASKED = say("chop.not_asked")


def _cannot_propose(scene: Scene, who: Who) -> Message | None:
    game = scene.game
    if not game.tournament.started or game.ended or game.ending or is_open(game):
        return say("chop.entries_still_open")
    if game.tournament.offer:
        return say("chop.proposed_already")
    is_banker = who.is_host and scene.dealer.host_acts_for_anyone
    is_in = who.player and who.player.stack
    return is_barred(scene, who) if is_banker or is_in else say("chop.not_in_it")


def _propose(draft: Draft, who: Who, command: c.ProposeChop) -> None:
    draft.require_fresh(command, "chop")
    draft.emit(e.ChopProposed(who.id, Offer(command.method)))


def yet_to_vote(scene: Scene) -> list[int]:
    game, offer = scene.game, scene.game.tournament.offer
    if offer is None or game.in_hand:
        return []
    return [player for player in field_of(game).still_in if player not in offer.agreed]


def votes_of(scene: Scene, who: Who) -> list[int]:
    """The players for whom this viewer has yet to answer."""
    members = scene.state.members
    return [
        player
        for player in yet_to_vote(scene)
        if player == who.id or (who.is_host and members[player].key is None)
    ]


def _cannot_vote(scene: Scene, who: Who) -> Message | None:
    # The host may also call off a vote that a missing phone is holding up.
    may = votes_of(scene, who) or (who.is_host and scene.game.tournament.offer)
    return None if may else _NOT_ASKED


def _vote(draft: Draft, who: Who, command: c.VoteChop) -> None:
    draft.require_fresh(command, "chop", "stacks")
    offer, voters = draft.game.tournament.offer, votes_of(draft, who)
    if offer is None or (command.agree and not voters):
        raise Refusal(_NOT_ASKED, "not_allowed")
    if not command.agree:
        draft.emit(e.ChopRefused(who.proxy or who.id))
        return
    for player in voters:
        draft.emit(e.ChopAgreed(player, who.proxy if player == who.id else who.id))
    if not yet_to_vote(draft):
        end(draft, offer.method)


def call_off(draft: Draft) -> None:
    draft.emit(e.ChopRefused(None))


HANDLERS: Handlers = {
    c.ProposeChop: Handler(_propose, _cannot_propose),
    c.VoteChop: Handler(_vote, _cannot_vote),
}
