"""What is peculiar to one site."""

import re
from decimal import Decimal

import pytest

from omahakit import OmahaError, parse_hands, replay
from omahakit.history.building.tokens import money
from tests.history import other_sites as at
from tests.history.site_samples import changed


def nets(text):
    (hand,) = parse_hands(text)
    return [str(player.net) for player in hand.players]


def status(text):
    (hand,) = replay(text)
    return hand.status


USUAL = ["-0.50", "37.50", "-40.00"]


@pytest.mark.parametrize(
    ("text", "cents"),
    [
        ("$ 3.243", 324300),
        ("3 023,50 $", 302350),
        ("1,790kr", 179000),
        ("$46.5 USD", 4650),
        ("1.234,5€", 123450),
        ("1'234.05", 123405),
        ("640 chips", 64000),
    ],
)
def test_amounts_in_any_locale(text, cents):
    assert money(text) == cents * 10**6


@pytest.mark.parametrize("text", ["", "$", "-5", "2k", "1O0", "0.125", "1,23,4", "1.234,567"])
def test_what_is_no_amount(text):
    with pytest.raises(OmahaError, match="not an amount"):
        money(text)


@pytest.mark.parametrize(
    ("paid", "expected"),
    [
        *[(paid, "ok") for paid in ("76.48", "76.47", "76.08", "79.50")],
        *[(paid, "mismatch") for paid in ("75.25", "78.41", "76.46", "76.49", "76.38", "76.58")],
    ],
)
def test_an_unstated_rake_is_the_sites_share_or_a_round_cap(paid, expected):
    assert status(changed(at.PACIFIC, "77.50", paid)) == expected


def test_a_tournament_has_no_rake():
    text = changed(at.PACIFIC, "Table Vega", "Tournament #9 $1 + $0.10 - Table #2")
    (hand,) = parse_hands(changed(text, "77.50", "80.50"))
    assert (hand.tournament, hand.currency, status(text)) == ("9", None, "mismatch")


def test_no_flop_no_rake_and_a_walk_keeps_the_blind():
    walk = at.PACIFIC.partition("Ann raises")[0] + "Ann folds\nZoë folds\nBen Lee collected [ $%s ]"
    assert nets(walk % "1.50") == nets(walk % "1") == ["-0.50", "0.50", "0.00"]
    assert status(walk % "0.95") == "mismatch"


@pytest.mark.parametrize(
    ("ranks", "amounts"),
    [({"K": "H", "J": "B"}, r"$ \1"), ({"A": "E", "J": "Kn"}, r"\1 $"), ({"J": "V"}, r"\1 $")],
    ids=["Dutch", "Swedish", "French"],
)
def test_888_in_other_languages(ranks, amounts):
    text = re.sub(r"\b([AKJ])(?=[cdhs]\b)", lambda rank: ranks.get(rank[1], rank[1]), at.PACIFIC)
    text = re.sub(r"\$([\d.,]+)", amounts, text).replace("1,200", "1.200").replace(".50", ",50")
    assert list(parse_hands(text)) == list(parse_hands(at.PACIFIC))


@pytest.mark.parametrize(
    "posts",
    [
        "Ann posts small blind 0.50€ out of position\nAnn posts big blind 1€ out of position",
        "Ann posts small blind 1.50€ out of position\nAnn posts big blind 0€ out of position",
    ],
)
def test_winamax_late_blinds(posts):
    text = changed(at.WINAMAX, "Dealt", f"{posts}\nDealt", "77.50", "78", "82.50", "83")
    assert nets(text) == ["-0.50", "38.00", "-40.50"]


def test_winamax_adds_to_the_pot_and_may_count_seats_from_0():
    text = changed(at.WINAMAX, "*** ANTE", "Escape to Pot: total 2€\n*** ANTE", "Seat 1", "Seat 0")
    (hand,) = parse_hands(changed(text, "77.50", "79.50", "82.50", "84.50"))
    assert [(p.seat, str(p.net)) for p in hand.players][:2] == [(1, "-0.50"), (3, "39.50")]


def test_wpn_caps_the_hand():
    text = changed(
        at.WPN,
        *("($40.00)", "($90.00)", "raises $36.50 to $41.50", "caps $31.50", " and is all-in", ""),
        *("Uncalled bet ($5.00) returned to Ann\n", ""),
    )
    assert nets(text) == USUAL


def test_wpn_runs_it_twice_and_gives_the_odd_cent_to_the_second_run():
    text = changed(
        at.WPN.partition("Seat 2: Ben Lee (big")[0],
        *(
            "TURN",
            "TURN 1",
            "RIVER",
            "RIVER 1",
            "Rake $2.76",
            "Rake $2.77",
            "pot $77.50",
            "pot $77.49",
        ),
        "*** SHOW",
        "*** TURN 2 *** [Kh 9s 4c] [Ah]\n*** RIVER 2 *** [Kh 9s 4c Ah] [3c]\n*** SHOW",
        *("collected $77.50", "collected $38.74 from main pot\nAnn collected $38.75"),
    )
    assert nets(text) == ["-0.50", "-1.26", "-1.25"]
    assert status(changed(text, "38.74", "38.73", "38.75", "38.76")) == "mismatch"


def test_wpn_heads_up_with_the_button_on_the_big_blind():
    lines = [
        *at.WPN.splitlines()[:6],
        *("Zoë posts the small blind $0.50", "Ann posts the big blind $1.00", "Zoë calls $0.50"),
        *("Ann checks", "*** FLOP *** [Kh 9s 4c]", "Zoë bets $1.00", "Ann folds"),
        *("Uncalled bet ($1.00) returned to Zoë", "Total pot $1.90 | Rake $0.10"),
        "Seat 1: Zoë did not show and won $1.90",
    ]
    assert nets("\n".join(lines)) == ["0.90", "-1.00"]


def test_an_old_party_tournament_has_no_lines_for_its_blinds():
    title = "PL Omaha $5 USD Buy-in Trny: 9 Level: 1  Blinds(50/100)"
    text = re.sub(r".* posts .*\n", "", changed(at.OLD_PARTY, "$100 USD PL Omaha", title))
    text = text.replace("77.50", "80.50").replace("1,200", "1200")
    top, _, rest = text.partition("Seat 5: ")
    rest = re.sub(r"\$([\d.]+) USD", lambda cash: f"{Decimal(cash[1]) * 100:,.0f}", rest)
    assert nets(f"{top}Seat 5: {rest}") == ["-50", "4050", "-4000"]


def test_a_party_cash_out_replaces_what_the_cards_won():
    text = changed(
        at.PARTY,
        *("** Dealing Turn", "Player2 Cashout Amount is 68\n** Dealing Turn"),
        *("Player2 balance $77.50", "Player2 Cashed out  balance $68"),
        *("collected $77.50, net +$37.50", "collected $68, net +$28"),
    )
    assert nets(text) == ["-0.50", "28.00", "-40.00"]
    assert status(changed(text, "collected $68", "collected $69")) == "unreadable"


def test_old_ignition_has_no_streets_and_one_figure_for_a_raise():
    text = re.sub(r"\*\*\* (FLOP|TURN|RIVER).*\n|\$[\d.]+ to ", "", at.IGNITION)
    assert list(parse_hands(text)) == list(parse_hands(at.IGNITION))


def test_ignition_numbers_a_large_tournaments_entrants():
    text = at.IGNITION.replace("[5]", "[17]")
    for seat, entrant in ((1, 203), (2, 48), (5, 17)):
        text = re.sub(rf"(Seat.){seat}:", rf"\g<1>{entrant}:", text)
    assert nets(text) == USUAL


def test_coinpoker_leaves_a_late_blind_out_of_a_raise():
    late = "Hero: AUTOBB ₮1\nHero: raises ₮1.50 to ₮2.50"
    assert nets(changed(at.COINPOKER, "Hero: raises ₮2.50 to ₮3.50", late)) == USUAL


@pytest.mark.parametrize("total", [4, 6])
def test_a_coinpoker_straddlers_total_is_told_by_the_pot(total):
    lines = [
        at.COINPOKER.partition("Hero: raises")[0] + "Hero: STRADDLE ₮2",
        *("aaaa1111: folds", "bbbb2222: calls ₮1", f"Hero: raises ₮2 to ₮{total}"),
        *("bbbb2222: folds", "Hero: RETURN ₮4", "Hero collected ₮4.50 from pot"),
        "Total pot ₮6.50 | Rake ₮0",
    ]
    (hand,) = parse_hands("\n".join(lines))
    assert (hand.actions[2].total, hand.players[2].net) == (6, Decimal("2.5"))


def test_coinpoker_never_names_a_cash_out_so_only_a_fair_price_is_one():
    # On the turn, 2 of the 40 cards left win for the aces: 3.88 of 77.50.
    def paying(price):
        return changed(
            at.COINPOKER, "*** SUMMARY", f"Hero collected ₮{price} from pot\n*** SUMMARY"
        )

    assert nets(paying("3.84")) == ["-0.50", "37.50", "-36.16"]
    assert status(paying("20")) == "mismatch"


def test_an_older_ipoker_client_leaves_the_uncalled_bet_in_the_win():
    text = re.sub(r".*client_version.*\n", "", at.IPOKER)
    assert nets(changed(text, 'win="€0" bet="€45"', 'win="€5" bet="€45"')) == USUAL


def test_an_ipoker_file_that_is_still_being_written():
    assert nets(at.IPOKER.partition(" </game>")[0]) == USUAL


def test_open_hand_history_may_write_whole_numbers_with_a_point():
    assert status(changed(at.OHH, '"table_size": 6', '"table_size": 6.0')) == "ok"
