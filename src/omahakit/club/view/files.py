"""What a club gives as files: spreadsheets, and a planned night for a calendar."""

import csv
import io
from collections.abc import Iterable, Sequence
from datetime import UTC, datetime
from decimal import Decimal

from omahakit.club.figures.books import Books, Period
from omahakit.club.figures.points import points
from omahakit.club.model.books import name_of
from omahakit.club.model.games import PlannedNight
from omahakit.club.model.state import State
from omahakit.review.night.text import inert
from omahakit.text import ENGLISH
from omahakit.units import Unit


def standings_csv(books: Books, period: Period) -> bytes:
    """A row for each member and unit. Points are the same in each of a member's rows."""
    heads = ["Name", "Currency", "Nights", "Net", "Best night", "Points", "Tournaments", "Wins"]
    rows = [
        [
            x.name,
            name_of(unit),
            x.nights,
            _number(x.net, unit),
            _number(x.best, unit),
            x.points,
            x.tournaments,
            x.wins,
        ]
        for unit in period.units
        for x in books.standings(period, unit)
        if x.best is not None
    ]
    return _csv([heads, *rows])


def results_csv(state: State, books: Books, period: Period) -> bytes:
    """A row for each member and night."""
    heads = ["Date", "Night", "Name", "Net", "Currency", "Place", "Points"]
    rows = [
        [
            str(night.date),
            ENGLISH(night.title),
            state.name(x.member),
            _number(x.net, night.unit),
            name_of(night.unit),
            x.place,
            x.place and points(period.formula, x.place, night.entrants),
        ]
        for night in period.nights
        for x in books.results(night)
    ]
    return _csv([heads, *rows])


def _number(units: int, unit: Unit) -> Decimal:
    return Decimal(units).scaleb(-unit.decimals)


def _csv(rows: Iterable[Sequence[object]]) -> bytes:
    """The byte-order mark makes Excel read it as UTF-8."""
    text = io.StringIO()
    cells = ([inert(cell) if isinstance(cell, str) else cell for cell in row] for row in rows)
    csv.writer(text, quoting=csv.QUOTE_NONNUMERIC).writerows(cells)
    return text.getvalue().encode("utf-8-sig")


def calendar(plan: PlannedNight, uid: str, url: str, now: int) -> bytes:
    from icalendar import Calendar, Event

    event, whole = Event(), Calendar()
    for name, value in {
        "uid": uid,
        "sequence": plan.revision,
        "dtstamp": _moment(now),
        "dtstart": _moment(plan.starts),
        "dtend": _moment(plan.ends),
        "summary": plan.title,
        "location": plan.place,
        "description": plan.note,
        "url": url,
    }.items():
        if value != "":
            event.add(name, value)
    whole.add("version", "2.0")
    whole.add("prodid", "-//omahakit//club//EN")
    whole.add_component(event)
    return bytes(whole.to_ical())


def _moment(at: int) -> datetime:
    return datetime.fromtimestamp(at // 1000, UTC)
