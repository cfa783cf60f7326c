"""The kernels against the plain ranker and the plain rule of who wins."""

import random
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from itertools import combinations, combinations_with_replacement, product

import numpy as np
import pytest

from omahakit import Category, OmahaError, Variant, equity, rank_many
from omahakit.cards.card import card_text
from omahakit.cards.ranking import BoardRanker, category_of, legal_fives, rank_high
from omahakit.cards.variants import VARIANTS
from omahakit.cards.winners import strengths, winners
from omahakit.odds.equity import known_equities

BOISE = VARIANTS["boise"]
GAMES = [
    *VARIANTS.values(),
    replace(BOISE, name="boise-split", unqualified="split"),
    replace(BOISE, name="boise-any-low", low_qualifier=None),
    replace(BOISE, name="boise-any-high", high_qualifier=Category.HIGH_CARD),
    Variant("six-either", 6, (3, 2), low=True, low_qualifier=9, high_qualifier=Category.FLUSH),
    Variant("straights", high_qualifier=Category.STRAIGHT, unqualified="split"),
    Variant("five-three", 5, (3,), low=True, low_qualifier=5),
]
each_game = pytest.mark.parametrize("game", GAMES, ids=lambda game: game.name)


def shuffled(chance):
    """Often with two suits or a few ranks on top, which makes the rare hands common."""
    deck = chance.sample(range(52), 52)
    suits, low = chance.sample(range(4), 2), chance.randrange(9)
    orders = [lambda c: 0, lambda c: c & 3 not in suits, lambda c: not low <= c >> 2 < low + 6]
    return sorted(deck, key=chance.choice(orders))


@each_game
@pytest.mark.parametrize("board_size", [3, 4, 5])
def test_batches_have_the_plain_rankers_values(game, board_size):
    chance = random.Random(board_size)
    decks = np.array([shuffled(chance) for _ in range(400)], np.uint8)
    holes, boards = decks[:, 5 : 5 + game.hole_cards], decks[:, :board_size]
    deals = zip(holes.tolist(), boards.tolist(), strict=True)
    highs, lows = zip(*[strengths(game, {0: hole}, board)[0] for hole, board in deals], strict=True)
    assert rank_many(holes, boards, game).tolist() == list(highs)
    if game.low:
        assert rank_many(holes, boards, game, low=True).tolist() == list(lows)


def plain_counts(game, holes, board, deck):
    counts = Counter()
    players = range(len(holes))
    for rest in combinations(deck, 5 - len(board)):
        values = strengths(game, dict(enumerate(holes)), (*board, *rest))
        best = winners(game, values, players)
        sides = [side for side in best if side]
        counts.update(["boards", *map(card_text, rest)])
        for player in players:
            share = sum(1 / len(sides) / len(side) for side in sides if player in side)
            counts["equities", player] += share
            counts["wins", player] += share == 1
            counts["ties", player] += 0 < share < 1
            counts["high", player] += player in best.high
            counts["low", player] += player in best.low
            counts["quartered", player] += game.low and 0 < share <= 0.25
            counts[category_of(values[player][0]), player] += 1
            for card in rest:
                counts[card_text(card), player] += share
    return counts


@each_game
@pytest.mark.parametrize("board_size", range(6))
def test_equity_and_its_breakdowns_are_those_of_the_plain_rule(game, board_size):
    chance = random.Random(f"{game.name} {board_size}")
    for count in (2, chance.randint(3, 6), game.max_seats):
        cards, size = shuffled(chance), game.hole_cards
        live = min(52 - count * size, 9)
        board, deck, rest = cards[:board_size], cards[board_size:live], cards[live:]
        holes, dead = [rest[n * size :][:size] for n in range(count)], rest[count * size :]
        counts, players = plain_counts(game, holes, board, deck), range(count)

        def often(name, among="boards", counts=counts, players=players):
            return pytest.approx([counts[name, p] / counts[among] for p in players], abs=1e-12)

        result = equity(holes, board, dead, game)
        assert (result.exact, result.samples) == (True, counts["boards"])
        assert known_equities(game, holes, board, dead) == result.equities
        for name in ("equities", "wins", "ties", "high", "low", "quartered"):
            assert getattr(result, name) == often(name), name
        for category in Category:
            assert [made[category] for made in result.categories] == often(category)
        coming = map(card_text, deck) if board_size < 5 else []
        assert result.next_cards == {card: often(card, card) for card in coming}


@each_game
def test_a_sample_is_within_its_error_of_the_exact_answer(game):
    cards = random.Random(game.name).sample(range(52), 3 * game.hole_cards)
    hands = [cards[player::3] for player in range(3)]
    sample = equity(hands, game=game, trials=50_000, seed=1)
    misses = np.subtract(sample.equities, equity(hands, game=game).equities) / sample.errors
    assert np.abs(misses).max() < 4


def test_one_board_serves_for_all_and_any_array_of_whole_numbers_will_do():
    holes, board = np.array([[48, 49, 0, 5], [20, 24, 33, 34]]), [50, 51, 12]
    expected = rank_many(holes.astype(np.uint8), np.array([board, board], np.uint8)).tolist()
    assert Category(expected[0] >> 20) is Category.FOUR_OF_A_KIND
    assert rank_many(holes.tolist(), board).tolist() == expected
    assert rank_many(np.asfortranarray(holes), [board]).tolist() == expected
    assert rank_many(holes[:0], board).tolist() == []


def test_large_batches_and_calls_from_many_threads():
    decks = np.random.default_rng(1).permuted(np.tile(np.arange(52), (1000, 1)), axis=1)
    few = rank_many(decks[:, :4], decks[:, 4:9])
    many = np.tile(decks[:, :9].astype(np.uint8), (300, 1))
    with ThreadPoolExecutor(3) as pool:
        for ranks in pool.map(lambda n: rank_many(many[:, :4], many[:, 4:], threads=n), (1, 2, 3)):
            assert (ranks == np.tile(few, 300)).all()
    many[299_999, 8] = many[299_999, 0]
    with pytest.raises(OmahaError, match=r"row 299999: .. appears twice"):
        rank_many(many[:, :4], many[:, 4:], threads=2)


@pytest.mark.parametrize(
    ("holes", "boards", "cause"),
    [
        ([[0, 1, 2, 2]], [4, 5, 6], "2h appears twice"),
        ([[0, 1, 2, 3]], [4, 5, 6, 7, 3], "2s appears twice"),
        (np.array([[0, 1, 2, 52]], np.uint8), [4, 5, 6], "52 is not a card"),
        ([[0, 1, 2, 3]], np.array([4, 5, 6, 255], np.uint8), "255 is not a card"),
        ([[0, 1, 2, 259]], [4, 5, 6], "259 is not a card"),
        ([[0, 1, 2, -1]], [4, 5, 6], "-1 is not a card"),
        ([[0, 1, 2, 3.0]], [4, 5, 6], "whole numbers"),
        ("AsAhKsKh", [4, 5, 6], "whole numbers"),
        ([[0, 1, 2, 3], [1]], [4, 5, 6], "differ in length"),
        ([0, 1, 2, 3], [4, 5, 6], "shape"),
        ([[0, 1, 2, 3, 9]], [4, 5, 6], "shape"),
        ([[0, 1, 2, 3]], [4, 5], "shape"),
        ([[0, 1, 2, 3]], 4, "shape"),
        ([[0, 1, 2, 3]], [[4, 5, 6]] * 2, "shape"),
    ],
)
def test_bad_batches_are_refused(holes, boards, cause):
    with pytest.raises(OmahaError, match=cause):
        rank_many(holes, boards)


@pytest.mark.parametrize("game", [Variant("any", plays=(0, 1, 2)), Variant("seven", 7)])
def test_a_game_beyond_the_tables_is_refused(game):
    with pytest.raises(OmahaError, match="four to six hole cards, of which two or three play"):
        equity(["*", "*"], game=game)


@pytest.mark.parametrize("game", ["omaha", "seattle"])
def test_every_pattern_of_ranks_is_ranked_as_by_trying_every_five(game):
    ranks, plays, deals = (12, 0, 1, 2, 3), VARIANTS[game].plays, []
    for held in product(*[combinations_with_replacement(ranks, size) for size in (4, 5)]):
        held = held[0] + held[1]
        if max(map(held.count, held)) <= 4:
            deals.append([4 * rank + held[:at].count(rank) for at, rank in enumerate(held)])
    best = [max(map(rank_high, legal_fives(deal[:4], deal[4:], plays))) for deal in deals]
    assert [BoardRanker(deal[4:], plays).high(deal[:4]) for deal in deals] == best
    assert rank_many(np.array(deals)[:, :4], np.array(deals)[:, 4:], game).tolist() == best
