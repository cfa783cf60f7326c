"""All-in hands that are face up with cards to come, and their chances."""

from typing import NamedTuple

from omahakit.cards.card import Cards
from omahakit.cards.variants import Variant
from omahakit.table.core.scene import Scene


class Race(NamedTuple):
    """Only cards that the whole table sees: to count folded ones as dead would give them away."""

    hand: int
    game: Variant
    seats: tuple[int, ...]
    holes: tuple[Cards, ...]
    boards: tuple[Cards, ...]

    def equities(self) -> dict[tuple[int, int], float]:
        """Each hand's share of the main pot, by hand number and seat. Slow at first."""
        from omahakit.odds.equity import known_equities

        out = {card for board in self.boards for card in board}
        by_board = [
            known_equities(self.game, self.holes, board, tuple(out.difference(board)))
            for board in self.boards
        ]
        return {
            (self.hand, seat): sum(shares) / len(shares)
            for seat, *shares in zip(self.seats, *by_board, strict=True)
        }


def race(scene: Scene) -> Race | None:
    if not scene.game.in_hand or not scene.hand.shown:
        return None
    hand, deal = scene.hand, scene.play.deal
    if not hand.dealing.due or not set(hand.live) <= set(hand.shown):
        return None
    return Race(
        deal.number,
        deal.game,
        tuple(deal.seats[place] for place in hand.live),
        tuple(map(hand.hole, hand.live)),
        tuple(hand.dealing.boards),
    )
