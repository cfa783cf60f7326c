"""What happens between a tournament's hands: players go out, levels pass, and it ends."""

from omahakit.table.core.draft import Draft, Scene
from omahakit.table.formats.tournament import clock
from omahakit.table.formats.tournament.standings import final_placings, may_rebuy, still_in
from omahakit.table.model import events as e
from omahakit.table.model.state import DealMethod, Game

BOT_REBUYS = 1
# How long an online table waits, in milliseconds.
TO_REBUY = 30_000


def after_hand(draft: Draft) -> None:
    game = draft.game
    deal = game.play.deal if game.play else None
    for number, began_with in zip(deal.players, deal.stacks, strict=True) if deal else ():
        player = game.players[number]
        if player.stack:
            continue
        draft.emit(e.Eliminated(number, game.hands, began_with))
        willing = game.tournament.entries[number].stacks <= BOT_REBUYS
        if draft.state.members[number].bot and willing and may_rebuy(game, player):
            rebuy(draft, number)
    if (left := clock.hands_left(draft)) is not None and left <= 0:
        clock.begin_row(draft, game.row + 1)
    if is_won(game) and not game.ending:
        end_game(draft)


def rebuy(draft: Draft, player: int) -> None:
    draft.emit(e.Rebought(player, add_on=False))
    draft.emit(e.ChipsAdded(player, draft.game.plan.stack))


def awaits_rebuy(game: Game) -> bool:
    """One player has every chip, but another may still come back."""
    return len(still_in(game)) < 2 and any(may_rebuy(game, p) for p in game.seated.values())


def is_won(game: Game) -> bool:
    return game.tournament.started and len(still_in(game)) < 2 and not awaits_rebuy(game)


def clear_seats(draft: Draft, *, even_if_they_may_rebuy: bool = False) -> None:
    """Those who are out keep their seats until the next deal, so that the showdown is seen."""
    for player in draft.game.seated.values():
        if not player.stack and (even_if_they_may_rebuy or not may_rebuy(draft.game, player)):
            draft.emit(e.Left(player.id, 0))


def end_game(draft: Draft, method: DealMethod = "icm") -> None:
    """End any game. A tournament that is cut short is paid by ICM, unless a deal says otherwise."""
    if draft.game.is_tournament:
        draft.emit(e.PrizesAwarded(final_placings(draft.game, method)))
    draft.emit(e.Ended())


def why_held(scene: Scene) -> str:
    """Why the next hand must wait; empty if it need not."""
    game = scene.game
    if not game.tournament.started:
        return "Not started yet"
    if game.tournament.offer:
        return "Voting on a deal"
    if game.paused:
        return "Paused"
    if awaits_rebuy(game):
        return "Waiting for a rebuy"
    return "" if game.level.big else "Break"
