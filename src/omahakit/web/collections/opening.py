"""A collection as a job has it. DuckDB loads here, and so never in the server's own process."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from omahakit.collection.whereabouts import Whereabouts
from omahakit.store.collections.rows import NoCollection
from omahakit.web.bodies import ProblemInJob

if TYPE_CHECKING:
    from omahakit.collection.collection import Collection

NOT_YOURS = (
    "This device cannot open these hands. They may have been deleted, or else it needs a link "
    "from one of their owner’s devices."
)
_BAD_INDEX = (
    "The server could not read or write its index of these hands, but none is lost. "
    "If its disk has room, choose “Read every file again” under Settings."
)


@contextmanager
def opened(whereabouts: Whereabouts) -> Iterator["Collection"]:
    from omahakit.collection.collection import Collection, NoSuchHand
    from omahakit.collection.index.tables import BadIndex

    try:
        with Collection.at(whereabouts) as collection:
            yield collection
    except NoSuchHand:
        raise ProblemInJob(404, "There is no such hand in this collection.") from None
    except NoCollection:
        raise ProblemInJob(403, NOT_YOURS) from None
    except BadIndex:
        raise ProblemInJob(503, _BAD_INDEX) from None
