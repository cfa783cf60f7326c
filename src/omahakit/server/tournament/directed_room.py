"""One of a tournament's tables in memory. It plays on whether or not anyone is connected."""

from collections.abc import Callable

from msgspec.structs import replace

from omahakit.bots.seat import Contest
from omahakit.server.actor import Surroundings
from omahakit.server.clock import now_ms
from omahakit.server.messages import Ok
from omahakit.server.room import Room
from omahakit.server.tournament.turns import Turns
from omahakit.table import Change, Context, Table
from omahakit.table.model.commands import Command
from omahakit.tournament.standings import Field


class DirectedRoom(Room):
    def __init__(
        self,
        table_id: str,
        table: Table,
        around: Surroundings,
        turns: Turns,
        between_hands: Callable[[Table], None],
        field: Callable[[], Field],
        on_close: Callable[[], object],
    ) -> None:
        super().__init__(table_id, table, around, on_close)
        self._turns, self._between_hands, self._loaded = turns, between_hands, now_ms()
        self._field = field
        # The director is always there. No hash of a secret looks like this key.
        self._presence.seen["the director"] = None

    def context(self) -> Context:
        return replace(super().context(), attended_since=self._loaded)

    def contest(self) -> Contest:
        return Contest.of(self._field())

    def adopt(self, change: Change) -> None:
        """What the director has stored for this table."""
        seen, before, after = self._presence.seen, self.table.state, change.table.state
        for player in after.game.seated.values():
            key = after.members[player.id].key
            is_new = not before.game.is_seated(player.id) or before.members[player.id].key != key
            # Their page has yet to follow them here, so they are not away.
            if key and is_new and not self._presence.of(key):
                seen[key] = now_ms()
        super()._take(change._replace(private=False), None)
        self.wake()

    def _is_wanted(self) -> bool:
        return True

    async def _obey(self, key: str, command: Command) -> Ok:
        async with self._turns.of_a_table():
            return await super()._obey(key, command)

    async def _keep_time(self) -> None:
        async with self._turns.of_a_table():
            await super()._keep_time()

    def _take(self, change: Change, sender: str | None) -> None:
        super()._take(change, sender)
        if not self.table.state.game.in_hand:
            self._between_hands(self.table)
