"""The whole field at one moment: worked out once, for the report and for every view."""

from functools import cached_property

from omahakit.director.core.scene import Scene
from omahakit.director.model.state import Seat
from omahakit.director.view.shapes import Place
from omahakit.tournament.standings import Placing


def place_of(seat: Seat) -> Place:
    return Place(seat.table, seat.seat + 1)


class Board:
    def __init__(self, scene: Scene) -> None:
        state = self._state = scene.state
        self.field = scene.field()
        self.prizes = self.field.prizes
        self.counted = bool(state.counts) or not scene.floor.host_acts_for_anyone
        stacks = self.field.stacks
        # The largest stack first.
        self.still_in = [] if state.finished else sorted(stacks, key=lambda player: -stacks[player])
        placings = self.field.placings_of_the_out() if state.result is None else state.result
        self.placings: dict[int, Placing] = {each.player: each for each in placings}

    @cached_property
    def ranks(self) -> dict[int, int]:
        """Equal stacks share a rank."""
        firsts: dict[int, int] = {}
        stacks = self.field.stacks
        return {n: firsts.setdefault(stacks[n], at) for at, n in enumerate(self.still_in, 1)}

    @property
    def order(self) -> list[int]:
        return [*self.still_in, *self.placings]

    @cached_property
    def bounty_pool(self) -> int:
        return self._state.plan.bounty * sum(each.stacks for each in self.field.entries.values())

    def stack(self, player: int) -> int | None:
        return self.field.stacks.get(player, 0) if self.counted else None

    def place(self, player: int) -> int | None:
        return self.placings[player].place if player in self.placings else None

    def prize(self, player: int) -> int:
        certain = player in self.placings and not self._state.is_open
        return self.placings[player].prize if certain else 0

    def paid(self, player: int) -> int:
        bounties = self._state.plan.bounty * self.field.entries[player].stacks
        return self.field.paid_by(player) + bounties

    def bounties(self, player: int) -> int:
        """At the end a player keeps their own, and the winner takes any that nobody claimed."""
        state, entrant = self._state, self._state.entrants[player]
        if not state.result:
            return entrant.bounties
        is_winner = player == state.result[0].player
        held = (
            sum(each.bounties + each.head for each in state.entrants.values()) if is_winner else 0
        )
        return entrant.bounties + entrant.head + is_winner * (self.bounty_pool - held)
