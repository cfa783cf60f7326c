"""A club's secret links. The secret follows the #, which a browser does not send."""

from typing import Literal

import segno
from fastapi import Request

from omahakit.web.addresses import reach, shared_origin
from omahakit.web.links import page_of
from omahakit.web.routes.clubs.shapes import ClubLink
from omahakit.web.services import services


def link_to(
    request: Request, club_id: str, kind: Literal["invitation", "link"], token: str
) -> ClubLink:
    url = f"{shared_origin(request, services(request).settings)}{page_of(club_id)}#{kind}={token}"
    return ClubLink(token, url, reach(url), segno.make_qr(url).svg_data_uri(scale=6, light="white"))
