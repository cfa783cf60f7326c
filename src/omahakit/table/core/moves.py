"""Putting actions to the engine and recording them, up to the end of the hand."""

from typing import Literal

from omahakit.cards.card import UNSEEN, Cards, spell_cards
from omahakit.engine.actions import Action
from omahakit.errors import IllegalAction
from omahakit.refusal import Refusal
from omahakit.table.core.draft import Draft
from omahakit.table.core.host import make_corrections, put_into_effect
from omahakit.table.formats.tournament.progress import after_hand, end_game
from omahakit.table.model import commands as c
from omahakit.table.model import events as e
from omahakit.table.view.holdings import board_name, holdings, street_name, wins_of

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
        what = "the total of a raise" if draft.hand.betting.price else "a bet"
        raise_to(draft, settings.read_between(command.to, least, most, what))
    elif isinstance(command, c.Check) and options.call:
        raise Refusal(f"there is {settings.money(options.call)} to call", "illegal")
    else:
        check_or_call(draft)


def _act(draft: Draft, verb: Literal["f", "cc", "cbr"], total: int, how: How) -> None:
    hand = draft.hand
    if hand.options is None:
        raise IllegalAction("it is nobody's turn")
    place, call = hand.options.player, hand.options.call
    betting = hand.betting
    added = {"f": 0, "cc": call, "cbr": total - betting.bets[place]}[verb]
    all_in = added == betting.stacks[place]
    move: Literal["fold", "check", "call", "bet", "raise"]
    if verb == "cbr":
        move = "raise" if betting.price else "bet"
    else:
        move = "fold" if verb == "f" else "call" if call else "check"
    clock = draft.game.settings.form.clock * 1000
    overtime = draft.context.now - draft.since - clock if clock and not draft.game.paused else 0
    text = draft.take(Action(verb, place, total))
    draft.emit(e.Acted(text, place, move, total or added, all_in, how, max(overtime, 0)))
    if hand.options is None and betting.returned:
        draft.emit(e.BetReturned(*betting.returned))
    end_if_over(draft)


def turn_board(draft: Draft, cards: Cards) -> None:
    hand = draft.hand
    board = hand.dealing.due[0][0]
    text = draft.take(Action("db", cards=cards))
    parts = (street_name(len(hand.dealing.boards[board])), board_name(hand, board))
    seen = () if UNSEEN in cards else tuple(spell_cards(cards))
    draft.emit(e.BoardDealt(text, ", ".join(filter(None, parts)), seen))
    end_if_over(draft)


def run_once(draft: Draft) -> None:
    draft.emit(e.RunVoted(None, agree=False))


def run_twice(draft: Draft) -> None:
    draft.emit(e.RunTwice(draft.take(Action("run", amount=2))))


def show(draft: Draft, place: int) -> None:
    hand = draft.hand
    hole = hand.hole(place)
    text = draft.take(Action("show", place, cards=hole))
    draft.emit(e.Shown(text, place, tuple(spell_cards(hole)), " / ".join(holdings(hand, place))))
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
        put_into_effect(draft, game.next_settings)
    make_corrections(draft)
    most = game.settings.max_buy_in
    for player in game.seated.values():
        if player.leaving:
            draft.emit(e.Left(player.id, player.stack))
        elif player.chips_coming:
            room = player.chips_coming if most is None else max(most - player.stack, 0)
            draft.emit(e.ChipsAdded(player.id, min(player.chips_coming, room)))
    if game.is_tournament:
        after_hand(draft)
    if game.ending:
        end_game(draft)
