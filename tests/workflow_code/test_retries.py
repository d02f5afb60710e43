"""Failed attempts of activities, and failed runs of workflows."""

import asyncio
import contextlib
import itertools
import threading
import time

import pytest

import ramet
from tests.support.label_flows import (
    HOUR,
    ONCE,
    QUICKLY,
    cold_only,
    make,
    note,
    refuse,
    serving,
)
from tests.support.statuses import chain, kinds, recorded
from tests.support.waiting import deadlines, status_where, until
from tests.support.world import World


def calling(activity):
    @ramet.workflow
    async def caller():
        return await activity()

    return caller


async def test_a_failed_attempt_is_retried_after_a_growing_back_off(db):
    attempts = []

    @ramet.activity(retry=ramet.Retry(attempts=None, initial=0.02, factor=2))
    async def flaky() -> int:
        attempts.append(time.time())
        if ramet.current_activity().attempt < 4:
            raise ConnectionError
        return ramet.current_activity().attempt

    async with serving(World(), db, calling(flaky), flaky) as client:
        assert await client.run(calling(flaky)) == 4
    pauses = [later - earlier for earlier, later in itertools.pairwise(attempts)]
    assert all(pause > least for pause, least in zip(pauses, (0.015, 0.03, 0.06), strict=True))


@cold_only
async def test_the_back_off_never_exceeds_its_maximum(db):
    @ramet.activity(retry=ramet.Retry(attempts=4, initial=0.01, factor=1e200, maximum=0.01))
    async def flaky() -> None:
        raise ConnectionError(f"attempt {ramet.current_activity().attempt}")

    async with serving(World(), db, calling(flaky), flaky) as client:
        status = await (await client.start(calling(flaky))).wait()
    assert ("ConnectionError", "attempt 4") in chain(status.failure)


@pytest.mark.parametrize(
    ("error", "retry", "attempts"),
    [(ConnectionError, None, 3), (ConnectionError, ONCE, 1), (ramet.PermanentError, None, 1)],
    ids=["the definition's policy", "the call's policy", "a permanent error"],
)
@cold_only
async def test_an_activity_out_of_attempts_raises_its_last_failure(db, error, retry, attempts):
    @ramet.activity(retry=QUICKLY)
    async def broken() -> None:
        raise error(f"attempt {ramet.current_activity().attempt}")

    @ramet.workflow
    async def flow() -> list[str]:
        try:
            await (broken.options(retry=retry) if retry else broken)()
        except ramet.ActivityError as caught:
            await note("replay me")
            failure = caught.failure
            return [caught.activity, failure.type, failure.message, failure.traceback]

    async with serving(World(), db, flow, broken) as client:
        *seen, trace = await client.run(flow)
    assert seen == ["broken", error.__name__, f"attempt {attempts}"]
    assert "in broken" in trace


async def test_the_count_survives_a_restart_and_a_lost_attempt_is_not_counted(db):
    attempts = []

    @ramet.activity(retry=QUICKLY)
    async def broken() -> None:
        attempts.append(ramet.current_activity().attempt)
        if attempts == [1, 2]:
            await asyncio.Event().wait()
        raise ConnectionError

    async with serving(World(), db, calling(broken), broken) as client:
        await client.start(calling(broken).options(id="it"))
        await until(lambda: attempts == [1, 2])
    async with serving(World(), db, calling(broken), broken) as client:
        assert (await client.get("it").wait()).state == "failed"
    assert attempts == [1, 2, 2, 3]


async def test_the_back_off_survives_a_restart(store_db):
    attempts = []

    @ramet.activity(retry=ramet.Retry(initial=0.6))
    async def flaky() -> int:
        attempts.append(time.time())
        if len(attempts) == 1:
            raise ConnectionError
        return ramet.current_activity().attempt

    async with serving(World(), store_db, calling(flaky), flaky, shutdown_grace=30) as client:
        await client.start(calling(flaky).options(id="it"))
        await until(lambda: attempts)
    async with serving(World(), store_db, calling(flaky), flaky) as client:
        assert await client.get("it").result() == 2
    assert attempts[1] - attempts[0] > 0.45


async def test_an_attempt_past_its_timeout_is_cancelled_and_retried(db):
    cancelled = []

    @ramet.activity(timeout=0.02, retry=QUICKLY)
    async def stuck() -> None:
        try:
            await asyncio.Event().wait()
        finally:
            cancelled.append(ramet.current_activity().attempt)

    async with serving(World(), db, calling(stuck), stuck) as client:
        status = await (await client.start(calling(stuck))).wait()
    assert [kind for kind, _ in chain(status.failure)][:2] == ["ActivityError", "TimeoutError"]
    assert cancelled == [1, 2, 3]


async def test_an_attempt_that_swallows_its_timeout_and_returns_has_succeeded(db):
    @ramet.activity(timeout=0.02, retry=QUICKLY)
    async def stubborn() -> int:
        with contextlib.suppress(asyncio.CancelledError):
            await asyncio.Event().wait()
        return ramet.current_activity().attempt

    @ramet.workflow
    async def flow() -> int:
        return await stubborn()

    async with serving(World(), db, flow, stubborn) as client:
        assert await client.run(flow) == 1


async def test_a_thread_past_its_timeout_is_not_interrupted_and_its_retry_waits_for_it(db):
    log, gate = [], threading.Event()

    @ramet.activity(timeout=0.02, retry=ramet.Retry(attempts=None, initial=0.01, factor=1))
    def slow() -> None:
        log.append("enter")
        if log == ["enter"]:
            gate.wait(60)
            log.append("leave")
            raise ConnectionError

    async with serving(World(), db, calling(slow), slow) as client:
        handle = await client.start(calling(slow))
        await until(lambda: log)
        asyncio.get_running_loop().call_later(0.15, gate.set)
        await handle.result()
    assert log[:3] == ["enter", "leave", "enter"]


@pytest.mark.parametrize("if_failed", [False, True])
async def test_the_undo_of_a_thread_waits_for_it(db, if_failed):
    log, gate = [], threading.Event()

    @ramet.activity
    def slow() -> None:
        log.append("enter")
        gate.wait(60)
        log.append("leave")

    @slow.undo(if_failed=if_failed)
    def take_back(result: None) -> None:
        log.append("undo")

    async with serving(World(), db, calling(slow), slow) as client:
        handle = await client.start(calling(slow))
        await until(lambda: log)
        await handle.cancel()
        await status_where(handle, lambda status: status.state == "compensating")
        asyncio.get_running_loop().call_later(0.05, gate.set)
        assert (await handle.wait()).compensation == "completed"
    assert log == ["enter", "leave", "undo"]


@pytest.mark.parametrize(
    "error",
    [
        KeyError("slip"),
        TimeoutError("slip"),
        ExceptionGroup("several", [ValueError("one"), KeyError("slip")]),
        SystemExit("slip"),
        asyncio.CancelledError("slip"),
    ],
    ids=lambda error: type(error).__name__,
)
@cold_only
async def test_any_exception_that_leaves_a_workflow_fails_the_run(db, error):
    @ramet.workflow
    async def flow() -> None:
        await make("effect")
        raise error

    world = World()
    async with serving(world, db, flow) as client:
        with pytest.raises(ramet.WorkflowError) as raised:
            await client.run(flow.options(id="it"))
    failed = raised.value
    assert (failed.id, failed.state, failed.compensation) == ("it", "failed", "completed")
    assert failed.failure.type == type(error).__name__
    assert "slip" in str(chain(failed.failure))
    assert world.effects == []


async def test_a_retried_workflow_unwinds_and_then_runs_again_under_the_same_id(db):
    @ramet.workflow(retry=QUICKLY)
    async def flow(label: str) -> str:
        me = ramet.current_workflow()
        await make(f"{label}{me.attempt}")
        if me.attempt < 3:
            raise ValueError("not yet")
        return f"{me.id} run {me.run}"

    world = World()
    async with serving(world, db, flow) as client:
        handle = await client.start(flow.options(id="it"), "try")
        assert await handle.result() == "it run 3"
        assert (await handle.status()).run == 3
        assert "not yet" in str([event.data for event in await handle.history(run=1)])
    assert world.begun == ["try1", "undo try1", "try2", "undo try2", "try3"]


@pytest.mark.parametrize(
    ("reason", "runs"), [("none", 3), ("permanent", 1), ("stranded", 1), ("kept", 1)]
)
@cold_only
async def test_a_workflow_is_retried_to_its_limit_unless_there_is_reason_not_to(db, reason, runs):
    @ramet.workflow(retry=QUICKLY)
    async def flow() -> None:
        await make("stuck" if reason == "stranded" else "effect")
        if reason == "kept":
            ramet.keep()
        raise ramet.PermanentError("no") if reason == "permanent" else ValueError("no")

    async with serving(World(), db, flow) as client:
        status = await (await client.start(flow)).wait()
    assert (status.state, status.run) == ("failed", runs)


async def test_a_workflow_cancelled_while_it_unwinds_for_a_retry_is_not_retried(db):
    @ramet.workflow(retry=QUICKLY)
    async def flow() -> None:
        await make("slow")
        raise ValueError("no")

    world = World()
    async with serving(world, db, flow) as client:
        handle = await client.start(flow)
        await world.reaches("undo slow")
        assert await handle.cancel()
        await recorded(handle, "cancel_requested")
        world.release("undo slow")
        assert (await handle.wait()).run == 1
    assert world.begun == ["slow", "undo slow"]


async def test_a_workflow_cancelled_during_its_back_off_closes_without_another_run(db):
    @ramet.workflow(retry=ramet.Retry(initial=HOUR, maximum=HOUR))
    async def flow() -> None:
        await make("effect")
        raise ValueError("no")

    world = World()
    async with serving(world, db, flow) as client:
        handle = await client.start(flow)
        await status_where(handle, lambda s: not world.effects and "undo effect" in world.begun)
        assert await handle.cancel()
        assert (await handle.wait()).state in ("cancelled", "failed")
    assert world.begun == ["effect", "undo effect"]


@cold_only
async def test_a_deadline_counts_through_a_workflows_back_off(db):
    @ramet.workflow(retry=ramet.Retry(initial=HOUR, maximum=HOUR))
    async def flow() -> None:
        await refuse("no")

    async with serving(World(), db, flow) as client:
        for seconds in deadlines():
            handle = await client.start(flow.options(timeout=seconds))
            assert (await handle.wait()).state == "timed_out"
            if await kinds(handle, "activity_failed", run=1):
                break


async def test_a_parent_sees_only_the_last_run_of_a_retried_child(db):
    @ramet.workflow(retry=QUICKLY)
    async def child(succeeds_at: int) -> str:
        attempt = ramet.current_workflow().attempt
        if attempt < succeeds_at:
            raise ValueError(f"attempt {attempt}")
        return f"attempt {attempt}"

    @ramet.workflow
    async def parent() -> list[str]:
        output = await child(2)
        try:
            await child(9)
        except ramet.ChildError as error:
            return [output, error.failure.message]

    async with serving(World(), db, parent, child) as client:
        handle = await client.start(parent)
        assert await handle.result() == ["attempt 2", "attempt 3"]
        await recorded(handle, "child_failed")
        assert (await kinds(handle, "child_"))[2::3] == ["child_completed", "child_failed"]
