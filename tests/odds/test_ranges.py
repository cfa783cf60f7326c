import json
import random
import subprocess
import sys
from itertools import combinations, permutations, product
from math import comb
from pathlib import Path

import numpy as np
import pytest

from omahakit import OmahaError, Range, Variant
from omahakit.cards.card import RANKS, SUITS, parse_cards, spell_cards
from omahakit.odds.ranges import RangeError

COUNTS = json.loads((Path(__file__).parents[1] / "cases" / "ranges.json").read_text("utf-8"))
GAMES = {4: "omaha", 5: "omaha5", 6: "omaha6"}


def same(one, other, game="omaha"):
    return np.array_equal(Range(one, game).weights, Range(other, game).weights)


@pytest.mark.parametrize(("text", "count"), COUNTS.items())
def test_counts(text, count):
    for spelling in (text, text.upper(), text.lower()):
        hands = Range(spelling)
        assert len(hands) == np.count_nonzero(hands.weights) == count


def fits(wanted, cards):
    """`wanted` and `cards` are (rank, suit) texts in step. A list of ranks is in brackets."""
    for side, variables, named in ((0, "RON", RANKS), (1, "wxyz", SUITS)):
        taken = {want[side] for want in wanted if want[side] in tuple(named)}
        values = {}
        for want, card in zip(wanted, cards, strict=True):
            asked, held = want[side], card[side]
            if asked in tuple(variables):
                if values.setdefault(asked, held) != held or held in taken:
                    return False
            elif asked not in ("*", "") and held not in asked:
                return False
        if len(set(values.values())) < len(values):
            return False
    return True


def random_pattern(rng, size):
    """Its text, and a test of a hand that tries every order of the cards."""
    places, texts = [], []
    for _ in range(rng.randint(1, size)):
        suit = rng.choice(["", "", "", "", "x", "x", "y", "z", "s", "h"])
        if rng.random() < 0.12:
            ranks = rng.sample(RANKS, 2)
            places.append([(f"[{ranks[0]}]", "c"), (f"[{ranks[1]}]", "")])
            texts.append(f"[{ranks[0]}c,{ranks[1]}]")
            continue
        rank = rng.choice(["*", "*", "R", "R", "O", "N", "A", "7", "[T+]", "[8-4]"])
        places.append([({"[T+]": "[TJQKA]", "[8-4]": "[87654]"}.get(rank, rank), suit)])
        texts.append(rank + suit)
    exact = [text for text in texts if text in ("As", "Ah", "7s", "7h")]
    if len(set(exact)) < len(exact):
        return random_pattern(rng, size)
    return "".join(texts), lambda hand: any(
        fits(wanted, cards)
        for wanted in product(*places)
        for cards in permutations(hand, len(places))
    )


def random_range(rng, size, depth):
    if not depth:
        return random_pattern(rng, size)
    (a, one), (b, other) = (random_range(rng, size, rng.randrange(depth)) for _ in range(2))
    return rng.choice(
        [
            (f"({a},{b})", lambda hand: one(hand) or other(hand)),
            (f"({a}:{b})", lambda hand: one(hand) and other(hand)),
            (f"({a}!{b})", lambda hand: one(hand) and not other(hand)),
        ]
    )


@pytest.mark.parametrize(("size", "ranges"), [(4, 120), (5, 40), (6, 14)])
def test_random_ranges_against_trying_every_order(size, ranges):
    rng = random.Random(size)
    answers = []
    for _ in range(ranges):
        text, matches = random_range(rng, size, rng.choice([0, 0, 1, 2]))
        hands = Range(text, GAMES[size])
        samples = [rng.sample(range(52), size) for _ in range(40)]
        for cards in samples + [parse_cards(hand) for hand in hands.examples(12)]:
            index = sum(comb(card, place) for place, card in enumerate(sorted(cards), 1))
            answers.append(matches(spell_cards(cards)))
            assert hands.weights[index] == answers[-1], (text, spell_cards(cards))
    assert 0.2 < np.mean(answers) < 0.8


@pytest.mark.parametrize(
    ("text", "size", "count"),
    [
        ("*$ds", 5, 12 * 286 * 78 + 12 * 78**2 * 13),
        ("*$ss", 5, 4 * 78 * 13**3 + 12 * 286 * 13**2),
        ("*$op", 5, 1_098_240),
        ("*$np", 6, comb(13, 6) * 4**6),
        ("xxyyzz", 6, 4 * 78**3),
        ("A", 6, comb(52, 6) - comb(48, 6)),
    ],
)
def test_counts_with_more_cards(text, size, count):
    assert len(Range(text, GAMES[size])) == count


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("A-5", "[A,K,Q,J,T,9,8,7,6,5]"),
        ("77-TT", "TT-77"),
        ("A2-Q4", "A2,K3,Q4"),
        ("AxKx-AxJx", "AxKx,AxQx,AxJx"),
        ("AsKs-QsJs", "AsKs,KsQs,QsJs"),
        ("3s3h4s4h-", "3s3h4s4h,2s2h3s3h"),
        ("KKRR+", "KKRR,AARR"),
        ("$B$Bs", "[J+][As,Ks,Qs,Js]"),
        ("$L", "A,8-"),
        ("$W$M$Z$F", "[A,5-][T-7][6-][K-J]"),
        ("$N$R$np", "[K-9][T+]!RR"),
        ("$ds", "xxyy"),
        ("AA!$ds", "AA!xxyy"),
        ("$0g$ds", "AKQJ-:xxyy"),
        ("A!K:Q", "(A!K):Q"),
        ("10 10+, A♥️ K♦", "TT+,AhKd"),
        ("ＡＡ，ＫＫ", "AA,KK"),
        ("TT–77", "TT-77"),
        ("(" * 50 + "AA" + ")" * 50, "AA"),
    ],
)
def test_the_same_hands(one, other):
    assert same(one, other)


def test_weights():
    hands = Range("AA@10, (KK,QQ)@5:xxyy, AsAh@3")
    held = ["AsAh2c3d", "AsAhKsKh", "KsKh2s2h", "KsKh2c2d"]
    assert [hands.weight(hand) for hand in held] == [10, 10, 5, 0]
    assert same("(AA@10,KK@5)$ds", "AA$ds@10,KK$ds@5")
    with pytest.raises(ValueError, match="read-only"):
        hands.weights[0] = 1


def test_listing():
    aces = {frozenset(hand) for hand in combinations(range(52), 4) if hand[1] >= 48}
    listed = list(Range("AAA"))
    assert len(listed) == len(aces)
    assert {frozenset(parse_cards(hand)) for hand in listed} == aces
    assert listed[0] == "AsAhAdAc"
    assert Range("AAAA").examples() == ["AsAhAdAc"]
    assert Range("A!A").examples() == list(Range("A!A")) == []
    assert "ah ad 2c 3c" in Range("AA")
    with pytest.raises(OmahaError, match="deals 4 cards, but the hand has 2"):
        Range("AA").weight("AhAd")


@pytest.mark.parametrize(
    "text",
    ["AhKdTc2s", "ah kd tc 2s", "AH,KD,10C,2S", "A♥️ K♦️ 10♣ 2♠", "[Ah, Kd, Tc, 2s]", "Ah-Kd-Tc-2s"],
)
def test_a_hand_in_any_spelling(text):
    assert Range(text).known_cards == parse_cards("AhKdTc2s")
    assert list(Range(text)) == ["AhKdTc2s"]


def test_known_cards():
    for text in ("AsAh", "[As Ah]", "AsAh**", "AsAh????", "A♠A♥"):
        assert Range(text).known_cards == (51, 50)
    assert Range(" * ").known_cards == Range("****").known_cards == ()
    for text in ("As,Ah", "AsA", "AsAhx", "As-Ks", "AsAh@5", "AsAhRR"):
        assert Range(text).known_cards is None
    assert len(Range("AH,KD")) == comb(52, 4) - comb(50, 4)


def test_reading_a_range_loads_no_numpy():
    code = "import sys,omahakit as o; len(o.Range('AsAh')); o.Range('AA,5%'); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert "lark" in loaded
    assert "numpy" not in loaded


@pytest.mark.parametrize(
    ("text", "position", "said"),
    [
        ("", 0, "empty"),
        ("AA,", 3, "ends too soon"),
        ("AA,,KK", 3, "',' does not belong"),
        ("A♥️ #", 4, "'#' does not belong"),
        ("AA:(KK", 3, "never closed"),
        ("AA]", 2, "closes nothing"),
        ("AA$q", 2, "macros are"),
        ("KK, AAxxyy", 9, "write AA$ds"),
        ("random", 0, "write *"),
        ("AsKdAs", 4, "As appears twice"),
        ("AA-K", 2, "differ only in their ranks"),
        ("AK-Q2", 2, "equally far"),
        ("xx+", 2, "needs a rank"),
        ("A[K,Q]+", 6, "inside brackets"),
        ("AA@10,KK", 6, "all need one"),
        ("AA@0", 2, "from 1 to 100"),
        ("AA@101", 2, "from 1 to 100"),
        ("AA@1.5", 2, "whole number"),
        ("AA@5:KK", 2, "ends a part"),
        ("(AA@5)@6", 6, "already have"),
        ("*!(AA@5)", 3, "left out"),
        ("AA:101%", 3, "at most 100"),
        ("A," * 5000 + "A", 10_000, "10,000 characters"),
        ("(" * 51 + "As" + ")" * 51, 50, "50 levels"),
        ("A" * 10_000, 4, "10000 cards"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_errors_point_at_the_character(text, position, said):
    with pytest.raises(RangeError) as raised:
        Range(text)
    assert raised.value.position == position
    assert said in str(raised.value)


@pytest.mark.parametrize(
    ("text", "advice"),
    [("AAds", "AA$ds"), ("QQ,aks", "AxKx"), ("AKo", "AxKy"), ("AJ+", "A[J+]"), ("KKss", "KK$ss")],
)
def test_traps_get_a_hint(text, advice):
    (hint,) = Range(text).hints
    assert hint.endswith(advice)


@pytest.mark.parametrize("game", ["omaha", "omaha6"])
@pytest.mark.parametrize(
    ("advice", "words"),
    [
        ("hole cards", "flush set wrap nuts Sets LOW straight+ trips quads nutflush oesd ｓｅｔ"),
        ("On a board", "AAlow draw air top fd"),
        ("RROO", "pair PAIR nopair"),
        ("$ds", "suited rainbow mono clubs"),
        ("$0g", "rundown gap"),
        ("as in AA", "aces Kings jacks tens"),
        ("write *", "any all ALL"),
        ("macros are", "$FI25 $fi12 $RFI $BTN $nuts $wrap $low $BW"),
    ],
)
def test_words_are_not_read_as_letters(game, advice, words):
    for word, before in product(words.split(), ["", "30%:", "(AA, KK) ! "]):
        with pytest.raises(RangeError, match=r"ranges have no|needs a board") as raised:
            Range(before + word, game)
        assert raised.value.position == len(before)
        assert advice in raised.value.hint


@pytest.mark.parametrize("text", ["AA or KK", "A and K", "K not A"])
def test_operators_in_words_are_refused(text):
    with pytest.raises(RangeError, match='Write , for "or"'):
        Range(text, "omaha6")


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("JAcKs", "KsAcJ"),
        ("TOP", "TRN"),
        ("aaor", "AARO"),
        ("AA or", "AARO"),
        ("eeff", "RROO"),
        ("FdFh", "RdRh"),
        ("LLEG", "RRON"),
        ("$Fd", "[Kd,Qd,Jd]"),
        ("$bad", "[J+]Ad"),
        ("AALL", "AARR"),
        ("$F25", "[K-J]25"),
        ("$L$L", "[A,8-][A,8-]"),
        ("$BRR", "[J+]OO"),
    ],
)
def test_patterns_that_look_like_words_are_still_read(one, other):
    assert same(one, other)


def test_two_halves_of_a_hand_get_a_hint():
    assert (len(Range("AsKs,QhJh")), len(Range("AsKs*,QhJh"))) == (1, 2 * comb(50, 2) - 1)
    assert "one whole hand" in Range("AsKs,QhJh").hints[0]
    assert Range("As, Ks, Qh, Jh").hints == []


def test_a_word_that_is_not_listed_gets_a_hint():
    assert "not read as a word" in Range("30%:fish").hints[0]
    assert Range("AA:ds").hints[0].endswith("$ds")


def test_sound_ranges_get_no_hint():
    assert Range("AA$ds, Ass, A[J+], AxKx, KJ+, AA:xxyy, AsKs, EEFF, $LAR").hints == []


def test_any_text_is_a_range_or_a_range_error():
    rng = random.Random(1)
    pieces = [*"AK72*RxysH,:!()[]+- @%$♥?1", "$ds", "$B", "$1g", "@5", "15%", "10", "6h", "AA"]
    read = 0
    for _ in range(4000):
        text = "".join(rng.choices(pieces, k=rng.randint(1, 7)))
        try:
            read += len(Range(text)) > 0
        except RangeError as error:
            assert 0 <= error.position <= len(text)
    assert read > 200


def test_a_long_list_of_hands_is_read_and_an_intricate_range_refused():
    hands = Range("AA$ds", "omaha6").examples(750)
    assert list(Range(",".join(hands), "omaha6")) == hands
    with pytest.raises(RangeError, match="too intricate"):
        len(Range("[Ax,Ky,Qz,Jw,Ts,9h,8d,7c]" * 6, "omaha6"))


def test_games_of_our_own():
    assert len(Range("AA", Variant("mine", plays=(1, 2)))) == 6961
    with pytest.raises(RangeError, match="mine has none"):
        Range("15%", Variant("mine", plays=(1, 2)))
    with pytest.raises(RangeError, match="four to six cards"):
        Range("AA", Variant("big", 7))
