"""Playing a hand on a ledger, from the blinds to the payout."""

from functools import partial

from omahakit.cards.card import UNSEEN
from omahakit.refusal import Refusal
from omahakit.table.core import moves
from omahakit.table.core.draft import Draft, Handler, Handlers, Scene, Step, Who
from omahakit.table.core.new_hand import (
    choose_game,
    is_dealers_choice_due,
    needs_new_game,
    next_chooser,
    rotate_game,
    start_hand,
)
from omahakit.table.formats.tournament.progress import why_held
from omahakit.table.ledger.asking import is_at_table, may_answer, question, read_answer
from omahakit.table.ledger.verdict import verdict
from omahakit.table.model import commands as c
from omahakit.table.model import events as e


def next_step(scene: Scene) -> Step | None:
    """Real cards need no pause: a street counts as turned as soon as its round is due."""
    if not scene.game.in_hand or question(scene):
        return None
    return Step(0, partial(moves.check_or_call, how="automatic") if scene.hand.options else _turn)


def _turn(draft: Draft) -> None:
    moves.turn_board(draft, (UNSEEN,) * draft.hand.cards_due)


def _require_asked(draft: Draft, who: Who, command: c.Command, *kinds: str) -> None:
    draft.require_fresh(command, "turn")
    asked = question(draft)
    if asked is None or asked.kind not in kinds:
        raise Refusal("the table is not asking for that now", "not_allowed")
    if not may_answer(asked, who):
        raise Refusal("it is not your turn", "not_allowed")


def _start_hand(draft: Draft, who: Who, command: c.StartHand) -> None:
    _require_asked(draft, who, command, "start_hand")
    game = draft.game
    if game.is_tournament and (reason := why_held(draft)):
        raise Refusal(f"no hand can start: {reason.lower()}", "not_allowed")
    if is_dealers_choice_due(game):
        chooser = next_chooser(game)
        draft.emit(e.GameAsked(chooser))
        choose_game(draft, command.game or "", chooser)
    elif command.game is not None:
        raise Refusal("it is not time to choose a game", field="game")
    elif needs_new_game(game):
        rotate_game(draft)
    start_hand(draft, shuffled=False, straddling=[command.straddle or 0])
    if command.straddle is not None and "Straddle" not in draft.play.deal.post_names:
        raise Refusal("that player cannot straddle in this hand", "illegal", "straddle")


def _bet(draft: Draft, who: Who, command: c.Fold | c.Check | c.Call | c.Raise) -> None:
    _require_asked(draft, who, command, "act")
    moves.obey(draft, command)


def _run_it_twice(draft: Draft, who: Who, command: c.RunItTwice) -> None:
    _require_asked(draft, who, command, "run_it_twice")
    (moves.run_twice if command.agree else moves.run_once)(draft)


def _name_winners(draft: Draft, who: Who, command: c.NameWinners) -> None:
    _require_asked(draft, who, command, "winners")
    draft.emit(e.WinnersNamed(read_answer(draft, draft.play.named, command.players)))


def _nothing_to_clear(scene: Scene, who: Who) -> str | None:
    named = scene.game.in_hand and scene.play.named and is_at_table(who)
    return None if named else "no winners have been named"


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
