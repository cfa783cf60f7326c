"""Omaha by plain enumeration, from the rules alone. It imports nothing of the program."""

from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import combinations

RANKS = "23456789TJQKA"
DECK = [rank + suit for rank in RANKS for suit in "cdhs"]
TRIPS, STRAIGHT, FLUSH = 3, 4, 5
_WORDS = "two three four five six seven eight nine ten jack queen king ace"
_NAMES = (
    "{Top} high",
    "Pair of {tops}",
    "Two pair, {tops} and {seconds}",
    "Three {tops}",
    "Straight, {top} high",
    "Flush, {top} high",
    "Full house, {tops} full of {seconds}",
    "Four {tops}",
    "Straight flush, {top} high",
)
_SHAPES = {(2, 1, 1, 1): 1, (2, 2, 1): 2, (3, 1, 1): 3, (3, 2): 6, (4, 1): 7}


def cards(text):
    return [text[at : at + 2] for at in range(0, len(text), 2)]


def unseen(*groups):
    return [card for card in DECK if not any(card in group for group in groups)]


def plays(game):
    return {"boise": (2, 3), "seattle": (3,)}.get(game, (2,))


def has_low(game):
    return game == "boise" or game.endswith("hilo")


def fives(hole, board, counts):
    """Each as one text."""
    for count in counts:
        shared = ["".join(each) for each in combinations(board, 5 - count)]
        for own in map("".join, combinations(hole, count)):
            yield from (own + rest for rest in shared)


def high_of(five):
    """The category from 0, then the ranks by weight. Greater is better."""
    return _high(five[::2], five.count(five[1]) == 5)


@cache
def _high(letters, is_flush):
    counts = Counter(map(RANKS.index, letters))
    ranks = sorted(counts, key=lambda rank: (counts[rank], rank), reverse=True)
    if len(ranks) < 5:
        return (_SHAPES[tuple(counts[rank] for rank in ranks)], *ranks)
    if ranks == [12, 3, 2, 1, 0]:
        ranks = [3, 2, 1, 0, -1]
    if ranks[0] - ranks[4] == 4:
        return (8 if is_flush else STRAIGHT, ranks[0])
    return (FLUSH if is_flush else 0, *ranks)


@cache
def _low(letters):
    values = sorted(("A2345678".find(letter) for letter in letters), reverse=True)
    return tuple(-value for value in values) if len({*values}) == 5 and values[4] >= 0 else ()


def high(game, hole, board, counts=None):
    return max(map(high_of, fives(hole, board, counts or plays(game))))


def low(game, hole, board, counts=None):
    """Greater is better, and () is none."""
    every = fives(hole, board, counts or plays(game)) if has_low(game) else ()
    return max((_low(five[::2]) for five in every), default=())


def high_name(value):
    if value == (8, 12):
        return "Royal flush"
    top, second = (_WORDS.split()[rank] for rank in (value[1], value[:3][-1]))
    tops, seconds = (word + ("es" if word == "six" else "s") for word in (top, second))
    return _NAMES[value[0]].format(top=top, Top=top.title(), tops=tops, seconds=seconds)


def low_name(value):
    return "-".join("A2345678"[-each] for each in value) + " low" if value else "No low"


def shares(game, holes, board, counts=None):
    highs = [high(game, hole, board, counts) for hole in holes]
    lows = [low(game, hole, board, counts) for hole in holes]
    sides = [highs, lows] if any(lows) else [highs]
    if game == "boise" and max(highs)[0] < TRIPS:
        sides = sides[-1:]
    return [
        sum(Fraction(side[at] == max(side), side.count(max(side)) * len(sides)) for side in sides)
        for at in range(len(holes))
    ]


def winners(game, holes, board, counts=None):
    return [at for at, share in enumerate(shares(game, holes, board, counts)) if share]


def equity(game, holes, board):
    """The first hand's."""
    endings = [*combinations(unseen(board, *holes), 5 - len(board))]
    return sum(shares(game, holes, [*board, *rest])[0] for rest in endings) / len(endings)


def can_be_beaten(game, value, board, held):
    return any(high_of(five) > value for five in fives(unseen(board, held), board, plays(game)))


def final_stacks(game, holes, board, stacks):
    """Everyone is all-in."""
    ends, below = [0] * len(stacks), 0
    for level in sorted({*stacks}):
        players = [at for at, stack in enumerate(stacks) if stack >= level]
        parts = shares(game, [holes[at] for at in players], board)
        for at, part in zip(players, parts, strict=True):
            ends[at] += part * (level - below) * len(players)
        below = level
    return ends
