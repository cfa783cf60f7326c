"""Each lesson's examples, and what its words claim of them."""

from functools import cache

import pytest

import omahakit
from omahakit.learn.glossary import glossary
from omahakit.learn.lessons import LESSONS, lesson
from omahakit.text import LANGUAGES
from omahakit.web.learning import in_words
from tests.learn import marking as m
from tests.learn import plain


def next_cards(is_wanted):
    def mark(question):
        (game, (hole,), board), (offered,) = m.spot(question), m.drawn(question, "deck")
        wanted = [card for card in offered if is_wanted(game, hole, board, [*board, card])]
        assert m.right_cards(question) == {frozenset([card]) for card in wanted}

    return mark


@next_cards
def straights(game, hole, _, after):
    return plain.high(game, hole, after)[0] == plain.STRAIGHT


@next_cards
def redraws(game, hole, board, after):
    return plain.high(game, hole, after) > plain.high(game, hole, board)


@next_cards
def counterfeits(game, hole, board, after):
    assert plain.low(game, hole, board) == plain.low(game, plain.unseen(hole, board), board)
    return plain.low(game, hole, after) < plain.low(game, plain.unseen(hole, after), after)


def by_the_library(question):
    """Too many boards for plain enumeration."""
    found = omahakit.equity(question["hands"], question["board"], game=question["game"])
    assert abs(m.numbers(m.right_labels(question)[0])[0] - 100 * found.equities[0]) <= 0.6


def best_start(question):
    equities = [
        omahakit.equity([hand, "*", "*"], seed=1, precision=0.005).equities[0]
        for hand in question["hands"]
    ]
    assert [each == max(equities) for each in equities] == [a["right"] for a in question["answers"]]


def dangler(question):
    (hole,), ((stray,),) = m.drawn(question, "hand"), m.right_cards(question)
    for card in {*hole} - {stray}:
        apart = plain.RANKS.index(card[0]) - plain.RANKS.index(stray[0])
        assert abs(apart) > 4 and card[1] != stray[1]


# How each step is marked, and the answer that its words lead up to.
STEPS = {
    "exactly-two": [
        (m.cards_that_play, "9sKc"),
        (m.name_hand, "Pair of aces"),
        (m.name_hand, "Three queens"),
        (m.name_hand, "Pair of aces"),
        (m.who_wins, "Hand B"),
    ],
    "pot-raise": [
        (m.pot_raise, "800"),
        (m.pot_raise, "35"),
        (m.pot_raise, "26"),
        (m.pot_raise, "110"),
    ],
    "nuts": [
        (m.find_nuts, "KcKs"),
        (m.find_nuts, "8hAh"),
        (m.find_nuts, "8dJh|8sJh"),
        (m.who_wins, "Hand B"),
    ],
    "wraps": [
        (straights, "5h|6c|8s|Jd|Th"),
        (m.count_outs, "20"),
        (m.count_outs, "3"),
        (redraws, "2h|Js|Kd"),
        (m.guess_equity, "61%"),
    ],
    "starting-hands": [
        (best_start, "Hand B"),
        (dangler, "3c"),
        (best_start, "Hand A"),
        (by_the_library, "52%"),
    ],
    "low": [
        (m.cards_that_play, "3dAc"),
        (m.read_low, "No low"),
        (counterfeits, "2h|As"),
        (m.side_pots, "50"),
    ],
    "five-cards": [
        (m.cards_that_play, "7d7h"),
        (m.who_wins, "Hand B"),
        (by_the_library, "74%"),
    ],
    "boise": [
        (m.cards_that_play, "6hJhQh"),
        (m.cards_that_play, "2d5hAc"),
        (m.who_wins, "Hand B"),
        (m.who_wins, "Hand B"),
    ],
}


@cache
def steps_of(name):
    return [step["exercise"] for step in in_words(lesson(name))]


def answer_to(question):
    tapped = sorted("".join(sorted(cards)) for cards in m.right_cards(question))
    return "|".join(tapped if question["how"].startswith("tap") else m.right_labels(question))


@pytest.mark.parametrize("name", LESSONS)
def test_every_example(name):
    for question, (mark, _) in zip(steps_of(name), STEPS[name], strict=True):
        m.well_formed(question)
        mark(question)
    assert [*map(answer_to, steps_of(name))] == [answer for _, answer in STEPS[name]]


def test_the_wrap_below_the_board_has_thirteen_outs():
    game, (hole,), board = m.spot(steps_of("wraps")[2])
    made = [plain.high(game, hole, [*board, card])[0] for card in plain.unseen(hole, board)]
    assert made.count(plain.STRAIGHT) == 13


def test_a_weak_starting_hand_is_counted_from_the_bottom():
    first = in_words(lesson("starting-hands"))[0]["exercise"]
    worst = int(omahakit.rate("AcKd7h2s").percentile) + 1
    assert f"Hand A is among the worst {worst}%" in first["explanation"][0]["text"]
    assert "Hand B is among the best" in first["explanation"][1]["text"]


def test_the_redraw_starts_from_the_nuts():
    game, (hole,), board = m.spot(steps_of("wraps")[3])
    assert not plain.can_be_beaten(game, plain.high(game, hole, board), board, hole)


def test_in_boise_a_low_scoops_and_then_nobody_qualifies():
    for question, is_low in zip(steps_of("boise")[2:], (True, False), strict=True):
        game, holes, board = m.spot(question)
        assert all(plain.high(game, hole, board)[0] < plain.TRIPS for hole in holes)
        assert any(plain.low(game, hole, board) for hole in holes) == is_low


@pytest.mark.parametrize("code", LANGUAGES)
def test_no_two_terms_share_a_spelling(code):
    terms = glossary()
    forms = [form.strip() for t in terms for form in LANGUAGES[code](t.forms).lower().split("|")]
    assert sorted(forms) == sorted({*forms} - {""})
    assert {term.lesson for term in terms} <= {*LESSONS, ""}
