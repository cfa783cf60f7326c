"""The deck that a table has committed to for one hand, and what browsers add to it."""

from collections.abc import Collection, Mapping

from msgspec import Struct


class Seal(Struct, frozen=True, omit_defaults=True):
    hand: int
    # It gives every card and salt, and is never sent.
    key: bytes
    # The hash of each browser's seed, and whose browser it is.
    pledges: tuple[bytes, ...] = ()
    players: tuple[int, ...] = ()
    # By index into `pledges`.
    seeds: dict[int, bytes] = {}
    # When it was made; 0 in its event, which has the time.
    at: int = 0

    @property
    def hex_pledges(self) -> list[str]:
        return [pledge.hex() for pledge in self.pledges]

    @property
    def hex_seeds(self) -> list[str | None]:
        """One for each pledge; None where it is missing."""
        return [self.seeds.get(index, b"").hex() or None for index in range(len(self.pledges))]


class Offers(Struct, frozen=True):
    """What browsers have sent. It waits for the table's next change, and so costs no commit."""

    # The table's fingerprint.
    table: str = ""
    # Each with its browser's key.
    pledges: Collection[tuple[str, bytes]] = ()
    # By their pledges, which they are known to match.
    seeds: Mapping[bytes, bytes] = {}
