import subprocess
import sys
from collections import Counter
from fractions import Fraction
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from omahakit import OmahaError, settle_up


def fewest(nets):
    """By brute force: the first player hands their whole net to each other player in turn."""
    nets = [net for net in nets if net]
    if not nets:
        return 0
    first, *rest = nets
    return 1 + min(
        fewest([*rest[:at], net + first, *rest[at + 1 :]])
        for at, net in enumerate(rest)
        if net * first < 0
    )


def settled(amounts):
    nets = dict(enumerate(amounts))
    transfers = settle_up(nets)
    received = Counter()
    for payer, payee, amount in transfers:
        assert nets[payer] < 0 < nets[payee] and amount > 0
        received[payer] -= amount
        received[payee] += amount
    assert [received[player] for player in nets] == amounts
    assert list(nets.values()) == amounts
    return transfers


@settings(derandomize=True, max_examples=400, deadline=None)
@given(st.lists(st.integers(-12, 12), max_size=8))
def test_the_transfers_are_as_few_as_brute_force_finds(amounts):
    amounts = [*amounts, -sum(amounts)]
    assert len(settled(amounts)) == fewest(amounts)


@pytest.mark.parametrize("sizes", [[20], [4] * 5, [3, 3, 3, 5, 6], [2, 7, 11], [3] * 15, [2] * 500])
def test_groups_hidden_among_large_amounts_are_found(sizes):
    chance, amounts = Random(1), []
    for size in sizes:
        group = [chance.randint(-(10**30), 10**30) for _ in range(size - 1)]
        amounts += [*group, -sum(group)]
    chance.shuffle(amounts)
    assert len(settled(amounts)) == sum(sizes) - len(sizes)


def test_twenty_players_with_very_many_ways_to_split():
    # Fifteen losers need a transfer each, and that is enough.
    assert len(settled([0, 0] + [3] * 5 + [-1] * 15)) == 15


@pytest.mark.parametrize("count", [21, 60, 1500])
def test_a_crowd_needs_fewer_transfers_than_players(count):
    chance = Random(count)
    amounts = [chance.randint(-5000, 5000) for _ in range(count - 1)]
    assert len(settled([*amounts, -sum(amounts)])) < count


@pytest.mark.parametrize(
    ("nets", "cause"),
    [
        ({"a": -30, "b": 25}, "add up to -5"),
        ({"a": -1.5, "b": 1.5}, "'a' is -1.5, not an integer"),
        ({"a": -1, "b": True}, "'b' is True"),
        ({"a": "3", "b": -3}, "not an integer"),
        ({"a": Fraction(1, 2)}, "not an integer"),
        ([1, -1], "not a list"),
    ],
)
def test_bad_nets_are_explained(nets, cause):
    with pytest.raises(OmahaError, match=cause):
        settle_up(nets)


def test_importing_the_package_loads_no_table():
    code = "import omahakit, sys; print('omahakit.table' in sys.modules, dir(omahakit))"
    printed = subprocess.check_output([sys.executable, "-c", code], text=True)
    assert printed.startswith("False") and "'settle_up'" in printed
