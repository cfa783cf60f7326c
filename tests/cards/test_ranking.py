import random
from collections import Counter
from itertools import combinations

import pytest
from pokerkit import StandardHighHand

from omahakit.cards.card import DECK, join_cards, parse_cards
from omahakit.cards.naming import name_high
from omahakit.cards.ranking import (
    BoardRanker,
    category_of,
    legal_fives,
    rank_high,
    rank_low,
    worst_low,
)

# category: (hands, distinct values)
KNOWN = {
    "high card": (1_302_540, 1277),
    "one pair": (1_098_240, 2860),
    "two pair": (123_552, 858),
    "three of a kind": (54_912, 858),
    "straight": (10_200, 10),
    "flush": (5108, 1277),
    "full house": (3744, 156),
    "four of a kind": (624, 156),
    "straight flush": (40, 10),
}


def test_all_five_card_hands():
    values = Counter(map(rank_high, combinations(DECK, 5)))
    assert (values.total(), len(values)) == (2_598_960, 7462)
    for category, known in KNOWN.items():
        counts = [count for value, count in values.items() if str(category_of(value)) == category]
        assert (sum(counts), len(counts)) == known


def test_every_value_stands_where_pokerkit_puts_it():
    # Four cards of each rank and one suit's worth of flushes reach every value.
    fives = {}
    for ranks in combinations(range(17), 5):
        ranks = [rank - at for at, rank in enumerate(ranks)]
        if len(set(ranks)) > 1:
            mixed = [4 * rank + at % 4 for at, rank in enumerate(ranks)]
            fives[rank_high(mixed)] = mixed
    for suited in combinations(DECK[::4], 5):
        fives[rank_high(suited)] = suited
    theirs = [StandardHighHand(join_cards(fives[value])).entry.index for value in sorted(fives)]
    assert theirs == list(range(7462))


def test_the_56_lows_compare_from_the_top_card_down():
    ace_to_eight = parse_cards("Ac2c3c4c5c6c7c8c")
    best_first = sorted(combinations(range(8), 5), key=lambda low: low[::-1])
    values = [rank_low([ace_to_eight[at] for at in low]) for low in best_first]
    assert values == sorted(set(values), reverse=True)
    assert (len(values), values[-1]) == (56, worst_low(8))
    assert rank_low(parse_cards("9c4d3h2sAc")) < worst_low(8)
    assert rank_low(parse_cards("Ad4d3h2sAc")) < worst_low(13)


@pytest.mark.parametrize(("size", "pairs"), [(4, 6), (5, 10), (6, 15)])
def test_two_card_hands_within_a_hand(size, pairs):
    assert len(list(legal_fives(DECK[:size], DECK[-3:], (2,)))) == pairs


@pytest.mark.parametrize("plays", [(2,), (3,), (2, 3), (0, 1, 2), (4, 5)])
def test_the_board_ranker_agrees_with_trying_every_five(plays):
    chance = random.Random(1)
    for deck in (DECK, DECK[::2], DECK[:16] + DECK[-4:]):
        for _ in range(100):
            cards = chance.sample(deck, 10)
            ranker, fives = (
                BoardRanker(cards[5:], plays),
                [*legal_fives(cards[:5], cards[5:], plays)],
            )
            assert ranker.high(cards[:5]) == max(map(rank_high, fives))
            assert ranker.low(cards[:5]) == max(map(rank_low, fives))


@pytest.mark.parametrize(
    ("five", "name"),
    [
        ("AhQd9c5s3h", "Ace high"),
        ("6h6d9c5s3h", "Pair of sixes"),
        ("6h6d9c9sAh", "Two pair, nines and sixes"),
        ("2h2d2c9sAh", "Three twos"),
        ("Ah2d3c4s5h", "Straight, five high"),
        ("QhKdAc2s3h", "Ace high"),
        ("Kh9h7h4h2h", "Flush, king high"),
        ("2h2d2cAsAh", "Full house, twos full of aces"),
        ("JhJdJcJsAh", "Four jacks"),
        ("Ah2h3h4h5h", "Straight flush, five high"),
        ("AhKhQhJhTh", "Royal flush"),
    ],
)
def test_hands_in_words(five, name):
    assert name_high(rank_high(parse_cards(five))) == name
