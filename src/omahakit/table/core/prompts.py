"""What the table is asking, and of whom."""

from typing import Any, Literal, NamedTuple

from omahakit.engine.betting import Betting, Options
from omahakit.engine.open_hand import OpenHand
from omahakit.table.core.draft import Scene, Who
from omahakit.table.core.new_hand import games_that_fit
from omahakit.table.model.state import Game
from omahakit.table.view.shapes import (
    ActPrompt,
    AheadPrompt,
    GameChoice,
    GamePrompt,
    Prompt,
    RunItPrompt,
    ShowPrompt,
    Size,
)


class Question(NamedTuple):
    kind: Literal[
        "act", "show", "run_it_twice", "choose_game", "start_hand", "winners", "pay", "deal"
    ]
    # Members' numbers. A ledger puts some questions to nobody in particular.
    players: list[int]


def question(scene: Scene) -> Question | None:
    """None while the table is busy by itself, or has nothing to do."""
    game = scene.game
    if not game.in_hand:
        return None if game.chooser is None else Question("choose_game", [game.chooser])
    hand, play = scene.hand, scene.play
    players = play.deal.players
    if hand.options:
        return None if hand.betting.is_idle else Question("act", [players[hand.options.player]])
    if not hand.betting_over:
        return None
    if order := hand.showing_order:
        asks = scene.state.members[players[order[0]]].ask_to_show and not scene.all_must_show
        return Question("show", [players[order[0]]]) if asks else None
    if may_run_twice(scene):
        return Question("run_it_twice", [players[p] for p in hand.live if p not in play.run_votes])
    return None


def may_run_twice(scene: Scene) -> bool:
    hand, is_open = scene.hand, scene.game.settings.form.run_it_twice and not scene.play.run_settled
    return is_open and hand.betting_over and hand.dealing.most_runs > 1


def game_choices(game: Game) -> list[GameChoice]:
    return [GameChoice(each.name, each.title) for each in games_that_fit(game)]


def act_prompt(hand: OpenHand) -> ActPrompt:
    assert hand.options is not None
    return ActPrompt(*_bet_options(hand.betting, hand.options))


def prompt_for(scene: Scene, asked: Question | None, who: Who) -> Prompt | None:
    if asked is None:
        return None
    if who.id not in asked.players:
        return ahead_prompt(scene, who.id) if asked.kind == "act" else None
    if asked.kind == "choose_game":
        return GamePrompt(game_choices(scene.game))
    if asked.kind == "run_it_twice":
        return RunItPrompt()
    hand = scene.hand
    if hand.options is None:
        return ShowPrompt(hand.can_win(hand.showing_order[0]))
    return act_prompt(hand)


def ahead_prompt(scene: Scene, player: int) -> AheadPrompt | None:
    place, betting = scene.place_of(player), scene.hand.betting
    if place is None or place not in betting.live or not betting.stacks[place]:
        return None
    options = betting.options_for(place)
    if betting.acted_at[place] >= betting.price:
        # Only a raise can bring the turn back.
        choices = ["fold", "call_any"]
    else:
        choices = ["fold", "call"] if options.call else ["check_fold", "check"]
        choices += ["call_any", "raise"] if options.min_raise_to else ["call_any"]
    chosen = scene.play.ahead.get(place)
    name = chosen.choice if chosen else None
    if name == "check_fold" and name not in choices:
        name = "fold"
    return AheadPrompt(
        *_bet_options(betting, options), choices, name, chosen.to if chosen else None
    )


def _bet_options(
    betting: Betting, options: Options
) -> tuple[int, int | None, int | None, Any, list[Size], int]:
    place, call, least, most = options
    all_in = betting.stacks[place] + betting.bets[place]
    sizes = []
    if least is not None and most is not None and least < most:
        sizes.append(Size("Min", least))
        for label, percent in (("½ pot", 50), ("¾ pot", 75), ("Pot", 100)):
            if percent != 75 or betting.limit == "pot":
                sizes.append(
                    Size(label, min(max(betting.pot_raise_to(place, percent), least), most))
                )
        if betting.limit == "no":
            sizes.append(Size("All-in", most))
    return call, least, most, "raise" if betting.price else "bet", sizes, all_in
