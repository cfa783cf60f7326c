"""Records as the replayer's frames."""

from dataclasses import replace

import pytest

from omahakit.cards.variants import with_boise_rules
from omahakit.history.formats import read_hands
from omahakit.history.record import Record, Unit
from omahakit.history.replay import run
from omahakit.review.frames import frames
from omahakit.review.retelling import hand_row, money
from omahakit.text import ENGLISH
from tests.history.samples import DEAL, REAL_HANDS, needs_real_hands, phh


def record(*arguments, **changes):
    return next(read_hands(phh(*arguments, **changes)))


def test_the_last_bet_of_a_round_is_seen_and_an_uncalled_one_goes_back():
    actions = [*DEAL, "p3 cbr 1.75", "p1 f", "p2 cc", "d db Kh9s4c", "p2 cbr 2.10", "p3 f"]
    film, races = frames(record(actions, finishing_stacks=None))
    assert [frame.lines[-1].text for frame in film] == [
        "Ben posts 0.50", "Cy raises to 1.75", "Zoë folds", "Ben calls 1.25", "Flop",
        "Ben bets 2.10", "Cy folds", "2.10 uncalled goes back to Ben", "Ben wins 3.75",
    ]  # fmt: skip
    assert [seat.bet for seat in film[3].view.seats] == [25, 175, 175]
    assert [frame.view.seats[1].stack for frame in film[-3:]] == [3625, 3835, 4210]
    assert film[4].study == "game=omaha&hand=KsKdJcTc&hand=*&board=Kh9s4c"
    assert not any(races)


def test_a_spot_keeps_unknown_opponents_and_the_cards_known_to_be_gone():
    deal = ["d dh p1 2c2d3c3d", "d dh p2 AsAd????", "d dh p3 KsKdJcTc", "d dh p4 ????????"]
    actions = [*deal, "p3 cc", "p4 cc", "p1 f", "p2 cc", "d db Kh9s4c", "d db 5h6h7h"]
    four = {"antes": "[0, 0, 0, 0]", "blinds_or_straddles": "[1, 2, 0, 0]", "min_bet": "2"}
    four |= {"starting_stacks": "[50, 50, 50, 50]", "players": None, "finishing_stacks": None}
    film, _ = frames(
        record(actions, variant="'OMAHAKIT'", _game="'omaha'", _limit="'pot'", _boards=2, **four)
    )
    assert film[0].study == "game=omaha&hand=2c2d3c3d&hand=KsKdJcTc&hand=AsAd&hand=*&board=&board2="
    assert film[-1].study == (
        "game=omaha&hand=KsKdJcTc&hand=AsAd&hand=*&board=Kh9s4c&board2=5h6h7h&dead=2c2d3c3d"
    )


@pytest.mark.parametrize(
    ("choices", "query"),
    [
        ({}, ""),
        ({"high_qualifier": False}, "&boise_high_qualifier=false"),
        (
            {"low_qualifier": False, "unqualified": "split"},
            "&boise_low_qualifier=false&boise_unqualified=split",
        ),
    ],
)
def test_a_spot_keeps_a_tables_boise_rules(choices, query):
    deal = ["d dh p1 Ah3h9c9dJc", "d dh p2 KdQc8h8d9s", "d dh p3 ??????????"]
    usual = record(deal, variant="'OMAHAKIT'", _game="'boise'", _limit="'pot'")
    setup = usual.setup._replace(game=with_boise_rules(usual.setup.game, **choices))
    film, _ = frames(replace(usual, setup=setup))
    assert film[0].study == f"game=boise&hand=Ah3h9c9dJc&hand=KdQc8h8d9s&hand=*&board={query}"


def test_a_hand_shown_later_is_known_from_the_start():
    film, races = frames(replace(record(), hero=1))
    assert [seat.cards[0] for seat in film[0].view.seats] == ["Ks", "As", "??"]
    assert (races[0].seats, races[-1]) == ((0, 1), None)


def test_the_result_is_the_heros():
    rows = [hand_row(replace(record(), hero=hero, currency="USD")) for hero in (0, 1, None)]
    assert [row.in_words().net for row in rows] == ["−$0.25", "+$4.10", ""]
    assert ENGLISH(hand_row(replace(record(), hero=2, cash_outs=((2, 385),))).net) == "0"


@pytest.mark.parametrize(("places", "text"), [(0, "12,345"), (1, "1,234.50"), (4, "1.2345")])
def test_amounts_have_their_records_decimals(places, text):
    assert ENGLISH(money(replace(record(), unit=Unit(places)), 12345)) == text


def test_an_unknown_currency_has_no_symbol():
    assert hand_row(replace(record(), hero=1, currency="¤")).in_words().net == "+4.10"


@needs_real_hands
def test_every_frame_of_real_hands_accounts_for_every_chip():
    paths = sorted(path for path in REAL_HANDS.parent.glob("*/*") if path.is_file())
    checked = 0
    for path in paths:
        for hand in list(read_hands(path.read_bytes()))[:4]:
            if not isinstance(hand, Record) or hand.unknown_stacks:
                continue
            *playing, last = frames(hand)[0]
            chips = sum(hand.setup.stacks) + hand.setup.house_chips
            for frame in playing:
                stacks = sum(seat.stack for seat in frame.view.seats if seat)
                assert stacks + frame.view.hand.pot == chips, (path.name, frame.lines)
            if (ended := run(hand)[1]) and not hand.cash_outs:
                assert all(s.stack == ended.stacks[s.player] for s in last.view.seats if s)
            checked += 1
    assert checked > 100
