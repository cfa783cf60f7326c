"""What a tournament adds to the questions and steps of the table that it is laid over."""

from collections.abc import Callable
from functools import partial

from omahakit.table.core import moves
from omahakit.table.core.draft import Draft, Scene, Step, Who
from omahakit.table.core.prompts import Question
from omahakit.table.formats.tournament import clock
from omahakit.table.formats.tournament.commands import votes_of, yet_to_vote
from omahakit.table.formats.tournament.progress import (
    TO_REBUY,
    awaits_rebuy,
    clear_seats,
    end_game,
    is_won,
    why_held,
)
from omahakit.table.model import events as e
from omahakit.table.online.dealer import TO_ANSWER
from omahakit.table.view.shapes import DealPrompt, Prompt


def question(usual: Callable[[Scene], Question | None], scene: Scene) -> Question | None:
    if scene.game.in_hand:
        return None if _dead_hand(scene) else usual(scene)
    if voters := yet_to_vote(scene):
        return Question("deal", voters)
    return None if why_held(scene) else usual(scene)


def prompt(
    usual: Callable[[Scene, Question | None, Who], Prompt | None],
    scene: Scene,
    asked: Question | None,
    who: Who,
) -> Prompt | None:
    if asked and asked.kind == "deal":
        return DealPrompt() if votes_of(scene, who) else None
    return usual(scene, asked, who)


def next_step(usual: Callable[[Scene], Step | None], scene: Scene) -> Step | None:
    game = scene.game
    if game.ended:
        return None
    if game.in_hand:
        step = _dead_hand(scene) or usual(scene)
    elif is_won(game):
        step = Step(0, end_game)
    else:
        step = _stop_waiting(scene) if why_held(scene) else usual(scene)
    return min(filter(None, (clock.next_step(scene), step)), key=lambda s: s.due, default=None)


def _dead_hand(scene: Scene) -> Step | None:
    """A player who was absent at the deal, and still is, folds; all-in from a blind, they muck."""
    hand, deal = scene.hand, scene.play.deal
    if not deal.absent:
        return None
    absent = [at for at in deal.absent if scene.game.players[deal.players[at]].sitting_out]
    if hand.options:
        dead = hand.options.player in absent and not hand.betting.is_idle
        return Step(0, partial(moves.fold, how="automatic")) if dead else None
    if hand.setup.rules.showdown == "muck" and not set(hand.live) <= set(absent):
        for place in hand.showing_order:
            if place in absent:
                return Step(0, partial(moves.muck, place=place))
    return None


def _stop_waiting(scene: Scene) -> Step | None:
    if scene.game.tournament.offer and _waits_are_timed(scene):
        return Step(scene.since + TO_ANSWER["deal"], _drop_deal)
    until = rebuy_until(scene)
    return None if until is None else Step(until, partial(clear_seats, even_if_they_may_rebuy=True))


def _waits_are_timed(scene: Scene) -> bool:
    return scene.game.settings.form.kind == "online" and clock.runs(scene)


def rebuy_until(scene: Scene) -> int | None:
    """When the table stops waiting for a rebuy; None if it waits for none, or without end."""
    waits = _waits_are_timed(scene) and not scene.game.in_hand and awaits_rebuy(scene.game)
    return scene.since + TO_REBUY if waits else None


def _drop_deal(draft: Draft) -> None:
    draft.emit(e.DealRefused(None))
