"""`omaha backup`"""

import signal
from pathlib import Path
from typing import Annotated

from typer import Argument

from omahakit.cli.options import DatabaseUrl, DataFolder, data_folder, expand_home
from omahakit.errors import OmahaError
from omahakit.signals import when_asked_to_end


def backup(
    destination: Annotated[
        Path, Argument(help="A new file, or a folder to put a dated file in.")
    ] = Path(),
    data: DataFolder = None,
    database: DatabaseUrl = "",
) -> None:
    """Copy the database, even while the server runs."""
    if database:
        raise OmahaError(
            "back up PostgreSQL with its own tool: pg_dump --format=custom --file=FILE ADDRESS"
        )
    from omahakit.store import back_up

    when_asked_to_end(signal.default_int_handler)
    print(back_up(data_folder(data), expand_home(destination)))
