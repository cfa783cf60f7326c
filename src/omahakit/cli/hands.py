"""`omaha hands`"""

import json
import sys
from collections.abc import Iterator
from itertools import count
from typing import TYPE_CHECKING, Annotated

from typer import Option

from omahakit.cli.collection import opened, signed, with_filters
from omahakit.cli.importing import fault_line
from omahakit.cli.options import AsJson, CollectionId, DatabaseUrl, DataFolder
from omahakit.cli.output import columns, counted, one_line
from omahakit.collection.question import HandSearch
from omahakit.errors import OmahaError

if TYPE_CHECKING:
    from omahakit.collection.answers import HandRow, LeftOut
    from omahakit.collection.collection import Collection

SHOWN = 50
_HEADS = ("Id", "Time", "Site", "Game", "Stakes", "Seat", "Cards", "Pot", "Board", "Net", "bb")


@with_filters(without=("by",))
def hands(
    most: Annotated[
        int | None,
        Option("--count", "-n", min=0, help=f"How many. By default {SHOWN}, or as JSON all."),
    ] = None,
    offset: Annotated[int, Option(min=0, help="How many to pass over first.")] = 0,
    broken: Annotated[bool, Option("--broken", help="List the hands left out instead.")] = False,
    data: DataFolder = None,
    database: DatabaseUrl = "",
    collection: CollectionId = None,
    as_json: AsJson = False,
    *,
    question: HandSearch,
) -> None:
    """List the hands in the hand database, the newest first."""
    from omahakit.collection.answers import as_plain

    if broken and question.given():
        raise OmahaError("--broken takes no filters, since those hands could not be read")
    with opened(data, database, collection) as found:
        if broken:
            for fault in _faults(found, most, offset):
                print(json.dumps(as_plain(fault)) if as_json else fault_line(fault))
        elif as_json:
            for row in found.every_hand(question, most, offset):
                print(json.dumps(as_plain(row)))
        else:
            page = found.hands(question, SHOWN if most is None else most, offset)
            if page.hands:
                print("\n".join(_lines(page.hands)))
            print(f"{len(page.hands):,} of {counted(page.count, 'hand')}", file=sys.stderr)


def _faults(found: "Collection", most: int | None, offset: int) -> Iterator["LeftOut"]:
    from omahakit.collection.collection import MOST_LISTED

    for done in count(0, MOST_LISTED):
        wanted = MOST_LISTED if most is None else min(most - done, MOST_LISTED)
        yield from (page := found.faults(wanted, offset + done))
        if len(page) < MOST_LISTED:
            return


def _lines(rows: "list[HandRow]") -> Iterator[str]:
    remarks = ["", *(" ".join([*(f"#{tag}" for tag in row.tags), row.note]) for row in rows)]
    for line, remark in zip(columns([_HEADS, *map(_cells, rows)]), remarks, strict=True):
        yield one_line(f"{line}  {remark}").rstrip()


def _cells(row: "HandRow") -> tuple[str, ...]:
    return (
        row.id,
        f"{row.time:%Y-%m-%d %H:%M}" if row.time else "",
        row.site,
        row.game,
        row.stakes,
        row.position or "",
        row.cards or "",
        row.pot_kind,
        row.board,
        signed(row.net),
        "" if row.net_bb is None else f"{row.net_bb:+z,.1f}",
    )
