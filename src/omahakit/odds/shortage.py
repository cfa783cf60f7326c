"""Proving that ranges cannot be dealt together: they need more of some cards than are left."""

from collections import Counter

import numpy as np

from omahakit.odds.grid import count_held, hands_at, masks_of
from omahakit.odds.kernels.layout import Array
from omahakit.odds.situation import Situation

_LOOKED_AT = 4096
_RANKS = [15 << 4 * rank for rank in range(13)]
_SUITS = [0x1111111111111 << suit for suit in range(4)]


def is_short(situation: Situation) -> bool:
    """Tries sets of ranks, of suits and of much-held cards on a sample, then proves the worst."""
    ranges = Counter((start, n, planes) for start, n, planes, *_ in situation.sources.tolist())
    held = {source: _held(situation, *source) for source in ranges}
    if not all(hands.any() for hands in held.values()):
        return True
    samples = {source: _sample(situation, source[2], hands) for source, hands in held.items()}
    often = sum((each[:, None] >> np.arange(52) & 1).mean(axis=0) for each in samples.values())
    wanted = [1 << card for card in np.argsort(often)[-len(_RANKS) :].tolist()]
    for kinds in (_RANKS, _SUITS, wanted):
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
