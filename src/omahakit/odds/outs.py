"""The cards that improve a hand, the chance that one comes, and the price of drawing."""

from collections.abc import Collection
from dataclasses import dataclass
from fractions import Fraction
from math import ceil, comb

from omahakit.cards.card import CardsLike, parse_cards, refuse_repeats, spell_cards
from omahakit.cards.naming import name_high, name_low
from omahakit.cards.ranking import Category
from omahakit.cards.variants import BOARD_CARDS, Variant, get_variant
from omahakit.errors import OmahaError
from omahakit.odds.calling import pot_odds
from omahakit.odds.draws import BETTER_LOW, LOW, Draw
from omahakit.odds.rivals import counted, read_hand
from omahakit.text import reader, say

_ORDER = [
    *(name for category in reversed(Category) for name in (str(category), f"better {category}")),
    LOW,
    BETTER_LOW,
]


@dataclass(frozen=True, slots=True)
class Chance:
    outs: int
    # That the next card is one of these outs.
    next_card: float
    # That one of them has come by the river. Runner-runner is not counted: see `Outs.backdoors`.
    by_river: float


@dataclass(frozen=True, slots=True)
class Price:
    # The share of the final pot that a call puts in, and so must win back.
    needed: float
    # The pot with the bet in it, to one call.
    odds: float
    # The fewest outs to the whole pot that pay for a call on the next card alone.
    outs_needed: int


@dataclass(frozen=True, slots=True)
class Outs:
    game: str
    hand: list[str]
    board: list[str]
    # What the hand is now.
    high: str
    low: str | None
    # As in "nut flush draw" or "13-out wrap".
    draws: list[str]
    # Cards by what they make, best first. A card is listed under each thing that it makes.
    outs: dict[str, list[str]]
    nut_outs: dict[str, list[str]]
    unseen: int
    chances: dict[str, Chance]
    # Each card counts once in these: all outs, and those to the nuts, high or low.
    total: Chance
    nut_total: Chance
    # On a flop, the further chance of a flush, straight or low from two cards that are not outs.
    backdoors: dict[str, float]
    price: Price | None


def outs(
    hand: CardsLike,
    board: CardsLike,
    game: str | Variant = "omaha",
    *,
    dead: CardsLike = "",
    others: CardsLike = "",
    pot: float | None = None,
    bet: float | None = None,
) -> Outs:
    """The outs of `hand` on a flop or turn. `pot` is what was there before `bet` was made.

    `others` are cards known to be in other players' hands. Like `dead` cards they cannot come,
    but a hand that they could beat is not the nuts.
    """
    variant = get_variant(game)
    hole, shared, gone = read_hand(hand, variant), parse_cards(board), parse_cards(dead)
    if not 3 <= len(shared) < BOARD_CARDS:
        raise OmahaError(say("odds.outs_board", cards=counted(shared)))
    held = parse_cards(others)
    refuse_repeats(hole + shared + gone + held)
    draw = Draw(variant, hole, shared, gone, held)
    unseen, to_come = len(draw.unseen), BOARD_CARDS - len(shared)
    if unseen < to_come:
        raise OmahaError(say("odds.board_cannot_finish"))
    price = _price(pot, bet, unseen)

    found: dict[str, list[int]] = {name: [] for name in _ORDER}
    to_nuts: dict[str, list[int]] = {name: [] for name in _ORDER}
    for card in reversed(draw.unseen):
        for made, nuts in (draw.highs_made(card), draw.low_made(card)):
            for name in made:
                found[name].append(card)
            for name in nuts:
                to_nuts[name].append(card)
    found = {name: cards for name, cards in found.items() if cards}
    backdoors = draw.backdoors(found) if to_come == 2 else {}

    def chance(cards: Collection[int]) -> Chance:
        misses = Fraction(comb(unseen - len(cards), to_come), comb(unseen, to_come))
        return Chance(len(cards), len(cards) / unseen, float(1 - misses))

    words, names = reader(), [*draw.names(found)]
    names += [say(f"draw.backdoor.{name}") for name in backdoors if name not in found]
    return Outs(
        variant.name,
        spell_cards(hole),
        spell_cards(shared),
        name_high(draw.high, words),
        name_low(draw.low, words) if draw.low else None,
        [*map(words, names)],
        {name: spell_cards(cards) for name, cards in found.items()},
        {name: spell_cards(cards) for name, cards in to_nuts.items() if cards},
        unseen,
        {name: chance(cards) for name, cards in found.items()},
        chance(set().union(*found.values())),
        chance(set().union(*to_nuts.values())),
        {name: ways / comb(unseen, 2) for name, ways in backdoors.items()},
        price,
    )


def _price(pot: float | None, bet: float | None, unseen: int) -> Price | None:
    if pot is None and bet is None:
        return None
    if pot is None or bet is None:
        raise OmahaError("a price needs both the pot and the bet")
    odds = pot_odds(pot, bet)
    return Price(float(1 / (odds + 1)), float(odds), ceil(unseen / (odds + 1)))
