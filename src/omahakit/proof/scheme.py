"""The hashes and the shuffle that anyone can repeat. Hashes, seeds and salts are lower-case hex."""

from collections.abc import Iterator, Sequence
from hashlib import sha256
from itertools import count

from omahakit.cards.card import DECK
from omahakit.cards.variants import BOARD_CARDS

SCHEME = "omahakit-deal-1"
POSITIONS = len(DECK)


def digest(*words: object) -> str:
    return sha256(" ".join([SCHEME, *map(str, words)]).encode()).hexdigest()


def fingerprint(table_id: str) -> str:
    """Stands for a table in its proofs, since its id is a way in."""
    return digest("table", table_id)


def pledge_of(seed: str) -> str:
    return digest("pledge", seed)


def commitment(table: str, hand: int, position: int, card: str, salt: str) -> str:
    return sha256(f"{SCHEME} card {table} {hand} {position} {card} {salt}".encode()).hexdigest()


def seal_of(table: str, hand: int, commitments: Sequence[str], pledges: Sequence[str]) -> str:
    """One hash for all that is published before any seed is."""
    return digest("seal", table, hand, *commitments, *pledges)


def dealing_order(seal: str, seeds: Sequence[str | None]) -> list[int]:
    """The position that each slot of the deal takes its card from. None is a missing seed."""
    return permutation(digest("mix", seal, *(seed or "-" for seed in seeds)))


def permutation(source: str, size: int = POSITIONS) -> list[int]:
    """Fisher and Yates's shuffle."""
    order, stream = [*range(size)], _draws(source)
    for last in range(size - 1, 0, -1):
        # The bytes past the last whole multiple would favour the low positions.
        while (byte := next(stream)) >= 256 - 256 % (last + 1):
            pass
        other = byte % (last + 1)
        order[last], order[other] = order[other], order[last]
    return order


def _draws(source: str) -> Iterator[int]:
    for block in count():
        yield from bytes.fromhex(digest("draw", source, block))


def board_slots(boards: Sequence[Sequence[object]], first: int) -> list[list[int]]:
    """The five slots of each board, turned or not. A second run shares those that were out."""
    fresh, slots = count(first), list[list[int]]()
    taken: dict[tuple[int, object], int] = {}
    for board in boards:
        row = []
        for index in range(BOARD_CARDS):
            if index >= len(board):
                row.append(next(fresh))
                continue
            if (index, board[index]) not in taken:
                taken[index, board[index]] = next(fresh)
            row.append(taken[index, board[index]])
        slots.append(row)
    return slots
