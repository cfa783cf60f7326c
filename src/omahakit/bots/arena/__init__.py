"""Matches between bots, and how far their results can be trusted."""

import secrets
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence, Sized
from contextlib import closing
from dataclasses import dataclass
from math import sqrt
from os import PathLike
from pathlib import Path
from statistics import NormalDist, stdev
from typing import get_args

from omahakit.arguments import whole_number
from omahakit.bots.arena.duplicate import BIG_BLIND, Match, Played, new_hand
from omahakit.bots.arena.luck import Expected
from omahakit.bots.arena.saving import check_path, save_hands
from omahakit.bots.arena.workers import play_sets
from omahakit.bots.registry import BotLike, find_bot, name_of
from omahakit.cards.variants import Variant, get_variant
from omahakit.errors import OmahaError
from omahakit.odds.threads import thread_count


@dataclass(frozen=True, slots=True)
class Score:
    name: str
    bb_per_100: float
    # Half the width of the 95% interval.
    ci95: float


@dataclass(frozen=True, slots=True)
class Results:
    game: str
    limit: str
    stack: int
    hands: int
    seed: int
    bots: tuple[Score, ...]
    ev: Expected | None = None


def arena(
    bots: Sequence[BotLike],
    *,
    hands: int = 1000,
    seed: int | None = None,
    game: str | Variant = "omaha",
    limit: str = "pot",
    stack: int = 100,
    workers: int | None = None,
    progress: Callable[[int, int], object] | None = None,
    ev: Expected | None = None,
    save: str | PathLike[str] | None = None,
) -> Results:
    """Play duplicate deals, and score each bot in big blinds per 100 hands.

    A bot is a name, "module:Class" or a `Bot` class. `stack` is in big blinds. `hands` is rounded
    up to whole sets, and to at least two. A seed gives one answer on any number of `workers`,
    which by default is one for each core. `progress` is told the hands played and their total.
    `ev` scores expected values: of the cards after an "all-in", or of all "streets". `save` names
    a new .phhs file for the hands.
    """
    if isinstance(bots, str) or not isinstance(bots, Sized) or len(bots) < 2:
        raise OmahaError("a match needs at least two bots")
    count, variant = len(bots), get_variant(game)
    sets = max(2, -(-whole_number("hands", hands, 1) // count))
    stack = whole_number("stack", stack, 1)
    seed = secrets.randbits(48) if seed is None else whole_number("seed", seed, 0)
    workers = thread_count(None if workers is None else whole_number("workers", workers, 1))
    # The engine refuses a bad limit or too many players before any bot is loaded.
    new_hand(variant, limit, count, stack)
    if ev is not None:
        _check_ev(ev, variant)
    if save is not None:
        check_path(save := Path(save))
    kinds = tuple(map(find_bot, bots))
    match = Match(tuple(map(name_of, bots)), kinds, variant, limit, stack, seed, ev, bool(save))
    totals: list[list[int]] = []

    def counted(results: Iterable[list[Played]]) -> Iterator[Played]:
        for played in results:
            totals.append([sum(hand.won[entrant] for hand in played) for entrant in range(count)])
            yield from played
            if progress:
                progress(len(totals) * count, sets * count)

    with closing(play_sets(match, sets, workers)) as results:
        if save:
            save_hands(match, counted(results), save)
        else:
            deque(counted(results), 0)
    scores = (score(name, [won[i] for won in totals], count) for i, name in enumerate(match.names))
    return Results(variant.name, limit, stack, sets * count, seed, tuple(scores), ev)


def _check_ev(ev: object, game: Variant) -> None:
    from omahakit.odds.rank_tables import rules_for

    if ev not in get_args(Expected):
        raise OmahaError(f"ev is 'all-in' or 'streets', not {ev!r}")
    # The odds refuse some games of one's own.
    rules_for(game)


def score(name: str, won: Sequence[int], hands_in_set: int) -> Score:
    """From the chips won in each set: sets are independent, and the hands within one are not."""
    scale, sets = 100 / (BIG_BLIND * hands_in_set), len(won)
    # Both the sum and `stdev` are exact on integers, so the order of the sets changes nothing.
    return Score(name, scale * sum(won) / sets, scale * _t95(sets - 1) * stdev(won) / sqrt(sets))


def _t95(freedom: int) -> float:
    """Student's t for a two-sided 95% interval; from 5 up, by Fisher's series."""
    if freedom < 5:
        return (12.706, 4.303, 3.182, 2.776)[freedom - 1]
    z = NormalDist().inv_cdf(0.975)
    terms = (
        z,
        (z**3 + z) / 4,
        (5 * z**5 + 16 * z**3 + 3 * z) / 96,
        (3 * z**7 + 19 * z**5 + 17 * z**3 - 15 * z) / 384,
        (79 * z**9 + 776 * z**7 + 1482 * z**5 - 1920 * z**3 - 945 * z) / 92160,
    )
    return float(sum(term / freedom**power for power, term in enumerate(terms)))
