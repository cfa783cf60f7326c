"""Proving that ranges cannot be dealt together: they need more of some cards than are left."""

from collections import Counter
from collections.abc import Iterable
from functools import reduce
from operator import and_

import numpy as np

from omahakit.odds.grid import RANK_MASKS, SUIT_MASKS, count_held, hands_at, masks_of, sum_over
from omahakit.odds.kernels.layout import Array
from omahakit.odds.situation import Situation

_LOOKED_AT = 4096
# So many of the most-held cards are shared out exactly.
_MOST_WANTED = 16
_STEP = 1 << 18


def is_short(situation: Situation) -> bool:
    """Looks for a shortage in a sample of each range, and then proves it on the whole."""
    ranges = Counter((start, n, planes) for start, n, planes, *_ in situation.sources.tolist())
    held = {source: _held(situation, *source) for source in ranges}
    if not all(hands.any() for hands in held.values()):
        return True
    samples = {source: _sample(situation, source[2], hands) for source, hands in held.items()}
    often = sum(
        players * (samples[source][:, None] >> np.arange(52) & 1).mean(axis=0)
        for source, players in ranges.items()
    )
    wanted = np.argsort(often)[-_MOST_WANTED:].tolist()
    if not _can_share((_parts(samples[each], wanted), n) for each, n in ranges.items()):
        every = (
            (_parts(held[each], wanted, situation.size if each[2] else 0), n)
            for each, n in ranges.items()
        )
        if not _can_share(every):
            return True
    # The set of ranks, and that of suits, with the fewest cards to spare.
    for kinds in (RANK_MASKS, SUIT_MASKS):
        sets = (np.arange(1 << len(kinds)) >> np.arange(len(kinds))[:, None] & 1).astype(np.float32)
        spare = np.array([(kind & ~situation.gone).bit_count() for kind in kinds]) @ sets
        for source, players in ranges.items():
            counts = np.unique(np.bitwise_count(samples[source][:, None] & kinds), axis=0)
            spare -= players * (counts @ sets).min(axis=0)
        if spare.min() >= 0:
            continue
        cards = int(np.dot(kinds, sets[:, spare.argmin()].astype(np.int64)))
        needs = (n * _fewest(situation, each[2], held[each], cards) for each, n in ranges.items())
        if sum(needs) > (cards & ~situation.gone).bit_count():
            return True
    return False


def _parts(held: Array, wanted: list[int], size: int = 0) -> Array:
    """A flag for each set of wanted cards that some hand has. With a `size`, `held` is flags."""
    found = np.zeros(1 << len(wanted), np.bool_)
    if size:
        terms = np.zeros((size, 52), np.uint16)
        terms[:, wanted] = 1 << np.arange(len(wanted))
        parts = sum_over(None, terms)
        for at in range(0, len(held), _STEP):
            found[parts[at : at + _STEP][held[at : at + _STEP]]] = True
    else:
        found[sum((held >> card & 1) << bit for bit, card in enumerate(wanted))] = True
    return found


def _can_share(ranges: Iterable[tuple[Array, int]]) -> bool:
    """Whether so many players of each range can take one of its `_parts`, and no card go twice.

    Sets of such parts are ints, with a bit for each.
    """
    numbers = np.arange(1 << _MOST_WANTED)
    lacking = [_as_int(numbers >> bit & 1 == 0) for bit in range(_MOST_WANTED)]
    taken = 1
    for flags, players in ranges:
        # Nobody need take a part that holds another.
        parts, larger = _as_int(flags), 0
        for bit, without in enumerate(lacking):
            larger |= ((parts | larger) & without) << (1 << bit)
        least = np.frombuffer((parts & ~larger).to_bytes(len(flags) // 8, "little"), np.uint8)
        choices = np.flatnonzero(np.unpackbits(least, bitorder="little")).tolist()
        for _ in range(players):
            before, taken = taken, 0
            for part in choices:
                free = [without for bit, without in enumerate(lacking) if part >> bit & 1]
                taken |= reduce(and_, free, before) << part
    return bool(taken)


def _as_int(flags: Array) -> int:
    return int.from_bytes(np.packbits(flags, bitorder="little").tobytes(), "little")


def _held(situation: Situation, start: int, length: int, planes: int) -> Array:
    """A listed range's masks, or a flag for every hand of a range that is kept as bits."""
    if not planes:
        return situation.pool[start : start + length]
    words = situation.pool[start : start + planes * -(-length // 64)].reshape(planes, -1)
    bits = np.bitwise_or.reduce(words).view(np.uint8)
    gone = [card for card in range(52) if situation.gone >> card & 1]
    flags = np.unpackbits(bits, count=length, bitorder="little").view(np.bool_)
    return np.asarray(flags & (count_held(gone, situation.size) == 0))


def _sample(situation: Situation, planes: int, held: Array) -> Array:
    hands = np.flatnonzero(held) if planes else held
    hands = np.random.default_rng(0).choice(hands, min(_LOOKED_AT, len(hands)), replace=False)
    return masks_of(hands_at(hands, situation.size)) if planes else hands


def _fewest(situation: Situation, planes: int, held: Array, cards: int) -> int:
    if not planes:
        return int(np.bitwise_count(held & cards).min())
    wanted = [card for card in range(52) if cards >> card & 1]
    return int(count_held(wanted, situation.size).min(where=held, initial=situation.size))
