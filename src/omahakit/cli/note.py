"""`omaha note`"""

import json
from typing import Annotated

from typer import Argument, Option

from omahakit.cli.collection import opened
from omahakit.cli.options import AsJson, CollectionId, DatabaseUrl, DataFolder
from omahakit.cli.output import one_line


def note(
    hand: Annotated[str, Argument(metavar="ID", help="As `omaha hands` lists it.")],
    text: Annotated[str | None, Argument(help="The new note. '' removes it.")] = None,
    tags: Annotated[
        str | None, Option(metavar="A,B", help="The new tags. '' removes them.")
    ] = None,
    data: DataFolder = None,
    database: DatabaseUrl = "",
    collection: CollectionId = None,
    as_json: AsJson = False,
) -> None:
    """Show or set the note and tags of a hand in the hand database."""
    with opened(data, database, collection) as hands:
        kept = hands.annotate(hand, text, tags)
    words = " ".join([kept.hand, *(f"#{tag}" for tag in kept.tags), kept.note])
    print(json.dumps(kept._asdict()) if as_json else one_line(words).rstrip())
