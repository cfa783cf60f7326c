"""The coach, for a player with only bots for company."""

from fastapi import APIRouter, Request, Response

from omahakit.bots.bot import spot_of
from omahakit.web.bodies import Problem, json_response
from omahakit.web.gate import browser_key
from omahakit.web.limits import client_address
from omahakit.web.odds_worker import Check
from omahakit.web.services import services

router = APIRouter()


@router.get("/api/tables/{table_id}/coach")
async def coach(request: Request, table_id: str) -> Response:
    shared = services(request)
    room = await shared.lobby.room(table_id)
    coached = room.table.coached_hand(browser_key(request))
    if coached is None:
        raise Problem(403, "The coach helps only in a hand that you play against bots alone.")
    hand, place = coached
    if hand.betting_over or place not in hand.live:
        raise Problem(403, "The coach helps only while you are in the hand and betting goes on.")
    if not shared.limits.odds.take(client_address(request)):
        raise Problem(429, "That is too many requests for odds at once.")
    spot, to_act = spot_of(hand, place), hand.options is not None and hand.options.player == place

    def job(check: Check) -> Response:
        # Imported here, so that no other page waits for NumPy and Numba.
        from omahakit.bots.coach import advise

        return json_response(advise(spot, to_act, check))

    return await shared.odds.run(job)
