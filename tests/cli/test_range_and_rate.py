import json

import pytest

from tests.support.server import run_omaha


def test_a_range_is_counted_with_its_hint_apart():
    done = run_omaha("range", "AAds")
    assert done.stdout.startswith("1,603 of 270,725 hands in Omaha (0.59%)\nSuch as AsAhAd")
    assert "write AA$ds" in done.stderr


def test_a_range_is_listed():
    lines = run_omaha("range", "AxAyKxKy", "--list").stdout.splitlines()
    fields = json.loads(run_omaha("range", "AxAyKxKy", "--list", "--json").stdout)
    assert (len(lines), lines[0]) == (6, "AsAhKsKh")
    assert (fields["count"], fields["share"], fields["hands"]) == (6, 6 / 270_725, lines)


def test_a_hand_is_rated():
    done = run_omaha("rate", "As", "2s", "3h", "9d", "--game", "plo8")
    assert "dangler     9d" in done.stdout
    assert "nut low cards A-2, backed by 3" in done.stdout
    assert json.loads(run_omaha("rate", "AsAhKsKh", "--json").stdout)["percentile"] > 99


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["range", "AAxxyy"], "(character 6)"),
        (["rate", "AsAh"], "deals 4 cards, but the hand has 2"),
    ],
)
def test_bad_input_is_one_line(arguments, cause):
    done = run_omaha(*arguments)
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 1)
    assert cause in done.stderr
