"""`omaha sql`"""

import json
import sys
from decimal import Decimal
from typing import Annotated

from typer import Argument

from omahakit.cli.collection import opened
from omahakit.cli.options import AsJson, CollectionId, DatabaseUrl, DataFolder
from omahakit.cli.output import columns, counted


def sql(
    query: Annotated[str, Argument(help="DuckDB's SQL, over hands, players and left_out.")],
    data: DataFolder = None,
    database: DatabaseUrl = "",
    collection: CollectionId = None,
    as_json: AsJson = False,
) -> None:
    """Query the hand database."""
    from omahakit.collection.answers import as_plain

    with opened(data, database, collection) as hands:
        heads, rows = hands.sql(query)
    rows = [tuple(map(_trimmed, row)) for row in rows]
    if as_json:
        print(json.dumps({"columns": heads, "rows": as_plain(rows)}))
    elif heads:
        print("\n".join(columns([heads, *([*map(_cell, row)] for row in rows)])))
        print(counted(len(rows), "row"), file=sys.stderr)


def _trimmed(value: object) -> object:
    """Amounts come with twelve places."""
    if isinstance(value, Decimal) and "." in (text := f"{value:f}"):
        return Decimal(text.rstrip("0"))
    return value


def _cell(value: object) -> str:
    return "" if value is None else f"{value:f}" if isinstance(value, Decimal) else str(value)
