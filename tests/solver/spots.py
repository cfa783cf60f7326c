"""Small seeded spots."""

import random
from itertools import combinations

from tests.solver.brute_force import DECK, split


def scattered(chance, board, count, size=4):
    """Weighted hands from a part of the deck, so that they often block each other."""
    cards = chance.sample([card for card in DECK if card not in split(board)], 22)
    hands = {"".join(sorted(chance.sample(cards, size))) for _ in range(count)}
    return {hand: chance.randint(1, 100) for hand in sorted(hands)}


def by_ranks(board, *patterns):
    """Every hand with these ranks, weighted by the pattern alone, so that suits can be merged."""
    hands = {}
    for weight, ranks in enumerate(patterns, 1):
        cards = [card for card in DECK if card[0] in ranks and card not in split(board)]
        for hand in combinations(cards, len(ranks)):
            if sorted(card[0] for card in hand) == sorted(ranks):
                hands["".join(hand)] = weight
    return hands


def random_spot(seed, cards, game="omaha", hands=12):
    chance = random.Random(f"{seed} {cards} {game}")
    # Hi-lo needs low boards to be of interest.
    deck = [card for card in DECK if "hilo" not in game or card[0] not in "9TJ"]
    board = "".join(chance.sample(deck, cards))
    size = 5 if "5" in game else 4
    ranges = [scattered(chance, board, hands, size) for _ in range(2)]
    # A hand that both may hold is a case of its own in card removal.
    ranges[1][next(iter(ranges[0]))] = 50
    river = cards == 5
    return {
        "ranges": ranges,
        "board": board,
        "pot": chance.choice([7, 60, 101]),
        "stack": chance.choice([45, 150, 333] if river else [45, 110]),
        "bets": chance.choice([[0.33, 1], [0.75], [0.5, 2]] if river else [[0.75], [1]]),
        "raises": chance.choice([[1], [0.4, 1], []] if river else [[1], []]),
        "game": game,
    }
