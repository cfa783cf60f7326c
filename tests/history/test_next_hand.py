"""Where a site states no rake, the next hand's stacks tell what the winner was paid."""

import re

import pytest

from omahakit import Collection, replay
from omahakit.collection.index import blocks
from omahakit.history.checking import replay_hand
from omahakit.web.histories.reading import hands_of
from tests.history.other_sites import PACIFIC, SAMPLES
from tests.history.site_samples import changed


def pair(text, paid="77.50", winner="77.50", small_blind="99.50"):
    """The hand, and the start of the same again from the stacks that it left."""
    later = text.replace("718", "719")
    for old, new in (("100", small_blind), ("40", winner), ("1,?200", "1160")):
        stack = rf'(?<=[(\s"][$€]){old}(?:\.00)?(?= USD \)| \)| in chips|")'
        later, count = re.subn(stack, new, later, count=1)
        assert count
    return text.replace("77.50", paid) + "\n" + later


def first(text):
    return next(iter(replay(text)))


@pytest.mark.parametrize("site", ["888", "old party", "ignition", "ipoker"])
@pytest.mark.parametrize("paid", ["78.50", "77.25", "80.50", "76.48"])
def test_a_payout_that_leaves_another_sound_rake_is_caught(site, paid):
    assert first(pair(SAMPLES[site])).status == "ok"
    assert first(SAMPLES[site].replace("77.50", paid)).status == "ok"
    fared = first(pair(SAMPLES[site], paid))
    assert (fared.status, fared.reason) == ("mismatch", f"p2 wins 77.50, but the file has {paid}")


def test_a_loser_who_tops_up_hides_nothing():
    assert first(pair(PACIFIC, "78.50", small_blind="100")).status == "mismatch"


@pytest.mark.parametrize(
    "stacks",
    [
        pytest.param({"winner": "80"}, id="a top-up"),
        pytest.param({"winner": "78.13"}, id="chips that no rake explains"),
        pytest.param({"winner": "76.50", "small_blind": "100.50"}, id="a hand in between"),
    ],
)
def test_what_else_moves_a_stack_is_no_fault(stacks):
    assert first(pair(PACIFIC, **stacks)).status == "ok"


def test_another_tables_stacks_prove_nothing():
    assert first(pair(PACIFIC, "78.50").replace("Vega", "Lyra", 1)).status == "ok"


def test_it_is_caught_where_a_file_is_cut_between_the_two(tmp_path, kernels):
    text = pair(PACIFIC, "78.50")
    one, _ = blocks.cut(blocks.Block(1, "", 0, 1, text.encode()), ())
    assert [replay_hand(hand).status for hand in hands_of(one)] == ["mismatch"]
    with Collection.open(tmp_path) as hands:
        assert hands.add(("a.txt", changed(PACIFIC, "77.50", "78.50"))).added == 1
        assert hands.add(("a.txt", text)).faults[0].reason.startswith("p2 wins 77.50")
        assert hands.overview().hands == 0
