import subprocess
import sys
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from itertools import combinations
from random import Random

import pytest

import omahakit
from omahakit.cards.card import join_cards
from omahakit.cli.files import Reading
from omahakit.engine.open_hand import OpenHand
from omahakit.history.formats import WRITERS, read_hands
from omahakit.history.record import Record, Step, Unit
from omahakit.history.replay import run
from omahakit.history.results import results
from omahakit.history.stats import Tracker, with_curves
from tests.history.samples import ACTIONS, REAL_HANDS, needs_real_hands, phh

NOON = datetime(2024, 5, 1, 12, tzinfo=UTC)
HOLES = ("AsAh2d3c", "KsKhQdJc", "9s8s7d6c")
WALK = "p3 f, p1 f"
TURN_ALL_IN = (
    "p3 f, p1 cc, p2 cc, d db Ad7c2h, p1 cc, p2 cc, d db Kd, p1 cbr 98, p2 cc, "
    "p1 sm -, p2 sm -, d db Kc"
)


def play(actions, game="omaha", stacks=(100, 100, 100), holes=HOLES, limit="no", **setup):
    hand = OpenHand(game, stacks, (1, 2), limit, **setup)
    for player, hole in enumerate(holes, 1):
        hand.apply(f"d dh p{player} {hole}")
    for action in actions.split(", "):
        hand.apply(action)
    return hand


def record(actions, **setup):
    hand = play(actions, **setup)
    return Record(
        hand="1",
        line=1,
        setup=hand.setup,
        steps=tuple(Step(action, str(action), 1) for action in hand.log),
        unit=Unit(0),
        players=("Ann", "Bob", "Cy"),
        time=NOON,
    )


def track(*records):
    tracker = Tracker()
    for each in records:
        tracker.add(each)
    return tracker.stats()


def figures(field, *records):
    return [getattr(p, field) for p in sorted(track(*records).players, key=lambda p: p.name)]


def test_blinds_checks_and_walks_are_not_voluntary():
    hands = [
        record(WALK),
        record("p3 f, p1 cc, p2 cc, d db Ad7c2h, p1 cbr 4, p2 f"),
        record("p3 cbr 6, p1 f, p2 cc, d db Ad7c2h, p2 cbr 9, p3 f"),
    ]
    assert figures("hands", *hands) == [3, 3, 3]
    assert figures("vpip", *hands) == [1 / 3, 1 / 2, 1 / 3]
    assert figures("preflop_raises", *hands) == [0, 0, 1 / 3]
    assert figures("net", *hands) == figures("expected", *hands) == [0, 6, -6]
    assert figures("bb_per_100", *hands) == [0, 100, -100]
    assert figures("showdowns", *hands) == [0, 0, 0]


def test_courchevel_has_its_first_round_and_a_bomb_pot_has_none():
    holes = [hole + card for hole, card in zip(HOLES, ("4c", "4d", "4h"), strict=True)]
    first = "d db Ad, p3 f, p1 cc, p2 cc, d db 7c2h, p1 cc, p2 cbr 4, p1 f"
    assert figures("vpip", record(first, game="courchevel", holes=holes)) == [1, 0, 0]
    bomb = record("d db Ad7c2h, p1 cbr 9, p2 f, p3 f", bomb_pot=True, antes=5)
    assert figures("vpip", bomb) == [None] * 3
    assert figures("bb_per_100", bomb) == [500, -250, -250]


def test_a_scoop_is_all_of_a_pot_that_could_be_split():
    streets = "p1 cc, p2 cc, d db Kd, p1 cc, p2 cc, d db {}, p1 cc, p2 cc, p1 sm -, p2 sm -"
    actions = "p3 f, p1 cc, p2 cc, d db 4d7c5h, " + streets
    split, wheel = (record(actions.format(card), game="omaha-hilo") for card in ("Tc", "Ac"))
    assert figures("showdowns", split, wheel) == [2, 2, 0]
    assert figures("showdowns_won", split, wheel) == [2, 1, 0]
    assert figures("scoops", split, wheel) == [1, 0, 0]
    assert figures("scoops", record(actions.format("Ac"))) == [0, 0, 0]


def test_expected_winnings_are_after_rake():
    # Bob wins with the last king, or a straight with one of four tens: 5 of 40 cards.
    hand = record(TURN_ALL_IN, rake=8)
    assert figures("net", hand) == [-100, 92, 0]
    assert figures("expected", hand) == [192 * 35 / 40 - 100, 192 * 5 / 40 - 100, 0]


def test_a_cash_out_is_certain():
    hand = replace(record(TURN_ALL_IN), cash_outs=((0, 173),))
    assert figures("net", hand) == [73, 100, 0]
    assert figures("expected", hand) == [73, -75, 0]


def test_a_variant_without_odds_leaves_the_actual_result():
    hand = record(TURN_ALL_IN, game=omahakit.Variant("one card plays", plays=(1,)))
    assert figures("expected", hand) == figures("net", hand) == [-100, 100, 0]


def test_an_unknown_hand_leaves_the_actual_result():
    actions = TURN_ALL_IN.replace("p1 sm -, ", "") + ", p1 sm"
    hand = record(actions, holes=("????????", *HOLES[1:]))
    assert figures("expected", hand) == [-100, 100, 0]
    assert figures("showdowns", hand) == [1, 1, 0]


@pytest.mark.parametrize(
    ("game", "street", "runs"),
    [
        ("omaha", "d db 4d7c5s", 1),
        ("omaha-hilo", "d db Td7c5s", 2),
        ("omaha-hilo", "d db Td7c5s, d db Kd9c4h, p1 cc, p2 cc, p3 cc, d db Qs, d db 6h", 1),
    ],
)
def test_expected_winnings_are_the_mean_over_every_board(game, street, runs):
    boards = 2 if "," in street else 1
    # Every pot divides evenly, so that odd chips play no part.
    actions = f"p3 cc, p1 cc, p2 cc, {street}, p1 cbr 478, p2 cbr 1198, p3 cc"
    setup = {"game": game, "stacks": (480, 1200, 2400), "boards": boards, "rake": (48, 24)}
    shown = actions + ", p1 sm -, p2 sm -, p3 sm -"
    before = play(shown, **setup)
    deck = [card for card in range(52) if card not in before.dealing.seen]
    ends = []
    for pair in combinations(deck, 2):
        for cards in (pair, pair[::-1])[:boards]:
            hand = before.copy()
            for card in cards:
                hand.apply(f"d db {join_cards((card,))}")
            ends.append(hand.stacks)
    means = [sum(end) / len(ends) for end in zip(*ends, strict=True)]
    run_out = [f"d db {join_cards((card,))}" for card in Random(1).sample(deck, 2 * runs)]
    dealt = ", ".join([shown, *["d run 2"] * (runs - 1), *run_out])
    expected = figures("expected", record(dealt, **setup))
    finals = [float(due) + stack for due, stack in zip(expected, setup["stacks"], strict=True)]
    assert finals == pytest.approx(means, abs=0.006)


def test_sites_currencies_and_tournaments_are_kept_apart():
    kinds = [
        {"site": "A", "currency": "USD", "unit": Unit(2)},
        {"site": "A", "currency": "USD", "unit": Unit(1), "hero": 1},
        {"site": "A", "currency": "EUR"},
        {"site": "A", "currency": "USD", "tournament": "7"},
        {"site": "A"},
        {"site": "B"},
    ]
    found = track(*(replace(record(WALK), hand=str(n), **kind) for n, kind in enumerate(kinds)))
    assert found.players[0].name == "Bob"
    assert {(p.site, p.currency): str(p.net) for p in found.players if p.name == "Bob"} == {
        ("A", "USD"): "0.11",
        ("A", "EUR"): "1",
        ("A", "tournament chips"): "1",
        ("A", "chips"): "1",
        ("B", "chips"): "1",
    }


def test_a_hand_counts_once_from_whichever_seat():
    unseen = "????????"
    anns = record(WALK, holes=(HOLES[0], unseen, unseen))
    bobs = record(WALK, holes=(unseen, HOLES[1], unseen))
    found = track(anns, bobs, replace(anns, time=datetime(2024, 5, 1, 8)))
    assert (found.hands, found.left_out) == (1, {"repeated": 2})


def test_hands_that_only_share_a_number_all_count():
    walk = record(WALK)
    later = replace(walk, time=NOON + timedelta(days=7))
    assert track(walk, later, record(WALK, holes=HOLES[::-1])).hands == 3


@pytest.mark.parametrize("form", WRITERS)
def test_a_converted_hand_counts_once(form):
    text = phh()
    converted = "".join(WRITERS[form](read_hands(text)))
    found = omahakit.stats(text, converted, text.encode("utf-16"))
    assert found.left_out == {"repeated": 2}
    assert found.players == omahakit.stats(text).players


def test_hands_left_out_are_counted_by_kind():
    text = f"[1]\n{phh()}[2]\n{phh(ACTIONS[:4])}[3]\nvariant='NT'"
    found = omahakit.stats(text)
    assert (found.hands, found.left_out) == (1, {"unfinished": 1, "skipped": 1})
    assert omahakit.stats(phh(), game="plo8").left_out == {"other game": 1}


def test_the_curve_is_in_the_order_of_play():
    earlier = replace(record(WALK), time=NOON - timedelta(minutes=1))
    tracker = Tracker(charted=True)
    for each in (record(TURN_ALL_IN), earlier):
        tracker.add(each)
    ann = with_curves(tracker)["players"][0]
    assert ann["curve"] == {
        "hands": [0, 1, 2],
        "numbers": [0, 2, 1],
        "net": [0, -1, -101],
        "expected": [0, -1, 74],
    }


def test_numpy_waits_for_an_all_in():
    code = f"import omahakit, sys; print(omahakit.stats({phh()!r}).hands, 'numpy' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "1 False\n"


@needs_real_hands
def test_real_hands_lose_only_the_rake():
    checked = 0
    reading = Reading([REAL_HANDS.parent])
    for each in reading:
        turns = []
        replay, hand = run(each, turns) if isinstance(each, Record) else (None, None)
        if hand is None or replay.status != "ok" or each.cash_outs:
            continue
        rake = hand.setup.rake if isinstance(hand.setup.rake, int) else sum(hand.setup.rake)
        taken = rake - hand.setup.house_chips
        found = results(each, hand, turns)
        assert sum(result.net for result in found) == -taken, reading.file
        assert abs(sum(result.luck for result in found)) < 1e-5, reading.file
        checked += 1
    assert checked


@needs_real_hands
@pytest.mark.parametrize("form", WRITERS)
def test_real_hands_are_known_again_once_converted(form):
    records = [each for each in Reading([REAL_HANDS.parent]) if isinstance(each, Record)][::9]
    records = [each for each in records if run(each)[0].status == "ok"]
    text = "".join(WRITERS[form](records, lambda *_: None))
    found = track(*records, *read_hands(text))
    assert found.hands == len(records)
    assert found.left_out["repeated"] > 0.9 * len(records)
