"""A worker that is asked to stop drains, hands back the rest, and leaves no mark on a history."""

import asyncio
import subprocess
import sys

import pytest

import ramet
from tests.support import process_flows as flows
from tests.support.effects import EffectLedger
from tests.support.flows import completes, make, proceed, settle, stage, waits
from tests.support.processes import WorkerProcess
from tests.support.statuses import outcome
from tests.support.waiting import status_where, until


@pytest.fixture
def ledger(tmp_path):
    return EffectLedger(tmp_path / "ledger")


def worker_process(db, ledger, grace):
    # The lease outlasts the test, so work moves only if it is handed back.
    return WorkerProcess(db, flows.__name__, ledger=ledger, lease=600, shutdown_grace=grace)


async def start_a_step_a_child_wait_and_a_rollback(client, ledger):
    handles = [
        await client.start(flows.creates, "step", True),
        await client.start(flows.waiting_parent),
        await client.start(flows.rolls_back),
    ]
    under_way = {"step", "in child", "deleting slow to delete"}
    await until(lambda: under_way <= {row.name for row in ledger.attempts()})
    return handles


async def assert_all_three_finish_unharmed(client, ledger, step, parent, rollback):
    await client.get("child").signal(flows.proceed, "on")
    assert await step.result(timeout=30) == "after step"
    assert await parent.result(timeout=30) == "on"
    assert outcome(await rollback.wait(timeout=30)) == ("failed", "completed")
    effects = [name for name in ledger.effects() if "late" not in name]
    assert effects == ["after step", "in child", "in finally", "step"]
    assert [row.name for row in ledger.attempts("revert")] == ["slow to delete", "first"]
    for handle in (step, parent, rollback, client.get("child")):
        assert not [event for event in await handle.history() if "cancel" in event.kind]


async def nobody_takes_new_work(client):
    probe = await client.start(flows.fans_out, "none", 0)
    return (await status_where(probe, lambda status: status.closed_at or status.blocked)).blocked


@pytest.mark.slow
async def test_on_sigterm_a_worker_stops_claiming_and_drains_what_is_running(store_db, ledger):
    async with ramet.Client(store_db) as client:
        with worker_process(store_db, ledger, grace=600) as old:
            handles = await start_a_step_a_child_wait_and_a_rollback(client, ledger)
            old.terminate()
            await until(lambda: nobody_takes_new_work(client))
            with worker_process(store_db, ledger, grace=0) as new:
                await (await client.start(flows.creates, "late")).result(timeout=30)
                assert old.alive

                ledger.open("create step")
                ledger.open("delete slow to delete")
                assert await old.exited() == 0
                await assert_all_three_finish_unharmed(client, ledger, *handles)

    assert [row.pid for row in ledger.attempts("apply", "step")] == [old.pid]
    assert [row.pid for row in ledger.attempts("revert")] == [old.pid, new.pid]
    for name in ("late", "after step"):
        assert [row.pid for row in ledger.attempts("apply", name)] == [new.pid]


@pytest.mark.slow
async def test_what_outlasts_the_grace_period_is_handed_back(store_db, ledger):
    async with ramet.Client(store_db) as client:
        with worker_process(store_db, ledger, grace=0.1) as old:
            handles = await start_a_step_a_child_wait_and_a_rollback(client, ledger)
            with worker_process(store_db, ledger, grace=0) as new:
                old.terminate()
                assert await old.exited() == 0
                ledger.open("create step")
                ledger.open("delete slow to delete")
                await assert_all_three_finish_unharmed(client, ledger, *handles)

    attempts = ledger.attempts("apply", "step")
    assert [row.pid for row in attempts] == [old.pid, new.pid]
    assert attempts[0].key == attempts[1].key


async def test_leaving_the_block_waits_for_a_running_attempt_and_records_it(db):
    async def release_soon(world):
        await asyncio.sleep(0.05)
        world.release("make a")

    async with stage(db, shutdown_grace=60) as (client, world):
        world.hold("make a")
        await client.start(completes.options(id="flow"), "a", "b")
        await world.reaches("make a")
        releasing = asyncio.create_task(release_soon(world))
    await releasing
    assert world.begun == world.finished == ["make a"]

    async with stage(db, world=world) as (client, _):
        await client.get("flow").result(timeout=30)
    assert world.begun == ["make a", "make b"]


async def test_an_attempt_cut_off_by_a_shutdown_is_not_counted(db):
    async with stage(db) as (client, world):
        world.hold("make a")
        await client.start(completes.options(id="flow"), "a")
        await world.reaches("make a")
    world.release("make a")

    async with stage(db, world=world) as (client, _):
        assert await client.get("flow").result(timeout=30) == "done"
    assert [call.attempt for call in world.calls["make a"]] == [1, 1]


async def test_an_activity_that_turns_the_shutdown_into_an_error_fails_nothing(db):
    attempts = []

    @ramet.activity(retry=ramet.Retry(attempts=1))
    async def download() -> str:
        attempts.append(True)
        if len(attempts) == 1:
            try:
                await asyncio.Event().wait()
            except asyncio.CancelledError as error:
                raise ConnectionError("the transfer was cut off") from error
        return "all of it"

    @ramet.workflow
    async def flow() -> str:
        await make("a")
        return await download()

    async with stage(db, flow, download) as (client, world):
        await client.start(flow.options(id="flow"))
        await until(lambda: attempts)
    async with stage(db, flow, download, world=world) as (client, _):
        assert await client.get("flow").result(timeout=30) == "all of it"


async def test_a_shutdown_adds_nothing_to_a_history_and_runs_no_cleanup(db):
    async with stage(db) as (client, world):
        handle = await client.start(waits.options(id="flow"), "a")
        await until(lambda: "visit a waits" in world.finished)
        await settle(client)
        history = await handle.history()

    async with stage(db, world=world) as (client, _):
        assert await client.get("flow").history() == history
        await client.get("flow").signal(proceed, "on")
        assert await client.get("flow").result(timeout=30) == "on"
    assert world.begun == ["make a", "visit a waits"]


@pytest.mark.slow
async def test_a_thread_that_never_ends_does_not_keep_the_process_alive(sqlite_db, ledger):
    options = {"ledger": ledger, "lease": 0.5, "shutdown_grace": 0}
    async with ramet.Client(sqlite_db) as client:
        handle = await client.start(flows.gets_stuck)
        with WorkerProcess(sqlite_db, flows.__name__, **options) as worker:
            await until(ledger.attempts)
            worker.terminate()
            assert await worker.exited() == 0
            ledger.open("unstuck")
            worker.start()
            assert await handle.result(timeout=30) == "done"


SIGNAL_ANOTHER_THREAD = """
import asyncio, signal, sys, threading, time
import ramet

@ramet.workflow
async def idle() -> None: ...

def send(worker):
    main = threading.main_thread().ident
    while not (worker.healthy and sys._current_frames()[main].f_code.co_name == "select"):
        time.sleep(0.01)
    signal.pthread_kill(threading.get_ident(), signal.SIGTERM)

async def main():
    worker = ramet.Worker(sys.argv[1], [idle])
    threading.Thread(target=send, args=(worker,)).start()
    await worker.serve()

asyncio.run(main())
"""


@pytest.mark.slow
def test_an_idle_worker_stops_whichever_thread_gets_the_signal(sqlite_db):
    command = [sys.executable, "-c", SIGNAL_ANOTHER_THREAD, sqlite_db]
    assert subprocess.run(command, timeout=60, check=False).returncode == 0
