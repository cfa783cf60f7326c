"""What a ledger is asking, and who may answer."""

from collections.abc import Sequence

from omahakit.cards.ranking import Category
from omahakit.cards.variants import Variant
from omahakit.engine.open_hand import OpenHand
from omahakit.refusal import Refusal
from omahakit.table.core.blinds import ready_seats
from omahakit.table.core.moves import may_run_twice
from omahakit.table.core.scene import Scene
from omahakit.table.core.spread import wins_of
from omahakit.table.core.terms import Question, Who
from omahakit.table.ledger.verdict import next_unsettled, verdict
from omahakit.table.model.deal import Win
from omahakit.table.model.play import Half, Named, Play
from omahakit.text import Text, say


def question(scene: Scene) -> Question | None:
    game = scene.game
    if not game.in_hand:
        return (
            Question("start_hand", []) if not game.ended and len(ready_seats(scene)) > 1 else None
        )
    hand, play = scene.hand, scene.play
    if hand.options:
        actor = play.deal.players[hand.options.player]
        return None if hand.betting.is_idle else Question("act", [actor])
    if may_run_twice(scene):
        return Question("run_it_twice", [])
    if hand.dealing.due:
        return None
    return Question("winners" if next_unsettled(hand, play.named) else "pay", [])


def is_at_table(who: Who) -> bool:
    return who.is_host or who.player is not None


def may_answer(asked: Question, who: Who) -> bool:
    """The host acts for anyone. A question for the table at large is for anyone at it."""
    return who.is_host or (who.id in asked.players if asked.players else is_at_table(who))


def may_go_unclaimed(game: Variant, half: Half) -> bool:
    """Whether it can be that nobody qualifies for this half."""
    if half == "low":
        return game.low_qualifier is not None
    return half == "high" and game.high_qualifier > Category.HIGH_CARD


def read_answer(scene: Scene, play: Play, hand: OpenHand, winners: Sequence[int]) -> Named:
    """These players as the answer to the next question of a showdown."""
    asked, players = next_unsettled(hand, play.named), play.deal.players
    if asked is None:
        raise Refusal(say("ledger.winners_all_named"), "illegal", "players")
    eligible = hand.pots[asked.pot].players
    places = tuple(place for place in eligible if players[place] in winners)
    if len(places) < len(winners) or not (places or may_go_unclaimed(hand.game, asked.half)):
        names: list[Text] = [scene.name(players[place]) for place in eligible]
        raise Refusal(say("ledger.not_in_the_pot", names=names), "illegal", "players")
    return Named(asked.pot, asked.board, asked.half, places)


def payout(hand: OpenHand, named: Sequence[Named]) -> tuple[Win, ...]:
    paid = hand.copy()
    paid.award(verdict(hand, named))
    return wins_of(paid)
