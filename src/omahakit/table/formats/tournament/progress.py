"""What happens between a tournament's hands: players go out or come back, and it ends."""

from collections.abc import Mapping

from msgspec.structs import replace

from omahakit.refusal import Refusal
from omahakit.table.core.scene import Draft
from omahakit.table.core.seats import free_seats, pick_seat
from omahakit.table.core.terms import Score
from omahakit.table.formats.tournament import timing
from omahakit.table.formats.tournament.entrants import field_of, is_won, may_rebuy, plan_of
from omahakit.table.model import events as e
from omahakit.table.model.state import Game
from omahakit.text import say
from omahakit.tournament.standings import ChopMethod

BOT_REBUYS = 1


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
    left = game.tournament.clock.hands_left(plan_of(game), game.hands)
    if left is not None and left <= 0:
        timing.begin_next_row(draft)
    if is_won(game) and not game.ending:
        end(draft)


def rebuy(draft: Draft, player: int) -> None:
    draft.emit(e.Rebought(player, add_on=False))
    draft.emit(e.ChipsAdded(player, plan_of(draft.game).stack))


def clear_seats(draft: Draft, *, even_if_they_may_rebuy: bool = False) -> None:
    """Those who are out keep their seats until the next deal, so that the showdown is seen."""
    for player in draft.game.seated.values():
        if not player.stack and (even_if_they_may_rebuy or not may_rebuy(draft.game, player)):
            draft.emit(e.Left(player.id, 0))


def end(draft: Draft, method: ChopMethod = "icm") -> None:
    """A tournament that is cut short is paid by ICM, unless a chop says otherwise."""
    started = draft.game.tournament.started
    draft.emit(e.PrizesAwarded(field_of(draft.game).final_placings(method) if started else ()))
    draft.emit(e.Ended())


def scores(game: Game) -> list[Score]:
    """Nothing is owed until the prizes are awarded, nor at all if it never began."""
    if (result := game.tournament.result) is not None:
        return [Score(p.player, p.place, p.paid, p.prize, p.prize - p.paid) for p in result]
    field = field_of(game)
    return [
        *(Score(player, None, field.paid_by(player), 0, 0) for player in field.still_in),
        *(Score(p.player, p.place, p.paid, 0, 0) for p in field.placings_of_the_out()),
    ]


def repaid(game: Game, last_hands: Mapping[int, tuple[int, int]]) -> None:
    entries, clock = dict(game.tournament.entries), game.tournament.clock
    for number, entry in entries.items():
        player = game.players[number]
        if player.stack:
            entries[number] = replace(entry, out=None)
            if player.seat is None and not free_seats(game):
                raise Refusal(say("tournament.no_seat_to_return_to"))
            player.seat = pick_seat(game, None) if player.seat is None else player.seat
        elif entry.out is None or entry.out[0] > game.hands:
            entries[number] = replace(entry, out=last_hands.get(number, (game.hands, 0)))
    clock = replace(clock, hands_before=min(clock.hands_before, game.hands))
    game.tournament = replace(game.tournament, entries=entries, clock=clock)
