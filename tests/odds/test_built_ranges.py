import numpy as np
import pytest

from omahakit import OmahaError, Range, equity

FLOP = "Kh9h4c"
HERO, SET, DRAW = "AsAd7c2d", "KsKd3c3d", "QhJhTs8s"


def same(one, other):
    return np.array_equal(one.weights, other.weights)


def test_more_hands_than_text_can_hold():
    best = Range("5%")
    assert same(Range.from_hands(best), best) and same(Range.from_weights(best.weights), best)
    assert len(",".join(best)) > 100_000
    assert list(Range.from_hands([SET, "Kh2c3c4d"], board=FLOP)) == ["KsKd3d3c"]
    assert len(Range.from_hands([])) == 0


def test_ranges_combine():
    aces, suited = Range("AA@100,KK@5"), Range("xxyy")
    assert same(aces & suited, Range("(AA@100,KK@5):xxyy"))
    assert same(aces - suited, Range("(AA@100,KK@5)!xxyy"))
    assert same(aces | 7 * suited, Range("AA@100,KK@5,xxyy@7"))
    assert same(Range("15%", board=FLOP) & "set", Range("15%:set", board=FLOP))
    assert ((aces & aces).weight(HERO), (aces * 0.001).weight(HERO)) == (10_000, 0.1)
    assert repr(suited & Range("AA", board="2c")) == "Range(<828 hands>, game='omaha', board='2c')"
    with pytest.raises(OmahaError, match="do not combine"):
        aces | Range("AA", "plo5")


@pytest.mark.parametrize(
    ("weight", "exact"), [(3, True), (0.125, True), (500, True), (0.1**0.5, False)]
)
def test_equity_follows_any_weights(weight, exact):
    alone = [equity([HERO, hand], FLOP).equities[0] for hand in (SET, DRAW)]
    race = equity([HERO, Range.from_hands({SET: weight, DRAW: 1})], FLOP, seed=1)
    expected = np.average(alone, weights=[weight, 1])
    assert race.exact == exact
    assert race.equities[0] == pytest.approx(expected, abs=1e-12 + 4 * race.errors[0])


def test_built_ranges_are_not_taken_for_each_other():
    built = [Range.from_hands([hand]) for hand in (SET, DRAW)]
    assert equity(built, FLOP).equities == equity([SET, DRAW], FLOP).equities


def test_tiny_weights_count_in_a_wide_range():
    river, hero = FLOP + "2s7d", "9s9d3c3d5s"
    kings, rest = Range("KK", "plo5", river), Range("*!KK", "plo5", river)
    race = equity([hero, kings | rest * 0.003], river, game="plo5", seed=1)
    held = "9s*,9d,3c,3d,5s"
    beats_nines, others = len(kings - held), len(rest - held) * 0.003
    assert race.equities[0] == pytest.approx(others / (others + beats_nines), abs=0.003)


@pytest.mark.parametrize("hands", [{SET: -1}, {SET: float("nan")}, {SET: "2"}, ["AsAh"], SET, 5])
def test_bad_hands_and_weights_are_refused(hands):
    with pytest.raises(OmahaError):
        Range.from_hands(hands)
