"""One page of a list of hands."""

from bisect import bisect_left

from msgspec.structs import asdict
from starlette.requests import Request
from starlette.responses import Response

from omahakit.review.retelling import hand_row
from omahakit.web.bodies import json_response
from omahakit.web.histories.service import histories
from omahakit.web.histories.sources import Hands

PAGE = 50


async def listing(request: Request, hands: Hands, *, own: bool = False) -> Response:
    """`own` is whether this browser may delete them."""
    query = request.query_params
    # Read first, so that a list which says it is whole has every hand.
    progress = hands.progress
    chosen = hands.groups.get(query.get("only", ""), range(len(hands)))
    pages = max(1, -(-len(chosen) // PAGE))
    rows = range(len(chosen))[:: -1 if hands.newest_first else 1]
    page = _number(query.get("page", ""))
    if rows and (wanted := _number(query.get("hand", ""))):
        nearest = min(bisect_left(chosen, wanted - 1), len(rows) - 1)
        page = rows.index(nearest) // PAGE + 1
    page = min(max(page, 1), pages)
    indexes = [chosen[row] for row in rows[(page - 1) * PAGE : page * PAGE]]
    told = await histories(request).run(
        lambda: [
            asdict(hand_row(hands[index])) | {"number": index + 1, "file": hands.file_name(index)}
            for index in indexes
        ]
    )
    return json_response(
        {
            "title": hands.title,
            "progress": progress,
            "count": len(hands),
            "broken": len(hands.groups["broken"]),
            "skipped": len(hands.groups["skipped"]),
            "page": page,
            "pages": pages,
            "own": own,
            "hands": told,
        }
    )


def _number(text: str) -> int:
    """0 for what is none. Nine digits are past the end of any list."""
    return int(text[:9]) if text[:9].isdecimal() else 0
