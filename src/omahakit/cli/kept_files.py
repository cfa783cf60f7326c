"""`omaha files`"""

import json
import re
import sys
from typing import Annotated

from typer import Argument, Option

from omahakit.cli.collection import cores, opened, shown_progress
from omahakit.cli.options import AsJson, CollectionId, DatabaseUrl, DataFolder
from omahakit.cli.output import columns, counted, one_line
from omahakit.errors import OmahaError

_SPAN = re.compile(r"([0-9]{1,7})(?:-([0-9]{1,7}))?")


def files(
    search: Annotated[str, Argument(metavar="[TEXT]", help="Text in their names.")] = "",
    remove: Annotated[
        list[str] | None,
        Option(metavar="NUMBERS", help="Erase these files and their hands: 3, or 3,7-20."),
    ] = None,
    most: Annotated[int, Option("--count", "-n", min=0, help="How many to list.")] = 50,
    data: DataFolder = None,
    database: DatabaseUrl = "",
    collection: CollectionId = None,
    as_json: AsJson = False,
) -> None:
    """List the files in the hand database, or remove some."""
    from omahakit.collection.answers import as_plain

    numbers = sorted({n for text in remove or () for span in text.split(",") for n in _span(span)})
    if numbers and search:
        raise OmahaError("--remove takes the files' numbers, and no text to look for")
    with opened(data, database, collection) as hands:
        if numbers:
            files_before, hands_before = hands.files(count=0).count, hands.overview().hands
            with shown_progress() as progress:
                hands.remove(*numbers, progress=progress, workers=cores())
            gone = {
                "files": files_before - hands.files(count=0).count,
                "hands": hands_before - hands.overview().hands,
            }
            said = f"{counted(gone['files'], 'file')} and {counted(gone['hands'], 'hand')} removed"
            print(json.dumps(gone) if as_json else said)
            return
        found = hands.files(search, most)
    if as_json:
        print(json.dumps(as_plain(found)))
        return
    rows = [
        (str(f.number), f"{f.added:%Y-%m-%d %H:%M}", f"{f.hands:,}", f"{f.left_out:,}")
        for f in found.files
    ]
    lines = columns([("Number", "Added", "Hands", "Left out"), *rows])
    for line, name in zip(lines, ["Name", *(file.name for file in found.files)], strict=True):
        print(one_line(f"{line}  {name}"))
    print(f"{len(rows):,} of {counted(found.count, 'file')}", file=sys.stderr)


def _span(text: str) -> range:
    found = _SPAN.fullmatch(text.strip())
    if not found or not (span := range(int(found[1]), int(found[2] or found[1]) + 1)):
        raise OmahaError(f"--remove takes numbers such as 3 or 7-20, not {text[:40]!r}")
    return span
