"""The seats of views, each drawn again only when a bet or a card has changed it."""

from collections.abc import Callable
from typing import Generic, TypeVar

from omahakit.table.core.scene import Scene
from omahakit.table.core.terms import Who
from omahakit.table.view import private, public
from omahakit.table.view.shapes import SeatView
from omahakit.text import Language

T = TypeVar("T")


class Seating(Generic[T]):
    """It holds good through events `WITHIN_A_HAND`, if it is updated after them."""

    def __init__(self, words: Language, share: Callable[[SeatView | None], T]) -> None:
        """`share` makes ready a seat that several views will hold."""
        self.shared: list[T] = []
        self._words, self._share = words, share
        self._plain: list[SeatView | None] = []
        # By key: the number of a viewer's seat, the public view of it, and theirs.
        self._own: dict[str, tuple[int, SeatView | None, T]] = {}
        self._premises: object = None
        self._marks: list[object] = []

    def update(self, scene: Scene) -> None:
        context, in_hand = scene.context, scene.game.in_hand
        boards = tuple(scene.spread.boards) if in_hand else ()
        premises = boards, dict(context.seen), dict(context.equities)
        marks = _marks(scene) if in_hand else []
        if premises != self._premises:
            self._plain = public.seats(scene, self._words)
            self.shared = [*map(self._share, self._plain)]
        elif marks != self._marks:
            self.shared = self.shared.copy()
            for place, mark in enumerate(marks):
                if mark != self._marks[place]:
                    self._redraw(scene, scene.play.deal.seats[place])
        self._premises, self._marks = premises, marks

    def seen_by(self, scene: Scene, who: Who) -> list[T]:
        kept = self._own.get(who.key)
        if kept is None or kept[1] is not self._plain[kept[0]]:
            own = private.own_seat(scene, who, self._plain, self._words)
            if own is None:
                return self.shared
            kept = self._own[who.key] = own.seat, self._plain[own.seat], self._share(own)
        seats = self.shared.copy()
        seats[kept[0]] = kept[2]
        return seats

    def _redraw(self, scene: Scene, number: int) -> None:
        # Whoever was dealt in there may have left since.
        if number < len(self._plain) and (before := self._plain[number]):
            seat = public.seat(scene, number, scene.game.players[before.player], self._words)
            self._plain[number], self.shared[number] = seat, self._share(seat)


def _marks(scene: Scene) -> list[object]:
    """By place: all of a seat that betting can change."""
    betting, doings = scene.hand.betting, scene.play.doings
    places = range(len(betting.stacks))
    folded = map(betting.folds.count, places)
    return [*zip(betting.stacks, betting.bets, map(doings.get, places), folded, strict=True)]
