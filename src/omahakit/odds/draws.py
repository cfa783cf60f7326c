"""A hand with cards to come: what each card would make of it, and what its draws are called."""

from collections import Counter
from collections.abc import Iterator
from itertools import combinations

from omahakit.cards.card import SUITS, Cards
from omahakit.cards.naming import rank_name
from omahakit.cards.ranking import BoardRanker, Category, category_of, high_ranks
from omahakit.cards.variants import Variant
from omahakit.cards.winners import least_low, playing_cards, strengths
from omahakit.odds.rivals import high_holdings, low_holdings, without
from omahakit.text import Message, say

STRAIGHT, FLUSH, LOW = str(Category.STRAIGHT), str(Category.FLUSH), "low"
STRAIGHT_FLUSH, FULL_HOUSE = str(Category.STRAIGHT_FLUSH), str(Category.FULL_HOUSE)
BETTER_LOW = "better low"
# Below these places a draw is not named after the nuts.
_NAMED_PLACES = 3
_ACE = 12
RUNS = [frozenset(rank % 13 for rank in range(top - 4, top + 1)) for top in range(3, 13)]


class Draw:
    def __init__(
        self, variant: Variant, hole: Cards, board: Cards, dead: Cards, others: Cards
    ) -> None:
        self.variant, self.hole, self.board = variant, hole, board
        self.unseen = without(hole + board + dead + others)
        # Other players' cards cannot come, but they can be held against this hand.
        self._against = without(hole + board + dead)
        self.high, self.low = strengths(variant, {0: hole}, board)[0]
        self.category = category_of(self.high)
        self._held = {card >> 2 for card in hole}
        self._beaten: dict[tuple[int, int | None], bool] = {}
        self._low_places: dict[Cards, int | None] = {}

    def highs_made(self, card: int) -> tuple[list[str], list[str]]:
        """What `card` is an out to for high, and those of them that are then the nuts."""
        high = BoardRanker((*self.board, card), self.variant.plays).high(self.hole)
        best, pairs_hand = category_of(high), card >> 2 in self._held
        if best < self.variant.high_qualifier:
            return [], []
        if best == self.category:
            # A redraw. Any other gain within a category is a kicker that the board gives to all.
            redraws = best is Category.STRAIGHT or (best is Category.FULL_HOUSE and pairs_hand)
            higher = high_ranks(high)[0] > high_ranks(self.high)[0]
            made = [f"better {best}"] if redraws and higher else []
        elif best < Category.STRAIGHT and not pairs_hand:
            made = []
        else:
            made = [str(best)]
        if not made:
            return [], []
        least = max(self.category + 1, self.variant.high_qualifier)
        lesser = ((Category.FLUSH, self.flush), (Category.STRAIGHT, self.straight))
        besides = [str(kind) for kind, makes in lesser if least <= kind < best and makes((card,))]
        if self._is_beaten(high, card):
            return made + besides, []
        return made + besides, made + besides if best is Category.STRAIGHT_FLUSH else made

    def low_made(self, card: int) -> tuple[list[str], list[str]]:
        place = self.low_place((card,))
        if place is None:
            return [], []
        if not self.low:
            return [LOW], [LOW] if place == 1 else []
        return ([BETTER_LOW], [BETTER_LOW]) if place == 1 != self.low_place(()) else ([], [])

    def straight(self, coming: Cards) -> bool:
        shared = {card >> 2 for card in self.board + coming}
        return any(
            len(run - shared) <= count <= len(run & self._held)
            for run in RUNS
            if run - shared <= self._held
            for count in self.variant.plays
        )

    def flush(self, coming: Cards) -> bool:
        held, shared = ([card & 3 for card in cards] for cards in (self.hole, self.board + coming))
        return any(
            held.count(suit) >= count and shared.count(suit) >= 5 - count
            for suit in range(4)
            for count in self.variant.plays
        )

    def has_low(self, coming: Cards) -> bool:
        return self._low(coming) >= least_low(self.variant)

    def low_place(self, coming: Cards) -> int | None:
        """1 for the nut low once `coming` is on the board, and None for no low."""
        ranks = tuple([card >> 2 for card in coming])
        if ranks not in self._low_places:
            self._low_places[ranks] = None
            if self.variant.low and self.has_low(coming):
                own = self._low(coming)
                rivals = low_holdings(self.variant, self.board + coming, self._left(coming))
                self._low_places[ranks] = 1 + len({low for low, _, _ in rivals if low > own})
        return self._low_places[ranks]

    def backdoors(self, outs: dict[str, list[int]]) -> dict[str, int]:
        """On a flop, the turn and river pairs that make something although neither is an out."""
        found = {}
        for made, makes, wanted in (
            (FLUSH, self.flush, self.category < Category.FLUSH),
            (STRAIGHT, self.straight, self.category < Category.STRAIGHT),
            (LOW, self.has_low, self.variant.low and not self.low),
        ):
            if not wanted:
                continue
            alike: dict[int, list[int]] = {}
            for card in self.unseen:
                if card not in outs.get(made, ()):
                    alike.setdefault(card & 3 if made == FLUSH else card >> 2, []).append(card)
            groups = alike.values()
            pairs = [((a[0], b[0]), len(a) * len(b)) for a, b in combinations(groups, 2)]
            pairs += [((a[0], a[1]), len(a) * (len(a) - 1) // 2) for a in groups if len(a) > 1]
            if ways := sum(count for coming, count in pairs if makes(coming)):
                found[made] = ways
        return found

    def names(self, outs: dict[str, list[int]]) -> Iterator[Message]:
        if STRAIGHT_FLUSH in outs:
            yield say("draw.straight_flush")
        if FULL_HOUSE in outs:
            yield say("draw.full_house")
        suits = sorted({card & 3 for card in outs.get(FLUSH, ())})
        for suit in suits:
            name, its = self._flush_name(suit), say(f"suits.{SUITS[suit]}")
            yield say("draw.in_suit", draw=name, suit=its) if len(suits) > 1 else name
        if STRAIGHT in outs:
            yield self._straight_name(outs[STRAIGHT])
        if f"better {STRAIGHT}" in outs:
            yield say("draw.redraw")
        if self.low or LOW in outs:
            yield from self._low_names(outs.get(LOW, []))

    def _flush_name(self, suit: int) -> Message:
        top = max(card for card in self.hole if card & 3 == suit)
        place = 1 + sum(card & 3 == suit and card > top for card in self._against)
        if place > _NAMED_PLACES:
            return say("draw.flush", top=rank_name(top >> 2))
        return say(f"draw.nut_flush.{place}")

    def _straight_name(self, outs: list[int]) -> Message:
        ranks = {card >> 2 for card in outs}
        if len(ranks) > 2:
            return say("draw.wrap", count=len(outs))
        if len(ranks) == 1:
            return say("draw.gutshot")
        there = self._held | {card >> 2 for card in self.board}
        open_ended = any(
            {bottom % 13, bottom + 5} == ranks and there.issuperset(range(bottom + 1, bottom + 5))
            for bottom in range(-1, _ACE - 4)
        )
        return say("draw.open_ended" if open_ended else "draw.double_gutshot")

    def _low_names(self, outs: list[int]) -> Iterator[Message]:
        # A draw is named by the place that most of its outs give it, the worse of two as common.
        comings: list[Cards] = [(card,) for card in outs] or [()]
        places = Counter(self.low_place(coming) or 0 for coming in comings)
        place = max(places, key=lambda place: (places[place], place))
        if outs:
            yield say("draw.low" if place > _NAMED_PLACES else f"draw.nut_low.{place}")
        usual = [coming for coming in comings if self.low_place(coming) == place]
        # Judged on a card that pairs nothing in the hand, where there is one.
        coming = min(usual, key=lambda cards: any(card >> 2 in self._held for card in cards))
        five = playing_cards(self.variant, self.hole, self.board + coming, low=True)
        playing = {card >> 2 for card in five if card in self.hole}
        after = [self.low_place((card,)) for card in self.unseen if card >> 2 in playing]
        if place <= _NAMED_PLACES and all(each and each <= place + 1 for each in after):
            yield say("draw.protected")

    def _low(self, coming: Cards) -> int:
        return BoardRanker(self.board + coming, self.variant.plays).low(self.hole)

    def _left(self, coming: Cards) -> list[int]:
        return [card for card in self._against if card not in coming]

    def _is_beaten(self, high: int, card: int) -> bool:
        board = (*self.board, card)
        suited = sum(each & 3 == card & 3 for each in board)
        # Cards of one rank are alike unless their suit allows a flush.
        kind = (card >> 2, card & 3 if suited >= 5 - max(self.variant.plays) else None)
        if kind not in self._beaten:
            rivals = high_holdings(self.variant, board, self._left((card,)))
            self._beaten[kind] = any(rival.value > high for rival in rivals)
        return self._beaten[kind]
