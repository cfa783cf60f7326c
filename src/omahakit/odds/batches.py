"""Ranking many hands at once.

Values are the plain ranker's own, so higher is better, for lows too. A high's category is
`Category(value >> 20)`, and `cards.naming` puts a value into words.
"""

import numpy as np
from numpy.typing import ArrayLike, NDArray

from omahakit.cards.card import refuse_repeats
from omahakit.cards.variants import Variant, get_variant
from omahakit.errors import OmahaError
from omahakit.odds.kernels.entries import rank_batch
from omahakit.odds.kernels.layout import BLOCK, Array
from omahakit.odds.rank_tables import plain_highs, plain_lows, rules_for
from omahakit.odds.threads import in_order, thread_count

_CHUNK = 1 << 17


def rank_many(
    holes: ArrayLike,
    boards: ArrayLike,
    game: str | Variant = "omaha",
    threads: int | None = None,
    *,
    low: bool = False,
) -> NDArray[np.int32]:
    """The value of each row of `holes` on that row of `boards`, or on one board for all.

    A card is 4 * rank + suit, and a board has three to five. A high is given whether or not it
    qualifies; with `low`, a hand that has no qualifying low gets 0.
    """
    variant = get_variant(game)
    rules = rules_for(variant)
    if low and not variant.low:
        raise OmahaError(f"{variant.title} has no low")
    held, shared = _cards("holes", holes), _cards("boards", boards)
    if held.ndim != 2 or held.shape[1] != variant.hole_cards:
        raise OmahaError(
            f"holes for {variant.title} have the shape (deals, {variant.hole_cards}), "
            f"not {held.shape}"
        )
    deals = len(held)
    if shared.shape[:-1] not in ((deals,), (1,), ()) or shared.shape[-1:] not in ((3,), (4,), (5,)):
        raise OmahaError(
            f"boards are one board of 3 to 5 cards, or one for each of the {deals} deals, "
            f"not the shape {shared.shape}"
        )
    if shared.shape[:-1] != (deals,):
        shared = shared.reshape(1, -1).repeat(deals, axis=0)
    rules = rules._replace(low=int(bool(low)))
    plain = plain_lows(rules.least_low) if low else plain_highs()
    ranks = np.empty(deals, np.int32)

    def rank(start: int) -> None:
        part = slice(start, start + _CHUNK)
        bad = rank_batch(rules, held[part], shared[part], plain, ranks[part])
        if bad >= 0:
            for deal in range(start + bad, start + bad + BLOCK):
                _check(deal, [*held[deal].tolist(), *shared[deal].tolist()])

    for _ in in_order(rank, range(0, deals, _CHUNK), thread_count(threads)):
        pass
    return ranks


def _cards(name: str, given: ArrayLike) -> Array:
    try:
        cards = np.asarray(given)
    except ValueError:
        raise OmahaError(f"the rows of {name} differ in length") from None
    if cards.dtype != np.uint8:
        if cards.dtype.kind not in "iu":
            raise OmahaError(f"{name} hold cards as whole numbers, not as {cards.dtype}")
        # Narrowing would turn 256 into a card.
        for card in (cards.min(initial=0), cards.max(initial=0)):
            if not 0 <= card < 52:
                raise OmahaError(f"{name}: {card} is not a card, as cards run from 0 to 51")
    elif cards.flags.c_contiguous and cards.flags.writeable:
        return cards
    # Any other kind of array would have the kernel compiled again.
    return np.array(cards, np.uint8, order="C")


def _check(deal: int, cards: list[int]) -> None:
    try:
        if max(cards) >= 52:
            raise OmahaError(f"{max(cards)} is not a card, as cards run from 0 to 51")
        refuse_repeats(cards)
    except OmahaError as error:
        raise OmahaError(f"row {deal}: {error}") from None
