from random import Random

import pytest

from omahakit.refusal import Refusal
from omahakit.tournament.chip_case import CaseForm, CaseRow, fit
from omahakit.tournament.chips import colour_ups, starting_chips
from omahakit.tournament.form import Chip

USUAL = {25: 150, 100: 150, 500: 100, 1000: 75, 5000: 25}


def fitted(case=USUAL, **form):
    return fit(CaseForm(chips=tuple(CaseRow(str(v), n) for v, n in case.items()), **form))


def leaving(chips, rows):
    return {row: [chip.value for chip in gone] for row, gone in colour_ups(chips, rows).items()}


def test_a_case_of_500_for_22_players():
    found = fitted(players=22)
    assert (found.stack, [chip.each for chip in found.chips]) == (10_000, [4, 4, 3, 3, 1])
    assert [level.small for level in found.levels[:7]] == [50, 75, 100, 200, 0, 300, 400]
    assert leaving(found.chips, [level.bets for level in found.levels]) == {4: [25], 9: [100]}
    assert found.minutes == 178


def test_a_case_reads_the_same_in_any_order_and_spelling():
    typed = {"5k": 25, " 25": 150, "1,000": 75, "100": 150, "500": 100, "10": 0}
    assert fitted(typed, players=22) == fitted(players=22)


def test_the_stack_that_the_host_wants_is_made():
    assert fitted(players=10, stack="15k").stack == 15_000


@pytest.mark.parametrize(
    ("case", "form", "field", "words"),
    [
        ({}, {}, "chips", "each kind"),
        (USUAL, {"players": 40}, "chips", "need 160 chips"),
        ({25: 100}, {}, "chips", "20 big blinds"),
        (USUAL, {"players": 22, "rebuys": 500}, "rebuys", "too little over"),
        (USUAL, {"add_on": "30"}, "rebuys", "too little over"),
        (USUAL, {"players": 22, "stack": "20000"}, "stack", "20,000 each"),
        (USUAL, {"stack": "10010"}, "stack", "10,010 each"),
        (USUAL, {"players": 1}, "players", "from 2"),
        ({"1k": 50, "1000": 50}, {}, "chips", "once"),
        ({"0.5": 50}, {}, "chips", "whole"),
        ({"": 50}, {}, "chips", "value"),
        ({5: -1}, {}, "chips", "from 0"),
        (dict.fromkeys(range(1, 12), 50), {}, "chips", "at most 10"),
    ],
)
def test_a_case_that_will_not_do_is_refused_with_the_cause(case, form, field, words):
    with pytest.raises(Refusal, match=words) as refused:
        fitted(case, **form)
    assert refused.value.field == field


def test_nothing_is_coloured_up_where_no_chips_were_dealt():
    for chips in ((), (Chip(25), Chip(100))):
        assert colour_ups(chips, [(25, 50), (0, 0), (100, 200)]) == {}


def test_colour_ups_follow_an_edited_schedule():
    chips = [Chip(5, count=9), Chip(25, "", 9, 4), Chip(100, "", 9, 4), Chip(500, "", 9, 1, True)]
    rows = [(25, 50, 0), (0, 0, 0), (100, 200, 0), (0, 0, 0), (500, 1000, 0)]
    assert leaving(chips, rows) == {1: [25], 3: [100]}
    rows[2] = (100, 200, 25)
    assert leaving(chips, rows) == {3: [25, 100]}
    assert (starting_chips(chips, 1000), starting_chips(chips, 2000)) == (chips[1:], [])


def test_whatever_the_case_the_chips_exist_and_pay_every_blind():
    rng, made, coloured_up = Random(1), 0, 0
    for _ in range(300):
        values = rng.sample([1, 2, 5, 10, 20, 25, 30, 50, 100, 250, 500, 1000, 5000], 5)
        case = {value: rng.choice([25, 50, 100, 150, 400]) for value in values}
        players, rebuys, minutes = rng.randint(2, 40), rng.randrange(8), rng.randint(90, 400)
        form = {"antes": rng.choice(["none", "all", "big_blind"]), "break_every": rng.randrange(6)}
        try:
            found = fitted(case, players=players, rebuys=rebuys, minutes=minutes, **form)
        except Refusal:
            continue
        made += 1
        assert sum(chip.value * chip.each for chip in found.chips) == found.stack
        assert all(chip.each * players <= case[chip.value] for chip in found.chips)
        assert found.stack >= 20 * found.levels[0].big
        assert abs(found.minutes - minutes) <= minutes / 10
        smallest = min(chip.value for chip in found.chips if chip.each)
        gone = leaving(found.chips, [level.bets for level in found.levels])
        for row, level in enumerate(found.levels):
            if row in gone:
                coloured_up += 1
                smallest = min(value for value in case if value > max(gone[row]))
                worth = sum(value * n for value, n in case.items() if value >= smallest)
                assert worth >= found.stack * (players + rebuys)
            assert not any(bet % smallest for bet in level.bets)
        bigs = [level.big for level in found.levels if level.big]
        assert bigs == sorted(set(bigs))
    assert made > 200 and coloured_up > 200
