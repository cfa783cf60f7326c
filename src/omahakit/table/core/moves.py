"""Putting actions to the engine and recording them, up to the end of the hand."""

from typing import Literal

from omahakit.cards.card import UNSEEN, Cards, parse_cards, spell_cards
from omahakit.engine.actions import Action
from omahakit.errors import IllegalAction
from omahakit.refusal import Refusal
from omahakit.table.core.host import make_corrections
from omahakit.table.core.scene import Draft, Scene
from omahakit.table.core.spread import wins_of
from omahakit.table.model import commands as c
from omahakit.table.model import events as e
from omahakit.text import say

How = Literal["chosen", "timed_out", "automatic"]


def fold(draft: Draft, how: How = "chosen") -> None:
    _act(draft, "f", 0, how)


def check_or_call(draft: Draft, how: How = "chosen") -> None:
    _act(draft, "cc", 0, how)


def check_or_fold(draft: Draft, how: How = "chosen") -> None:
    options = draft.hand.options
    _act(draft, "f" if options and options.call else "cc", 0, how)


def raise_to(draft: Draft, total: int) -> None:
    _act(draft, "cbr", total, "chosen")


def obey(draft: Draft, command: c.Fold | c.Check | c.Call | c.Raise) -> None:
    """Carry out a betting command for the player to act, refusing in the table's own amounts."""
    options, settings = draft.hand.options, draft.game.settings
    assert options is not None
    if isinstance(command, c.Fold):
        fold(draft)
    elif isinstance(command, c.Raise):
        least, most = options.min_raise_to, options.max_raise_to
        if least is None:
            raise Refusal(draft.hand.betting.why_no_raise(options.player), "illegal")
        raise_to(draft, read_total(draft, command.to, least, most))
    elif isinstance(command, c.Check) and options.call:
        raise Refusal(say("moves.cannot_check", chips=settings.money(options.call)), "illegal")
    else:
        check_or_call(draft)


def read_total(scene: Scene, amount: c.Amount, least: int, most: int | None) -> int:
    what = say("moves.a_raise") if scene.hand.betting.price else say("moves.a_bet")
    return scene.game.settings.read_between(amount, least, most, what)


def _act(draft: Draft, verb: Literal["f", "cc", "cbr"], total: int, how: How) -> None:
    hand = draft.hand
    if hand.options is None:
        raise IllegalAction(say("moves.nobodys_turn"))
    action = Action(verb, hand.options.player, total)
    kind, added, _, all_in = hand.resolve(action)
    clock = draft.game.settings.form.clock * 1000
    overtime = draft.context.now - draft.since - clock if clock and not draft.game.paused else 0
    text = draft.take(action)
    draft.emit(e.Acted(text, action.player, kind, total or added, all_in, how, max(overtime, 0)))
    if hand.options is None and hand.betting.returned:
        draft.emit(e.BetReturned(*hand.betting.returned))
    end_if_over(draft)


def turn_board(draft: Draft, cards: Cards) -> None:
    seen = () if UNSEEN in cards else tuple(spell_cards(cards))
    draft.emit(e.BoardDealt(draft.take(Action("db", cards=cards)), seen))
    end_if_over(draft)


def may_run_twice(scene: Scene) -> bool:
    hand, is_open = scene.hand, scene.game.settings.form.run_it_twice and not scene.play.run_settled
    dealing = hand.dealing
    return is_open and hand.betting_over and dealing.most_runs > 1 and not dealing.is_mid_street


def run_once(draft: Draft) -> None:
    draft.emit(e.RunVoted(None, agree=False))


def run_twice(draft: Draft) -> None:
    draft.emit(e.RunTwice(draft.take(Action("run", amount=2))))


def show(draft: Draft, place: int) -> None:
    """At the showdown, or for its own sake once the hand is over."""
    action = Action("show", place, cards=parse_cards(draft.play.deal.holes[place]))
    text = draft.take(action) if draft.game.in_hand else str(action)
    draft.emit(e.Shown(text, place, tuple(spell_cards(action.cards))))
    end_if_over(draft)


def muck(draft: Draft, place: int) -> None:
    draft.emit(e.Mucked(draft.take(Action("muck", place)), place))
    end_if_over(draft)


def end_if_over(draft: Draft) -> None:
    if draft.game.in_hand and draft.hand.is_over:
        draft.emit(e.HandEnded(tuple(draft.hand.stacks), wins_of(draft.hand)))
        between_hands(draft)


def between_hands(draft: Draft) -> None:
    """Do all that had to wait for the hand to end."""
    game = draft.game
    if game.next_settings:
        draft.format.put_into_effect(draft, game.next_settings)
    make_corrections(draft)
    most = game.settings.max_buy_in
    for player in game.seated.values():
        if player.leaving:
            draft.emit(e.Left(player.id, player.stack))
        elif player.chips_coming:
            room = player.chips_coming if most is None else max(most - player.stack, 0)
            draft.emit(e.ChipsAdded(player.id, min(player.chips_coming, room)))
    draft.format.after_hand(draft)
    if game.ending:
        draft.format.end(draft)
