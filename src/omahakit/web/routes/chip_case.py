"""A stack and a schedule that fit the chips in the host's case."""

from fastapi import APIRouter, Request, Response
from starlette.concurrency import run_in_threadpool

from omahakit.tournament.chip_case import CaseForm, fit
from omahakit.tournament.chips import colour_ups
from omahakit.web.bodies import json_response, read_json

router = APIRouter()


@router.post("/api/chip-case")
async def fit_chip_case(request: Request) -> Response:
    fitted = await run_in_threadpool(fit, await read_json(request, CaseForm))
    levels = [level.as_form for level in fitted.levels]
    terms = {"stack": str(fitted.stack), "schedule": "edited", "by": "time"}
    return json_response(
        {
            "tournament": terms | {"levels": levels, "chips": fitted.chips},
            "colour_ups": colour_ups(fitted.chips, [level.bets for level in fitted.levels]),
            "minutes": fitted.minutes,
        }
    )
