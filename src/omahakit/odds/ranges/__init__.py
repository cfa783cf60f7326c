"""Sets of starting hands, written as in `AA$ds, 15%!RR`. See docs/reference/range-notation.md."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Mapping
from math import comb
from typing import TYPE_CHECKING

from omahakit.cards.card import UNSEEN, Cards, CardsLike, join_cards, parse_cards
from omahakit.cards.variants import BOARD_CARDS, Variant, get_variant
from omahakit.errors import OmahaError
from omahakit.odds.ranges.hints import hints_in
from omahakit.odds.ranges.parsing import MOST_LEVELS, UNWEIGHTED, Levels, exact_card, parse, plain
from omahakit.odds.ranges.tree import Pattern, RangeError, Slot
from omahakit.odds.ranges.words import masked
from omahakit.odds.rivals import read_hand
from omahakit.text import say, worded

if TYPE_CHECKING:
    from numpy.typing import ArrayLike

    from omahakit.odds.grid import Indices
    from omahakit.odds.kernels.layout import Array

__all__ = ["Range", "RangeError"]

HAND_SIZES = (4, 5, 6)
_CHUNK = 1 << 16


class Range:
    """The hands that `text` describes. Text that is no range raises `RangeError`.

    So does a range too intricate to work out, when its hands are first asked for.
    With a `board`, hands that hold its cards are left out, and words such as `set` pick hands.
    Ranges combine: `a | b` takes the larger weight, `a & b` multiplies weights, `a - b` leaves out
    the hands of `b`, and `a * 0.5` scales.
    """

    def __init__(
        self, text: str, game: str | Variant = "omaha", board: CardsLike | None = None
    ) -> None:
        if not isinstance(text, str):
            raise OmahaError(f"a range is text, such as 'AA$ds', not {text!r}")
        # Empty for a range that was built, not written.
        self.text = text
        self.game = get_variant(game)
        self.board = () if board is None else parse_cards(board)
        if len(self.board) > BOARD_CARDS:
            raise OmahaError(say("odds.board_size", count=len(self.board)))
        self._levels: Levels | None = None
        self._weights: Array | None = None
        source = plain(text)
        # Set when the range is only "these cards, and anything else".
        self.known_cards: Cards | None = _typed_cards(source, self.game.hole_cards)
        self.hints: list[str] = []
        if self.known_cards is None:
            self._levels = parse(text, self.game, self.board)
            self.known_cards = _only_cards(self._levels)
            self.hints = hints_in(masked(source)[0])
        elif re.search(r"[cdhs]\s*\w+[cdhs]\s*,", source):
            self.hints = [worded(say("range.hint.whole_hand"))]
        if self.known_cards and not set(self.known_cards).isdisjoint(self.board):
            self._levels, self.known_cards = parse(join_cards(self.known_cards), self.game), None
        if self.known_cards is None:
            self._check_size()

    @classmethod
    def from_hands(
        cls,
        hands: Iterable[CardsLike] | Mapping[str, float],
        game: str | Variant = "omaha",
        board: CardsLike | None = None,
    ) -> Range:
        """Any number of whole hands, or `{hand: weight}`. A repeat takes its largest weight."""
        from omahakit.odds.ranges.building import weights_of_hands

        built = cls("*", game, board)
        built._check_size()
        return built._holding(weights_of_hands(hands, built.game))

    @classmethod
    def from_weights(
        cls, weights: ArrayLike, game: str | Variant = "omaha", board: CardsLike | None = None
    ) -> Range:
        """A weight of 0 or more for every hand, in the order of `weights`."""
        from omahakit.odds.ranges.building import checked_weights

        built = cls("*", game, board)
        built._check_size()
        return built._holding(checked_weights(weights, comb(52, built.game.hole_cards)))

    @property
    def weights(self) -> Array:
        """A weight for each hand of this size, in colex order; 0 for those not in the range."""
        if self._weights is None:
            from omahakit.odds.ranges.matching import weigh

            self._check_size()
            levels = self._levels or parse(join_cards(self.known_cards or ()) or "*", self.game)
            self._weights = self._off_the_board(weigh(levels, self.game))
        return self._weights

    @property
    def share(self) -> float:
        """The part of all starting hands that is in the range, of those that the board allows."""
        return len(self) / comb(52 - len(self.board), self.game.hole_cards)

    def weight(self, hand: CardsLike) -> float:
        """0 for a hand that is not in the range, and 1 for the rest if no weights are written."""
        cards = read_hand(hand, self.game)
        if self.known_cards is not None:
            return int(set(self.known_cards) <= set(cards) and set(cards).isdisjoint(self.board))
        weight: float = self.weights.item(sum(comb(c, n) for n, c in enumerate(sorted(cards), 1)))
        return weight

    def examples(self, count: int = 8) -> list[str]:
        """Up to `count` hands, spread evenly through the range."""
        import numpy as np

        from omahakit.odds.grid import hands_at

        total = len(self)
        wanted = np.linspace(0, total - 1, max(0, min(count, total))).round().astype(np.intp)
        found: list[str] = []
        for indices in self._indices():
            here = indices[wanted[(wanted >= 0) & (wanted < len(indices))]]
            if len(here):
                found += map(join_cards, hands_at(here, self.game.hole_cards)[:, ::-1].tolist())
            wanted -= len(indices)
        return found

    def __len__(self) -> int:
        if self.known_cards is not None:
            known = len(self.known_cards)
            return comb(52 - len(self.board) - known, self.game.hole_cards - known)
        import numpy as np

        return int(np.count_nonzero(self.weights))

    def __contains__(self, hand: CardsLike) -> bool:
        return self.weight(hand) > 0

    def __iter__(self) -> Iterator[str]:
        """Each hand once, highest cards first."""
        from omahakit.odds.grid import hands_at

        for indices in self._indices():
            yield from map(join_cards, hands_at(indices, self.game.hole_cards)[:, ::-1].tolist())

    def __repr__(self) -> str:
        board = f", board={join_cards(self.board)!r}" if self.board else ""
        hands = repr(self.text) if self.text else f"<{len(self):,} hands>"
        return f"Range({hands}, game={self.game.name!r}{board})"

    def __or__(self, other: Range | str) -> Range:
        import numpy as np

        other = self._alike(other)
        common = [card for card in self.board if card in other.board]
        return Range.from_weights(np.maximum(self.weights, other.weights), self.game, common)

    def __and__(self, other: Range | str) -> Range:
        other = self._alike(other)
        own = self.weights
        # Two weights of 100 do not multiply within a byte.
        own = own.astype(float) if min(own.max(), other.weights.max()) > 1 else own
        board = max(self.board, other.board, key=len)
        return Range.from_weights(own * other.weights, self.game, board)

    def __sub__(self, other: Range | str) -> Range:
        kept = self._alike(other).weights == 0
        return Range.from_weights(self.weights * kept, self.game, self.board)

    def __mul__(self, factor: float) -> Range:
        from omahakit.odds.ranges.building import checked_weights

        scale = float(checked_weights([factor], 1)[0])
        return Range.from_weights(self.weights * scale, self.game, self.board)

    __rmul__ = __mul__

    def _alike(self, other: Range | str) -> Range:
        if not isinstance(other, Range):
            return Range(other, self.game, self.board)
        if other.game.hole_cards != self.game.hole_cards:
            raise OmahaError(f"ranges for {self.game.title} and {other.game.title} do not combine")
        return other

    def _holding(self, weights: Array) -> Range:
        self.text, self.known_cards, self._weights = "", None, self._off_the_board(weights)
        return self

    def _off_the_board(self, weights: Array) -> Array:
        from omahakit.odds.grid import count_held

        if self.board:
            weights *= count_held(self.board, self.game.hole_cards) == 0
        weights.flags.writeable = False
        return weights

    def _indices(self) -> Iterator[Indices]:
        for start in reversed(range(0, len(self.weights), _CHUNK)):
            yield (self.weights[start : start + _CHUNK] != 0).nonzero()[0][::-1] + start

    def _check_size(self) -> None:
        if self.game.hole_cards not in HAND_SIZES:
            raise RangeError(
                f"ranges are for hands of four to six cards, "
                f"but {self.game.title} deals {self.game.hole_cards}"
            )


def _typed_cards(source: str, size: int) -> Cards | None:
    """Plain cards in any spelling. Commas and dashes only separate those of a whole hand."""
    if source.strip() == "*":
        return ()
    if source.count("(") + source.count("[") > MOST_LEVELS:
        return None
    try:
        cards = parse_cards(source, unseen=True)
    except OmahaError:
        return None
    if not 0 < len(cards) <= size or (len(cards) < size and re.search("[,-]", source)):
        return None
    # AsKs-QsJs is a span.
    ends = [re.findall("[cdhs]", end) for end in source.split("-")]
    if len(ends) == 2 and (ends[0] == ends[1] or not ends[1]):
        return None
    return tuple(card for card in cards if card != UNSEEN)


def _only_cards(levels: Levels) -> Cards | None:
    node = levels.get(UNWEIGHTED)
    if not isinstance(node, Pattern) or any(len(choices) > 1 for choices in node.parts):
        return None
    cards = [exact_card(slot) for (choice,) in node.parts for slot in choice if slot != Slot()]
    return None if None in cards else tuple(card for card in cards if card is not None)


def under_rules(hands: Range, rules: Variant) -> Range:
    """Its text in a game with other qualifiers, whose percentages keep its own game's order."""
    if not hands.text or rules.hole_cards != hands.game.hole_cards:
        raise OmahaError("only a written range can take the rules of a game of its own size")
    twin = Range(hands.text, hands.game, hands.board)
    twin.game = rules
    return twin
