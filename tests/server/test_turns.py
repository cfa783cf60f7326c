"""Who may write next in a tournament, after a turn that failed."""

import asyncio
from contextlib import suppress

import pytest

from omahakit.server.tournament.turns import Turns
from omahakit.store import InDoubt, NoRoom


@pytest.mark.parametrize(
    ("first", "second"),
    [(Turns.of_a_table, Turns.of_the_director), (Turns.of_the_director, Turns.of_a_table)],
)
@pytest.mark.parametrize(
    ("failure", "goes_on"), [(NoRoom, True), (InDoubt, False), (asyncio.CancelledError, False)]
)
def test_nobody_builds_on_a_write_that_may_have_landed(first, second, failure, goes_on):
    async def follow(turns):
        async with second(turns):
            pass

    async def has_followed():
        turns = Turns()
        with suppress(failure):
            async with first(turns):
                following = asyncio.create_task(follow(turns))
                await asyncio.sleep(0)
                assert not following.done()
                raise failure("the write")
        await asyncio.sleep(0)
        return following.done()

    assert asyncio.run(has_followed()) == goes_on
