"""`omaha copy`"""

import json
import signal
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Exit

from omahakit.cli.options import AsJson, expand_home
from omahakit.cli.output import counted, say
from omahakit.signals import when_asked_to_end

if TYPE_CHECKING:
    from omahakit.store.location import Location

_SCHEMES = ("postgres:", "postgresql:")


def copy(
    source: Annotated[str, Argument(help="A data folder, or a postgresql:// address.")],
    destination: Annotated[str, Argument(help="Likewise, and empty.")],
    as_json: AsJson = False,
) -> None:
    """Copy all of the card room's data to or from PostgreSQL."""
    from omahakit.store.copying import BadCopy, copy_all

    when_asked_to_end(signal.default_int_handler)
    old, new = _location(source), _location(destination)
    try:
        rows = copy_all(old, new)
    except BadCopy as error:
        say(str(error))
        raise Exit(1) from None
    copied = {"tables": rows["headings"], "events": rows["events"], "uploads": rows["uploads"]}
    if as_json:
        print(json.dumps(copied))
    else:
        counts = ", ".join(counted(count, name[:-1]) for name, count in copied.items())
        print(f"Copied to {new} and checked: {counts}")


def _location(text: str) -> "Location":
    from omahakit.store.location import read_address

    return (
        read_address(text)
        if "://" in text or text.startswith(_SCHEMES)
        else expand_home(Path(text))
    )
