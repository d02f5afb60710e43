"""What is recorded stays, and what happens to workers does not happen to workflows."""

import asyncio
import contextlib
import gc
import signal
import sqlite3
import subprocess
import sys

import pytest

import ramet
from tests.support.label_flows import QUICKLY, echo, go, hold, make, note, serving, waits
from tests.support.statuses import kinds, recorded
from tests.support.waiting import until
from tests.support.world import World

KILLED_CLIENT = """
import os, signal, sys
import ramet

client = ramet.SyncClient(sys.argv[1])
client.start(ramet.by_name("waits").options(id="signalled"), "a").signal("go", "survived")
client.start(ramet.by_name("waits").options(id="cancelled"), "b").cancel("not needed")
os.kill(os.getpid(), signal.SIGKILL)
"""


@contextlib.contextmanager
def write_lock(path):
    """While this is held nobody can commit, which to a worker is an outage."""
    with contextlib.closing(sqlite3.connect(path, isolation_level=None, timeout=30)) as connection:
        connection.execute("BEGIN IMMEDIATE")
        yield


@ramet.workflow
async def guarded() -> str:
    await make("effect")
    try:
        await hold("middle")
        return await go.receive()
    except BaseException:
        await note("except")
        raise
    finally:
        await note("finally")


async def test_what_a_client_call_did_survives_the_kill_of_its_process(store_db):
    killed = subprocess.run([sys.executable, "-c", KILLED_CLIENT, store_db], check=False)
    assert killed.returncode == -signal.SIGKILL

    async with serving(World(), store_db) as client:
        assert await client.get("signalled").result() == "survived"
        assert (await client.get("cancelled").wait()).state == "cancelled"


async def test_a_call_is_in_the_stored_history_before_its_activity_starts(db):
    @ramet.activity
    async def look(marker: str) -> bool:
        history = await outsider.get(ramet.current_activity().instance_id).history()
        return any(marker in str(event.data) for event in history)

    @ramet.workflow
    async def flow() -> list[bool]:
        return [await look(f"marker-{n}") for n in range(3)]

    async with ramet.Client(db) as outsider, serving(World(), db, flow, look) as client:
        assert await client.run(flow) == [True] * 3


async def test_nothing_starts_and_no_result_is_seen_until_it_is_committed(sqlite_db):
    @ramet.workflow
    async def goes_on() -> None:
        await hold("a")
        await note("next call")

    @ramet.workflow
    async def unwinds() -> None:
        await make("effect")
        await hold("b")
        raise ValueError("no")

    @ramet.workflow
    async def returns() -> str:
        return await hold("c")

    world = World()
    async with serving(world, sqlite_db, goes_on, unwinds, returns) as client:
        handles = [await client.start(flow) for flow in (goes_on, unwinds, returns)]
        await world.reaches("a", "b", "c")
        with write_lock(sqlite_db):
            world.release("a", "b", "c")
            with pytest.raises(TimeoutError):
                await handles[2].result(timeout=0.3)
            assert sorted(world.begun) == ["a", "b", "c", "effect"]

        endings = [(await handle.wait()).state for handle in handles]
    assert endings == ["completed", "failed", "completed"]
    assert sorted(world.begun) == ["a", "b", "c", "effect", "next call", "undo effect"]


async def test_a_recorded_call_never_runs_again_and_an_unrecorded_one_does(db):
    @ramet.workflow
    async def flow() -> list[str]:
        return [await note("recorded"), await hold("interrupted")]

    world = World()
    async with serving(world, db, flow) as client:
        await client.start(flow.options(id="it"))
        await world.reaches("interrupted")
    world.release("interrupted")
    async with serving(world, db, flow) as client:
        assert await client.get("it").result() == ["recorded", "interrupted"]
    assert world.begun == ["recorded", "interrupted", "interrupted"]


async def test_a_key_is_the_same_on_every_attempt_and_on_every_worker(db):
    keys = []

    @ramet.activity(retry=QUICKLY)
    async def charge() -> None:
        keys.append(ramet.current_activity().key)
        if len(keys) == 1:
            raise ConnectionError
        if len(keys) == 2:
            await asyncio.Event().wait()

    @ramet.workflow
    async def flow() -> None:
        await charge()

    async with serving(World(), db, flow, charge) as client:
        await client.start(flow.options(id="it"))
        await until(lambda: len(keys) == 2)
    async with serving(World(), db, flow, charge) as client:
        await client.get("it").result()
    assert keys == [keys[0]] * 3


async def test_no_key_is_shared_by_two_calls_undos_runs_or_instances_of_one_id(db):
    calls, undos, undone = [], [], []

    @ramet.activity
    async def charge() -> None:
        calls.append(ramet.current_activity().key)

    @charge.undo
    async def refund(result: None) -> None:
        undos.append(ramet.current_activity().key)
        undone.append(ramet.current_activity().call_key)

    @ramet.workflow(retry=ramet.Retry(attempts=2, initial=0.01))
    async def flow(again: bool) -> None:
        await asyncio.gather(charge(), charge())
        if again:
            flow.continue_as_new(False)
        raise ValueError("no")

    same_id = flow.options(id="it", id_reuse="if_closed")
    async with serving(World(), db, flow, charge) as client:
        await (await client.start(same_id, True)).wait()
        await (await client.start(same_id, False)).wait()
        await client.get("it").purge()
        await (await client.start(same_id, False)).wait()

    assert len(calls) >= 14
    assert sorted(undone) == sorted(calls)
    assert len({*calls, *undos}) == 2 * len(calls)


async def test_a_shutdown_records_nothing_undoes_nothing_and_runs_no_finally_block(db):
    world = World()
    async with serving(world, db, guarded) as client:
        handle = await client.start(guarded.options(id="it"))
        await world.reaches("middle")
        before = await kinds(handle)
    gc.collect()

    async with ramet.Client(db) as client:
        assert await kinds(client.get("it")) == before
        status = await client.get("it").status()
    assert (status.state, status.failure) == ("running", None)
    assert world.begun == ["effect", "middle"]

    world.release("middle")
    async with serving(world, db, guarded) as client:
        await client.get("it").signal(go, "done")
        assert await client.get("it").result() == "done"
    assert world.begun == ["effect", "middle", "middle", "finally"]


async def test_a_shutdown_records_what_finishes_within_its_grace(db):
    world = World()
    async with serving(world, db, guarded, shutdown_grace=30) as client:
        await client.start(guarded.options(id="it"))
        await world.reaches("middle")
        asyncio.get_running_loop().call_later(0.05, world.release, "middle")
    async with serving(world, db, guarded) as client:
        await client.get("it").signal(go, "done")
        assert await client.get("it").result() == "done"
    assert world.begun == ["effect", "middle", "finally"]


async def test_eviction_leaves_the_same_history_and_runs_no_finally_block(db):
    world = World()
    async with serving(world, db, guarded, max_instances=1) as client:
        evicted = await client.start(guarded)
        await world.reaches("middle")
        await asyncio.gather(*(client.run(echo, "crowd") for _ in range(3)))
        assert [label for label in world.begun if label != "crowd"] == ["effect", "middle"]
        await evicted.signal(go, "done")
        world.release("middle")
        assert await evicted.result() == "done"
        assert [label for label in world.begun if label != "crowd"] == [
            "effect",
            "middle",
            "finally",
        ]

        undisturbed = await client.start(guarded)
        await undisturbed.signal(go, "done")
        await undisturbed.result()
        assert sorted(await kinds(evicted)) == sorted(await kinds(undisturbed))


async def test_code_that_swallows_every_exception_is_evicted_without_a_trace(db):
    @ramet.workflow
    async def stubborn() -> str:
        await note("began")
        while True:
            try:
                return await go.receive()
            except BaseException:
                await note("swallowed")

    world = World()
    async with serving(world, db, stubborn) as client:
        await client.start(stubborn.options(id="it"))
        await recorded(client.get("it"), "activity_completed")
    gc.collect()
    async with serving(world, db, stubborn) as client:
        await client.get("it").signal(go, "done")
        assert await client.get("it").result() == "done"
    assert world.begun == ["began"]


async def test_an_outage_that_outlasts_the_lease_is_invisible(sqlite_db):
    world = World()
    async with serving(world, sqlite_db, guarded, lease=0.5) as client:
        handle = await client.start(guarded)
        await world.reaches("middle")
        with write_lock(sqlite_db):
            await asyncio.sleep(0.8)
        world.release("middle")
        await handle.signal(go, "done")
        assert await handle.result() == "done"
        assert not await kinds(handle, "activity_failed")
    assert world.effects == ["effect"]
    assert [label for label in world.begun if label != "middle"] == ["effect", "finally"]


async def test_time_ids_and_random_numbers_are_the_same_on_replay(db):
    def draw():
        return f"{ramet.now().isoformat()} {ramet.uuid()} {ramet.random().random()}"

    @ramet.workflow
    async def flow() -> list[str]:
        drawn = [draw(), draw()]
        await note(drawn[0])
        await note(drawn[1])
        await go.receive()
        return drawn

    world = World()
    async with serving(world, db, flow) as client:
        for name in "ab":
            await recorded(await client.start(flow.options(id=name)), "activity_completed", 2)
    async with serving(world, db, flow) as client:
        for name in "ab":
            await client.get(name).signal(go, "on")
        replayed = [*await client.get("a").result(), *await client.get("b").result()]
    assert replayed == world.begun
    for column in (1, 2):
        assert len({line.split()[column] for line in replayed}) == 4


async def test_the_logger_is_silent_on_replay_and_on_eviction(db, caplog):
    @ramet.workflow
    async def flow() -> None:
        ramet.logger.warning("said at first")
        try:
            await waits("child")
        finally:
            ramet.logger.warning("said at last")

    world = World()
    async with serving(world, db, flow) as client:
        await client.start(flow.options(id="it"))
        await world.reaches("child")
    async with serving(world, db, flow) as client:
        await client.get("it|waits|0").signal(go, "on")
        await client.get("it").result()
    assert (caplog.text.count("said at first"), caplog.text.count("said at last")) == (1, 1)
