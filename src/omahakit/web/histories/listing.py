"""One page of a list of hands."""

from msgspec.structs import asdict
from starlette.requests import Request
from starlette.responses import Response

from omahakit.web.bodies import json_response
from omahakit.web.histories.service import histories
from omahakit.web.histories.sources import Hands

PAGE = 50


async def listing(request: Request, hands: Hands, *, own: bool = False) -> Response:
    """`own` is whether this browser may delete them."""
    query = request.query_params
    group, page, wanted = query.get("only", ""), query.get("page", ""), query.get("hand", "")
    # Read first, so that a list which says it is whole has every hand.
    heading = {"title": hands.title, "progress": hands.progress, "own": own}
    return json_response(
        heading
        | await histories(request).run(lambda: _page(hands, group, number(page), number(wanted)))
    )


def _page(hands: Hands, group: str, page: int, wanted: int) -> dict[str, object]:
    chosen = hands.count(group)
    pages = page_count(chosen)
    if chosen and wanted:
        nearest = min(hands.count(group, before=wanted - 1), chosen - 1)
        page = (chosen - 1 - nearest if hands.newest_first else nearest) // PAGE + 1
    page = min(max(page, 1), pages)
    return {
        "hands": [
            asdict(row) | {"number": index + 1, "file": file}
            for index, file, row in hands.listed(group, (page - 1) * PAGE, PAGE)
        ],
        "broken": hands.count("broken"),
        "skipped": hands.count("skipped"),
        "count": hands.count(),
        "page": page,
        "pages": pages,
    }


def page_count(rows: int) -> int:
    return max(1, -(-rows // PAGE))


def number(text: str) -> int:
    """0 for what is none. Nine digits are past the end of any list."""
    return int(text[:9]) if text[:9].isdecimal() else 0
