"""For Prometheus."""

from fastapi import APIRouter, Request, Response

from omahakit.web.bodies import Problem
from omahakit.web.services import services

router = APIRouter()


@router.get("/metrics")
async def metrics(request: Request) -> Response:
    if (figures := services(request).metrics) is None:
        raise Problem(404, "Metrics are off. Start the server with --metrics to get them.")
    body, media_type = figures.report(request.headers.get("accept", ""))
    return Response(body, media_type=media_type, headers={"Cache-Control": "no-store"})
