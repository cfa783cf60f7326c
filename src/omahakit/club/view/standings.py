"""Standings, their chart, and a member's page."""

from collections.abc import Sequence

from omahakit.club.figures.books import Books, Period
from omahakit.club.figures.points import in_words, points
from omahakit.club.model.people import Member
from omahakit.club.model.state import State
from omahakit.club.view import shapes as s
from omahakit.club.view.parts import balances_of, member_view, notices_of, unit_view
from omahakit.text import worded
from omahakit.units import Unit

# More nights are charted at every second, or every third, and so on.
MOST_POINTS = 300
MOST_LINES = 20


def standings(books: Books, period: Period, unit: Unit) -> s.ClubStandings:
    return s.ClubStandings(
        period.season,
        unit_view(unit),
        [unit_view(each) for each in period.units],
        period.formula,
        worded(in_words(period.formula)),
        books.standings(period, unit),
    )


def chart(books: Books, period: Period, unit: Unit, members: Sequence[int]) -> s.ClubChart:
    """Of these members, or else of those who have played most."""
    rows = [x for x in books.standings(period, unit) if x.member in members or not members]
    rows = sorted(rows, key=lambda row: -row.nights)[:MOST_LINES]
    lines = [s.ChartLine(row.member, row.name, []) for row in rows if row.nights]
    nights = [night for night in period.nights if night.unit == unit]
    drawn = s.ClubChart(unit_view(unit), [], [], lines)
    step = (len(nights) - 1) // MOST_POINTS + 1
    nets: dict[int, int] = {}
    for count, night in enumerate(nights, 1):
        for each in books.results(night):
            nets[each.member] = nets.get(each.member, 0) + each.net
        if (len(nights) - count) % step == 0:
            drawn.nights.append(night.id)
            drawn.dates.append(night.date)
            for line in lines:
                line.nets.append(nets.get(line.member))
    return drawn


def member_page(state: State, books: Books, period: Period, member: Member) -> s.MemberPage:
    nights = [
        s.MemberNight(
            night.id,
            night.date,
            worded(night.title),
            unit_view(night.unit),
            each.net,
            each.place,
            night.entrants,
            points(period.formula, each.place, night.entrants) if each.place else None,
        )
        for night in reversed(period.nights)
        for each in books.results(night)
        if each.member == member.id
    ]
    totals = [
        s.MemberTotal(unit_view(unit), row)
        for unit in period.units
        for row in books.standings(period, unit)
        if row.member == member.id and row.nights
    ]
    return s.MemberPage(
        member_view(member),
        member.joined,
        period.season,
        totals,
        balances_of(state, member.id),
        nights,
        notices_of(state, member),
    )
