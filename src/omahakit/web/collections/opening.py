"""A collection as a job has it. DuckDB loads here, and so never in the server's own process."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from omahakit.collection.whereabouts import Whereabouts
from omahakit.store.collections.rows import NoCollection
from omahakit.text import say
from omahakit.web.bodies import ProblemInJob

if TYPE_CHECKING:
    from omahakit.collection.served import ServedCollection

NOT_YOURS = say("hands.not_yours")
_BAD_INDEX = say("hands.index_failed")


@contextmanager
def opened(whereabouts: Whereabouts) -> Iterator["ServedCollection"]:
    from omahakit.collection.collection import NoSuchHand
    from omahakit.collection.index.tables import BadIndex
    from omahakit.collection.served import ServedCollection

    try:
        with ServedCollection.at(whereabouts) as collection:
            yield collection
    except NoSuchHand:
        raise ProblemInJob(404, say("hands.no_such")) from None
    except NoCollection:
        raise ProblemInJob(403, NOT_YOURS) from None
    except BadIndex:
        raise ProblemInJob(503, _BAD_INDEX) from None
