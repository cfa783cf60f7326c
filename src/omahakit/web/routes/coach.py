"""The coach, for a player with only bots for company."""

from fastapi import APIRouter, Request, Response

from omahakit.bots.bot import spot_of
from omahakit.review.records import Played, TableHands
from omahakit.text import say
from omahakit.web import learning
from omahakit.web.bodies import Problem
from omahakit.web.gate import browser_key
from omahakit.web.histories.service import ask_table, histories
from omahakit.web.jobs import odds_reply
from omahakit.web.services import services

router = APIRouter()


@router.get("/api/tables/{table_id}/coach")
async def coach(request: Request, table_id: str) -> Response:
    table = await services(request).journal.restore(table_id)
    coached, play = table.coached_hand(browser_key(request)), table.state.game.play
    if coached is None or play is None:
        raise Problem(403, say("learn.refused.people"))
    hand, place = coached
    if hand.betting_over or place not in hand.live:
        raise Problem(403, say("learn.refused.not_in_hand"))
    spot, to_act = spot_of(hand, place), hand.options is not None and hand.options.player == place
    names = [*map(table.state.name, play.deal.players)]
    return await odds_reply(request, learning.advice, spot, to_act, names)


@router.get("/api/tables/{table_id}/coach/review")
async def review_last_hand(request: Request, table_id: str) -> Response:
    key = browser_key(request)
    if not (await services(request).journal.restore(table_id)).may_coach(key):
        raise Problem(403, say("learn.refused.people"))
    played = await ask_table(request, table_id, lambda hands: _last_against_bots(hands, key))
    if played is None:
        raise Problem(404, say("learn.refused.no_hand"))
    record = await histories(request).run(lambda: played.seen_by(key))
    return await odds_reply(request, learning.hand_review, record)


def _last_against_bots(hands: TableHands, key: str) -> Played | None:
    played = next((each for each in reversed(hands.played) if key in each.places), None)
    if played is None:
        return None
    people = [each for each in played.play.deal.players if not hands.state.members[each].bot]
    return played if len(people) == 1 else None
