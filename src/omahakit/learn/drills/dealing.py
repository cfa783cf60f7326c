"""Deals that lean towards the boards on which people go wrong."""

from collections.abc import Callable, Sequence
from random import Random
from typing import NamedTuple, TypeVar

from omahakit.cards.card import Cards
from omahakit.cards.variants import BOARD_CARDS, Variant
from omahakit.odds.rivals import without

T = TypeVar("T")
# The cards that give a board its character. The rest are dealt at random.
Texture = Callable[[Random], list[int]]

TRIES = 150
# If every deal were a trap, the answer would always be the one that looks wrong.
_TRAPS = 0.8
_LOW_RANKS = (12, *range(7))


class Deal(NamedTuple):
    holes: list[Cards]
    board: Cards


def sets_trap(rng: Random) -> bool:
    return rng.random() < _TRAPS


def search(make: Callable[[], T], is_wanted: Callable[[T], bool], tries: int = TRIES) -> T:
    """The first that is wanted. Failing that the last, which must still make a sound question."""
    for _ in range(tries - 1):
        if is_wanted(made := make()):
            return made
    return make()


def deal(
    game: Variant, players: int, rng: Random, textures: Sequence[Texture], size: int = BOARD_CARDS
) -> Deal:
    board = rng.choice(textures)(rng)[:size]
    rest = rng.sample(without(board), size - len(board) + players * game.hole_cards)
    board += [rest.pop() for _ in range(size - len(board))]
    rng.shuffle(board)
    holes = [tuple(sorted(rest[at::players], reverse=True)) for at in range(players)]
    return Deal(holes, tuple(board))


def plain(_: Random) -> list[int]:
    return []


def suited(count: int) -> Texture:
    def cards(rng: Random) -> list[int]:
        suit = rng.randrange(4)
        return [4 * rank + suit for rank in rng.sample(range(13), count)]

    return cards


def connected(count: int) -> Texture:
    def cards(rng: Random) -> list[int]:
        top = rng.randrange(3, 13)
        ranks = rng.sample(range(top - 4, top + 1), count)
        return [4 * (rank % 13) + rng.randrange(4) for rank in ranks]

    return cards


def paired(*counts: int) -> Texture:
    def cards(rng: Random) -> list[int]:
        ranks = zip(rng.sample(range(13), len(counts)), counts, strict=True)
        return [4 * rank + suit for rank, count in ranks for suit in rng.sample(range(4), count)]

    return cards


def low_cards(count: int) -> Texture:
    return lambda rng: [4 * rank + rng.randrange(4) for rank in rng.sample(_LOW_RANKS, count)]
