"""The cards of one hand: who holds what, what is on the boards, and what comes next."""

from functools import lru_cache

from omahakit.cards.card import UNSEEN, Cards, card_text
from omahakit.cards.variants import BOARD_CARDS, Variant
from omahakit.engine.actions import Action, make
from omahakit.errors import IllegalAction


class Dealing:
    __slots__ = ("boards", "due", "holes", "runs", "seen", "street", "variant")

    def __init__(self, variant: Variant, players: int, boards: int) -> None:
        self.variant = variant
        self.holes: list[Cards] = [()] * players
        self.boards: list[Cards] = [()] * boards
        self.runs = 1
        self.seen: set[int] = set()
        # The last street that has been called for, and the (board, cards) not yet turned.
        self.street = 0
        self.due = [*_turns(variant.streets[:1], boards)]

    def copy(self) -> "Dealing":
        twin = object.__new__(Dealing)
        twin.variant, twin.runs, twin.seen = self.variant, self.runs, self.seen.copy()
        twin.holes, twin.boards, twin.due = self.holes[:], self.boards[:], self.due[:]
        twin.street = self.street
        return twin

    @property
    def undealt(self) -> list[int]:
        """The players still short of hole cards."""
        count = self.variant.hole_cards
        return [player for player, hole in enumerate(self.holes) if len(hole) < count]

    @property
    def is_dealt(self) -> bool:
        """Whether every player has all their hole cards."""
        return sum(map(len, self.holes)) == self.variant.hole_cards * len(self.holes)

    @property
    def on_last_street(self) -> bool:
        return self.street == len(self.variant.streets) - 1

    @property
    def is_mid_street(self) -> bool:
        """Whether one board has cards that another still waits for."""
        return len(set(map(len, self.boards))) > 1

    @property
    def cards_to_come(self) -> int:
        places = self.variant.hole_cards * len(self.holes) + BOARD_CARDS * len(self.boards)
        return places - sum(map(len, self.holes)) - sum(map(len, self.boards))

    def call_street(self) -> None:
        self.street += 1
        self.due += _turns((self.variant.streets[self.street],), len(self.boards))

    def call_every_street(self) -> None:
        self.due += _turns(self.variant.streets[self.street + 1 :], len(self.boards))
        self.street = len(self.variant.streets) - 1

    def give(self, player: int, cards: Cards) -> None:
        held = self.holes[player] + cards
        if len(held) > self.variant.hole_cards:
            raise IllegalAction(
                f"p{player + 1} would hold {len(held)} cards, "
                f"and {self.variant.title} deals {self.variant.hole_cards}"
            )
        self._see(cards)
        self.holes[player] = held

    def give_all(self, deck: Cards) -> tuple[list[Action], Cards]:
        """Fill each hand in turn from the top of `deck`. Gives the actions and the rest of it."""
        given, top, size, holes = [], 0, self.variant.hole_cards, self.holes
        for player, hole in enumerate(holes):
            if lacking := size - len(hole):
                cards = deck[top : top + lacking]
                given.append(make(Action, ("dh", player, 0, cards)))
                holes[player] = hole + cards
                top += lacking
        self._see(deck[:top])
        return given, deck[top:]

    def turn(self, cards: Cards) -> None:
        board, count = self.due[0]
        if len(cards) != count:
            raise IllegalAction(f"the board takes {_cards(count)} now, not {len(cards)}")
        self._see(cards)
        self.boards[board] += cards
        del self.due[0]

    def reveal(self, player: int, cards: Cards) -> None:
        """Learn shown cards, which must agree with any that were known."""
        size = self.variant.hole_cards
        if len(cards) > size:
            raise IllegalAction(f"p{player + 1} holds {_cards(size)}, and cannot show {len(cards)}")
        hole = self.holes[player]
        new = tuple([card for card in cards if card != UNSEEN and card not in hole])
        if new:
            known = tuple(card for card in hole if card != UNSEEN) + new
            if len(known) > size:
                raise IllegalAction(f"p{player + 1} was not dealt {card_text(new[0])}")
            self._see(new)
            self.holes[player] = known + (UNSEEN,) * (size - len(known))

    def _see(self, cards: Cards) -> None:
        if not self.seen.isdisjoint(cards):
            repeated = next(card for card in cards if card in self.seen)
            raise IllegalAction(f"{card_text(repeated)} has already been dealt")
        self.seen.update(cards)
        self.seen.discard(UNSEEN)

    @property
    def most_runs(self) -> int:
        """How often the deck could deal the rest of the board; 0 once it is complete."""
        out = sum(map(len, self.holes)) + sum(map(len, self.boards))
        return (52 - out) // self.cards_to_come if self.cards_to_come else 0

    def run_it(self, times: int) -> None:
        """Share the cards already out, and finish each run before the next."""
        count = len(self.boards)
        self.due = [(run * count + b, cards) for run in range(times) for b, cards in self.due]
        self.boards *= times
        self.runs = times


@lru_cache(maxsize=256)
def _turns(counts: tuple[int, ...], boards: int) -> tuple[tuple[int, int], ...]:
    return tuple((board, count) for count in counts if count for board in range(boards))


def _cards(count: int) -> str:
    return "1 card" if count == 1 else f"{count} cards"
