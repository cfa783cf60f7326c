"""Telling the person who deals what to do with the real cards."""

from itertools import accumulate, takewhile

from omahakit.engine.open_hand import OpenHand
from omahakit.table.core.rotation import coming_variant, is_dealers_choice_due
from omahakit.table.core.scene import Scene
from omahakit.table.core.terms import Question
from omahakit.table.ledger.undone import going_on
from omahakit.table.view.describe import count_name, variant_name
from omahakit.table.view.holdings import street_name
from omahakit.text import Message, Text, say


def instruction(scene: Scene, asked: Question | None) -> Text:
    if asked is None or asked.kind in ("pay", "chop"):
        return ""
    if asked.kind == "start_hand":
        scene = going_on(scene)
        if len(scene.game.settings.games) == 1 or is_dealers_choice_due(scene):
            return ""
        return say("dealing.next_game", game=variant_name(coming_variant(scene)))
    hand, play = scene.hand, scene.play
    if play.named:
        return ""
    # The cards turned since anyone last acted are the ones that the dealer has yet to catch up on.
    latest = list(takewhile(lambda action: action.verb in ("dh", "db"), reversed(hand.log)))
    turned = sum(len(action.cards) for action in latest if action.verb == "db")
    steps: list[Text] = []
    if len(latest) == len(hand.log):
        steps.append(say("dealing.deal", cards=count_name(hand.game.hole_cards)))
    if hand.betting_over and scene.all_must_show:
        steps.append(say("dealing.show_all"))
    elif hand.betting_over:
        first = scene.name(play.deal.players[hand.showing_order[0]])
        return say("dealing.shows_first", name=first)
    if turned:
        steps.append(_turn_up(hand, turned // len(hand.dealing.boards)))
    return say("sentence", text=say("dealing.steps", steps=steps))


def _turn_up(hand: OpenHand, count: int) -> Message:
    now = len(hand.dealing.boards[0])
    totals = [total for total in accumulate(hand.game.streets) if now - count < total <= now]
    cards = say("dealing.cards", count=count, number=count_name(count))
    if len(totals) > 1 and now == 5:
        step = say("dealing.turn_rest", cards=cards)
    elif now < 3 or hand.game.streets[1:3] == (1, 1):
        step = say("dealing.turn_cards", cards=cards)
    else:
        step = say("dealing.turn_street", street=street_name(now), cards=cards)
    if hand.setup.boards > 1:
        step = say("dealing.each_board", step=step)
    return say("dealing.twice", step=step) if hand.dealing.runs > 1 else step
