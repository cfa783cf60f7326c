"""Who is in, who has placed where, and what that pays."""

from collections.abc import Mapping
from functools import lru_cache
from itertools import groupby
from typing import Literal, NamedTuple

from msgspec import Struct

from omahakit.amounts import rounded
from omahakit.tournament.prizes import by_chips, by_place, icm
from omahakit.tournament.schedule import Plan

# A chop shares out the prizes. Pages and the protocol call it a deal.
ChopMethod = Literal["chips", "icm"]


class Entry(Struct, frozen=True):
    """One player's part in a tournament."""

    # The first, and each rebuy.
    stacks: int = 1
    add_on: bool = False
    # The hand that put them out, and the stack with which they began it.
    out: tuple[int, int] | None = None


class Placing(Struct, frozen=True):
    player: int
    place: int
    paid: int
    prize: int


class Field(NamedTuple):
    """Everyone who has entered, by player."""

    plan: Plan
    entries: Mapping[int, Entry]
    stacks: Mapping[int, int]

    @property
    def still_in(self) -> list[int]:
        """The largest stack first."""
        return sorted(filter(self.stacks.get, self.entries), key=lambda n: -self.stacks[n])

    @property
    def prizes(self) -> list[int]:
        return by_place(sum(map(self.paid_by, self.entries)), self.plan.shares, len(self.entries))

    def paid_by(self, player: int) -> int:
        entry = self.entries[player]
        return self.plan.entry * (entry.stacks + entry.add_on)

    def chop(self, method: ChopMethod) -> dict[int, int]:
        players = self.still_in
        amounts = _chop(tuple(self.stacks[n] for n in players), tuple(self.prizes), method)
        return dict(zip(players, amounts, strict=True))

    def placings_of_the_out(self) -> list[Placing]:
        """The later out places higher, and on one hand the larger stack at the deal. Equals tie."""
        out = [(entry.out, number) for number, entry in self.entries.items() if entry.out]
        paid, place = self.prizes, len(self.entries) - len(out) + 1
        placings = []
        for _, group in groupby(sorted(out, key=lambda o: o[0], reverse=True), key=lambda o: o[0]):
            tied = [number for _, number in group]
            each, odd = divmod(sum(paid[place - 1 : place - 1 + len(tied)]), len(tied))
            for at, number in enumerate(tied):
                placings.append(Placing(number, place, self.paid_by(number), each + (at < odd)))
            place += len(tied)
        return placings

    def final_placings(self, method: ChopMethod) -> tuple[Placing, ...]:
        """With one player left, either method gives them the first prize."""
        shares = self.chop(method)
        stacks = [self.stacks[player] for player in shares]
        return (
            *(
                Placing(player, stacks.index(self.stacks[player]) + 1, self.paid_by(player), prize)
                for player, prize in shares.items()
            ),
            *self.placings_of_the_out(),
        )


@lru_cache(maxsize=64)
def _chop(stacks: tuple[int, ...], paid: tuple[int, ...], method: ChopMethod) -> list[int]:
    return rounded((icm if method == "icm" else by_chips)(stacks, paid))
