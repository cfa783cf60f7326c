import pytest

from omahakit import OmahaError, Variant
from omahakit.cards.variants import VARIANTS, get_variant


def test_seats():
    assert {name: variant.max_seats for name, variant in VARIANTS.items()} == {
        "omaha": 10, "omaha-hilo": 10, "omaha5": 9, "omaha5-hilo": 9, "omaha6": 7,
        "omaha6-hilo": 7, "courchevel": 9, "courchevel-hilo": 9, "boise": 9, "seattle": 10,
    }  # fmt: skip


@pytest.mark.parametrize(
    ("name", "spellings"),
    [
        ("omaha", ["plo", "plo4", "PLO", " Omaha "]),
        ("omaha-hilo", ["o8", "plo8", "omaha8", "Omaha Hi/Lo", "omaha_hilo"]),
        ("omaha5", ["plo5"]),
        ("omaha5-hilo", ["big-o", "Big O"]),
        ("omaha6", ["plo6"]),
    ],
)
def test_aliases(name, spellings):
    assert {get_variant(spelling).name for spelling in spellings} == {name}


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"hole_cards": 24}, "cannot be dealt"),
        ({"plays": (5,)}, "from 0 to 4 hole cards"),
        ({"streets": (0, 3, 1)}, "five cards"),
        ({"streets": (0, 3, 0, 2)}, "only the first"),
        ({"low_qualifier": 4}, "from 5 to 13"),
        ({"high_qualifier": "trips"}, "is a Category"),
        ({"unqualified": "low"}, "'high' or 'split'"),
    ],
)
def test_a_variant_that_cannot_be_played_is_refused(fields, message):
    with pytest.raises(OmahaError, match=message):
        Variant("ours", **fields)
