"""The best hands on a board, in order, and where a given hand stands among them."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import groupby

from omahakit.cards.card import (
    RANKS,
    SUITS,
    Cards,
    CardsLike,
    card_text,
    join_cards,
    parse_cards,
    refuse_repeats,
    spell_cards,
)
from omahakit.cards.naming import name_high, name_low
from omahakit.cards.ranking import BoardRanker, Category, category_of, high_ranks
from omahakit.cards.variants import BOARD_CARDS, Variant, get_variant
from omahakit.cards.winners import least_high, playing_cards, strengths
from omahakit.errors import OmahaError
from omahakit.odds.rivals import Holding, counted, high_holdings, low_holdings, read_hand, without
from omahakit.text import Message, reader, say, worded

_SPELLED_PLACES = 10


@dataclass(frozen=True, slots=True)
class Rung:
    """Hands that differ at most by a kicker. A flush goes by its highest hole card."""

    name: str
    # The hole cards that make it, each way in words: "J-T", "K-x", "Ah + any heart".
    needs: list[str]
    # The hole cards of its best example.
    cards: list[str]
    # The sets of playing hole cards that make it, and those left once the given hand is out.
    combos: int
    combos_left: int
    # Whether the given hand is on this rung.
    held: bool
    qualifies: bool


@dataclass(frozen=True, slots=True)
class Standing:
    name: str
    # The five that play.
    cards: list[str]
    # One more than the rungs with which somebody could still beat it, so 1 is the nuts.
    place: int
    # As in "the nuts" or "the second nuts".
    label: str
    # The sets of playing hole cards that beat it, and the better rungs that it blocks entirely.
    beaten_by: int
    blocks: list[str]
    qualifies: bool


@dataclass(frozen=True, slots=True)
class Nuts:
    game: str
    board: list[str]
    hand: list[str] | None
    # Best first. `low` is empty when no low is possible, and None in a game without lows.
    high: list[Rung]
    low: list[Rung] | None
    hand_high: Standing | None
    hand_low: Standing | None


def nuts(
    board: CardsLike,
    game: str | Variant = "omaha",
    hand: CardsLike | None = None,
    *,
    dead: CardsLike = "",
) -> Nuts:
    """The hands that can be made on a flop, turn or river as it lies, best first.

    Nobody holds a `dead` card, so the hands that need one are left out.
    """
    variant = get_variant(game)
    shared, gone = parse_cards(board), parse_cards(dead)
    if not 3 <= len(shared) <= BOARD_CARDS:
        raise OmahaError(say("odds.nuts_board", cards=counted(shared)))
    hole = () if hand is None else read_hand(hand, variant)
    refuse_repeats(hole + shared + gone)
    if len(without(shared + gone)) < variant.hole_cards:
        raise OmahaError(say("odds.none_to_deal"))
    high, hand_high = _side(variant, shared, hole, gone, low=False)
    low, hand_low = _side(variant, shared, hole, gone, low=True) if variant.low else (None, None)
    return Nuts(
        variant.name, spell_cards(shared), spell_cards(hole) or None, high, low, hand_high, hand_low
    )


def _ordinal(place: int) -> Message:
    """For a place from the second on."""
    if place <= _SPELLED_PLACES:
        return say(f"nuts.place.{place}")
    ending = "th" if place % 100 in (11, 12, 13) else {1: "st", 2: "nd", 3: "rd"}.get(place % 10)
    return say(f"nuts.place.{ending or 'th'}", place=place)


def _side(
    variant: Variant, board: Cards, hole: Cards, dead: Cards, *, low: bool
) -> tuple[list[Rung], Standing | None]:
    name, words = name_low if low else name_high, reader()
    every = _holdings(variant, board, without(board + dead), low)
    left = _holdings(variant, board, without(board + dead + hole), low) if hole else every
    own = strengths(variant, {0: hole}, board)[0][low] if hole else 0

    # Equal values stay together, so that a value names its rung.
    ties = [list(tied) for _, tied in groupby(every, key=lambda holding: holding.value)]
    runs = groupby(ties, key=lambda tied: (name(tied[0].value), low or _flush_card(tied[0])))
    steps = [[holding for tied in run for holding in tied] for _, run in runs]
    step_of = {holding.value: at for at, step in enumerate(steps) for holding in step}
    combos_left, beating = [0] * len(steps), [0] * len(steps)
    for value, _, combos in left:
        combos_left[step_of[value]] += combos
        beating[step_of[value]] += combos * (value > own)

    least = 0 if low else least_high(variant)
    rungs = [
        Rung(
            name(step[0].value, words),
            _low_needs(step) if low else _high_needs(step),
            spell_cards(step[0].cards),
            sum(holding.combos for holding in step),
            combos_left[at],
            step_of.get(own) == at,
            step[0].value >= least,
        )
        for at, step in enumerate(steps)
    ]
    if not own:
        return rungs, None
    place = 1 + sum(map(bool, beating))
    half = "low" if low else "high"
    label = say(f"nuts.best.{half}") if place == 1 else say(f"nuts.{half}", place=_ordinal(place))
    return rungs, Standing(
        name(own, words),
        spell_cards(playing_cards(variant, hole, board, low=low)),
        place,
        words(label),
        sum(beating),
        [rung.name for rung in rungs[: step_of[own]] if not rung.combos_left],
        own >= least,
    )


def _holdings(variant: Variant, board: Cards, unseen: list[int], low: bool) -> list[Holding]:
    """Best first, without three cards that do no better than two of them."""
    found = list((low_holdings if low else high_holdings)(variant, board, unseen))
    if len(variant.plays) > 1:
        fewest = min(variant.plays)
        ranker = BoardRanker(board, (fewest,))
        rank = ranker.low if low else ranker.high
        found = [
            each
            for each in found
            if len(each.cards) == fewest
            or each.value > rank(each.cards if low else _suits_that_matter(each))
        ]
    return sorted(found, reverse=True)


def _suits_that_matter(holding: Holding) -> Cards:
    """A holding that is no flush stands for many, so the suits of its example must not count."""
    if category_of(holding.value) in (Category.FLUSH, Category.STRAIGHT_FLUSH):
        return holding.cards
    return tuple(card & ~3 | at & 3 for at, card in enumerate(holding.cards))


def _flush_card(holding: Holding) -> Cards:
    return holding.cards[:1] if category_of(holding.value) is Category.FLUSH else ()


def _high_needs(step: Iterable[Holding]) -> list[str]:
    ways = dict.fromkeys(map(_high_way, step))
    return [way for way in ways if not (way.endswith("-x") and way[:-2] in ways)]


def _high_way(holding: Holding) -> str:
    category, cards = category_of(holding.value), holding.cards
    if category is Category.STRAIGHT_FLUSH:
        return join_cards(cards, " ")
    if category is Category.FLUSH and len(cards) > 1:
        more = "any" if len(cards) == 2 else "lower"
        return worded(say(f"nuts.with.{more}.{SUITS[cards[0] & 3]}", card=card_text(cards[0])))
    ranks = high_ranks(holding.value)
    matter = [
        RANKS[rank]
        for rank in (card >> 2 for card in cards)
        if category is Category.STRAIGHT or rank == ranks[0] or ranks.count(rank) > 1
    ]
    return "-".join(matter + ["x"] * (len(cards) - len(matter)))


def _low_needs(step: Iterable[Holding]) -> list[str]:
    ways = sorted(sorted(((card >> 2) + 1) % 13 for card in holding.cards) for holding in step)
    return ["-".join(RANKS[rank - 1] for rank in way) for way in ways]
