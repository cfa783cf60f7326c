"""Which spots can be solved."""

from omahakit.cards.card import CardsLike, parse_cards
from omahakit.cards.variants import BOARD_CARDS, VARIANTS, Variant, game_name, get_variant
from omahakit.engine.setup import chips
from omahakit.errors import OmahaError
from omahakit.solver.sizes import SizesLike, read_sizes, streets_from
from omahakit.solver.tree import Terms
from omahakit.text import say

# The fewest board cards that each game is solved from.
GAMES = {"omaha": 3, "omaha-hilo": 3, "omaha5": 5, "omaha5-hilo": 5}


def read_terms(
    game: str | Variant,
    board: CardsLike,
    pot: int,
    stack: int,
    min_bet: int,
    bets: SizesLike,
    raises: SizesLike,
) -> Terms:
    variant, cards = get_variant(game), parse_cards(board)
    if variant.name not in GAMES or variant != VARIANTS[variant.name]:
        raise OmahaError(say("solver.games", games=", ".join(GAMES), game=game_name(variant)))
    if not 3 <= len(cards) <= BOARD_CARDS:
        raise OmahaError(say("solver.board_size", count=len(cards)))
    if len(cards) < GAMES[variant.name]:
        raise OmahaError(say("solver.river_only", game=game_name(variant)))
    streets = streets_from(len(cards))
    return Terms(
        variant,
        cards,
        chips("pot", pot, least=1),
        chips("stack", stack, least=1),
        chips("min_bet", min_bet, least=1),
        read_sizes("bets", bets, streets),
        read_sizes("raises", raises, streets),
    )
