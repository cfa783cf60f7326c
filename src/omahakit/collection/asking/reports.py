"""One player's figures over the hands that a question finds: whole, in groups and as a chart."""

from collections.abc import Sequence
from itertools import groupby
from math import sqrt
from statistics import NormalDist
from typing import Any

from omahakit.collection.answers import Chart, Figure, Group, Money, Point, Report
from omahakit.collection.asking.amounts import net_and
from omahakit.collection.asking.finding import VALUES, Finder
from omahakit.collection.asking.lists import place_among
from omahakit.collection.question import GROUPINGS, HandSearch
from omahakit.collection.words import KINDS, POTS, SUITINGS
from omahakit.errors import OmahaError
from omahakit.history.figures import FIGURES, POSITIONS

MOST_POINTS = 400
# With fewer, a few pots decide everything and the normal curve says nothing.
LEAST_FOR_INTERVAL = 30
_Z = NormalDist().inv_cdf(0.975)
_NO_HANDS = Report(0, [], None, None, None, dict.fromkeys(FIGURES, Figure(0, 0, None)))

_COUNTS = {name: f"count_if(p.{name}), count(p.{name})" for name in FIGURES} | {
    "aggression": "sum(bets_and_raises), sum(bets_and_raises + calls_and_folds)"
}
_GROUP_ORDERS = {
    "position": place_among(POSITIONS, "any_value(p.position)"),
    "kind": place_among(KINDS, "any_value(p.kind)"),
    "suits": place_among(SUITINGS, "any_value(p.suits)"),
    "pot": place_among(POTS, "any_value(h.pot_kind)"),
    "stakes": "min(CASE WHEN h.tournament IS NULL THEN h.big_blind END)",
}


def report(finder: Finder, question: HandSearch) -> Report:
    groups = _groups(finder, question, "''", "key")
    return groups[0].report if groups else _NO_HANDS


def groups(finder: Finder, question: HandSearch) -> list[Group]:
    if question.by is None:
        raise OmahaError(f"by: choose from {', '.join(GROUPINGS)}")
    return _groups(finder, question, VALUES[question.by], _GROUP_ORDERS.get(question.by, "key"))


def _groups(finder: Finder, question: HandSearch, key: str, order: str) -> list[Group]:
    found = finder.find(question)
    rows = finder.tables.rows(
        f"""
        SELECT {key} AS key, currency, count(*), max(places), sum(net), sum(expected), sum(p.rake),
            fsum(net_bb), fsum(net_bb * net_bb), fsum(expected_bb), {", ".join(_COUNTS.values())}
        {found.sql} GROUP BY key, currency
        ORDER BY min({order}) OVER (PARTITION BY key) NULLS LAST, key, count(*) DESC, currency
        """,
        found.values,
    )
    return [
        Group(name, _report([row[1:] for row in own]))
        for name, own in groupby(rows, lambda r: r[0])
    ]


def _report(currencies: Sequence[Sequence[Any]]) -> Report:
    money = [
        Money(currency, hands, *net_and(net, places, expected, rake))
        for currency, hands, places, net, expected, rake, *_ in currencies
    ]
    hands = sum(each.hands for each in money)
    columns = zip(*(row[6:] for row in currencies), strict=True)
    net, squares, expected, *counts = (sum(filter(None, column)) for column in columns)
    rate, interval = 100 * net / hands, None
    if hands >= LEAST_FOR_INTERVAL:
        variance = max(squares - net * net / hands, 0) / (hands - 1)
        margin = 100 * _Z * sqrt(variance / hands)
        interval = (rate - margin, rate + margin)
    figures = {
        name: Figure(done, chances, done / chances if chances else None)
        for name, done, chances in zip(FIGURES, counts[::2], counts[1::2], strict=True)
    }
    return Report(hands, money, rate, 100 * expected / hands, interval, figures)


def chart(finder: Finder, question: HandSearch, in_big_blinds: bool) -> Chart:
    """In the order of play. Hands in several currencies can only be added in big blinds."""
    found, tables = finder.find(question), finder.tables
    count, currencies = tables.row(
        f"SELECT count(*), list(DISTINCT currency) {found.sql}", found.values
    )
    unit = "bb" if in_big_blinds or len(currencies or ()) != 1 else currencies[0]
    net, expected = ("net_bb", "expected_bb") if unit == "bb" else ("net", "expected")
    rows = tables.rows(
        f"""
        WITH steps AS (
            SELECT h.hand, {net}::DOUBLE AS net, {expected}::DOUBLE AS expected,
                p.street = 'showdown' AS shown,
                row_number() OVER (ORDER BY h.time NULLS LAST, h.hand, p.place) AS step
            {found.sql}
        ),
        strides AS (
            SELECT max(step) AS step, arg_max(hand, step) AS hand, fsum(net) AS net,
                fsum(expected) AS expected, fsum(CASE WHEN shown THEN net ELSE 0 END) AS shown
            FROM steps GROUP BY (step - 1) // {-(-count // MOST_POINTS) or 1}
        )
        SELECT step, id, sum(net) OVER so_far, sum(expected) OVER so_far, sum(shown) OVER so_far
        FROM strides JOIN all_hands USING (hand) WINDOW so_far AS (ORDER BY step) ORDER BY step
        """,
        found.values,
    )
    points = [
        Point(step, hand, *(round(total, 4) + 0.0 for total in (won, due, shown, won - shown)))
        for step, hand, won, due, shown in rows
    ]
    return Chart(unit, points)
