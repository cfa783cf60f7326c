"""Every drill against plain enumeration. DRILL_SEEDS=100 makes it a long search."""

import os
from collections import Counter

import pytest

from omahakit.cards.variants import VARIANTS
from omahakit.learn.drills import KINDS, LEVELS, drill
from omahakit.web.learning import in_words
from tests.learn import marking, plain

SEEDS = int(os.environ.get("DRILL_SEEDS", "1"))


def asked(kind, game="omaha", seed=0, level=2):
    return in_words(drill(kind, VARIANTS[game], seed, level))


def test_the_enumeration_knows_the_order_of_hands():
    rising = (
        "AsKdQh9c8c 2s2d5h4c3c 3s3d2h2c4c 2s2d2h4c3c As2d3h4c5c 6s2d3h4c5c 7s5s4s3s2s 2s2d2h3c3s"
    )
    values = [*map(plain.high_of, [*rising.split(), "2s2d2h2c3s", "As2s3s4s5s", "AsKsQsJsTs"])]
    assert values == sorted({*values})


@pytest.mark.parametrize("kind", KINDS)
def test_the_answer_is_right(kind):
    for at, game in enumerate(KINDS[kind].games):
        for seed in range(SEEDS):
            # Enumerating is slow for these, so each game gets one level for a seed.
            is_slow = KINDS[kind].needs_odds or kind == "find-nuts"
            for level in [LEVELS[(at + seed) % 3]] if is_slow else LEVELS:
                question = asked(kind, game, seed, level)
                marking.well_formed(question)
                getattr(marking, kind.replace("-", "_"))(question)


@pytest.mark.parametrize("kind", KINDS)
def test_a_seed_names_one_question(kind):
    game = KINDS[kind].games[0]
    first, again, other = (asked(kind, game, seed) for seed in (7, 7, 8))
    assert first == again and first["rows"] != other["rows"]


def test_most_showdowns_fool_someone_who_plays_any_five_cards_but_not_all():
    spots = [marking.spot(asked("who-wins", seed=seed)) for seed in range(50)]
    fooled = sum(plain.winners(*spot) != plain.winners(*spot, range(5)) for spot in spots)
    assert 30 <= fooled <= 47


@pytest.mark.parametrize("kind", ["who-wins", "name-hand", "count-outs", "pot-raise", "side-pots"])
def test_the_place_of_an_answer_gives_little_away(kind):
    questions = [asked(kind, seed=seed) for seed in range(40)]
    places = Counter([a["right"] for a in each["answers"]].index(True) for each in questions)
    assert max(places.values()) <= 24, places


def test_a_misread_hand_is_explained_on_the_cards_that_seem_to_make_it():
    explained = 0
    for seed in range(20):
        question = asked("name-hand", seed=seed)
        _, (hole,), _ = marking.spot(question)
        for answer in question["answers"]:
            assert bool(answer["why"]) != answer["right"]
            for point in (each for each in answer["why"] if each["mistaken"]):
                assert plain.high_name(plain.high_of("".join(point["cards"]))) == answer["label"]
                assert len({*point["cards"]} & {*hole}) != 2
                explained += 1
    assert explained >= 15
