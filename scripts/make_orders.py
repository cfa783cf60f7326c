"""Make the orders of starting hands behind percent ranges, or check them.

    python scripts/make_orders.py [GAME ...] [--hands N]
    python scripts/make_orders.py [GAME ...] --check

Hands are ordered by their share of the pot against random hands that all reach the showdown:
at a full table, and six-handed. Whole tables are dealt, so each deal is a sample for every seat
and blockers count. Six cards make 962,988 hands that differ by more than suits, too many to
sample one by one, so the shares are fitted by ridge regression with the terms that
omahakit.odds.orders adds up. Hands with few samples borrow from those that share their cards.
"""

import argparse
import time
from itertools import combinations
from math import comb
from pathlib import Path

import numpy as np
from numba import njit

from omahakit.cards.variants import Variant, get_variant
from omahakit.cards.winners import least_high
from omahakit.odds import orders
from omahakit.odds.batches import rank_many
from omahakit.odds.equity import equity
from omahakit.odds.grid import Layout, layout, row_of
from omahakit.odds.order_names import ORDER_NAMES

FOLDER = Path(orders.__file__).with_name("order_data")
SEED = 1
DEALS_AT_ONCE = 20_000
# Scores count in steps of this much of the pot.
STEP = 2e-5
# How many samples it takes to move a term halfway from zero to what they show.
SHARED_RIDGE, RANKS_RIDGE, OWN_RIDGE = 2_000, 3_000, 5_000
ROW_PARTS = np.array([[row_of([rank], place) for rank in range(13)] for place in range(6)])


@njit
def shuffle(decks: np.ndarray, cards: int, rng: np.random.Generator) -> None:
    for deck in decks:
        for at in range(cards):
            other = at + int(rng.random() * (52 - at))
            deck[at], deck[other] = deck[other], deck[at]


@njit
def tally(
    holes: np.ndarray,
    highs: np.ndarray,
    lows: np.ndarray,
    qualifying: int,
    way_of_column: np.ndarray,
    totals: np.ndarray,
) -> None:
    """Add a sample, a six-handed share and a full-table share to each seat's class of hand."""
    deals, seats, size = holes.shape
    for deal in range(deals):
        for seat in range(seats):
            row = column = 0
            for card in holes[deal, seat]:
                place = 0
                for other in range(size):
                    place += holes[deal, seat, other] < card
                row += ROW_PARTS[place, card >> 2]
                column += (card & 3) << 2 * place
            total = totals[way_of_column[column], row]
            total[0] += 1
            high = best_high = highs[deal, seat]
            low = best_low = lows[deal, seat]
            high_ties = low_ties = 1
            for step in range(1, seats):
                rival = seat + step - seats * (seat + step >= seats)
                best_high = max(best_high, highs[deal, rival])
                best_low = max(best_low, lows[deal, rival])
                high_ties += highs[deal, rival] == high
                low_ties += lows[deal, rival] == low
                if step == 5 or step == seats - 1:
                    for_low = 0.0 if best_low == 0 else 0.5 if best_high >= qualifying else 1.0
                    share = (1 - for_low) * (high == best_high) / high_ties
                    total[1 + (step > 5)] += share + for_low * (low == best_low) / low_ties


def sample(variant: Variant, grid: Layout, hands: int) -> np.ndarray:
    rng = np.random.default_rng(SEED)
    seats, size = variant.max_seats, variant.hole_cards
    ways, way_of_column = grid.suitings
    totals = np.zeros((len(ways), grid.rows, 3))
    decks = np.tile(np.arange(52, dtype=np.uint8), (DEALS_AT_ONCE, 1))
    for _ in range(-(-hands // (seats * DEALS_AT_ONCE))):
        shuffle(decks, 5 + seats * size, rng)
        holes = decks[:, 5 : 5 + seats * size].reshape(-1, size)
        boards = np.repeat(decks[:, :5], seats, axis=0)
        highs = rank_many(holes, boards, variant, 1).reshape(-1, seats)
        lows = rank_many(holes, boards, variant, 1, low=True) if variant.low else 0 * highs
        by_seat = holes.reshape(-1, seats, size)
        tally(by_seat, highs, lows.reshape(-1, seats), least_high(variant), way_of_column, totals)
    return totals


def hands_in_classes(grid: Layout) -> np.ndarray:
    """How many hands each way of sharing suits has in each row."""
    ways, way_of_column = grid.suitings
    counts = np.zeros((len(ways), grid.rows), np.int64)
    paired = grid.ranks[1:] == grid.ranks[:-1]
    for way, suits in zip(way_of_column, grid.suits.T, strict=True):
        counts[way] += ~paired[suits[1:] <= suits[:-1]].any(axis=0)
    return counts


@njit
def spread(terms: np.ndarray, index: np.ndarray) -> np.ndarray:
    sums = np.zeros(len(index))
    for at in range(len(index)):
        for term in index[at]:
            sums[at] += terms[term]
    return sums


@njit
def collect(values: np.ndarray, index: np.ndarray, length: int) -> np.ndarray:
    sums = np.zeros(length)
    for at in range(len(index)):
        for term in index[at]:
            sums[term] += values[at]
    return sums


def fit(grid: Layout, samples: np.ndarray, shares: np.ndarray) -> dict[str, np.ndarray]:
    """Least squares by conjugate gradients.

    A row's term is the sum of one for each group of up to four of its ranks, and one of its own.
    A suit's term is built likewise from the ranks in it.
    """
    way, row = np.nonzero(samples)
    masks = orders.suited_ranks(grid, slice(None))[grid.suitings[0][way], row[:, None]]
    used, suit_index = np.unique(masks, return_inverse=True)
    ids: dict[object, int] = {}
    of_rows = [_rank_features(ranks) for ranks in map(tuple, grid.ranks.T.tolist())]
    rank_terms = np.array([[ids.setdefault(f, len(ids)) for f in fs] for fs in of_rows])
    of_suits = [_suit_features(mask) for mask in used.tolist()]
    suit_terms = np.array([[ids.setdefault(f, len(ids)) for f in fs] for fs in of_suits])
    index = np.column_stack([row, suit_index.reshape(masks.shape) + grid.rows]).astype(np.int32)
    ridge = np.full(len(ids), float(SHARED_RIDGE))
    ridge[rank_terms[:, -1]] = RANKS_RIDGE

    def tables(terms: np.ndarray) -> np.ndarray:
        return np.concatenate([spread(terms, rank_terms), spread(terms, suit_terms)])

    def back(values: np.ndarray) -> np.ndarray:
        by_row, by_suit = np.split(collect(values, index, grid.rows + len(used)), [grid.rows])
        return collect(by_row, rank_terms, len(ids)) + collect(by_suit, suit_terms, len(ids))

    weight = samples[way, row]
    excess = shares[way, row] - weight * shares.sum() / samples.sum()
    scale = back(weight) + ridge
    terms, left = np.zeros(len(ids)), back(excess)
    direction, size = left / scale, left @ (left / scale)
    for _ in range(150):
        image = back(weight * spread(tables(direction), index)) + ridge * direction
        step = size / (direction @ image)
        terms, left = terms + step * direction, left - step * image
        before, size = size, left @ (left / scale)
        direction = left / scale + size / before * direction
    fitted = {"ranks": spread(terms, rank_terms), "suits": np.zeros(1 << 13)}
    fitted["suits"][used] = spread(terms, suit_terms)
    if grid.size == 4:
        missed = excess - weight * spread(tables(terms), index)
        fitted["own"] = np.zeros(samples.shape)
        fitted["own"][way, row] = missed / (weight + OWN_RIDGE)
    return {name: np.round(values / STEP).astype(np.int32) for name, values in fitted.items()}


def _rank_features(ranks: tuple[int, ...]) -> list[object]:
    """A group that a hand holds twice over is another feature the second time."""
    features: list[object] = []
    for count in range(1, min(len(ranks), 5)):
        groups = list(combinations(ranks, count))
        features += [(group, groups[:at].count(group)) for at, group in enumerate(groups)]
    return [*features, ranks]


def _suit_features(mask: int) -> list[object]:
    ranks = [rank for rank in reversed(range(13)) if mask >> rank & 1]
    return [("suit", len(ranks), *ranks[:top]) for top in (0, 1, 2, 3)]


def make(variant: Variant, hands: int) -> str:
    grid = layout(variant.hole_cards)
    totals, in_classes = sample(variant, grid, hands), hands_in_classes(grid)
    assert in_classes.sum() == comb(52, grid.size)
    for table, column in (("six", 1), ("full", 2)):
        terms = fit(grid, totals[..., 0], totals[..., column])
        scores = orders.Order(grid.size, terms | {"counts": np.zeros(1)}).scores(slice(None))
        scores = scores[in_classes > 0]
        terms["ranks"] -= scores.min()
        counts = np.bincount(scores - scores.min(), in_classes[in_classes > 0])
        terms["counts"] = counts.astype(np.int32)
        np.savez_compressed(FOLDER / f"{variant.name}.{table}.npz", **terms)
    return f"fitted to {totals[..., 0].sum():,.0f} hands"


def check(variant: Variant, hands: int = 100, trials: int = 100_000) -> str:
    """Compare with `equity` on random hands. Its own sampling error counts against the order."""
    rng = np.random.default_rng(SEED + 1)
    holes = [tuple(rng.permutation(52)[: variant.hole_cards].tolist()) for _ in range(hands)]
    rivals = ["*"] * (variant.max_seats - 1)
    direct = [
        equity([hole, *rivals], game=variant, trials=trials, seed=seed, threads=1).equities[0]
        for seed, hole in enumerate(holes)
    ]
    scores = [orders.order_of(variant).score(hole) for hole in holes]
    places = np.argsort(np.argsort([direct, scores]))
    error = np.std(np.array(scores) * STEP - direct)
    return f"rank correlation {np.corrcoef(places)[0, 1]:.3f}, equity off by {error:.2%} (rms)"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("games", nargs="*", default=ORDER_NAMES)
    parser.add_argument("--hands", type=int, default=150_000_000, help="samples for each game")
    parser.add_argument("--check", action="store_true", help="compare with direct equities")
    arguments = parser.parse_args()
    for variant in map(get_variant, arguments.games):
        started = time.process_time()
        said = check(variant) if arguments.check else make(variant, arguments.hands)
        print(f"{variant.name}: {said}, {time.process_time() - started:.0f} s", flush=True)


if __name__ == "__main__":
    main()
