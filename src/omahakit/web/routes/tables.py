"""Tables that exist: those that a browser has joined, and one's settings."""

from contextlib import suppress

from fastapi import APIRouter, Request, Response

from omahakit.server.journal import NoSuchTable, TableUnreadable
from omahakit.text import unpacked, worded
from omahakit.web.bodies import Problem, json_response
from omahakit.web.gate import browser_key
from omahakit.web.links import page_of
from omahakit.web.services import services

router = APIRouter()


@router.get("/api/tables")
async def joined_tables(request: Request) -> Response:
    shared, key = services(request), browser_key(request)
    joined = await shared.journal.tables_of(key)
    for club in await shared.journal.tables_of(key, clubs=True):
        with suppress(NoSuchTable, TableUnreadable):
            if seat := await shared.clubs.seat_key_of(club.table_id, key):
                joined += await shared.journal.tables_of(seat)
    joined.sort(key=lambda row: -row.heading.updated)
    return json_response(
        [
            {"id": row.table_id, "url": page_of(row.table_id), "name": row.name}
            | row.heading._asdict()
            | {"title": worded(unpacked(row.heading.title))}
            | {"summary": worded(unpacked(row.heading.summary))}
            for row in joined
        ]
    )


@router.get("/api/tables/{table_id}/settings")
async def table_settings(request: Request, table_id: str) -> Response:
    table = await services(request).journal.restore(table_id)
    return json_response(table.form)


@router.get("/api/tables/{table_id}/log")
async def table_log(request: Request, table_id: str, before: str = "") -> Response:
    if before and not (before.isdecimal() and len(before) < 10):
        raise Problem(400, "before is the id of a line of the log.", "before")
    await services(request).journal.require(table_id)
    logs = services(request).logs
    lines = await logs.ask(table_id, lambda log: log.page(int(before) if before else None))
    return json_response({"lines": lines, "more": bool(lines) and lines[0].id > 1})
