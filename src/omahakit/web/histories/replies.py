"""What the routes answer about hands, whether an upload's, a table's or a shared one."""

from typing import NamedTuple

from msgspec.structs import asdict
from starlette.requests import Request
from starlette.responses import Response

from omahakit.history.record import Record, Unread
from omahakit.review.frames import frames
from omahakit.review.retelling import hand_row
from omahakit.web.addresses import shared_origin
from omahakit.web.bodies import Problem, json_response
from omahakit.web.histories import work
from omahakit.web.histories.service import histories, require_read
from omahakit.web.histories.sources import Hands
from omahakit.web.jobs import odds
from omahakit.web.services import services

PAGE_METHODS = ["GET", "HEAD"]


class Place(NamedTuple):
    """The paths that a page needs. A shared hand has only `api`."""

    api: str
    listing: str = ""
    stats: str = ""
    table: str = ""


def page(request: Request, template: str, place: Place, number: int = 0) -> Response:
    context = {"place": place, "number": number}
    return services(request).templates.TemplateResponse(request, template, context)


async def record_at(request: Request, hands: Hands, index: int | None) -> Record:
    """Refuses a hand that is not there, or gave no record."""
    if index is not None:
        await require_read(hands, index + 1)
    if index is None or not 0 <= index < len(hands):
        raise Problem(404, "There is no finished hand at this link.")
    record = await histories(request).run(lambda: hands[index])
    if isinstance(record, Unread):
        raise Problem(422, f"This hand cannot be replayed. Line {record.line}: {record.reason}")
    return record


async def listed_replay(request: Request, hands: Hands, number: int) -> Response:
    record = await record_at(request, hands, number - 1)
    before, after = hands.neighbours(number - 1)
    return await replay(request, record, {"previous": before + 1, "next": after + 1}, own=True)


async def replay(
    request: Request, record: Record, links: dict[str, object], *, own: bool
) -> Response:
    """`own` is whether the viewer is the record's hero."""

    def tell() -> Response:
        told = {"frames": frames(record, own=own)[0], "hero": record.hero is not None}
        return json_response(asdict(hand_row(record)) | told | links)

    return await histories(request).run(tell)


async def equities(request: Request, record: Record) -> Response:
    """For each frame, the known live hands' shares by seat."""
    races = await histories(request).run(lambda: frames(record)[1])
    # A hand with none need not wait for the odds to load.
    return json_response(
        await odds(request, work.equities, races) if any(races) else [{}] * len(races)
    )


def share_links(request: Request, share_id: str) -> dict[str, object]:
    """A shared hand's path, and its whole address as others can reach it."""
    path = f"/hand/{share_id}"
    return {"url": path, "link": shared_origin(request, services(request).settings) + path}
