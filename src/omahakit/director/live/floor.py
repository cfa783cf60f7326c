"""The Floor of a tournament with real chips."""

from collections.abc import Collection, Sequence
from functools import partial
from itertools import count
from typing import Any

from omahakit.director import commands as d
from omahakit.director.core import ending, entries, timing
from omahakit.director.core.people import take_host
from omahakit.director.core.scene import Draft, Handler, Handlers, Scene, Who
from omahakit.director.core.terms import is_over
from omahakit.director.live import claims, clock, deeds, desk
from omahakit.director.model import events as e
from omahakit.director.model.state import Purchase, State
from omahakit.table import commands as c

_DEEDS = (c.Rebuy, d.ReEnter, c.AddOn, c.EndGame, c.VoteChop)


class LiveFloor:
    host_acts_for_anyone = True
    stops_with_server = False

    def handlers(self, shared: Handlers) -> Handlers:
        own: Handlers = {
            d.Register: Handler(claims.register, claims.cannot_register),
            d.KnockOut: Handler(desk.knock_out, timing.not_running),
            c.RemovePlayer: Handler(desk.remove, is_over),
            **{kind: shared[kind] for kind in _DEEDS},
        }
        recorded = {k: each._replace(run=partial(_as_deed, each)) for k, each in own.items()}
        start = shared[c.StartTournament]
        return (
            shared
            | recorded
            | {
                d.AddPlayers: Handler(desk.add_typed_players, entries.why_closed),
                d.Credit: Handler(desk.credit),
                d.SetTimeLeft: Handler(clock.set_time_left, clock.has_no_end),
                d.TakeBack: Handler(deeds.take_back, deeds.nothing_to_take_back),
                d.CountChips: Handler(desk.count_chips, timing.not_running),
                d.MoveInstead: Handler(desk.move_instead, desk.nobody_moves),
                c.ProposeChop: Handler(ending.propose, desk.cannot_propose),
                c.TakeHost: Handler(take_host, claims.cannot_take_host),
                d.Rename: Handler(claims.rename),
                d.NotMe: Handler(claims.disown, claims.cannot_disown),
                d.DrawSeats: start._replace(run=partial(desk.draw_seats, start)),
            }
        )

    def stacks(self, scene: Scene) -> dict[int, int]:
        """Equal, until they have been counted."""
        state = scene.state
        return state.counts or dict.fromkeys(filter(state.is_in, state.entrants), 1)

    def is_between_hands(self, scene: Scene) -> bool:
        return True

    def is_free(self, scene: Scene, table: int) -> bool:
        return True

    def due_big_blind(self, draft: Draft, table: int) -> int:
        """Nobody enters the button, so one is drawn, and the host may name another."""
        return draft.context.rng.choice(list(draft.state.tables[table].values()))

    def worst_seat(self, draft: Draft, table: int, free: Collection[int]) -> int:
        return draft.context.rng.choice([*free])

    def new_table_number(self, state: State) -> int:
        return next(number for number in count(1) if number not in state.tables)

    def final_table_number(self, state: State) -> int:
        return min(state.tables)

    def follow(self, draft: Draft, event: e.Event) -> None:
        """People carry it out. A deal was for the stacks that were counted."""
        if isinstance(event, e.KnockedOut | e.ChipsCounted) and draft.state.offer:
            draft.emit(e.ChopRefused(None))

    def may_buy(self, scene: Scene, player: int, purchase: Purchase) -> bool:
        """A rebuy needs no knockout to be recorded first, unless that has a bounty to pay."""
        return purchase != "rebuy" or not (scene.state.plan.bounty and scene.state.is_in(player))

    def old_seat_again(self, draft: Draft, player: int) -> None:
        state = draft.state
        for deed in state.deeds[-1:]:
            if (deed.kind, deed.player, deed.seatings) == ("knockout", player, state.seatings):
                deeds.put_back(draft, deed.moves, but=player)

    def hands_left(self, scene: Scene) -> int | None:
        return None

    def rebuy_until(self, scene: Scene) -> int | None:
        return None

    def catch_up(self, draft: Draft) -> None:
        """It knows only what it is told."""

    def run(self, draft: Draft) -> None:
        """The last player wins once the others can no longer come back."""
        if any(isinstance(event, e.LevelBegan) for event in draft.events):
            with deeds.recording(draft):
                pass

    def due(self, scene: Scene) -> Sequence[int]:
        return ()


def _as_deed(handler: Handler, draft: Draft, who: Who, command: Any) -> None:
    with deeds.recording(draft):
        handler.run(draft, who, command)
