"""What the routes answer about hands, whether an upload's, a table's or a shared one."""

from typing import NamedTuple

from msgspec.structs import asdict
from starlette.requests import Request
from starlette.responses import Response

from omahakit.history.record import Record
from omahakit.review.frames import frames
from omahakit.review.retelling import hand_row
from omahakit.text import say
from omahakit.web.addresses import shared_origin
from omahakit.web.bodies import Problem, json_response
from omahakit.web.histories import work
from omahakit.web.histories.service import histories, require_read
from omahakit.web.histories.sources import PlayedHands, UploadedHands, row_of
from omahakit.web.histories.upload_index import Entry
from omahakit.web.jobs import client_of, odds, while_wanted
from omahakit.web.rendering import render
from omahakit.web.services import services

NO_HAND = say("hands.no_finished_hand")
# A block of less than this is read again in a second or two.
_QUICK_BYTES = 2 << 20


class Place(NamedTuple):
    """The paths that a page needs. A shared hand has only `api`."""

    api: str
    listing: str = ""
    stats: str = ""
    table: str = ""


def page(request: Request, template: str, place: Place, number: int | str = 0) -> Response:
    context = {"place": place, "number": number}
    return render(request, template, context)


async def record_at(request: Request, hands: PlayedHands | UploadedHands, index: int) -> Record:
    """Refuses a hand that is not there, or gave no record."""
    shared = histories(request)
    if isinstance(hands, PlayedHands):
        if not 0 <= index < hands.count():
            raise Problem(404, NO_HAND)
        return await shared.run(lambda: hands.record(index))
    entry = await entry_at(request, hands, index)
    block = await shared.run(lambda: hands.index.block(entry.block))
    jobs = services(request).jobs
    pool = jobs.quick if len(block.content) < _QUICK_BYTES else jobs.long
    job = pool.start(client_of(request), work.record, block, entry.in_block)
    return await while_wanted(request, job.result)


async def entry_at(request: Request, hands: UploadedHands, index: int) -> Entry:
    await require_read(request, hands, index + 1)
    if (entry := await histories(request).run(lambda: hands.entry(index))) is None:
        raise Problem(404, NO_HAND)
    if not entry.has_record:
        row = row_of(entry)
        raise Problem(422, say("hands.cannot_replay", line=row.line, reason=row.reason or ""))
    return entry


async def listed_replay(
    request: Request, hands: PlayedHands | UploadedHands, number: int
) -> Response:
    record = await record_at(request, hands, number - 1)
    before, after = await histories(request).run(lambda: hands.neighbours(number - 1))
    return await replay(request, record, {"previous": before + 1, "next": after + 1}, own=True)


async def replay(
    request: Request, record: Record, links: dict[str, object], *, own: bool
) -> Response:
    """`own` is whether the viewer is the record's hero."""

    def tell() -> Response:
        told = {"frames": frames(record, own=own)[0], "hero": record.hero is not None}
        return json_response(asdict(hand_row(record).in_words()) | told | links)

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
