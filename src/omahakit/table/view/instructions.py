"""Telling the person who deals what to do with the real cards."""

from itertools import accumulate, takewhile

from omahakit.engine.open_hand import OpenHand
from omahakit.table.core.draft import Scene
from omahakit.table.core.new_hand import coming_variant, is_dealers_choice_due
from omahakit.table.core.prompts import Question
from omahakit.table.view.describe import COUNTS
from omahakit.table.view.holdings import street_name


def instruction(scene: Scene, asked: Question | None) -> str:
    game = scene.game
    if asked is None or asked.kind in ("pay", "deal"):
        return ""
    if asked.kind == "start_hand":
        if len(game.settings.games) == 1 or is_dealers_choice_due(game):
            return ""
        return f"Next hand: {coming_variant(game).title}"
    hand, play = scene.hand, scene.play
    if play.named:
        return ""
    # The cards turned since anyone last acted are the ones that the dealer has yet to catch up on.
    latest = list(takewhile(lambda action: action.verb in ("dh", "db"), reversed(hand.log)))
    turned = sum(len(action.cards) for action in latest if action.verb == "db")
    steps = []
    if len(latest) == len(hand.log):
        steps.append(f"deal {COUNTS[hand.game.hole_cards]} cards each")
    if hand.betting_over and scene.all_must_show:
        steps.append("show every live hand")
    elif hand.betting_over:
        first = scene.state.members[play.deal.players[hand.showing_order[0]]]
        return f"Showdown: {first.name} shows first"
    if turned:
        steps.append(_turn_up(hand, turned // len(hand.dealing.boards)))
    return ", then ".join(steps).capitalize()


def _turn_up(hand: OpenHand, count: int) -> str:
    now = len(hand.dealing.boards[0])
    totals = [total for total in accumulate(hand.game.streets) if now - count < total <= now]
    cards = f"{COUNTS[count]} card{'s' * (count > 1)}"
    if len(totals) > 1 and now == 5:
        text = f"turn up the rest of the board: {cards}"
    elif now < 3 or hand.game.streets[1:3] == (1, 1):
        text = f"turn up {cards}"
    else:
        text = f"turn up the {street_name(now).lower()}: {cards}"
    if hand.setup.boards > 1:
        text += " on each board"
    return text + (", twice" if hand.dealing.runs > 1 else "")
