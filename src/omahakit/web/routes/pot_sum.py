"""The sum behind a table's Pot button. Views leave it out, since it is seldom wanted."""

from fastapi import APIRouter, Request, Response

from omahakit.text import say
from omahakit.web.bodies import Problem, json_response
from omahakit.web.gate import browser_key
from omahakit.web.services import services

router = APIRouter()


@router.get("/api/tables/{table_id}/pot")
async def pot_sum(request: Request, table_id: str) -> Response:
    table = await services(request).journal.restore(table_id)
    found = table.pot_sum(browser_key(request))
    if found is None:
        raise Problem(409, say("pot_sum.no_raise"))
    return json_response(found)
