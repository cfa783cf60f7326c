"""Small histories in the ways of real ones. `expected.json` gives each one's value, and why."""

import json
from decimal import Decimal

import pytest

from omahakit import OmahaError, convert, replay, stats
from omahakit.history.formats import read_hands
from tests.history.samples import INPUTS
from tests.history.site_samples import changed

CASES = json.loads((INPUTS / "expected.json").read_text("utf-8"))
STARS_FOLD = "stars-all-in-sitting-out-folds.txt"


def text_of(name, *changes):
    return changed((INPUTS / name).read_text("utf-8"), *changes)


def omaha_hands(history):
    return [hand for hand in replay(history) if hand.status != "skipped"]


def last(history):
    hand = omaha_hands(history)[-1]
    return hand.status, sorted(hand.stacks or (), reverse=True)


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["file"])
def test_each_gives_its_value_and_keeps_it_when_converted(case):
    history = text_of(case["file"])
    assert {hand.status for hand in omaha_hands(history)} == {case["status"]}
    for text in (history, convert(history, "phh"), convert(history, "pokerstars")):
        assert last(text) == (case["status"], list(map(Decimal, case["stacks"]))), text


def test_pokernows_games_without_brackets():
    games = [hand.setup.game.name for hand in read_hands(text_of("pokernow-2026-heading.csv"))]
    assert games == ["omaha", "omaha5", "omaha-hilo"]


def test_a_renamed_player_is_one_player():
    log = text_of("pokernow-renamed-player.csv")
    for history in (log, convert(log, "phh")):
        players = {player.name: (player.hands, player.net) for player in stats(history).players}
        assert players == {"Ann": (2, 4), "Ben": (2, -4)}


def test_two_players_at_one_table_are_never_merged():
    nights = [
        text_of("pokernow-2026-heading.csv"),
        text_of("pokernow-2026-heading.csv", "aaaaaaaaaa", "c", "04-01", "04-02"),
        text_of("pokernow-2026-heading.csv", "Ben @ bbbbbbbbbb", "Cy @ c", "04-01", "04-03"),
    ]
    assert {p.name: p.hands for p in stats(*nights).players} == {"Ann": 9, "Ben": 6, "Cy": 3}


def test_pokernows_ledger_is_named():
    with pytest.raises(OmahaError, match=r"ledger.*the log is the other download"):
        replay(text_of("pokernow-ledger.csv"))


@pytest.mark.parametrize(
    ("name", "changes", "status"),
    [
        ("gg-uneven-split.txt", ("8.52", "8.53", "8.48", "8.47"), "mismatch"),
        ("gg-uneven-split.txt", ("8.52", "8.51"), "mismatch"),
        ("gg-uneven-split.txt", ("Poker Hand", "PokerStars Hand"), "mismatch"),
        ("gg-tax-not-from-pot.txt", ("$5.7", "$5.65"), "ok"),
        ("gg-tax-not-from-pot.txt", ("$5.7", "$5.68"), "mismatch"),
        ("pokernow-raise-over-straddle.csv", ("raises to 6", "raises to 5"), "illegal"),
        ("pokernow-bomb-pot-smallest-bet.csv", ("bets 2", "bets 1"), "illegal"),
        ("pokernow-short-big-blind.csv", ("calls 20", "calls 19"), "illegal"),
        ("pokernow-short-big-blind.csv", ("bet of 5", "bet of 4"), "mismatch"),
        ("pokernow-short-big-blind.csv", (" and go all in ", ""), "ok"),
        (STARS_FOLD, ("Tournament #88, $1.00+$0.10 USD ", ""), "illegal"),
    ],
)
def test_a_sites_way_excuses_no_more_than_it_must(name, changes, status):
    assert last(text_of(name, *changes))[0] == status


def test_an_uneven_split_is_counted_as_it_was_paid():
    nets = {player.name: player.net for player in stats(text_of("gg-uneven-split.txt")).players}
    assert nets == {"Ann": Decimal("-0.48"), "Ben": Decimal("-0.52")}


def test_an_absent_all_in_player_folds_while_the_others_play_on():
    rest = "Ben: calls 250\nCy: folds\n*** FLOP *** [Qc 9d 2s]\nBen: bets 240\nAnn: folds"
    text = text_of(STARS_FOLD, "Ben: folds\nCy: folds", rest, "to Ann\nAnn", "to Ben\nBen")
    text = changed(text, "170", "660")
    assert last(text) == last(convert(text, "pokerstars")) == ("ok", [1360, 700, 0])
    assert [player.showdowns for player in stats(text).players] == [0, 0, 0]


def test_an_absent_player_all_in_by_the_ante_folds_in_the_middle_of_the_round():
    antes = "".join(f"{name}: posts the ante 60\n" for name in ("Ann", "Ben", "Cy"))
    text = text_of(STARS_FOLD, "Seat #1", "Seat #3").partition("Ben: posts")[0] + antes
    text += "Ann: posts small blind 50\nBen: posts big blind 100\n*** HOLE CARDS ***\n"
    text += "Cy: folds\nAnn: folds\nUncalled bet (50) returned to Ben\nBen collected 280 from pot\n"
    assert last(text + "*** SUMMARY ***\nTotal pot 280 | Rake 0") == ("ok", [1170, 890, 0])


@pytest.mark.parametrize(
    ("heading", "site"),
    [
        ("PPPoker", "PPPoker"),
        ("> X Poker", "X Poker"),
        ("PokerMaster", "PokerMaster"),
        ("Poker", "GGPoker"),
        ("Seat 1: Ann folded on the FlopPoker", "GGPoker"),
    ],
)
def test_a_hand_is_filed_under_its_own_site(heading, site):
    (record,) = read_hands(text_of("other-site-filed-as-gg.txt", "PPPoker", heading))
    assert record.site == site


def test_a_club_apps_game_is_told_by_its_cards():
    dealt = "Dealt to Ann [As Ad 7c 6c 5c]\nAnn: raises"
    (record,) = read_hands(text_of("other-site-filed-as-gg.txt", "Ann: raises", dealt))
    assert record.setup.game.name == "omaha5"


def test_rupees():
    assert {player.currency for player in stats(text_of("stars-rupees.txt")).players} == {"INR"}
