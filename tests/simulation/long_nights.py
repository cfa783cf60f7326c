"""Games of a few people who mostly just play, so that a log grows to hundreds of hands."""

import asyncio

from omahakit.table import Table, TableForm
from omahakit.table import commands as c
from tests.simulation.games import Game, Ledger
from tests.table.test_nights import NAMES, random_form

TIMES_AS_LONG = 6


class LongNight(Game):
    """Heads-up, until somebody's whim brings in a bot."""

    people = 2

    def __init__(self, simulation, rng, _club):
        super().__init__(simulation, rng)
        self.browsers = {name: name for name in NAMES[: self.people]}

    async def play(self, steps):
        await super().play(steps * TIMES_AS_LONG)
        self.simulation.counts["long nights"] += 1
        ended = sum(b'"HandEnded"' in event for event in self.witness.events[self.id])
        self.simulation.counts["their hands"] += ended

    def opening(self, key, name):
        form = TableForm(**random_form(self.rng) | {"approve_seats": False})
        return Table.open(form, key, name, self.simulation.context)

    async def _step(self):
        if self.rng.random() < 0.04:
            await super()._step()
        elif not await self._answer(careless=True):
            for browser, name in list(self.browsers.items()):
                if (tab := await self.tab(browser)) and (command := self._remedy(name, tab.view)):
                    await self.send(tab, command)
            await asyncio.sleep(1)

    def _remedy(self, name, view):
        """What lets the game go on."""
        you, seq = view.you, view.seq
        if view.table.paused and you.host:
            return c.Pause(False, seq=seq)
        if "sit" in you.can:
            return c.Sit(name, seq=seq)
        is_in_play = view.hand and not view.hand.over
        for seat in filter(None, view.seats):
            is_theirs = seat.player == you.player
            if (is_theirs or view.ledger) and not seat.stack and not is_in_play:
                return c.AddChips(200, player=None if is_theirs else seat.player, seq=seq)
        return c.SitIn(seq=seq) if "sit_in" in you.can else None


class LongLedger(LongNight, Ledger):
    """One phone, which its host passes round."""

    people, opening = 1, Ledger.opening


LONG_NIGHTS = (LongNight, LongLedger)
