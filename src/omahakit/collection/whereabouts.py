"""Where a collection is."""

from pathlib import Path
from typing import NamedTuple

from omahakit.store.location import Location


class Whereabouts(NamedTuple):
    """All that another process needs to open it."""

    # The data folder, which has the index.
    folder: Path
    location: Location
    id: str
