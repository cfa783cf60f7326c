import json
from pathlib import Path

import pytest

from omahakit import Hand

CASES = json.loads((Path(__file__).parents[1] / "cases" / "betting.json").read_text("utf-8"))
ARGUMENTS = ("game", "stacks", "blinds", "limit", "antes", "bets", "rules", "posts")


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["id"])
def test_betting_case(case):
    hand = Hand(**{name: case[name] for name in ARGUMENTS if name in case})
    for action in case["actions"]:
        hand.apply(action)
    if "stacks" in case["expect"]:
        assert hand.is_over
        assert {"stacks": hand.stacks} == case["expect"]
    else:
        options = hand.options._asdict()
        assert {"to_act": f"p{options.pop('player') + 1}", **options} == case["expect"]
