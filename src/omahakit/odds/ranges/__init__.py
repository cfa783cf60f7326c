"""Sets of starting hands, written as in `AA$ds, 15%!RR`. docs/odds.md gives the notation."""

from __future__ import annotations

import re
from collections.abc import Iterator
from math import comb
from typing import TYPE_CHECKING

from omahakit.cards.card import UNSEEN, Cards, CardsLike, join_cards, parse_cards
from omahakit.cards.variants import Variant, get_variant
from omahakit.errors import OmahaError
from omahakit.odds.ranges.hints import hints_in
from omahakit.odds.ranges.parsing import MOST_LEVELS, UNWEIGHTED, Levels, exact_card, parse, plain
from omahakit.odds.ranges.tree import Pattern, RangeError, Slot
from omahakit.odds.rivals import read_hand

if TYPE_CHECKING:
    from omahakit.odds.grid import Bytes, Indices

__all__ = ["Range", "RangeError"]

HAND_SIZES = (4, 5, 6)
_CHUNK = 1 << 16


class Range:
    """The hands that `text` describes. Text that is no range raises `RangeError`.

    So does a range too intricate to work out, when its hands are first asked for.
    """

    def __init__(self, text: str, game: str | Variant = "omaha") -> None:
        if not isinstance(text, str):
            raise OmahaError(f"a range is text, such as 'AA$ds', not {text!r}")
        self.text = text
        self.game = get_variant(game)
        self._levels: Levels | None = None
        self._weights: Bytes | None = None
        source = plain(text)
        # Set when the range is only "these cards, and anything else".
        self.known_cards: Cards | None = _typed_cards(source, self.game.hole_cards)
        self.hints: list[str] = []
        if self.known_cards is None:
            self._levels = parse(text, self.game)
            self.known_cards = _only_cards(self._levels)
            self.hints = hints_in(source)
        elif re.search(r"[cdhs]\s*\w+[cdhs]\s*,", source):
            self.hints = ['These cards make one whole hand: for "or", end a part with *']
        if self.known_cards is None:
            self._check_size()

    @property
    def weights(self) -> Bytes:
        """A weight for each hand of this size, in colex order; 0 for those not in the range."""
        if self._weights is None:
            from omahakit.odds.ranges.matching import weigh

            self._check_size()
            levels = self._levels or parse(join_cards(self.known_cards or ()) or "*", self.game)
            weights = weigh(levels, self.game)
            weights.flags.writeable = False
            self._weights = weights
        return self._weights

    @property
    def share(self) -> float:
        """The part of all starting hands that is in the range."""
        return len(self) / comb(52, self.game.hole_cards)

    def weight(self, hand: CardsLike) -> int:
        """0 for a hand that is not in the range, and 1 for the rest if no weights are written."""
        cards = read_hand(hand, self.game)
        if self.known_cards is not None:
            return int(set(self.known_cards) <= set(cards))
        return int(self.weights[sum(comb(c, n) for n, c in enumerate(sorted(cards), 1))])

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
            return comb(52 - known, self.game.hole_cards - known)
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
        return f"Range({self.text!r}, game={self.game.name!r})"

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
