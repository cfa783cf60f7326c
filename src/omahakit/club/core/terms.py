"""A club's title, time zone, points formula and seasons."""

from datetime import date, datetime
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from omahakit.club import commands as c
from omahakit.club.core.draft import Draft, Handlers, found, require_room
from omahakit.club.model import events as e
from omahakit.club.model.books import Formula, Season
from omahakit.club.model.state import Terms
from omahakit.refusal import Refusal
from omahakit.table.model.typed_text import LONGEST_TITLE, fold, one_line
from omahakit.text import say

MOST_PLACES = 100
MOST_POINTS = 1_000_000
# A game that begins before this hour belongs to the evening before.
_SMALL_HOURS_MS = 4 * 3600 * 1000

_zones = cache(available_timezones)


def day_of(terms: Terms, at: int) -> date:
    return datetime.fromtimestamp(at // 1000, ZoneInfo(terms.zone)).date()


def evening_of(terms: Terms, at: int) -> date:
    return day_of(terms, at - _SMALL_HOURS_MS)


def read_title(text: str) -> str:
    return one_line(text, "title", LONGEST_TITLE)


def read_zone(name: str) -> str:
    if name not in _zones():
        raise Refusal(say("club.no_such.zone"), field="zone")
    return name


def _read_formula(formula: Formula) -> Formula:
    if formula.kind != "places":
        return Formula(formula.kind)
    places = formula.places
    if not (1 <= len(places) <= MOST_PLACES and all(0 <= each <= MOST_POINTS for each in places)):
        raise Refusal(say("club.bad_places", places=MOST_PLACES, most=MOST_POINTS), field="formula")
    return formula


def _change_club(draft: Draft, command: c.ChangeClub) -> None:
    old = draft.state.terms
    terms = Terms(
        old.title if command.title is None else read_title(command.title),
        old.approval if command.approval is None else command.approval,
        old.zone if command.zone is None else read_zone(command.zone),
        _read_formula(command.formula or old.formula),
    )
    if terms != old:
        draft.emit(e.TermsSet(terms))


def _save_season(draft: Draft, command: c.SaveSeason) -> None:
    state, title = draft.state, read_title(command.title)
    if command.season is None:
        require_room(state.seasons, "seasons")
        number, formula = draft.next_id, state.terms.formula
    else:
        number, formula = command.season, found(state.seasons, command.season, "season").formula
    if any(fold(each.title) == fold(title) for each in state.seasons.values() if each.id != number):
        raise Refusal(say("club.title_taken", title=title), field="title")
    if command.last and command.last < command.first:
        raise Refusal(say("club.season_backwards"), field="last")
    formula = _read_formula(command.formula or formula)
    draft.emit(e.SeasonSaved(Season(number, title, command.first, command.last, formula)))


def _delete_season(draft: Draft, command: c.DeleteSeason) -> None:
    draft.emit(e.SeasonDeleted(found(draft.state.seasons, command.season, "season").id))


HANDLERS: Handlers = {
    c.ChangeClub: _change_club,
    c.SaveSeason: _save_season,
    c.DeleteSeason: _delete_season,
}
