"""The coach, for a player with only bots for company."""

from fastapi import APIRouter, Request, Response

from omahakit.bots.bot import spot_of
from omahakit.web import study_answers
from omahakit.web.bodies import Problem
from omahakit.web.gate import browser_key
from omahakit.web.jobs import odds_reply
from omahakit.web.services import services

router = APIRouter()


@router.get("/api/tables/{table_id}/coach")
async def coach(request: Request, table_id: str) -> Response:
    table = await services(request).journal.restore(table_id)
    coached = table.coached_hand(browser_key(request))
    if coached is None:
        raise Problem(403, "The coach helps only in a hand that you play against bots alone.")
    hand, place = coached
    if hand.betting_over or place not in hand.live:
        raise Problem(403, "The coach helps only while you are in the hand and betting goes on.")
    spot, to_act = spot_of(hand, place), hand.options is not None and hand.options.player == place
    return await odds_reply(request, study_answers.advice, spot, to_act)
