"""A club's standings and balances. Their sums grow with its age, so they are done on threads."""

from asyncio import to_thread

from fastapi import APIRouter, Request, Response

from omahakit.club import Club
from omahakit.club.figures.books import Period
from omahakit.club.model.books import name_of
from omahakit.club.view import balances, files, standings
from omahakit.text import say
from omahakit.units import Unit
from omahakit.web.bodies import Problem, json_response
from omahakit.web.club_access import club_for
from omahakit.web.gate import own_key
from omahakit.web.routes.clubs.home import attachment, number_in, one_of

router = APIRouter()


@router.get("/api/clubs/{club_id}/standings")
async def club_standings(request: Request, club_id: str) -> Response:
    club, period = await period_asked(request, club_id)
    unit = unit_asked(request, club, period)
    return json_response(await to_thread(standings.standings, club.books, period, unit))


@router.get("/api/clubs/{club_id}/chart")
async def club_chart(request: Request, club_id: str, members: str = "") -> Response:
    club, period = await period_asked(request, club_id)
    unit = unit_asked(request, club, period)
    chosen = [number_in(each, "members") for each in members.split(",") if each]
    if len(chosen) > standings.MOST_LINES:
        raise Problem(400, say("server.chart_too_full", most=standings.MOST_LINES), "members")
    return json_response(await to_thread(standings.chart, club.books, period, unit, chosen))


@router.get("/api/clubs/{club_id}/members/{member}")
async def club_member(request: Request, club_id: str, member: str) -> Response:
    club, period = await period_asked(request, club_id)
    state = club.state
    shown = state.members[state.person(one_of(state.members, member, "member").id)]
    return json_response(await to_thread(standings.member_page, state, club.books, period, shown))


@router.get("/club/{club_id}/standings.csv")
async def standings_spreadsheet(request: Request, club_id: str) -> Response:
    club, period = await period_asked(request, club_id)
    content = await to_thread(files.standings_csv, club.books, period)
    return attachment(content, "text/csv", "standings.csv")


@router.get("/club/{club_id}/results.csv")
async def results_spreadsheet(request: Request, club_id: str) -> Response:
    club, period = await period_asked(request, club_id)
    content = await to_thread(files.results_csv, club.state, club.books, period)
    return attachment(content, "text/csv", "results.csv")


@router.get("/api/clubs/{club_id}/balances")
async def club_balances(request: Request, club_id: str) -> Response:
    club = await club_for(request, club_id)
    return json_response(await to_thread(balances.balances, club.state, club.books))


@router.get("/api/clubs/{club_id}/ledger")
async def club_ledger(request: Request, club_id: str, before: str = "") -> Response:
    state = (await club_for(request, club_id)).state
    viewer, last = (
        state.by_key[own_key(request)],
        number_in(before, "before") if before else None,
    )
    return json_response(balances.ledger(state, viewer, last))


async def period_asked(request: Request, club_id: str) -> tuple[Club, Period]:
    """The query's `season`, or else all time."""
    club, season = await club_for(request, club_id), request.query_params.get("season")
    return club, club.books.period(one_of(club.state.seasons, season, "season") if season else None)


def unit_asked(request: Request, club: Club, period: Period) -> Unit:
    """The query's `unit`, or else the one most played for."""
    if not (name := request.query_params.get("unit")):
        return club.books.usual_unit(period)
    for unit in (*period.units, *club.books.period(None).units, club.books.usual_unit(period)):
        if name_of(unit) == name:
            return unit
    raise Problem(404, say("server.no_such_currency"), "unit")
