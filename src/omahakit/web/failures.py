"""Every failure as a reply: JSON for the API, and a page for people."""

import logging

from fastapi import FastAPI
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response

from omahakit.errors import OmahaError
from omahakit.server.jobs import Busy
from omahakit.server.journal import NoSuchTable, TableUnreadable
from omahakit.store import Damaged, NoRoom, StoreError
from omahakit.table import Refusal
from omahakit.text import say, worded
from omahakit.web.bodies import Problem, ProblemInJob, json_response
from omahakit.web.rendering import render

logger = logging.getLogger(__name__)


def explain_failures(app: FastAPI) -> None:
    for kind in (Problem, OmahaError, HTTPException, Exception):
        app.add_exception_handler(kind, _reply)


async def _reply(request: Request, error: Exception) -> Response:
    # The store logs damage itself, once.
    if isinstance(error, StoreError) and not isinstance(error, Damaged):
        logger.warning("A request failed, because the server %s", error)
    problem = as_problem(error)
    if request.scope["path"].startswith(("/api/", "/static/")):
        response = json_response(
            {"message": worded(problem.message), "field": problem.field}, problem.status
        )
    else:
        about = {"status": problem.status, "message": worded(problem.message)}
        response = render(request, "error.html", about, problem.status)
    if isinstance(error, HTTPException):
        response.headers.update(error.headers or {})
    return response


def as_problem(error: Exception) -> Problem:
    match error:
        case Problem():
            return error
        case ProblemInJob():
            return Problem(error.status, error.message)
        case NoSuchTable():
            return Problem(404, error.message)
        case TableUnreadable():
            return Problem(500, error.message)
        case Busy():
            return Problem(503, error.message)
        case NoRoom():
            return Problem(503, say("server.disk_full"))
        case Damaged():
            return Problem(503, say("server.damaged"))
        case StoreError():
            return Problem(503, say("server.cannot", fault=error.message))
        case Refusal():
            return Problem(400, error.message, error.field)
        case OmahaError():
            return Problem(400, error.message)
        case HTTPException(status_code=404):
            return Problem(404, say("server.not_found"))
        case HTTPException():
            return Problem(error.status_code, error.detail)
        case _:
            return Problem(500, say("server.failed"))
