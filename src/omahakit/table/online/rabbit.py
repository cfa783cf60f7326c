"""Rabbit hunting: turning the board that would have come, once a hand is over."""

from omahakit.cards.card import parse_cards, spell_cards
from omahakit.cards.variants import BOARD_CARDS
from omahakit.proof.scheme import board_slots
from omahakit.table.core.scene import Draft, Handler, Handlers, Scene
from omahakit.table.core.terms import Who
from omahakit.table.model import commands as c
from omahakit.table.model import events as e
from omahakit.text import Message, say


def _cannot_hunt(scene: Scene, who: Who) -> Message | None:
    if not scene.game.settings.form.rabbit_hunt:
        return say("rabbit.not_allowed")
    if scene.game.in_hand:
        return say("rabbit.hand_in_play")
    if scene.place_of(who.id) is None:
        return say("rabbit.not_dealt_in")
    # Without a seal the boards had no slots of their own, so what would have come is not fixed.
    play = scene.play
    if play.rabbit or not play.seal or min(map(len, scene.spread.boards)) == BOARD_CARDS:
        return say("rabbit.nothing_to_come")
    return None


def _hunt(draft: Draft, who: Who, command: c.RabbitHunt) -> None:
    """Only the boards' own slots are opened: never a hole card, nor a second run."""
    draft.require_fresh(command, "hand")
    stub, boards = parse_cards(draft.play.deal.stub), draft.spread.boards
    rests = (
        spell_cards([stub[slot] for slot in slots[len(board) :]])
        for board, slots in zip(boards, board_slots(boards, 0), strict=True)
    )
    draft.emit(e.RabbitHunted(who.id, tuple(map(tuple, rests))))


HANDLERS: Handlers = {c.RabbitHunt: Handler(_hunt, _cannot_hunt)}
