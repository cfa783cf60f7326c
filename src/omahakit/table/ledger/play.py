"""Playing a hand on a ledger, from the blinds to the payout."""

from functools import partial

from omahakit.cards.card import UNSEEN
from omahakit.refusal import Refusal
from omahakit.table.core import moves
from omahakit.table.core.new_hand import start_hand
from omahakit.table.core.rotation import (
    choose_game,
    is_dealers_choice_due,
    needs_new_game,
    next_chooser,
    rotate_game,
)
from omahakit.table.core.scene import Draft, Duty, Handler, Handlers, Scene
from omahakit.table.core.terms import Who
from omahakit.table.ledger.asking import is_at_table, may_answer, question, read_answer
from omahakit.table.ledger.verdict import verdict
from omahakit.table.model import commands as c
from omahakit.table.model import events as e
from omahakit.table.model.deal import Post
from omahakit.text import Message, say


def next_duty(scene: Scene) -> Duty | None:
    """Real cards need no pause: a street counts as turned as soon as its round is due."""
    if not scene.game.in_hand or question(scene):
        return None
    return Duty(0, partial(moves.check_or_call, how="automatic") if scene.hand.options else _turn)


def _turn(draft: Draft) -> None:
    moves.turn_board(draft, (UNSEEN,) * draft.hand.cards_due)


def _require_asked(draft: Draft, who: Who, command: c.Command, *kinds: str) -> None:
    draft.require_fresh(command, "turn")
    asked = question(draft)
    if asked is None or asked.kind not in kinds:
        raise Refusal(say("ledger.not_asked"), "not_allowed")
    if not may_answer(asked, who):
        raise Refusal(say("ledger.not_your_turn"), "not_allowed")


def _start_hand(draft: Draft, who: Who, command: c.StartHand) -> None:
    _require_asked(draft, who, command, "start_hand")
    if reason := draft.format.why_held(draft):
        raise Refusal(say("ledger.deal_is_held", reason=reason), "not_allowed")
    if is_dealers_choice_due(draft):
        chooser = next_chooser(draft)
        draft.emit(e.GameAsked(chooser))
        choose_game(draft, command.game or "", chooser)
    elif command.game is not None:
        raise Refusal(say("ledger.no_game_to_choose"), field="game")
    elif needs_new_game(draft):
        rotate_game(draft)
    start_hand(draft, shuffled=False, straddling=[command.straddle or 0])
    if command.straddle is not None and Post.STRADDLE not in draft.play.deal.post_names:
        raise Refusal(say("ledger.cannot_straddle"), "illegal", "straddle")


def _bet(draft: Draft, who: Who, command: c.Fold | c.Check | c.Call | c.Raise) -> None:
    _require_asked(draft, who, command, "act")
    moves.obey(draft, command)


def _run_it_twice(draft: Draft, who: Who, command: c.RunItTwice) -> None:
    _require_asked(draft, who, command, "run_it_twice")
    (moves.run_twice if command.agree else moves.run_once)(draft)


def _name_winners(draft: Draft, who: Who, command: c.NameWinners) -> None:
    _require_asked(draft, who, command, "winners")
    draft.emit(e.WinnersNamed(read_answer(draft, draft.play, draft.hand, command.players)))


def _nothing_to_clear(scene: Scene, who: Who) -> Message | None:
    named = scene.game.in_hand and scene.play.named and is_at_table(who)
    return None if named else say("ledger.no_winners_named")


def _clear_winners(draft: Draft, who: Who, command: c.ClearWinners) -> None:
    _require_asked(draft, who, command, "winners", "pay")
    draft.emit(e.WinnersCleared())


def _pay(draft: Draft, who: Who, command: c.Pay) -> None:
    _require_asked(draft, who, command, "pay")
    draft.hand.award(verdict(draft.hand, draft.play.named))
    moves.end_if_over(draft)


HANDLERS: Handlers = {
    c.StartHand: Handler(_start_hand),
    c.Fold: Handler(_bet),
    c.Check: Handler(_bet),
    c.Call: Handler(_bet),
    c.Raise: Handler(_bet),
    c.RunItTwice: Handler(_run_it_twice),
    c.NameWinners: Handler(_name_winners),
    c.ClearWinners: Handler(_clear_winners, _nothing_to_clear),
    c.Pay: Handler(_pay),
}
