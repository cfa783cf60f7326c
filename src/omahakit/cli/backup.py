"""`omaha backup`"""

from pathlib import Path
from typing import Annotated

from typer import Argument

from omahakit.cli.options import DataFolder


def backup(
    destination: Annotated[
        Path, Argument(help="A new file, or a folder to put a dated file in.")
    ] = Path(),
    data: DataFolder = None,
) -> None:
    """Copy the database, even while the server runs."""
    from omahakit.store import back_up, default_folder

    print(back_up(data.expanduser() if data else default_folder(), destination.expanduser()))
