import random
import re
import tomllib
from dataclasses import replace
from datetime import datetime
from decimal import Decimal
from zoneinfo import ZoneInfo

import pytest
from pokerkit import HandHistory

from omahakit import Category, HouseRules, Variant, convert, replay
from omahakit.cards.variants import VARIANTS
from omahakit.engine.rules import CHOICES
from omahakit.history.formats import read_hands
from omahakit.history.phh.writer import write
from omahakit.history.record import Unit
from omahakit.history.replay import replay_hand
from tests.history.made_up import bare, played, random_record, record_of, table_records
from tests.history.samples import ACTIONS, phh

HOME_GAMES = [
    replace(VARIANTS["boise"], low_qualifier=None, unqualified="split"),
    Variant("Sue's", 3, (1, 2), True, 7, Category.STRAIGHT, streets=(2, 3), title='"Hers"'),
]
TABLE = {"stacks": [200, 200, 200, 200], "blinds": (1, 2)}


def text_of(*records):
    return "".join(write(records))


def survives(*records):
    assert [bare(read) for read in read_hands(text_of(*records))] == list(map(bare, records))


@pytest.mark.parametrize("game", [*VARIANTS.values(), *HOME_GAMES], ids=lambda game: game.name)
def test_random_hands_survive(game):
    chance = random.Random(game.name)
    by_street = ("fixed", *["pot"] * (len(game.streets) - 1))
    for limit in ("pot", "fixed", "no", by_street):
        survives(*[random_record(chance, game, limit) for _ in range(8)])


def test_hands_of_our_own_tables_survive():
    records = [record for seed in range(6) for record in table_records(seed)]
    assert len(records) > 40
    # A file holds the final stacks, but not our own table's word on each pot.
    read = map(bare, read_hands(text_of(*records)))
    assert list(read) == [replace(bare(record), paid=None) for record in records]


def test_every_house_rule_survives():
    for name, choices in CHOICES.items():
        for choice in choices:
            rules = HouseRules.preset(**{name: choice})
            survives(record_of(played(random.Random(1), TABLE | {"rules": rules})))


@pytest.mark.parametrize(
    "parts",
    [
        {"cash_outs": ((1, 150), (0, 3)), "unit": Unit(2)},
        {"players": ("a\xa0b", "\u200b", "x\nvariant = 'NT'\n[2]", "\x1a\u2028")},
        {"seats": (4, 5, 1, 2), "button": 3},
        {"seats": (4, 5, 1, 2)},
        {"tournament": "Sunday", "currency": "€"},
        {"currency": "kr", "ids": ("a", "b", "c", "d")},
        {"time": datetime(2020, 2, 29, 23, 59, 1)},
        {"time": datetime(2020, 7, 1, tzinfo=ZoneInfo("America/New_York"))},
        {"hand": "007", "table": "12"},
        {"winnings": (1, 2, 3, 4), "finishing_stacks": (None, 1, 2, 3)},
        {"winnings": (1, 2, 3, 4), "rake_unstated": True},
        {"unit": Unit(8)},
    ],
    ids=str,
)
def test_circumstances_survive(parts):
    survives(record_of(played(random.Random(1), TABLE), **parts))


def test_an_unknown_stack_stays_unknown():
    survives(*read_hands(phh(starting_stacks="[inf, 40.10, 50]")))


@pytest.mark.parametrize(
    ("changes", "code"),
    [
        ({}, "PO"),
        ({"posts": [1, 2, 4, 0], "antes": 1}, "PO"),
        ({"rules": HouseRules(new_player="post")}, "PO"),
        ({"game": "omaha-hilo", "limit": "fixed"}, "FO/8"),
        ({"game": "omaha-hilo"}, "OMAHAKIT"),
        ({"limit": "no"}, "OMAHAKIT"),
        ({"game": "seattle"}, "OMAHAKIT"),
        ({"dead": [0, 0, 1, 0]}, "OMAHAKIT"),
        ({"posts": [1, 2, 0, 2]}, "OMAHAKIT"),
        ({"rake": 1}, "OMAHAKIT"),
        ({"boards": 2}, "OMAHAKIT"),
        ({"house_chips": 5}, "OMAHAKIT"),
    ],
    ids=str,
)
def test_a_standard_code_only_where_the_standard_fields_tell_the_hand(changes, code):
    text = text_of(record_of(played(random.Random(1), TABLE | changes, plain=True)))
    assert tomllib.loads(text)["variant"] == code


def test_a_plain_file_needs_none_of_our_fields():
    chance, plain = random.Random(2), 0
    for _ in range(300):
        record = random_record(chance, "omaha", "pot")
        text = text_of(record)
        if text.startswith('variant = "PO"'):
            plain += 1
            (result,) = replay(re.sub(r"(?m)^_(?!chip).*\n", "", text))
            assert (result.status, result.stacks) == ("ok", replay_hand(record).stacks)
    assert plain > 40


@pytest.mark.filterwarnings("ignore::UserWarning")
@pytest.mark.parametrize(("game", "limit"), [("omaha", "pot"), ("omaha-hilo", "fixed")])
def test_pokerkit_replays_our_files_to_the_same_stacks(game, limit):
    # PokerKit misplaces odd chips and mistakes short stacks, so these hands have neither.
    chance, compared = random.Random(3), 0
    for _ in range(80):
        count, unit = chance.randint(2, 6), Unit(chance.choice([0, 2]))
        setup = {"game": game, "limit": limit, "stacks": [24_000] * count, "blinds": (120, 240)}
        hand = played(chance, setup | {"antes": chance.choice([0, 120])}, plain=True)
        if any(payout.amount % 30 for payout in hand.payouts) or _has_odd_chips(hand):
            continue
        text = text_of(record_of(hand, chance.randrange(count), unit=unit, finishing_stacks=None))
        *_, state = HandHistory.loads(text)
        assert not state.status
        assert list(state.stacks) == [unit.amount(stack) for stack in hand.stacks], text
        compared += 1
    assert compared > 30


@pytest.mark.filterwarnings("ignore::UserWarning")
def test_a_short_or_dead_blind_is_plain_only_where_pokerkit_plays_the_same_hand():
    chance, codes = random.Random(5), []
    for _ in range(120):
        stacks, posts = [24_000] * 4, chance.choice([[120, 240, 0, 0]] * 3 + [[240, 0, 0, 0]])
        stacks[chance.randrange(2)] = chance.choice([60, 120, 180])
        hand = played(chance, {"stacks": stacks, "blinds": (120, 240), "posts": posts}, plain=True)
        text = text_of(record_of(hand, finishing_stacks=None))
        codes.append(tomllib.loads(text)["variant"])
        if codes[-1] == "PO" and not _has_odd_chips(hand):
            *_, state = HandHistory.loads(text)
            assert (state.status, list(state.stacks)) == (False, hand.stacks), text
    assert min(codes.count("PO"), codes.count("OMAHAKIT")) > 20


def _has_odd_chips(hand):
    shares = {(payout.pot, payout.half, payout.amount) for payout in hand.payouts}
    return len(shares) > len({share[:2] for share in shares})


@pytest.mark.filterwarnings("ignore::UserWarning")
def test_cards_of_a_hand_given_up_survive_and_do_not_stop_pokerkit():
    history = phh([*ACTIONS[:-1], "p3 sm", "p3 sm AsAdJsTs", "p1 sm 2c3c5h6h"])
    survives(*read_hands(history))
    *_, state = HandHistory.loads(convert(history, "phh"))
    assert list(map(str, state.stacks)) == ["49.75", "44.20", "46.15"]


def test_several_hands_make_a_phhs_document():
    assert [hand.hand for hand in HandHistory.loads_all(convert(phh() + phh(), "phh"))] == [1, 2]
    assert HandHistory.loads(convert(phh(), "phh")).starting_stacks[1] == Decimal("40.10")


def test_the_standard_optional_fields_are_read():
    (record,) = read_hands(
        phh(venue="'Rio'", table=3, event="'Main'", seats="[5, 6, 2]", seat_count=9, year=2023,
            month=6, day=22, time="18:30:00", time_zone="'America/Los_Angeles'")
    )  # fmt: skip
    assert (record.site, record.table, record.tournament) == ("Rio", "3", "Main")
    assert (record.seats, record.button, record.seat_count) == ((5, 6, 2), 2, 9)
    assert record.time.isoformat() == "2023-06-22T18:30:00-07:00"


@pytest.mark.parametrize(
    ("zone", "short", "offset"),
    [
        (None, None, "+00:00"),
        (None, "'PDT'", "-07:00"),
        (None, "'CET'", "+01:00"),
        ("'America/New_York'", "'EDT'", "-04:00"),
        ("'America/New_York'", "'EST'", "-05:00"),
        (None, "'IST'", ""),
        ("'Mars/Olympus'", None, ""),
    ],
)
def test_the_time_zone(zone, short, offset):
    when = {"year": 2023, "month": 11, "day": 5, "time": "01:30:00"}
    (record,) = read_hands(phh(**when, time_zone=zone, time_zone_abbreviation=short))
    assert record.time.isoformat() == f"2023-11-05T01:30:00{offset}"


@pytest.mark.parametrize(
    ("currency", "field"), [("CHF", "currency"), ("€", "currency_symbol"), ("R$", "_currency")]
)
def test_a_currency_symbol_is_one_character(currency, field):
    fields = tomllib.loads(text_of(record_of(played(random.Random(1), TABLE), currency=currency)))
    assert {name: fields[name] for name in fields if "currency" in name} == {field: currency}


@pytest.mark.parametrize(
    ("field", "value", "words"),
    [
        ("_game", "'razz'", "unknown game 'razz'"),
        ("_game", "{ name = 'x', plays = 'two' }", "plays cannot be 'two'"),
        ("_rules", "{ cap = 9 }", "cap is one of 3, 4"),
        ("_rules", "{ jokers = true }", "no house rule called 'jokers'"),
        ("_hero", "4", "the players are 1 to 3"),
        ("_chip", "1", "is 1, but the hand has 40.1"),
        ("_cash_outs", "[1, 2]", "pairs"),
    ],
)
def test_a_wrong_field_of_ours_is_named_with_its_line(field, value, words):
    (result,) = replay(phh(**{field: value}))
    assert (result.status, result.line) == ("unreadable", 8)
    assert result.reason.startswith(field) and words in result.reason


def test_our_fields_cut_and_garbled_give_a_status_and_a_line():
    chance = random.Random(4)
    pieces = [
        "",
        "0",
        "-1",
        "99",
        "1e9",
        "inf",
        "nan",
        "[]",
        "{}",
        "[[]]",
        "true",
        "''",
        "1.5",
        "\n",
    ]
    texts = [
        text_of(replace(random_record(chance, game, "pot", rake=1), cash_outs=((0, 5),)))
        for game in [*HOME_GAMES, "omaha"] * 5
    ]
    seen = set()
    for _ in range(1000):
        text = chance.choice(texts)
        words = re.split(chance.choice([r"(\W)", r"(?<== )(.*)"]), text)
        words[-chance.randrange(1, min(len(words), 250))] = chance.choice(pieces)
        text = "".join(words)[: chance.choice([None, None, None, chance.randint(200, len(text))])]
        if "antes =" in text:
            for result in replay(text):
                seen.add(result.status)
                assert 1 <= result.line <= text.count("\n") + 1
    assert seen >= {"ok", "mismatch", "unreadable"}
