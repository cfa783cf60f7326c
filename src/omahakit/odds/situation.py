"""What is known of a deal, checked and laid out for the kernels."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from math import comb

import numpy as np

from omahakit.cards.card import Cards, CardsLike, join_cards, parse_cards, refuse_repeats
from omahakit.cards.variants import BOARD_CARDS, Variant, game_name
from omahakit.errors import OmahaError
from omahakit.odds.grid import hands_at, masks_of
from omahakit.odds.kernels.entries import list_hands, tally_deals
from omahakit.odds.kernels.layout import PLACE, PLACES, TALLY_ROWS, WEIGHT_SHIFT, Array, Rules
from omahakit.odds.ranges import Range
from omahakit.odds.ranges.building import whole_weights
from omahakit.odds.ranges.parsing import reads_board
from omahakit.odds.rank_tables import rules_for
from omahakit.text import say

Progress = Callable[[int, int], object]
HandLike = CardsLike | Range

# A range of more hands than this is kept as bits.
_MOST_LISTED = 1 << 19
_WEIGHT_BITS = 7
_MOST_LISTED_WEIGHT = (1 << 63 - WEIGHT_SHIFT) - 1
_STEP = 1 << 18
_NO_SOURCES = np.empty((0, 6), np.int64)
_NO_POOL = np.empty(0, np.int64)


@dataclass(slots=True)
class Situation:
    rules: Rules
    # The cards that each player is known to hold; none for a range.
    holes: list[Cards]
    board: Cards
    # Every known or dead card, as a mask.
    gone: int
    # One for each player with a range, narrowest first, as `kernels.layout` describes them.
    sources: Array
    pool: Array
    # Whether some range's weights had to be rounded, so that no count would be exact.
    rounded: bool = False

    @property
    def size(self) -> int:
        return self.rules.hole_cards

    @property
    def is_known(self) -> bool:
        return sum(map(len, self.holes)) == self.size * len(self.holes)

    def deck(self) -> list[int]:
        return [card for card in range(52) if not self.gone >> card & 1]

    def new_tally(self) -> Array:
        return np.zeros((TALLY_ROWS, len(self.holes)))

    def tally(
        self, sources: Array, hands: Array, weights: Array, slots: Array, state: int, details: bool
    ) -> Array:
        """Of a deal for each weight, made as `kernels.dealing` describes."""
        tally = self.new_tally()
        tally_deals(
            self.rules, self.row(), sources, hands, weights,
            slots, self.gone, state, int(details), tally,
        )  # fmt: skip
        return tally

    def row(self) -> Array:
        """A deal with only the known cards in their places."""
        row = np.zeros(PLACES, np.uint8)
        for player, hole in enumerate(self.holes):
            row[player * self.size :][: len(hole)] = hole
        row[PLACES - BOARD_CARDS :][: len(self.board)] = self.board
        return row

    def gaps(self) -> list[range]:
        """The places that the deck fills: those of each hand that has any, and the board's last."""
        ranged = set(self.sources[:, PLACE].tolist())
        starts = range(0, len(self.holes) * self.size, self.size)
        hands = [
            range(start + len(hole), start + self.size)
            for start, hole in zip(starts, self.holes, strict=True)
            if start not in ranged and len(hole) < self.size
        ]
        return [*hands, range(PLACES - BOARD_CARDS + len(self.board), PLACES)]


def known_situation(
    variant: Variant, holes: Sequence[Cards], board: Cards, dead: Cards
) -> Situation:
    """A situation with no ranges, from cards that are each from 0 to 51."""
    rules = rules_for(variant)
    variant.check_players(len(holes))
    if len(board) > BOARD_CARDS:
        raise OmahaError(say("odds.board_size", count=len(board)))
    cards = [card for part in (*holes, board, dead) for card in part]
    refuse_repeats(cards)
    spare = 52 - BOARD_CARDS - len(holes) * variant.hole_cards
    if len(dead) > spare:
        raise OmahaError(
            say("odds.too_many_dead", count=len(dead), players=len(holes), spare=spare)
        )
    gone = sum([1 << card for card in cards])
    return Situation(rules, list(holes), board, gone, _NO_SOURCES, _NO_POOL)


def listed_hands(hands: Iterable[HandLike]) -> list[HandLike]:
    if isinstance(hands, str | Range) or not isinstance(hands, Iterable):
        raise OmahaError(f"hands is a list with a hand or range for each player, not {hands!r}")
    return list(hands)


def read_situation(
    variant: Variant,
    hands: Iterable[HandLike],
    board: CardsLike,
    dead: CardsLike,
    progress: Progress | None,
) -> Situation:
    given = listed_hands(hands)
    if len(given) < 2:
        raise OmahaError(say("odds.needs_two"))
    variant.check_players(len(given))
    shared, gone = parse_cards(board), parse_cards(dead)
    read = [_read_hand(variant, number, hand, shared, gone) for number, hand in enumerate(given, 1)]
    holes = [() if isinstance(hand, Range) else hand for hand in read]
    situation = known_situation(variant, holes, shared, gone)
    ranges = {player: hand for player, hand in enumerate(read) if isinstance(hand, Range)}
    if ranges:
        del read
        _add_ranges(situation, ranges, progress)
    return situation


def _read_hand(
    variant: Variant, number: int, hand: HandLike, board: Cards, dead: Cards
) -> Cards | Range:
    size = variant.hole_cards
    if isinstance(hand, str):
        if len(hand) == 2 * size and hand.isalnum() and (cards := _whole_hand(hand, size)):
            return cards
        hand = Range(hand, variant, board if reads_board(hand) else None)
    if not isinstance(hand, Range):
        cards = parse_cards(hand)
        if len(cards) > size:
            raise OmahaError(
                say(
                    "odds.hand_size",
                    game=game_name(variant),
                    size=size,
                    number=number,
                    count=len(cards),
                    cards=join_cards(cards, " "),
                )
            )
        return cards
    if hand.game.hole_cards != size:
        raise OmahaError(f"hand {number} is a range for {hand.game.title}, not {variant.title}")
    # The rest of a hand comes from the deck, which may still hold the range's own board.
    is_plain = set(hand.board) <= {*board, *dead}
    return hand.known_cards if hand.known_cards is not None and is_plain else hand


def _whole_hand(text: str, size: int) -> Cards:
    """The usual case, read without the notation of ranges."""
    try:
        cards = parse_cards(text)
    except OmahaError:
        return ()
    return cards if len(cards) == size else ()


def _add_ranges(situation: Situation, ranges: dict[int, Range], progress: Progress | None) -> None:
    """Takes each range out of `ranges` in turn, as six-card weights are too large to keep."""
    hands = comb(52, situation.size)
    words, most_listed = -(-hands // 64), min(hands, _MOST_LISTED)
    # Memory is taken only as it is written.
    pool = np.empty(len(ranges) * max(most_listed, _WEIGHT_BITS * (words + 32)), np.int64)
    end, sources = 0, []
    seen: dict[object, tuple[int, int, int, int]] = {}
    for player in list(ranges):
        if progress:
            progress(0, 1)
        hand = ranges.pop(player)
        key = (hand.text, hand.game, hand.board) if hand.text else hand
        if key not in seen:
            listed = pool[end : end + most_listed]
            count = _list(situation, hand.weights, listed)
            if count == 0:
                fault = "odds.hand_is_dead" if len(hand) else "odds.hand_is_empty"
                raise OmahaError(say(fault, number=player + 1))
            if count > 0:
                seen[key] = (end, count, 0, int(listed[:count].max()) >> WEIGHT_SHIFT)
                end += count
            else:
                weights = hand.weights
                if weights.dtype != np.uint8:
                    weights = whole_weights(weights, (1 << _WEIGHT_BITS) - 1)[0].astype(np.uint8)
                planes, top, used = _pack(weights, words, pool[end:])
                seen[key] = (end, hands, planes, top)
                end += used
        sources.append((*seen[key], player * situation.size, (player + 1) * situation.size))
    situation.sources = np.array(sorted(sources, key=lambda source: source[1]), np.int64)
    situation.pool = pool[:end]


def _list(situation: Situation, weights: Array, listed: Array) -> int:
    """As `list_hands`, for weights of any kind."""
    if weights.dtype == np.uint8:
        return list_hands(weights, situation.size, situation.gone, listed)
    if np.count_nonzero(weights) > len(listed):
        return -1
    indices = np.flatnonzero(weights)
    masks = masks_of(hands_at(indices, situation.size))
    free = masks & situation.gone == 0
    whole, is_exact = whole_weights(weights[indices[free]], _MOST_LISTED_WEIGHT)
    situation.rounded |= not is_exact
    hands = (masks[free] | whole << WEIGHT_SHIFT)[whole > 0]
    listed[: len(hands)] = hands
    return len(hands)


def _pack(weights: Array, words: int, pool: Array) -> tuple[int, int, int]:
    """Write a range as bits. Gives its planes, its top weight and how much of `pool` it took."""
    starts = range(0, len(weights), _STEP)
    levels = [0, 1]
    if weights.max() > 1:
        counts = sum(np.bincount(weights[at : at + _STEP], minlength=256) for at in starts)
        levels = sorted({0, *np.flatnonzero(counts).tolist()})
    planes = (len(levels) - 1).bit_length()
    numbers = np.searchsorted(levels, range(256)).astype(np.uint8)
    bits = pool[: planes * words].reshape(planes, words).view(np.uint8)
    for at in starts:
        part = weights[at : at + _STEP]
        part = part if levels == [0, 1] else numbers[part]
        for plane in range(planes):
            packed = np.packbits(part & 1 << plane, bitorder="little")
            bits[plane, at // 8 :][: len(packed)] = packed
    pool[planes * words :][: len(levels)] = levels
    return planes, levels[-1], planes * words + len(levels)
