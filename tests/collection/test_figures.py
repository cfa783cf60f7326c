"""The figures, against a count made from the text and against hands worked out one by one."""

from collections import Counter
from decimal import Decimal
from functools import cache
from statistics import fmean, stdev

import pytest

from omahakit import HandSearch, stats
from omahakit.collection.question import GROUPINGS
from omahakit.history.figures import FIGURES
from tests.collection import by_text
from tests.collection.made import NAMES, text, texts


@cache
def seats_of(name):
    return [seats[name] for seats in map(by_text.count, texts()) if name in seats]


@pytest.mark.parametrize("name", NAMES)
def test_every_figure_agrees_with_a_count_from_the_text(full, name):
    done, chances = Counter(), Counter()
    for seat in seats_of(name):
        for figure, (times, out_of) in seat["figures"].items():
            done[figure] += times
            chances[figure] += out_of
    report = full.report(HandSearch(player=name))
    ours = {figure: (each.done, each.chances) for figure, each in report.figures.items()}
    del ours["scoop"]
    assert ours == {figure: (done[figure], chances[figure]) for figure in chances}
    assert [each.net for each in report.money] == [sum(seat["net"] for seat in seats_of(name))]


def test_the_win_rate_and_its_interval(full):
    blinds = [float(seat["net"] / seat["blind"]) for seat in seats_of("Ann")]
    rate, margin = 100 * fmean(blinds), 195.996 * stdev(blinds) / 300**0.5
    report = full.report()
    assert report.bb_per_100 == pytest.approx(rate)
    assert report.interval == pytest.approx((rate - margin, rate + margin), rel=1e-4)
    assert full.report(HandSearch(until="2026-01-30")).interval is None


FILTERS = {
    "position=btn,UTG": lambda seat: seat["position"] in ("BTN", "UTG"),
    "position=MP,HJ": lambda seat: seat["position"] in ("MP", "HJ"),
    "stack=40-100": lambda seat: 40 <= seat["stack"] <= 100,
    "stack=-39.5": lambda seat: seat["stack"] == 8,
    "pot=3bet": lambda seat: seat["raises"] == 2,
    "pot=4-bet": lambda seat: seat["raises"] > 2,
    "pot=limped,walk": lambda seat: not seat["raises"],
    "in_position=yes": lambda seat: seat["in_position"] is True,
    "in_position=no": lambda seat: seat["in_position"] is False,
    "multiway=yes": lambda seat: seat["on_flop"] > 2,
    "multiway=no": lambda seat: seat["on_flop"] == 2,
    "street=flop": lambda seat: seat["in_position"] is not None,
    "street=showdown": lambda seat: seat["showdown"],
    "all_in=yes": lambda seat: seat["all_in"],
    "result=lost&stakes=$0.25/$0.5": lambda seat: seat["net"] < 0 and seat["blind"] * 2 == 1,
    "did_not=cbet": lambda seat: seat["figures"].get("cbet") == (0, 1),
}


@pytest.mark.parametrize("query", FILTERS)
def test_filters_agree_with_the_text(full, query):
    expected = [seat["net"] for seat in seats_of("Ann") if FILTERS[query](seat)]
    found = full.hands(HandSearch.from_query(query).but(sort="time"), 300)
    assert [row.net for row in found.hands] == expected != []


def test_each_figure_leads_to_its_hands(full):
    for name, figure in full.report().figures.items():
        counts = [
            full.hands(HandSearch().behind(name, which), 0).count for which in ("did", "could")
        ]
        assert name == "aggression" or counts == [figure.done, figure.chances]
    assert list(full.report().figures) == list(FIGURES)


@pytest.mark.parametrize("by", GROUPINGS)
def test_groups_share_out_the_hands_and_lead_to_them(full, by):
    groups = full.groups(HandSearch(player="Bo", by=by))
    assert sum(group.report.hands for group in groups) == len(seats_of("Bo"))
    again = full.report(HandSearch(player="Bo", **{by: groups[-1].key}))
    assert (again.money, again.figures) == (groups[-1].report.money, groups[-1].report.figures)


def test_the_chart_parts_showdowns_from_the_rest(full, monkeypatch):
    monkeypatch.setattr("omahakit.collection.asking.reports.MOST_POINTS", 45)
    chart, seats = full.chart(), seats_of("Ann")
    assert (chart.unit, len(chart.points), chart.points[-1].hands) == ("USD", 43, 300)
    ids = [row.id for row in full.every_hand(HandSearch(sort="time"))]
    for point in chart.points:
        sums = [
            float(sum(seat["net"] for seat in seats[: point.hands] if seat["showdown"] == shown))
            for shown in (True, False)
        ]
        assert [point.with_showdown, point.without_showdown] == pytest.approx(sums)
        assert (point.net, point.hand) == (pytest.approx(sum(sums)), ids[point.hands - 1])
    last, report = full.chart(in_big_blinds=True).points[-1], full.report()
    assert last.expected / 3 == pytest.approx(report.expected_bb_per_100, abs=1e-3)


def test_statistics_are_those_of_the_files(full):
    ours, theirs = full.stats(HandSearch(game="plo8")), stats(text(), game="plo8")
    assert (ours.hands, ours.left_out) == (theirs.hands, theirs.left_out)
    for one, other in zip(ours.players, theirs.players, strict=True):
        assert one.bb_per_100 == pytest.approx(other.bb_per_100)
        fields = set(one.__slots__) - {"bb_per_100"}
        assert {f: str(getattr(one, f)) for f in fields} == {
            f: str(getattr(other, f)) for f in fields
        }


def phh(actions, game="omaha", stacks=(200, 200, 200), posts=(1, 2, 0), more=""):
    steps = ", ".join(repr(action.strip()) for action in actions.split(","))
    return (
        f"variant = 'OMAHAKIT'\n_game = '{game}'\n_limit = 'pot'\nantes = {[0] * len(stacks)}\n"
        f"blinds_or_straddles = {list(posts)}\nmin_bet = 2\nstarting_stacks = {list(stacks)}\n"
        f"{more}\nactions = [{steps}]\n"
    )


def column(collection, name):
    return [value for (value,) in collection.sql(f"SELECT {name} FROM players ORDER BY place").rows]


def test_a_shared_low_is_quartered_and_rake_goes_by_what_was_put_in(empty):
    actions = """d dh p1 Ac2c9d9h, d dh p2 Ad2dKsKh, d dh p3 QsQhJsJh, p3 cc, p1 cbr 6, p2 cc, p3 f,
        d db Kc7h5s, p1 cc, p2 cc, d db 8d, p1 cc, p2 cc, d db Tc, p1 cc, p2 cc, p1 sm -, p2 sm -"""
    empty.add(("hand.phh", phh(actions, "omaha-hilo", more="_rake = 2")))
    assert column(empty, "net") == [-3, 3, -2]
    assert column(empty, "quartered") == [True, False, None]
    assert column(empty, "scoop") == [False, False, None]
    rakes = [empty.report(HandSearch(player=f"p{n}")).money[0].rake for n in (1, 2, 3)]
    assert rakes == [Decimal("0.86"), Decimal("0.86"), Decimal("0.29")]
    assert column(empty, "kind") == ["ace-deuce", "ace-deuce", "two-pair"]
    assert column(empty, "suits") == ["single-suited", "single-suited", "double-suited"]


UNSEEN = "d dh p1 ????????, d dh p2 ????????, d dh p3 ????????"


def test_a_straddle_is_no_raise(empty):
    actions = f"{UNSEEN}, d dh p4 ????????, p4 cbr 8, p1 f, p2 f, p3 f"
    empty.add(("hand.phh", phh(actions, stacks=[200] * 4, posts=(1, 2, 4, 0))))
    assert empty.hands().hands[0].pot_kind == "raised"
    assert column(empty, "steal") == [None, None, None, True]
    assert column(empty, "three_bet") == [False, False, False, None]
    assert column(empty, "fold_to_steal") == [True, True, None, None]


def test_a_dead_small_blind_and_a_walk(empty):
    actions, more = f"{UNSEEN}, p2 f, p3 f", "_blinds = [1, 2]"
    empty.add(("hand.phh", phh(actions, posts=(2, 0, 0), more=more)))
    assert empty.hands().hands[0].pot_kind == "walk"
    assert column(empty, "position") == ["BB", "CO", "BTN"]
    assert column(empty, "vpip") == [None, False, False]
