import json
from decimal import Decimal

import pytest

from omahakit import OmahaError, replay, stats
from omahakit.history.formats import read_hands
from tests.history.samples import INPUTS

TEXT = (INPUTS / "pokernow-hands.json").read_text("utf-8")
BLINDS = [{"type": 3, "seat": 1, "value": 1}, {"type": 2, "seat": 2, "value": 2}]


def export(*hands, **layout):
    """Each hand is the sample's, with these fields changed."""
    whole = json.loads(TEXT)
    return json.dumps(whole | {"hands": [whole["hands"][0] | hand for hand in hands]}, **layout)


def events(*payloads):
    return {"events": [{"payload": payload} for payload in payloads]}


def test_the_sample():
    (record,), (hand,) = read_hands(TEXT), replay(TEXT)
    assert (hand.status, hand.stacks) == ("ok", [98, 102])
    assert (record.site, record.players, record.hero) == ("PokerNow", ("Ben", "Ann"), 1)
    assert record.time.isoformat() == "2026-04-01T20:00:00+00:00"


def test_a_hand_in_both_downloads_counts_once():
    found = stats((INPUTS / "pokernow-2026-heading.csv").read_bytes(), TEXT)
    assert (found.hands, found.left_out) == (3, {"repeated": 1})


def test_money_is_in_cents():
    (hand,) = replay(export({"cents": True}))
    assert hand.stacks == [Decimal("0.98"), Decimal("1.02")]


@pytest.mark.parametrize("code", [1, 4, 5, 6])
def test_antes_and_straddles_are_told_by_their_size(code):
    antes = [{"type": code, "seat": seat, "value": 1} for seat in (1, 2)]
    straddle = {"type": code, "seat": 1, "value": 4}
    end = [
        {"type": 11, "seat": 2},
        {"type": 16, "seat": 1, "value": 2},
        {"type": 10, "seat": 1, "value": 6},
    ]
    history = export({"ante": 1, "gameType": "plo8"} | events(*antes, *BLINDS, straddle, *end))
    (record,), (hand,) = read_hands(history), replay(history)
    assert (record.setup.antes, record.setup.posts) == ((1, 1), (2, 4))
    assert (record.setup.game.low, hand.status, hand.stacks) == (True, "ok", [97, 103])


def test_an_all_in_run_twice():
    bets = [(8, 1, 6), (8, 2, 18), (8, 1, 54), (8, 2, 100), (7, 1, 100)]
    streets = [(1, "Qc 9d 2s"), (1, "Jh"), (1, "3d"), (2, "Kh 8d 2c"), (2, "Th"), (2, "3s")]
    history = export(
        events(
            *BLINDS,
            *[{"type": kind, "seat": seat, "value": to} for kind, seat, to in bets],
            {"type": 14},
            {"type": 12, "seat": 1, "cards": ["As", "Ad", "7c", "6c"]},
            {"type": 12, "seat": 2, "cards": ["Ks", "Kd", "5h", "4h"]},
            *[{"type": 9, "run": run, "cards": cards.split()} for run, cards in streets],
            *[{"type": 10, "seat": seat, "value": 100} for seat in (1, 2)],
        )
    )
    assert [(hand.status, hand.stacks) for hand in replay(history)] == [("ok", [100, 100])]
    assert next(replay(history.replace('"Kh"', '"Qh"'))).status == "mismatch"


@pytest.mark.parametrize(
    ("fields", "status", "reason"),
    [
        ({"gameType": "th"}, "skipped", "not Omaha"),
        ({"gameType": "pineapple"}, "unreadable", "download the full log"),
        (events({"type": 5, "seat": 1}, {"type": 10, "seat": 1}), "unreadable", "type 5"),
        (events(*BLINDS), "unfinished", "stops before"),
        ({"players": "Ann"}, "unreadable", "players"),
    ],
)
def test_what_is_not_understood_is_refused_and_the_next_hand_goes_on(fields, status, reason):
    history = export(fields, {"number": "2"}, indent=2)
    first, second = replay(history)
    assert (first.status, second.status) == (status, "ok")
    assert reason in first.reason
    assert '"number": "2"' in history.splitlines()[second.line + 2]


def test_a_cut_export_is_refused():
    with pytest.raises(OmahaError, match="damaged or cut off"):
        replay(TEXT[:-20])
