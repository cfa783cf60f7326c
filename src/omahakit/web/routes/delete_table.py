"""A host deletes a table that has ended."""

from fastapi import APIRouter, Request, Response

from omahakit.store import stream_of
from omahakit.text import say
from omahakit.web.bodies import Problem, json_response
from omahakit.web.gate import browser_key
from omahakit.web.services import services

_IN_PLAY = say("server.end_before_deleting")

router = APIRouter()


@router.post("/api/tables/{table_id}/delete")
async def delete_table(request: Request, table_id: str) -> Response:
    shared = services(request)
    table = await shared.journal.restore(table_id)
    if not table.is_host(browser_key(request)):
        raise Problem(403, say("server.host_deletes"))
    if table_id != stream_of(table_id):
        raise Problem(409, say("server.deleted_with_tournament"))
    if not table.listing().ended:
        raise Problem(409, _IN_PLAY)
    if not await shared.deleter.delete_ended(table_id):
        # Another request deleted it meanwhile, or else its end was undone.
        await shared.journal.require(table_id)
        raise Problem(409, _IN_PLAY)
    return json_response({})
