import pytest

from omahakit import OmahaError
from omahakit.cards.card import DECK, UNSEEN, join_cards, parse_cards

SPELLINGS = [
    "AhTd", "ah td", "AH,TD", "Ah 10d", "Ah10D", "A♥ T♦", "A♥\ufe0f 10♦\ufe0f", "A♡T♢", "[Ah Td]",
    " Ah, Td\n", "Ah\xa0Td", "Ah-Td", ["Ah", "10d"], ("AhTd",), [50, 33], ["Ah", 33],
]  # fmt: skip


@pytest.mark.parametrize("cards", SPELLINGS)
def test_every_spelling_reads_the_same(cards):
    assert parse_cards(cards) == (50, 33)


def test_cards_are_numbered_by_rank_then_suit():
    assert parse_cards("2c2d2h2s3cAs") == (0, 1, 2, 3, 4, 51)
    assert parse_cards(join_cards(DECK)) == DECK


def test_unseen_cards_may_repeat_where_they_are_allowed():
    assert parse_cards("????Ah", unseen=True) == (UNSEEN, UNSEEN, 50)


@pytest.mark.parametrize(
    ("cards", "message"),
    [
        ("Ah ah", "Ah appears twice"),
        ("Ah1d", "'1d' is not a card"),
        ("AhK", "'K' is not a card"),
        ("AxKd", "'Ax' is not a card"),
        ("Ah??", "must be known"),
        ([0, 53], "53 is not a card"),
        ([-1], "-1 is not a card"),
        ([True], "True is not a card"),
        ([1.0], "1.0 is not a card"),
        (None, "None is not a card"),
    ],
)
def test_a_bad_card_is_named(cards, message):
    with pytest.raises(OmahaError, match=message):
        parse_cards(cards)
