"""What a file would add to a club, and the command that adds it."""

import datetime
from collections import Counter, defaultdict
from collections.abc import Iterable
from typing import Literal, NamedTuple

from omahakit.club import commands as c
from omahakit.club.core.cash_count import Players
from omahakit.club.importing import shapes as s
from omahakit.club.importing.matching import match_names
from omahakit.club.importing.reading import Reading
from omahakit.club.model.cash_book import Who
from omahakit.club.model.state import State
from omahakit.club.view.parts import unit_view
from omahakit.text import Message, date_of, say, worded
from omahakit.units import CENTS, Unit


class _Played(NamedTuple):
    date: datetime.date
    unit: Unit
    nets: dict[Who, int]
    in_file: bool

    @property
    def outcome(self) -> dict[Who, int]:
        return {who: net for who, net in self.nets.items() if net}

    @property
    def amounts(self) -> list[int]:
        """Whoever won them, and whatever they were counted in."""
        return sorted(net * 10 ** (CENTS - self.unit.decimals) for net in self.outcome.values())


def preview(
    state: State, reading: Reading, choices: s.ImportChoices
) -> tuple[s.ImportPreview, c.RecordNights | None]:
    """There is a command once nothing is left open."""
    doubts = reading.doubts
    shown = s.ImportPreview(
        doubts.questions, doubts.faults, doubts.notes, [], [], None, len(state.nights)
    )
    if reading.nights is None:
        shown.obstacle = worded(say("import.open_question"))
        return shown, None
    shown.names = match_names(state, (each for each, _ in reading.nights), choices.names)
    players, known, command = Players(state), _played(state), c.RecordNights([])
    matched = {x.key: x.name if x.who is None else x.who for x in shown.names}
    for sitting, unit in reading.nights:
        scale = 10 ** (CENTS - unit.decimals)
        nets = _summed((matched[x.key], x.hundredths // scale) for x in sitting.lines)
        played, total = _Played(sitting.date, unit, nets, True), sum(nets.values())
        repeat, notes = _repeat(played, known)
        keys = Counter(matched[key] for key in {line.key for line in sitting.lines})
        notes += [say("import.added_up", name=players.name(x)) for x in nets if keys[x] > 1]
        if total:
            notes.append(say("import.unbalanced", total=unit.money(total)))
        key = str(sitting.lines[0].number)
        included = choices.nights.get(key, repeat is None)
        results = [s.ImportResult(players.name(who), net) for who, net in nets.items()]
        shown.nights.append(
            s.ImportNight(
                key,
                sitting.date,
                sitting.title,
                unit_view(unit),
                sorted(results, key=lambda each: (-each.net, each.name)),
                total,
                repeat,
                [*map(worded, notes)],
                included,
            )
        )
        if included:
            known[sitting.date].append(played)
            command.repeats |= repeat == "same"
            command.nights.append(_outside(played, sitting.title, choices.owed and not total))
    if unmatched := [each.name for each in shown.names if each.who is None]:
        shown.obstacle = worded(say("import.unmatched", name=unmatched[0]))
    elif not command.nights:
        shown.obstacle = worded(say("import.nothing_new"))
    return shown, None if shown.obstacle else command


def _summed(amounts: Iterable[tuple[Who, int]]) -> dict[Who, int]:
    nets: dict[Who, int] = {}
    for who, amount in amounts:
        nets[who] = nets.get(who, 0) + amount
    return nets


def _played(state: State) -> dict[datetime.date, list[_Played]]:
    by_date = defaultdict(list)
    for night in state.nights.values():
        if night.results and not night.struck:
            nets = _summed((state.person(each.member), each.net) for each in night.results)
            by_date[night.date].append(_Played(night.date, night.unit, nets, False))
    return by_date


def _repeat(
    night: _Played, known: dict[datetime.date, list[_Played]]
) -> tuple[Literal["same", "similar"] | None, list[Message]]:
    """A night is known again under other names, a day out or after a correction."""
    for other in known[night.date]:
        if (other.unit, other.outcome) == (night.unit, night.outcome):
            return "same", [say("import.same_in_file" if other.in_file else "import.same_in_club")]
    days = [
        night.date + datetime.timedelta(n)
        for n in (0, -1, 1)
        if datetime.date.min < night.date < datetime.date.max
    ]
    for other in (each for day in days for each in known[day] if not each.in_file):
        if other.amounts == night.amounts:
            return "similar", [say("import.same_amounts", date=date_of(other.date))]
        if other.date == night.date and other.nets.keys() == night.nets.keys():
            return "similar", [say("import.same_players")]
    return None, []


def _outside(night: _Played, title: str, owed: bool) -> c.OutsideNight:
    results = [
        c.OutsideResult(net, member=who) if isinstance(who, int) else c.OutsideResult(net, name=who)
        for who, net in night.nets.items()
    ]
    unit = night.unit
    return c.OutsideNight(night.date, results, title, unit.currency, unit.decimals > 0, owed)
