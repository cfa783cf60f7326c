"""What the server and the commands need of a collection, beyond what is public."""

from collections.abc import Iterable, Iterator
from typing import Any, Self

from omahakit.collection.answers import Imported, Place
from omahakit.collection.asking import lists
from omahakit.collection.collection import EVERYTHING, Collection, Progress, located, unwatched
from omahakit.collection.intake import Source
from omahakit.collection.played import Written, write_hands
from omahakit.collection.question import HandSearch
from omahakit.collection.whereabouts import Whereabouts
from omahakit.history.record import Record


class ServedCollection(Collection):
    @classmethod
    def at(cls, whereabouts: Whereabouts) -> Self:
        """For a job's process. Close it afterwards."""
        return cls._opened(*whereabouts, create=False)

    def add(
        self,
        *sources: Source,
        progress: Progress = unwatched,
        workers: int = 1,
        room: int | None = None,
        only_histories: bool = True,
    ) -> Imported:
        """Raises `OverQuota` if they need more than `room` bytes.

        Without `only_histories`, a file that is none is passed over, as it is in a folder.
        """
        return self._add(sources, progress, workers, room, only_histories)

    def add_played(self, name: str, records: Iterable[Record], **options: Any) -> Imported:
        """Add hands from a table here. Only the cards in the records are kept."""
        text = Written(write_hands(records).encode(errors="replace"))
        return self.add((f"{name}.phhs", text), **options) if text else Imported(0, 0, {}, [], 0)

    def invite(self) -> str:
        """The path of a link that makes one more device an owner."""
        return f"/hands/{self.id}#device={self._collections.invite(self.id)}"

    def place(self, hand_id: str, search: HandSearch = EVERYTHING) -> Place | None:
        """Where a hand stands in a list. None if the search does not find it."""
        with self._finder() as finder:
            return lists.place_in_list(finder, search, located(finder.tables, hand_id)[0])

    def records(self, search: HandSearch = EVERYTHING) -> Iterator[Record]:
        """The hands that the search finds, in the order of import, as for a writer."""
        return self._records(search)
