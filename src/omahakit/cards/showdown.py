"""Known hands on a full board: who wins, with which five cards, and why."""

from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction

from omahakit.cards.card import Cards, CardsLike, parse_cards, refuse_repeats, spell_cards
from omahakit.cards.naming import name_high, name_low
from omahakit.cards.ranking import Category, category_of
from omahakit.cards.variants import BOARD_CARDS, Variant, game_name, get_variant
from omahakit.cards.why_not import why_not
from omahakit.cards.winners import Strength, Winners, least_high, playing_cards, strengths, winners
from omahakit.errors import OmahaError
from omahakit.text import reader, say


@dataclass(frozen=True, slots=True)
class High:
    name: str
    # The five that play, in order of weight.
    cards: list[str]
    category: Category
    qualifies: bool


@dataclass(frozen=True, slots=True)
class Low:
    name: str
    cards: list[str]


@dataclass(frozen=True, slots=True)
class ShownHand:
    hole: list[str]
    high: High
    # None without a qualifying low, and in games that have no low.
    low: Low | None
    share: Fraction
    # Why the hand is not the better one that it may seem to be.
    why_not: list[str]


@dataclass(frozen=True, slots=True)
class Showdown:
    game: Variant
    board: list[str]
    players: list[ShownHand]
    winners: Winners

    @property
    def shares(self) -> list[Fraction]:
        """Each player's part of the pot."""
        return [player.share for player in self.players]


def showdown(
    hands: Iterable[CardsLike], board: CardsLike, game: str | Variant = "omaha"
) -> Showdown:
    """Judge `hands` on a board of five. Raises `OmahaError` for cards that could not be dealt."""
    variant = get_variant(game)
    holes, shared = _read(variant, hands, board)
    values = strengths(variant, dict(enumerate(holes)), shared)
    best = winners(variant, values, range(len(holes)))
    sides = [side for side in best if side]
    players = []
    for player, hole in enumerate(holes):
        parts = [Fraction(1, len(sides) * len(side)) for side in sides if player in side]
        players.append(_shown(variant, hole, shared, values[player], sum(parts, Fraction(0))))
    return Showdown(variant, spell_cards(shared), players, best)


def _read(
    variant: Variant, hands: Iterable[CardsLike], board: CardsLike
) -> tuple[list[Cards], Cards]:
    if isinstance(hands, str) or not isinstance(hands, Iterable):
        raise OmahaError(f"hands is a list with one hand for each player, not {hands!r}")
    given = list(hands)
    if not given:
        raise OmahaError(say("cards.no_hands"))
    variant.check_players(len(given))
    holes = [parse_cards(hand) for hand in given]
    for number, hole in enumerate(holes, 1):
        if len(hole) != variant.hole_cards:
            raise OmahaError(
                say(
                    "cards.hand_size",
                    game=game_name(variant),
                    count=variant.hole_cards,
                    number=number,
                    cards=_listed(hole),
                )
            )
    shared = parse_cards(board)
    if len(shared) != BOARD_CARDS:
        raise OmahaError(say("cards.showdown_board", cards=_listed(shared)))
    refuse_repeats([card for cards in (*holes, shared) for card in cards])
    return holes, shared


def _listed(cards: Cards) -> str:
    return f"{len(cards)} ({' '.join(spell_cards(cards))})" if cards else "0"


def _shown(
    variant: Variant, hole: Cards, board: Cards, strength: Strength, share: Fraction
) -> ShownHand:
    (high, low), words = strength, reader()
    high_cards = spell_cards(playing_cards(variant, hole, board))
    return ShownHand(
        spell_cards(hole),
        High(name_high(high, words), high_cards, category_of(high), high >= least_high(variant)),
        Low(name_low(low, words), spell_cards(playing_cards(variant, hole, board, low=True)))
        if low
        else None,
        share,
        [*map(words, why_not(variant, hole, board, high, low))],
    )
