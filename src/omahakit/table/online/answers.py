"""Players' answers to the table's questions, at an online table."""

from omahakit.refusal import Refusal, stale
from omahakit.table.core import moves
from omahakit.table.core.rotation import choose_game
from omahakit.table.core.scene import Draft, Handler, Handlers, Scene
from omahakit.table.core.terms import Who
from omahakit.table.core.visibility import own_place
from omahakit.table.model import commands as c
from omahakit.table.model import events as e
from omahakit.table.model.play import Choice
from omahakit.table.online.asking import ahead, question
from omahakit.text import Message, say


def _require_asked(draft: Draft, who: Who, command: c.Command, kind: str) -> None:
    draft.require_fresh(command, "turn")
    asked = question(draft)
    if asked is None or asked.kind != kind or who.id not in asked.players:
        raise Refusal(say("online.not_your_turn"), "not_allowed")


def _bet(draft: Draft, who: Who, command: c.Fold | c.Check | c.Call | c.Raise) -> None:
    _require_asked(draft, who, command, "act")
    moves.obey(draft, command)


def _bet_ahead(draft: Draft, who: Who, command: c.BetAhead) -> None:
    choice = command.choice and Choice(command.choice)
    draft.require_fresh(command, "price" if choice and not choice.holds_at_any_price else "round")
    if not draft.game.in_hand or draft.hand.options is None:
        raise stale()
    offered = ahead(draft, who.id)
    if offered is None:
        raise Refusal(say("online.no_more_betting"), "not_allowed")
    if choice and not choice.holds_at_any_price and choice.choice not in offered.choices:
        raise Refusal(say("online.no_such_choice"), "illegal")
    place, _, least, most = offered.options
    if choice and choice.choice == "raise" and least is not None:
        wanted = least if command.to is None else command.to
        choice = Choice("raise", moves.read_total(draft, wanted, least, most))
    draft.emit(e.ChoseAhead(place, choice))


def _cannot_show_after(scene: Scene, who: Who) -> Message | None:
    play = scene.game.play
    place = own_place(who.member, play.deal) if play else None
    if place is None:
        return say("online.no_cards")
    if scene.game.in_hand:
        return say("online.cards_stay_down")
    return say("online.shown_already") if place in scene.spread.shown else None


def _cannot_show(scene: Scene, who: Who) -> Message | None:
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
