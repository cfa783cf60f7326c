"""`omaha export`"""

import json
from pathlib import Path
from typing import Annotated

from typer import Argument, Exit, Option

from omahakit.cli.collection import opened, with_filters
from omahakit.cli.options import AsJson, CollectionId, DatabaseUrl, DataFolder, expand_home
from omahakit.cli.output import counted, say
from omahakit.collection.question import HandSearch


@with_filters(without=("sort", "by"))
def export(
    folder: Annotated[Path, Argument(metavar="DIR", help="Where the new files go.")],
    to: Annotated[
        str, Option(metavar="FORMAT", help="parquet, or one that `omaha convert` writes.")
    ] = "parquet",
    data: DataFolder = None,
    database: DatabaseUrl = "",
    collection: CollectionId = None,
    as_json: AsJson = False,
    *,
    question: HandSearch,
) -> None:
    """Write hands from the hand database as Parquet or as a history."""
    with opened(data, database, collection) as hands:
        written = hands.export(expand_home(folder), question, to)
    files = [*map(str, written.files)]
    for reason in written.left_out:
        say(reason)
    if as_json:
        print(json.dumps({"hands": written.hands, "files": files}))
    else:
        print(f"{counted(written.hands, 'hand')} in {' and '.join(files)}")
    if written.left_out:
        raise Exit(1)
