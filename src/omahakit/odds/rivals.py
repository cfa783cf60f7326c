"""What the unseen cards could make on a board, by classes of the hole cards that play."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import chain, combinations, combinations_with_replacement, product
from math import comb, prod
from typing import NamedTuple

from omahakit.cards.card import DECK, Cards, CardsLike, join_cards, parse_cards
from omahakit.cards.ranking import BoardRanker
from omahakit.cards.variants import Variant, game_name
from omahakit.cards.winners import least_low
from omahakit.errors import OmahaError
from omahakit.text import say


class Holding(NamedTuple):
    value: int
    # One of the `combos` sets of hole cards that make this value with these ranks, highest first.
    cards: Cards
    combos: int


def read_hand(hand: CardsLike, variant: Variant) -> Cards:
    hole = parse_cards(hand)
    if len(hole) != variant.hole_cards:
        raise OmahaError(
            say(
                "odds.own_hand_size",
                game=game_name(variant),
                count=variant.hole_cards,
                cards=counted(hole),
            )
        )
    return hole


def counted(cards: Cards) -> str:
    return f"{len(cards)} ({join_cards(cards, ' ')})" if cards else "0"


def without(seen: Iterable[int]) -> list[int]:
    return sorted(set(DECK).difference(seen))


def high_holdings(variant: Variant, board: Cards, unseen: Sequence[int]) -> Iterator[Holding]:
    """Every set of cards that could play, once, even where fewer of them would do as well."""
    ranker = {count: BoardRanker(board, (count,)) for count in variant.plays}
    by_rank = _by_rank(unseen)
    on_board = Counter(card & 3 for card in board)
    for count in variant.plays:
        suits = [suit for suit in range(4) if on_board[suit] >= 5 - count]
        flushes: dict[Cards, list[Cards]] = {}
        for suit in suits:
            suited = [card for card in reversed(unseen) if card & 3 == suit]
            for cards in combinations(suited, count):
                flushes.setdefault(tuple([card >> 2 for card in cards]), []).append(cards)
                yield Holding(ranker[count].high(cards), cards, 1)
        for ranks, groups in _multisets(count):
            taken = flushes.get(ranks, ())
            combos = prod([comb(len(by_rank[rank]), n) for rank, n in groups]) - len(taken)
            if combos > 0:
                cards = next(cards for cards in _deals(by_rank, groups) if cards not in taken)
                yield Holding(ranker[count].high(cards), cards, combos)


def low_holdings(variant: Variant, board: Cards, unseen: Sequence[int]) -> Iterator[Holding]:
    """Only those that make a qualifying low."""
    least, top = least_low(variant), variant.low_qualifier or 13
    by_rank = _by_rank([card for card in unseen if ((card >> 2) + 1) % 13 < top])
    for count in variant.plays:
        ranker = BoardRanker(board, (count,))
        for _, groups in _multisets(count):
            if all(len(by_rank[rank]) >= n for rank, n in groups):
                cards = next(_deals(by_rank, groups))
                if (value := ranker.low(cards)) >= least:
                    combos = prod([comb(len(by_rank[rank]), n) for rank, n in groups])
                    yield Holding(value, cards, combos)


def _by_rank(cards: Sequence[int]) -> list[list[int]]:
    by_rank: list[list[int]] = [[] for _ in range(13)]
    for card in reversed(cards):
        by_rank[card >> 2].append(card)
    return by_rank


@cache
def _multisets(count: int) -> list[tuple[Cards, list[tuple[int, int]]]]:
    every = combinations_with_replacement(range(12, -1, -1), count)
    return [(ranks, list(Counter(ranks).items())) for ranks in every]


def _deals(by_rank: list[list[int]], groups: list[tuple[int, int]]) -> Iterator[Cards]:
    for parts in product(*[combinations(by_rank[rank], n) for rank, n in groups]):
        yield tuple(chain(*parts))
