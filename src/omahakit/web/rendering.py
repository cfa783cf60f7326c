"""A route's page."""

from collections.abc import Mapping

from starlette.requests import Request
from starlette.responses import Response

from omahakit.web.services import services

PAGE_METHODS = ["GET", "HEAD"]


def render(
    request: Request, template: str, context: Mapping[str, object] = {}, status: int = 200
) -> Response:
    return services(request).templates.TemplateResponse(request, template, {**context}, status)
