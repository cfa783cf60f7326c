"""What an online table is asking, and of whom."""

from omahakit.table.core.moves import may_run_twice
from omahakit.table.core.scene import Scene
from omahakit.table.core.terms import AheadOptions, Question
from omahakit.table.model.commands import Ahead


def question(scene: Scene) -> Question | None:
    game = scene.game
    if not game.in_hand:
        return None if game.chooser is None else Question("choose_game", [game.chooser])
    hand, play = scene.hand, scene.play
    players = play.deal.players
    if options := hand.options:
        return None if hand.betting.is_idle else Question("act", [players[options.player]])
    if not hand.betting_over:
        return None
    if order := hand.showing_order:
        asks = scene.state.members[players[order[0]]].ask_to_show and not scene.all_must_show
        return Question("show", [players[order[0]]]) if asks else None
    if may_run_twice(scene):
        return Question("run_it_twice", [players[p] for p in hand.live if p not in play.run_votes])
    return None


def ahead(scene: Scene, player: int) -> AheadOptions | None:
    place, betting = scene.place_of(player), scene.hand.betting
    if place is None or place not in betting.live or not betting.stacks[place]:
        return None
    options = betting.options_for(place)
    if betting.acted_at[place] >= betting.price:
        # Only a raise can bring the turn back.
        return AheadOptions(options, ["fold", "call_any"])
    choices: list[Ahead] = ["fold", "call"] if options.call else ["check_fold", "check"]
    choices += ["call_any", "raise"] if options.min_raise_to else ["call_any"]
    return AheadOptions(options, choices)
