"""What a ledger is asking, and who may answer."""

from collections.abc import Sequence

from omahakit.cards.ranking import Category
from omahakit.cards.variants import Variant
from omahakit.engine.pots import board_shares
from omahakit.refusal import Refusal
from omahakit.table.core.draft import Scene, Who
from omahakit.table.core.new_hand import (
    is_dealers_choice_due,
    line_up,
    may_straddle,
    next_chooser,
    plan_deal,
    ready_seats,
)
from omahakit.table.core.prompts import Question, act_prompt, game_choices, may_run_twice
from omahakit.table.ledger.verdict import Unsettled, next_unsettled, verdict
from omahakit.table.model.deal import Win
from omahakit.table.model.state import Game, Half, Named
from omahakit.table.view.holdings import board_name, pot_name, wins_of
from omahakit.table.view.shapes import (
    DealPrompt,
    PayPrompt,
    PostView,
    Prompt,
    RunItPrompt,
    StartPrompt,
    WinnersPrompt,
)

_QUESTIONS = {
    "high": "Who has the best high?",
    "low": "Who has the best low?",
    "unqualified_high": "Nobody qualifies. Who has the best high?",
}


def question(scene: Scene) -> Question | None:
    game = scene.game
    if not game.in_hand:
        return Question("start_hand", []) if not game.ended and len(ready_seats(game)) > 1 else None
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


def prompt_for(scene: Scene, asked: Question | None, who: Who) -> Prompt | None:
    return prompt(scene, asked) if asked and may_answer(asked, who) else None


def prompt(scene: Scene, asked: Question) -> Prompt:
    if asked.kind == "start_hand":
        return _start_prompt(scene.game)
    if asked.kind == "act":
        return act_prompt(scene.hand)
    if asked.kind == "run_it_twice":
        return RunItPrompt()
    if asked.kind == "deal":
        return DealPrompt()
    hand, play = scene.hand, scene.play
    if unsettled := next_unsettled(hand, play.named):
        return winners_prompt(scene, unsettled)
    return PayPrompt(scene.win_views(payout(scene, play.named)))


def nobody(game: Variant, half: Half) -> str | None:
    """The words for a half that nobody takes; None if someone must."""
    if half == "low":
        return "No low" if game.low_qualifier else None
    has_qualifier = half == "high" and game.high_qualifier > Category.HIGH_CARD
    return "No qualifying high" if has_qualifier else None


def read_answer(scene: Scene, named: Sequence[Named], winners: Sequence[int]) -> Named:
    """These players as the answer to the question that follows those `named`."""
    hand, players = scene.hand, scene.play.deal.players
    asked = next_unsettled(hand, named)
    if asked is None:
        raise Refusal("every pot has its winners already", "illegal", "players")
    eligible = hand.pots[asked.pot].players
    places = tuple(place for place in eligible if players[place] in winners)
    if len(places) < len(winners) or not (places or nobody(hand.game, asked.half)):
        names = ", ".join(scene.state.members[players[place]].name for place in eligible)
        raise Refusal(f"this pot can go only to {names}, each named once", "illegal", "players")
    return Named(asked.pot, asked.board, asked.half, places)


def payout(scene: Scene, named: Sequence[Named]) -> tuple[Win, ...]:
    paid = scene.hand.copy()
    paid.award(verdict(scene.hand, named))
    return wins_of(paid)


def winners_prompt(scene: Scene, asked: Unsettled) -> WinnersPrompt:
    hand, pots = scene.hand, scene.hand.pots
    label = ", ".join(filter(None, (pot_name(asked.pot, len(pots)), board_name(hand, asked.board))))
    return WinnersPrompt(
        label,
        board_shares(pots[asked.pot].amount, len(hand.dealing.boards))[asked.board],
        _QUESTIONS[asked.half] if hand.game.low else "Who has the best hand?",
        asked.half,
        [scene.play.deal.players[place] for place in pots[asked.pot].players],
        nobody(hand.game, asked.half),
    )


def _start_prompt(game: Game) -> StartPrompt:
    deal, choosing = plan_deal(game, line_up(game)), is_dealers_choice_due(game)
    return StartPrompt(
        number=deal.number,
        button=deal.button,
        posts=[
            PostView(seat, name, min(post, stack))
            for seat, name, post, stack in zip(
                deal.seats, deal.post_names, deal.posts, deal.stacks, strict=True
            )
            if post
        ],
        bomb_pot=deal.bomb_pot,
        straddlers=[deal.players[place] for place in may_straddle(game, deal)],
        straddle=deal.stakes.straddle,
        games=game_choices(game) if choosing else [],
        chooser=game.players[next_chooser(game)].seat if choosing else None,
    )
