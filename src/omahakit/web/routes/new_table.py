"""Making a table: the choices, a preview of the form, and opening it."""

from random import SystemRandom

from fastapi import APIRouter, Request, Response
from msgspec import Struct

from omahakit.club.core.draft import require_room
from omahakit.server.clock import now_ms
from omahakit.server.club.clubs import seat_key
from omahakit.server.journal import NOT_SAVED, Logged
from omahakit.store import Awake, InDoubt, StoreError
from omahakit.table import (
    Amount,
    BotLevel,
    Context,
    Refusal,
    Table,
    TableForm,
    catalog,
    preview,
    stake_labels,
)
from omahakit.text import reader, say, worded
from omahakit.web.bodies import Problem, json_response, read_json
from omahakit.web.club_access import club_for
from omahakit.web.gate import browser_key, own_key
from omahakit.web.limits import client_address
from omahakit.web.links import page_of
from omahakit.web.password import check_password
from omahakit.web.services import services

PRACTICE_BOTS = 5
_MAYBE_MADE = say("server.maybe_made")

router = APIRouter()


class NewTable(Struct, forbid_unknown_fields=True):
    name: str = ""
    form: TableForm = TableForm()
    bots: int = 0
    password: str | None = None
    sit: bool = True
    buy_in: Amount | None = None
    players: list[str] = []
    bot_level: BotLevel = "medium"
    club: str | None = None


class Practice(Struct, forbid_unknown_fields=True):
    name: str | None = None
    game: str | None = None
    bot_level: BotLevel = "medium"
    password: str | None = None


@router.get("/api/catalog")
async def choices(request: Request) -> Response:
    required = bool(services(request).settings.password)
    return json_response({**catalog(reader()), "password_required": required})


@router.post("/api/preview")
async def preview_form(request: Request) -> Response:
    form = TableForm()
    try:
        form = await read_json(request, TableForm)
        return json_response(preview(form, reader()))
    except (Problem, Refusal) as error:
        small, big = stake_labels(form, reader())
        return json_response(
            {
                "message": worded(error.message),
                "field": error.field,
                "small_label": small,
                "big_label": big,
            },
            error.status if isinstance(error, Problem) else 400,
        )


@router.post("/api/tables")
async def create_table(request: Request) -> Response:
    return await open_table(request, await read_json(request, NewTable))


@router.post("/api/practice")
async def create_practice_table(request: Request) -> Response:
    asked = await read_json(request, Practice)
    title = worded(say("practice.title"))
    form = TableForm(title=title, games=(asked.game or "omaha",), seats=PRACTICE_BOTS + 1)
    name = (asked.name or "").strip() or worded(say("practice.guest"))
    return await open_table(
        request, NewTable(name, form, PRACTICE_BOTS, asked.password, bot_level=asked.bot_level)
    )


async def open_table(request: Request, asked: NewTable) -> Response:
    context = await opening_context(request, asked.password)
    key, name = await host_of(request, asked.name, asked.club)
    opening = Table.open(
        asked.form,
        key,
        name,
        context,
        bots=asked.bots,
        bot_level=asked.bot_level,
        players=asked.players,
        sit=asked.sit,
        buy_in=asked.buy_in,
    )
    return await create(request, opening, club=asked.club)


async def host_of(request: Request, name: str, club_id: str | None) -> tuple[str, str]:
    """The key and the name of whoever opens a game. In a club they are the member's."""
    if club_id is None:
        return browser_key(request), name
    club = await club_for(request, club_id)
    require_room(club.state.running, "running")
    member, line = club.member(own_key(request)), club.line_of(own_key(request))
    assert member is not None and line is not None
    return seat_key(club_id, line), member.name


async def opening_context(
    request: Request, password: str | None, purpose: str = "table"
) -> Context:
    await check_password(request, password or "", purpose)
    now = now_ms()
    return Context(now, SystemRandom(), attended_since=now, pace=services(request).settings.pace)


async def create(
    request: Request,
    opening: Logged,
    mark: str = "",
    awake: Awake | None = None,
    club: str | None = None,
) -> Response:
    stream = await store_new(request, opening, mark, awake, club or "")
    return json_response({"id": stream, "url": page_of(stream)}, 201)


async def store_new(
    request: Request, opening: Logged, mark: str, awake: Awake | None = None, club: str = ""
) -> str:
    shared = services(request)
    if not await shared.limits.tables.take(client_address(request)):
        raise Problem(429, say("server.too_many_tables"))
    try:
        return await shared.journal.create(opening, mark, awake, club)
    except InDoubt:
        raise Problem(503, _MAYBE_MADE) from None
    except StoreError:
        raise Problem(503, NOT_SAVED) from None
