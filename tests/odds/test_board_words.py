"""The words for a board, against plain enumeration that uses nothing of the package."""

import random
from collections import Counter
from functools import cache
from itertools import combinations
from math import comb

import numpy as np
import pytest

from omahakit import OmahaError, Range, equity, rank_many
from omahakit.cards.card import parse_cards
from omahakit.odds.grid import hands_at
from omahakit.odds.groups import draw_groups, made_groups
from omahakit.odds.on_board import OnBoard
from omahakit.odds.ranges import RangeError
from omahakit.text import ENGLISH

DECK = [rank + suit for rank in "23456789TJQKA" for suit in "cdhs"]
NAMES = "high-card pair two-pair three-of-a-kind straight flush full-house quads straight-flush"
GAMES = {"plo": (4, [2]), "plo8": (4, [2]), "big-o": (5, [2]), "plo6": (6, [2])}
GAMES |= {"boise": (5, [2, 3]), "seattle": (4, [3])}
FLOP = "Kh9h4c"


def rank(card):
    return "..23456789TJQKA".index(card[0])


def judged(five):
    return by_ranks(tuple(sorted(map(rank, five))), len({card[1] for card in five}) == 1)


@cache
def by_ranks(ranks, flush):
    """Its value, whether it is a straight or a flush at all, and its low."""
    counts = Counter(ranks)
    order = sorted(counts, key=lambda r: (counts[r], r), reverse=True)
    if order == [14, 5, 4, 3, 2]:
        order = [5, 4, 3, 2, 1]
    straight = len(order) == 5 and order[0] - order[4] == 4
    shape = "".join(map(str, sorted(counts.values(), reverse=True)))
    category = {"41": 7, "32": 6, "311": 3, "221": 2, "2111": 1, "11111": 0}[shape]
    category = max(category, 4 * straight, 5 * flush, 8 * (straight and flush))
    low = sorted((1 if r == 14 else r for r in counts), reverse=True)
    return (category, order), straight, flush, low if len(low) == 5 and low[0] <= 8 else [99]


class Plain:
    def __init__(self, board, game):
        self.board = tuple(board[at : at + 2] for at in range(0, len(board), 2))
        self.size, self.plays = GAMES[game]
        self.has_low = game in ("plo8", "big-o", "boise")
        self.deck = [card for card in DECK if card not in self.board]
        rivals = [(own, self.fives(own, (), len(own))) for own in self.holdings(self.deck)]
        self.highs = sorted(((max(f[0] for f in fives), own) for own, fives in rivals))[::-1]
        self.lows = sorted((min(f[3] for f in fives), own) for own, fives in rivals)
        self.straights = [f[0] for _, fives in rivals for f in fives if f[0][0] == 4]

    def holdings(self, cards):
        return [own for count in self.plays for own in combinations(cards, count)]

    def fives(self, hand, coming=(), only=None):
        """Those that use every card to come."""
        return [
            judged(own + shared + coming)
            for own in ([hand] if only else self.holdings(hand))
            for shared in combinations(self.board, 5 - len(own) - len(coming))
        ]

    def words(self, hand):
        now = self.fives(hand)
        (category, order), low = max(f[0] for f in now), min(f[3] for f in now)
        found = {NAMES.split()[category]} | {f"{name}+" for name in NAMES.split()[: category + 1]}
        shared = sorted(map(rank, self.board), reverse=True)
        ranks = list(dict.fromkeys(shared))
        pairs = [r for r in order[:category] if shared.count(r) < 2] if category < 3 else []
        is_set = category == 3 and shared.count(order[0]) < 2
        unseen = [card for card in self.deck if card not in hand]
        later = {c: self.fives(hand, (c,)) for c in unseen} if len(self.board) < 5 else {}
        outs = [c for c, fives in later.items() if category < 4 and any(f[1] for f in fives)]
        suits = {c[1] for c, fives in later.items() if category < 5 and any(f[2] for f in fives)}
        tops = {max((c for c in self.deck if c[1] == s), key=rank) for s in "cdhs"} & set(hand)
        on_board, held = (Counter(card[1] for card in cards) for cards in (self.board, hand))
        most = max(self.plays)

        def flushes(suit, count, coming=0):
            return any(count >= n and on_board[suit] + coming >= 5 - n for n in self.plays)

        def best_left(rivals):
            return next(value for value, own in rivals if set(own).isdisjoint(hand))

        tests = {
            "set": is_set,
            "trips": category == 3 and not is_set,
            "top-set": is_set and order[0] == ranks[0],
            "middle-set": is_set and order[0] in ranks[1:-1],
            "bottom-set": is_set and order[0] == ranks[-1],
            "set+": is_set or category > 3,
            "top-two": len(pairs) == 2 and pairs == ranks[:2],
            "overpair": len(pairs) == 1 and pairs[0] > ranks[0],
            "top-pair": pairs == ranks[:1],
            "nut-straight": category == 4 and (category, order) == max(self.straights),
            "nut-flush": category == 5 and any(flushes(s, held[s]) for _, s in tops),
            "nuts": (category, order) >= best_left(self.highs),
            "flush-draw": suits,
            "nut-flush-draw": any(s in suits for _, s in tops),
            "backdoor-flush-draw": len(self.board) == 3
            and category < 5
            and any(flushes(s, held[s], 2) and not flushes(s, held[s], 1) for s in "cdhs"),
            "nut-flush-blocker": any(flushes(s, most) and not flushes(s, held[s]) for _, s in tops),
            "straight-draw": outs,
            "gutshot": len(set(map(rank, outs))) == 1,
            "open-ender": len(set(map(rank, outs))) == 2,
            "wrap": len(set(map(rank, outs))) > 2,
            "9-outs+": len(outs) >= 9,
            **{f"{count}-outs": len(outs) == count for count in (3, 4, 8, 13, 16)},
        }
        if self.has_low:
            tests["low"] = low != [99]
            tests["nut-low"] = low != [99] and low <= best_left(self.lows)
            tests["low-draw"] = low == [99] and any(f[3] != [99] for x in later.values() for f in x)
        tests |= {name + plus: name + plus in found for name in NAMES.split() for plus in ("", "+")}
        return {word: bool(is_so) for word, is_so in tests.items()}


@pytest.mark.parametrize(
    ("game", "board"),
    [
        ("plo", FLOP),
        ("plo", "Ts9s8s"),
        ("plo", "Kd9d9h5h"),
        ("plo", "7c7d7h"),
        ("plo8", "Ah5h3cJd"),
        ("plo8", "Qc7d2d"),
        ("plo8", "8h6h4hKs2h"),
        ("big-o", "Jc7c6d"),
        ("plo6", "QsJd8s2c"),
        ("boise", "9h7h2c"),
        ("seattle", "Kh8h6c5d"),
    ],
)
def test_every_word_against_plain_enumeration(game, board):
    plain, rng = Plain(board, game), random.Random(board)
    hands = [tuple(sorted(rng.sample(plain.deck, plain.size))) for _ in range(30)]
    words = list(plain.words(hands[0]))
    # Random hands seldom have the rare things, so some of each word's are tried too.
    pool = np.array([rng.sample(plain.deck, plain.size) for _ in range(5000)])
    cards = np.vectorize(DECK.index)(pool)
    many = OnBoard(board, game, cards)
    hands += [tuple(sorted(hand)) for word in words for hand in pool[many.has(word)][:1].tolist()]
    on = OnBoard(board, game, [[DECK.index(card) for card in hand] for hand in hands])
    got = {word: on.has(word) for word in words}
    for at, hand in enumerate(hands):
        assert {word: got[word][at] for word in words} == plain.words(hand), hand
    assert np.array_equal(many.high, rank_many(cards, parse_cards(board), game))
    places = [sum(comb(c, n) for n, c in enumerate(sorted(row), 1)) for row in cards.tolist()]
    either = many.has("nuts") | many.has("wrap") & ~many.has("flush-draw")
    assert np.array_equal(Range("nuts,wrap!flush-draw", game, board).weights[places], either)


@pytest.mark.parametrize(
    ("text", "board", "count"),
    [
        ("*", FLOP, comb(49, 4)),
        ("As", FLOP, comb(48, 3)),
        ("Kh", FLOP, 0),
        ("top-set", FLOP, 3 * comb(46, 2) + 46),
        ("flush-draw", FLOP, comb(49, 4) - comb(38, 4) - 11 * comb(38, 3)),
        ("nut-flush-draw", FLOP, comb(48, 3) - comb(38, 3)),
        ("nut-flush-draw-blocker", FLOP, comb(38, 3)),
        ("nut-flush-blocker", "Kh9h4h", comb(39, 3)),
        ("nuts", "Kh9h4h", comb(48, 3) - comb(39, 3)),
        ("wrap,flush-draw", "Kh9h4c2s7d", 0),
    ],
)
def test_counts_worked_out_by_hand(text, board, count):
    hands = Range(text, board=board)
    assert len(hands) == np.count_nonzero(hands.weights) == count


@pytest.mark.parametrize(
    ("one", "other", "board"),
    [
        ("TOP SET, Two_Pairs", "top-set,two-pair", FLOP),
        ("topset+", "KK", FLOP),
        ("middle-set +", "KK,99", FLOP),
        ("overpair+", "overpair,two-pair+", FLOP),
        ("overpair+", "two-pair+", "Ah9h4c"),
        ("top-pair+", "K,AA,two-pair+", FLOP),
        ("top-two+", "top-two,overpair,three-of-a-kind+", "Kd9d5c5h"),
        ("open-ender+", "open-ender,wrap", "Td9h4c"),
        ("nut-flush+", "nut-flush,full-house+", "Kh9h4h4c"),
        ("set$ds@5,wrap@2", "(set:xxyy)@5,(wrap)@2", FLOP),
        ("15%:flop(flush-draw)", "15%:hh", FLOP + "2h"),
        ("FLOP (top-set) : turn(quads)", "KK", FLOP + "Kd2c"),
        ("flop(nuts)@3,flush@1", "KK@3,flush@1", FLOP + "2h"),
    ],
)
def test_the_same_hands(one, other, board):
    first, second = Range(one, board=board), Range(other, board=board)
    assert len(first) and np.array_equal(first.weights, second.weights)
    assert first.hints == []


@pytest.mark.parametrize(
    ("text", "board", "position", "said"),
    [
        ("AA:Flush", None, 3, "'flush' needs a board"),
        ("13-outs+", "KhQh", 0, "needs a board"),
        ("AA,low", FLOP, 3, "Omaha has no low"),
        ("flush-draw+", FLOP, 10, "takes no +"),
        ("turn(set)", FLOP, 0, "needs a board of 4"),
        ("AAset", FLOP, 0, "joined by"),
        ("set wrap", FLOP, 0, "joined by"),
        ("AA,\ue000", FLOP, 3, "does not belong"),
    ],
)
def test_errors(text, board, position, said):
    with pytest.raises(RangeError) as raised:
        Range(text, board=board)
    assert raised.value.position == position and said in str(raised.value)


def test_equity_passes_its_board():
    hand, turn = "AhQhJdTs", FLOP + "2s"
    assert equity([hand, "top-set"], turn).equities == equity([hand, "KK"], turn).equities
    with pytest.raises(OmahaError, match="needs a board"):
        equity([hand, "top-set"])
    # A range keeps out the cards of its own board.
    without = equity([hand, Range("KsKd9s", board="Kc9d9c")], turn).equities
    assert without == equity([hand, "KsKd9s!Kc!9d!9c"], turn).equities


@pytest.mark.parametrize(("game", "board"), [("plo", "Th9h4c"), ("plo8", "8d7d7c2d")])
def test_groups_are_the_ranges_that_they_name(game, board):
    indices = np.flatnonzero(Range("*", board=board).weights)[::37]
    on = OnBoard(board, game, hands_at(indices, 4))
    made = made_groups(on)
    assert (sum(group.flags for group in made) == 1).all()
    groups = [*made, *draw_groups(on), *draw_groups(on, made[-2])]
    for group in groups:
        groups += group.parts
        assert ENGLISH(group.label)[0].isalnum()
        assert np.array_equal(Range(group.text, game, board).weights[indices], group.flags)
        assert not group.parts or np.array_equal(sum(p.flags for p in group.parts), group.flags)


@pytest.mark.parametrize("hands", [[[0, 1, 2]], [[0, 1, 2, 52]], [[3, 1, 2, 3]], ["AsAhKsKh"]])
def test_bad_hands_are_refused(hands):
    with pytest.raises(OmahaError):
        OnBoard(FLOP, hands=hands)
