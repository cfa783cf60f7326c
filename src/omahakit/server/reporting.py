"""Finding which changes to a club's game its club must hear of."""

from collections.abc import Iterator
from contextlib import contextmanager

import msgspec
from cachetools import LRUCache

from omahakit.club.sheets import sheet_of
from omahakit.director import Director
from omahakit.server.clock import now_ms
from omahakit.store.clubs import StoredReport
from omahakit.table import Table

KEPT_SHEETS = 5000


class Reporter:
    def __init__(self) -> None:
        # With the log's length then, since another server may have run the game meanwhile.
        self._stored: LRUCache[str, tuple[int, bytes]] = LRUCache(KEPT_SHEETS)

    @contextmanager
    def writing(self, game_id: str, game: object, added: int) -> Iterator[StoredReport | None]:
        """Around the write of a game's last `added` events: gives what must be stored with them."""
        assert isinstance(game, Table | Director)
        sheet = msgspec.json.encode(sheet_of(game))
        is_known = self._stored.get(game_id) == (game.length - added, sheet)
        yield None if is_known else StoredReport(game_id, game.length, now_ms(), sheet)
        self._stored[game_id] = (game.length, sheet)
