"""The sums of a club at one moment. Each is worked out once, when it is first asked for."""

from collections import Counter
from functools import cached_property
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from omahakit.club.figures.points import points
from omahakit.club.model.books import Formula, Night, NightResult, Season, name_of, unit_named
from omahakit.club.model.state import State
from omahakit.review.night.settling import settle_up
from omahakit.units import Unit


class ClubStanding(Struct, gc=False):
    member: int
    name: str
    removed: bool
    # These three are in one unit. `best` is the net of the best night.
    nights: int = 0
    net: int = 0
    best: int | None = None
    # These count every tournament, whatever it was played for.
    points: int = 0
    tournaments: int = 0
    wins: int = 0


class Period(NamedTuple):
    season: Season | None
    formula: Formula
    # Those that count, the earliest first.
    nights: list[Night]
    # The most played first.
    units: list[Unit]


class _Count(NamedTuple):
    """Standings, with all that they rest on."""

    formula: Formula
    merged: set[int]
    nights: list[Night]
    rows: dict[int, ClubStanding]


class Books:
    def __init__(self, state: State, earlier: "Books | None" = None) -> None:
        """From `earlier` books of this club, standings go on with only the nights added since."""
        self._state = state
        self._counts: dict[tuple[int, Unit], _Count] = earlier._counts.copy() if earlier else {}
        self._periods: dict[Season | None, Period] = {}
        self._standings: dict[tuple[Season | None, Unit], list[ClubStanding]] = {}
        self._transfers: dict[str, list[tuple[int, int, int]]] = {}

    @cached_property
    def nights(self) -> list[Night]:
        """The earliest first, with those that are struck."""
        played = [night for night in self._state.nights.values() if night.results]
        return sorted(played, key=lambda night: (night.date, night.id))

    def results(self, night: Night) -> list[NightResult]:
        """One for each person, though they sat twice or have been merged. The best first."""
        found: dict[int, NightResult] = {}
        for each in night.results:
            member = self._state.person(each.member)
            if other := found.get(member):
                place = min(filter(None, (each.place, other.place)), default=None)
                found[member] = NightResult(member, each.net + other.net, place)
            else:
                found[member] = NightResult(member, each.net, each.place)
        return sorted(found.values(), key=lambda x: (not x.place, x.place, -x.net, x.member))

    def period(self, season: Season | None) -> Period:
        """None is all time."""
        if season not in self._periods:
            nights = [
                x for x in self.nights if not x.struck and (not season or season.holds(x.date))
            ]
            units = Counter(night.unit for night in reversed(nights)).most_common()
            formula = (season or self._state.terms).formula
            self._periods[season] = Period(season, formula, nights, [unit for unit, _ in units])
        return self._periods[season]

    def usual_unit(self, period: Period) -> Unit:
        return period.units[0] if period.units else unit_named("chips")

    def standings(self, period: Period, unit: Unit) -> list[ClubStanding]:
        """The largest winner first, and last the members who have not played."""
        if (period.season, unit) not in self._standings:
            self._standings[period.season, unit] = self._count(period, unit)
        return self._standings[period.season, unit]

    def _count(self, period: Period, unit: Unit) -> list[ClubStanding]:
        members = self._state.members.values()
        rows = {x.id: ClubStanding(x.id, x.name, x.removed) for x in members if not x.merged_into}
        count = _Count(
            period.formula, self._state.members.keys() - rows.keys(), period.nights, rows
        )
        key, done = (period.season.id if period.season else 0, unit), 0
        if (old := self._counts.get(key)) and _leads_to(old, count):
            done = len(old.nights)
            for n, row in old.rows.items():
                rows[n] = replace(row, name=rows[n].name, removed=rows[n].removed)
        for night in period.nights[done:]:
            for each in self.results(night):
                row = rows[each.member]
                if night.unit == unit:
                    row.nights += 1
                    row.net += each.net
                    row.best = each.net if row.best is None else max(row.best, each.net)
                if each.place:
                    row.points += points(period.formula, each.place, night.entrants)
                    row.tournaments += 1
                    row.wins += each.place == 1
        self._counts[key] = count
        shown = [row for row in rows.values() if row.nights or row.tournaments or not row.removed]
        return sorted(shown, key=lambda x: (not x.nights, -x.net, -x.points, x.name.casefold()))

    def transfers(self, unit: Unit) -> list[tuple[int, int, int]]:
        """Who pays whom, over all nights."""
        name = name_of(unit)
        if name not in self._transfers:
            self._transfers[name] = settle_up(dict(sorted(self._state.balances[name].items())))
        return self._transfers[name]


def _leads_to(old: _Count, new: _Count) -> bool:
    is_alike = (old.formula, old.merged) == (new.formula, new.merged)
    return is_alike and old.nights == new.nights[: len(old.nights)]
