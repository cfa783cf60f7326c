"""What a table is told about the world, since it reads no clock and has no dice of its own."""

from collections.abc import Mapping
from random import Random

from msgspec import Struct

from omahakit.table.model.seal import Offers


class Context(Struct, frozen=True):
    # Times are in milliseconds since 1970.
    now: int
    rng: Random
    # For each browser's key: None while it is connected, else when it was last seen.
    seen: Mapping[str, int | None] = {}
    # When the first of the browsers now here arrived. No clock counts time from before that.
    attended_since: int = 0
    # Scales the pauses that let people follow the play; 0 removes them.
    pace: float = 1.0
    # The latest answer of `Race.equities`, which is worked out away from the table.
    equities: Mapping[tuple[int, int], float] = {}
    # Strong bots cannot act before the odds are compiled.
    odds_ready: bool = True
    offers: Offers = Offers()

    def away_since(self, key: str | None) -> int | None:
        """None for a browser that is here."""
        seen = self.seen.get(key or "", 0)
        return None if seen is None else max(seen, self.attended_since)

    @property
    def attended(self) -> bool:
        return None in self.seen.values()
