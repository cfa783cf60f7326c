"""Recording nights, entering those that were played elsewhere, and correcting them."""

from collections import Counter
from datetime import date, timedelta

from msgspec.structs import replace

from omahakit.amounts import parse_signed
from omahakit.club import commands as c
from omahakit.club.core import ledger
from omahakit.club.core.draft import Draft, Handlers, by_name, found, require_room
from omahakit.club.core.members import add_new_member, read_name
from omahakit.club.core.terms import day_of
from omahakit.club.model import events as e
from omahakit.club.model.books import Night, NightResult
from omahakit.club.model.state import State
from omahakit.errors import OmahaError
from omahakit.refusal import Refusal
from omahakit.table import Amount
from omahakit.table.model.settings import read_currency
from omahakit.table.model.typed_text import LONGEST_TITLE, fold, one_line
from omahakit.text import date_of, say
from omahakit.tournament.schedule import MOST_ENTRANTS
from omahakit.units import CENTS, Unit

EARLIEST = date(1970, 1, 1)

Fingerprint = tuple[date, Unit, frozenset[tuple[int, int]]]


def record(draft: Draft, night: Night) -> None:
    if night != draft.state.nights.get(night.id):
        draft.emit(e.NightRecorded(night))
        ledger.follow(draft, night)


def fingerprint(state: State, night: Night) -> Fingerprint:
    """The same for a night that is entered twice, whatever its title."""
    nets = ledger.as_now(state, ((each.member, each.net) for each in night.results))
    return night.date, night.unit, frozenset(nets.items())


def read_day(draft: Draft, day: date) -> date:
    # The sender's day may be ahead of the club's.
    if not EARLIEST <= day <= day_of(draft.state.terms, draft.context.now) + timedelta(days=1):
        raise Refusal(say("club.date_out_of_range", date=date_of(day)), field="date")
    return day


def read_net(amount: Amount, unit: Unit) -> int:
    try:
        if isinstance(amount, int):
            return unit.read(amount) if amount >= 0 else -unit.read(-amount)
        return parse_signed(amount, unit.decimals, unit.currency)
    except OmahaError as error:
        raise Refusal(error.message, field="net") from None


class _Reader:
    def __init__(self, draft: Draft) -> None:
        self._draft = draft
        self._names = {name: member.id for name, member in by_name(draft.state).items()}

    def read(self, given: c.OutsideNight) -> Night:
        draft = self._draft
        read_day(draft, given.date)
        if not 1 <= len(given.results) <= MOST_ENTRANTS:
            raise Refusal(say("club.result_count", most=MOST_ENTRANTS), field="results")
        currency = read_currency(given.currency)
        unit = Unit(currency, CENTS if currency or given.cents else 0)
        results = tuple(
            NightResult(self._member(each), read_net(each.net, unit), each.place)
            for each in given.results
        )
        member, times = Counter(each.member for each in results).most_common(1)[0]
        if times > 1:
            name = draft.state.name(member)
            raise Refusal(
                say("club.twice_in_a_night", name=name, date=date_of(given.date)), field="results"
            )
        places = [each.place for each in results if each.place is not None]
        if not all(1 <= place <= len(results) for place in places):
            raise Refusal(say("club.place_out_of_range", most=len(results)), field="place")
        if given.owed and (total := sum(each.net for each in results)):
            fault = say("club.unbalanced", date=date_of(given.date), total=unit.money(total))
            raise Refusal(fault, field="results")
        title = one_line(given.title, "title", LONGEST_TITLE, required=False)
        entrants = len(results) if places else 0
        return Night(
            draft.next_id, given.date, title, unit, results, entrants, by=draft.by, owed=given.owed
        )

    def _member(self, result: c.OutsideResult) -> int:
        if result.member is not None:
            return self._draft.member(result.member).id
        name = read_name(result.name)
        if fold(name) not in self._names:
            self._names[fold(name)] = add_new_member(self._draft, name)
        return self._names[fold(name)]


def _record_nights(draft: Draft, command: c.RecordNights) -> None:
    state, reader = draft.state, _Reader(draft)
    days = {each.date for each in command.nights}
    known = {
        fingerprint(state, x) for x in state.nights.values() if x.date in days and not x.struck
    }
    for given in command.nights:
        require_room(state.nights, "nights")
        night = reader.read(given)
        if (mark := fingerprint(state, night)) in known and not command.repeats:
            raise Refusal(say("club.night_repeated", date=date_of(night.date)), "stale", "repeats")
        known.add(mark)
        record(draft, night)


def may_change(state: State, night: Night, member: int) -> bool:
    return state.members[member].organiser or (night.by > 0 and state.person(night.by) == member)


def _own_night(draft: Draft, number: int) -> Night:
    night = found(draft.state.nights, number, "night")
    if not may_change(draft.state, night, draft.by):
        raise Refusal(say("club.organisers_only"), "not_allowed")
    require_room(draft.state.ledger, "postings")
    return night


def _correct_night(draft: Draft, command: c.CorrectNight) -> None:
    old = _own_night(draft, command.night)
    if old.game:
        raise Refusal(say("club.correct_at_the_table"), "not_allowed")
    if old.id in draft.state.cash_books:
        raise Refusal(say("cash.correct_in_the_book"), "not_allowed")
    record(draft, replace(_Reader(draft).read(command.to), id=old.id, by=old.by, struck=old.struck))


def _strike_night(draft: Draft, command: c.StrikeNight) -> None:
    record(draft, replace(_own_night(draft, command.night), struck=command.struck))


HANDLERS: Handlers = {
    c.RecordNights: _record_nights,
    c.CorrectNight: _correct_night,
    c.StrikeNight: _strike_night,
}
