"""Which spots can be solved."""

from omahakit.cards.card import CardsLike, parse_cards
from omahakit.cards.variants import BOARD_CARDS, VARIANTS, Variant, get_variant
from omahakit.engine.setup import chips
from omahakit.errors import OmahaError
from omahakit.solver.sizes import SizesLike, read_sizes, streets_from
from omahakit.solver.tree import Terms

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
        raise OmahaError(f"the solver plays {', '.join(GAMES)}, and not {variant.title}")
    if not 3 <= len(cards) <= BOARD_CARDS:
        raise OmahaError(
            f"the solver starts from a flop, turn or river: give 3 to 5 cards, not {len(cards)}"
        )
    if len(cards) < GAMES[variant.name]:
        raise OmahaError(f"{variant.title} is solved on the river only: give five board cards")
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
