"""Several processes share one SQLite file, and a held write lock only makes work wait."""

import asyncio
import contextlib
import sqlite3

import pytest

import ramet
from tests.support import process_flows as flows
from tests.support.effects import EffectLedger
from tests.support.flows import completes, stage
from tests.support.processes import WorkerProcess
from tests.support.statuses import outcome
from tests.support.waiting import until


@contextlib.asynccontextmanager
async def write_lock(path):
    connection = sqlite3.connect(path, timeout=60, isolation_level=None, check_same_thread=False)
    with contextlib.closing(connection):
        await asyncio.to_thread(connection.execute, "BEGIN IMMEDIATE")
        yield


@pytest.mark.slow
async def test_four_processes_open_one_new_file_and_ride_out_a_held_lock(sqlite_db, tmp_path):
    ledger = EffectLedger(tmp_path / "ledger")
    with contextlib.ExitStack() as stack:
        workers = [
            stack.enter_context(WorkerProcess(sqlite_db, flows.__name__, ledger=ledger, lease=1))
            for _ in range(4)
        ]
        await until((tmp_path / "ramet.db").exists)
        async with ramet.Client(sqlite_db) as client:
            handles = [await client.start(flows.creates, "gated", True)]
            handles += [await client.start(flows.fans_out, name, 20) for name in "abcd"]
            await until(lambda: "gated" in ledger.effects())
            async with write_lock(sqlite_db):
                ledger.open("create gated")
                # Every lease runs out meanwhile.
                await asyncio.sleep(2)

            for handle in handles:
                assert outcome(await handle.wait(timeout=60)) == ("completed", "none")
        assert all(worker.alive for worker in workers)

    names = ["gated", *(f"{name} {n}" for name in "abcd" for n in range(20))]
    assert ledger.effects() == sorted(names + [f"after {name}" for name in names])


async def test_the_applications_loop_and_its_reads_go_on_while_the_lock_is_held(sqlite_db):
    async with stage(sqlite_db, lease=0.5) as (client, world):
        world.hold("make a")
        handle = await client.start(completes, "a", "b")
        await world.reaches("make a")

        # This loop is the one that lets the lock go, so a call that blocked it would never end.
        async with write_lock(sqlite_db):
            world.release("make a")
            starting = asyncio.create_task(client.start(completes, "c"))
            await asyncio.sleep(1)
            assert (await handle.status()).state == "running"
            assert not starting.done()
            assert "make b" not in world.begun

        assert await handle.result(timeout=30) == "done"
        assert await (await starting).result(timeout=30) == "done"
        assert (world.effects, world.undone) == (["a", "b", "c"], [])
