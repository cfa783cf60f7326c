"""Players' answers to the table's questions, at an online table."""

from omahakit.refusal import Refusal, stale
from omahakit.table.core import moves
from omahakit.table.core.draft import Draft, Handler, Handlers, Scene, Who
from omahakit.table.core.new_hand import choose_game
from omahakit.table.core.prompts import ahead_prompt, question
from omahakit.table.model import commands as c
from omahakit.table.model import events as e
from omahakit.table.model.state import Choice


def _require_asked(draft: Draft, who: Who, command: c.Command, kind: str) -> None:
    draft.require_fresh(command, "turn")
    asked = question(draft)
    if asked is None or asked.kind != kind or who.id not in asked.players:
        raise Refusal("it is not your turn for that", "not_allowed")


def _bet(draft: Draft, who: Who, command: c.Fold | c.Check | c.Call | c.Raise) -> None:
    _require_asked(draft, who, command, "act")
    moves.obey(draft, command)


def _bet_ahead(draft: Draft, who: Who, command: c.BetAhead) -> None:
    choice = command.choice and Choice(command.choice)
    draft.require_fresh(command, "price" if choice and not choice.holds_at_any_price else "round")
    if not draft.game.in_hand or draft.hand.options is None:
        raise stale()
    place, prompt = draft.place_of(who.id), ahead_prompt(draft, who.id)
    if place is None or prompt is None:
        raise Refusal("you have no more betting to do in this hand", "not_allowed")
    if choice and not choice.holds_at_any_price and choice.choice not in prompt.choices:
        raise Refusal(f"you cannot choose to {choice.choice} now", "illegal")
    if choice and choice.choice == "raise" and prompt.min_raise_to is not None:
        least, most = prompt.min_raise_to, prompt.max_raise_to
        wanted = least if command.to is None else command.to
        what = "the total of a raise" if prompt.verb == "raise" else "a bet"
        choice = Choice("raise", draft.game.settings.read_between(wanted, least, most, what))
    draft.emit(e.ChoseAhead(place, choice))


def _cannot_show_after(scene: Scene, who: Who) -> str | None:
    place = scene.place_of(who.id)
    if place is None or who.member is None or who.member.hidden_hand == scene.game.hands:
        return "you hold no cards to show"
    if scene.game.in_hand:
        return "cards stay down until the hand is over"
    return "you have shown already" if place in scene.hand.shown else None


def _cannot_show(scene: Scene, who: Who) -> str | None:
    asked = question(scene) if scene.game.in_hand and scene.hand.betting_over else None
    if asked and asked.kind == "show" and who.id in asked.players:
        return None
    return _cannot_show_after(scene, who)


def _show(draft: Draft, who: Who, command: c.Show) -> None:
    draft.require_fresh(command, "hand")
    moves.show(draft, draft.play.deal.players.index(who.id))


def _muck(draft: Draft, who: Who, command: c.Muck) -> None:
    _require_asked(draft, who, command, "show")
    moves.muck(draft, draft.play.deal.players.index(who.id))


def _run_it_twice(draft: Draft, who: Who, command: c.RunItTwice) -> None:
    _require_asked(draft, who, command, "run_it_twice")
    draft.emit(e.RunVoted(draft.place_of(who.id), command.agree))
    if len(draft.play.run_votes) == len(draft.hand.live):
        moves.run_twice(draft)


def _choose_game(draft: Draft, who: Who, command: c.ChooseGame) -> None:
    _require_asked(draft, who, command, "choose_game")
    choose_game(draft, command.game, who.id)


HANDLERS: Handlers = {
    c.Fold: Handler(_bet),
    c.Check: Handler(_bet),
    c.Call: Handler(_bet),
    c.Raise: Handler(_bet),
    c.BetAhead: Handler(_bet_ahead),
    c.Show: Handler(_show, _cannot_show),
    c.Muck: Handler(_muck),
    c.RunItTwice: Handler(_run_it_twice),
    c.ChooseGame: Handler(_choose_game),
}
