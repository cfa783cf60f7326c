"""Who plays the next hand, where the button and blinds are, and who has missed theirs."""

from omahakit.table.core.scene import Draft, Scene
from omahakit.table.core.seats import leave
from omahakit.table.model import events as e
from omahakit.table.model.positions import Lineup, advance_blinds, between, clockwise, from_button
from omahakit.table.model.state import Game, Player


def ready_seats(scene: Scene) -> dict[int, Player]:
    """Those who can be dealt in."""
    return {seat: p for seat, p in scene.game.seated.items() if scene.format.is_dealt_in(p)}


def is_bomb_pot_next(game: Game) -> bool:
    every = game.settings.form.bomb_every
    due = game.bomb_called or (every > 0 and (game.hands + 1) % every == 0)
    return due and game.settings.bomb_ante > 0


def line_up(scene: Scene) -> Lineup:
    """Who plays the next hand, and where the button and blinds are."""
    game = scene.game
    ready, last = ready_seats(scene), game.positions
    if last is None:
        return from_button(clockwise(ready, game.first_button - 1)[0], ready)
    if not scene.format.stakes(game).blinds[1] or game.settings.form.bomb_every == 1:
        return from_button(clockwise(ready, last.button)[0], ready)
    if is_bomb_pot_next(game):
        return from_button(last.button, ready)
    waiting = [seat for seat, player in ready.items() if player.owes and not player.posting]
    small = ready.get(last.big)
    return advance_blinds(
        last,
        ready,
        () if debts_are_forgiven(scene) else waiting,
        small_is_live=small is not None and small.id == game.big_blind and not small.owes,
    )


def debts_are_forgiven(scene: Scene) -> bool:
    """With no game going on, there is none to buy a way back into."""
    return sum(not player.owes for player in ready_seats(scene).values()) < 2


def note_missed_blinds(draft: Draft, lineup: Lineup) -> None:
    game, rules, last = draft.game, draft.game.settings.rules, draft.game.positions
    if last is None or rules.missed_blinds == "free":
        return
    for seat, player in game.seated.items():
        if seat in lineup.seats:
            continue
        if between(seat, last.big, lineup.positions.big):
            draft.emit(e.BlindMissed(player.id, big=True))
            if 0 < rules.missed_rounds <= player.missed_rounds:
                leave(draft, e.Leaving(player.id, "missed_blinds"))
        elif seat == lineup.positions.small and player.id == game.big_blind:
            draft.emit(e.BlindMissed(player.id, big=False))
