"""Histories that move from one worker process to the next."""

import asyncio

import pytest

import ramet
from tests.durability import process_flows as flows
from tests.support.effects import EffectLedger
from tests.support.processes import WorkerProcess
from tests.support.statuses import recorded
from tests.support.waiting import until


@pytest.mark.slow
async def test_finishing_order_is_replayed_by_a_process_with_another_hash_seed(sqlite_db, tmp_path):
    ledger = EffectLedger(tmp_path / "ledger")

    def worker(seed):
        env = {"PYTHONHASHSEED": seed}
        return WorkerProcess(sqlite_db, flows.__name__, ledger=ledger, env=env)

    async with ramet.Client(sqlite_db) as client:
        handle = await client.start(flows.in_finishing_order)
        with worker("1") as first:
            await recorded(handle, "activity_completed", 40)
            first.terminate()
            await first.exited()
        await handle.signal(flows.go, "on")
        with worker("2"):
            replayed = await handle.result(timeout=60)
    assert replayed == [attempt.name for attempt in ledger.attempts()]
    assert len(set(replayed)) == 40


@pytest.mark.slow
@pytest.mark.parametrize(("store", "where"), [("sqlite", "workflow"), ("postgres", "activity")])
async def test_an_instance_that_keeps_killing_workers_is_blocked_alone(request, store, where):
    db = request.getfixturevalue(f"{store}_db")

    async def is_settled():
        if not worker.alive:
            worker.start()
        statuses = await asyncio.gather(*(handle.status() for handle in neighbours))
        # Between two workers it is blocked for another reason: nobody serves it.
        poisoned = "resume" in ((await culprit.status()).blocked or "")
        return poisoned and all(status.closed_at for status in statuses)

    async with ramet.Client(db) as client:
        neighbours = [await client.start(flows.innocent) for _ in range(2)]
        culprit = await client.start(flows.poison, where)
        neighbours.append(await client.start(flows.innocent))
        with WorkerProcess(db, flows.__name__, lease=0.5) as worker:
            await until(is_settled, timeout=100)
        assert [await handle.result() for handle in neighbours] == ["unharmed"] * 3

        with WorkerProcess(db, flows.__name__, env={flows.ANTIDOTE: "1"}):
            await client.run(flows.innocent)
            status = await culprit.status()
            assert status.closed_at is None
            assert "resume" in status.blocked
            await culprit.resume()
            assert await culprit.result(timeout=60) == "survived"
