"""Jobs in real worker processes."""

import asyncio
import os
from pathlib import Path

import psutil
import pytest

from omahakit.refusal import Refusal
from omahakit.server.jobs import Busy, Client, JobFailed, Pool, TooLong
from omahakit.server.jobs.turns import MOST_WAITING_PER_ADDRESS, Turns
from tests.support import work

ANN, BEN, CY = Client("home", "ann"), Client("home", "ben"), Client("away", "cy")


@pytest.fixture
def in_pool(monkeypatch):
    monkeypatch.setenv("PYTHONPATH", str(Path(__file__).parents[2]), prepend=os.pathsep)

    async def run(scenario, workers):
        pool = Pool(workers)
        try:
            return await asyncio.wait_for(scenario(pool), 60)
        finally:
            await pool.close()

    return lambda scenario, workers=1: asyncio.run(run(scenario, workers))


async def running(pool, client, endless=work.halfway_for_ever):
    job = pool.start(client, endless)
    while job.progress != 0.5:
        await asyncio.sleep(0.01)
    return job


def test_a_job_is_fed_gives_parts_and_leaves_no_process(in_pool):
    async def scenario(pool):
        parts = []
        job = pool.start(ANN, work.doubled, feed=range(120), take=parts.append)
        assert (await job.result, parts) == ("done", list(range(0, 240, 2)))
        return psutil.Process(await pool.start(ANN, work.process_id).result)

    assert psutil.wait_procs([in_pool(scenario)], 10)[1] == []


def test_cancelled_work_stops_and_is_killed_only_if_it_does_not_listen(in_pool):
    async def scenario(pool):
        first = await pool.start(ANN, work.process_id).result
        job, queued = await running(pool, ANN), pool.start(BEN, work.die)
        await asyncio.sleep(0)
        queued.result.cancel()
        job.result.cancel()
        assert await pool.start(ANN, work.process_id).result == first
        (await running(pool, ANN, work.deaf)).result.cancel()
        assert await pool.start(ANN, work.process_id).result != first

    in_pool(scenario)


def test_each_failure_is_told_apart_and_the_pool_goes_on(in_pool):
    async def scenario(pool):
        with pytest.raises(Refusal, match="Not that") as refused:
            await pool.start(ANN, work.refuse).result
        assert (refused.value.code, refused.value.field) == ("illegal", "board")
        with pytest.raises(TooLong, match="too long"):
            await pool.start(ANN, work.busy_for_ever).result
        assert await pool.start(ANN, work.kept_waiting).result == "done"
        with pytest.raises(JobFailed, match="KeyError") as failed:
            await pool.start(ANN, work.crash, "AsAh").result
        assert "AsAh" not in str(failed.value)
        with pytest.raises(JobFailed, match="ended"):
            await pool.start(ANN, work.die).result
        with pytest.raises(ZeroDivisionError):
            await pool.start(ANN, work.doubled, feed=[1], take=lambda _: 1 / 0).result
        assert await pool.start(ANN, work.doubled).result == "done"

    in_pool(scenario)


def test_one_client_can_take_neither_every_worker_nor_the_whole_queue(in_pool):
    async def scenario(pool):
        await running(pool, ANN)
        for _ in range(MOST_WAITING_PER_ADDRESS):
            pool.start(ANN, work.halfway_for_ever)
        with pytest.raises(Busy):
            await pool.start(ANN, work.doubled).result
        assert await pool.start(CY, work.doubled).result == "done"

    in_pool(scenario, workers=2)


def test_addresses_take_turns_and_so_do_their_browsers():
    turns, served = Turns(1, each=1), []

    async def ask(client):
        async with turns.taken(client):
            served.append(client.browser)
            await asyncio.sleep(0)

    async def scenario():
        await asyncio.gather(*map(ask, [ANN] * 4 + [BEN] * 2 + [CY] * 3))

    asyncio.run(scenario())
    assert served == ["ann", "cy", "ben", "cy", "ann", "cy", "ben", "ann", "ann"]
