"""Real worker processes are killed and frozen, and nothing is lost or done twice."""

import asyncio
import collections
import random

import pytest

import ramet
from tests.support import process_flows as flows
from tests.support.effects import EffectLedger
from tests.support.processes import WorkerProcess
from tests.support.statuses import only_argument, outcome, reaches_state
from tests.support.waiting import deadlines, status_where, until

LEASE = 0.5
KILLS_EACH_WAY = 10


@pytest.fixture
def ledger(tmp_path):
    return EffectLedger(tmp_path / "ledger")


def worker_process(db, ledger, **options):
    return WorkerProcess(db, flows.__name__, ledger=ledger, lease=LEASE, **options)


async def histories(client, root_id):
    ids = [status.id async for status in client.list() if status.id.startswith(root_id)]
    return {instance_id: await client.get(instance_id).history() for instance_id in ids}


async def recorded_calls(client, root_id):
    """The (action, name) of each call and undo in the tree whose result is in a history."""
    recorded = set()
    for history in (await histories(client, root_id)).values():
        recorded |= recorded_in(history)
    return recorded


def recorded_in(history):
    actions = {"activity_completed": "apply", "undo_completed": "revert"}
    calls = {event.seq: event for event in history}
    return {
        (actions[event.kind], only_argument(calls[event.data["call"]].data["arguments"]))
        for event in history
        if event.kind in actions
    }


@pytest.mark.slow
async def test_a_tree_killed_at_random_points_starts_nothing_twice_and_leaves_nothing(
    store_db, ledger
):
    chance = random.Random(2)
    kills = collections.Counter()
    attempts_when_recorded = {}
    roots = []

    def attempts():
        return collections.Counter((row.action, row.name) for row in ledger.attempts())

    async with ramet.Client(store_db) as client:
        with worker_process(store_db, ledger) as worker:
            # One tree is enough, unless a busy machine makes the kills come late.
            while min(kills["running"], kills["compensating"]) < KILLS_EACH_WAY:
                name = f"tree{len(roots)}"
                root = await client.start(flows.node.options(id=name), name, 0, 3)
                roots.append(root)
                while await has_begun_work(root, ledger, worker):
                    await asyncio.sleep(chance.uniform(0, 0.12))
                    if kills[(await root.status()).state] >= KILLS_EACH_WAY:
                        continue
                    worker.kill()
                    kills[(await root.status()).state] += 1
                    so_far = attempts()
                    for call in await recorded_calls(client, name):
                        attempts_when_recorded.setdefault(call, so_far[call])
                    worker.start()

        for root in roots:
            status = await root.status()
            assert (outcome(status), status.stranded) == (("failed", "completed"), [])
            tree = await histories(client, root.id)
            assert len(tree) == 7
            kinds = [event.kind for history in tree.values() for event in history]
            assert kinds.count("child_started") == 6

    assert ledger.effects() == []
    keys = collections.defaultdict(set)
    for row in ledger.attempts():
        keys[row.action, row.name].add(row.key)
    assert len(keys) == len(roots) * 7 * 6 * 2
    assert all(len(used) == 1 for used in keys.values()), "a child or a call started twice"
    in_the_end = attempts()
    assert {action for action, _ in attempts_when_recorded} == {"apply", "revert"}
    assert {call: in_the_end[call] for call in attempts_when_recorded} == attempts_when_recorded
    assert max(in_the_end.values()) > 1, "no kill ever landed inside an attempt"


async def has_begun_work(root, ledger, worker):
    """Wait until this process has touched the ledger; false if the tree closes first."""

    async def news():
        if (await root.status()).closed_at:
            return "closed"
        return any(row.pid == worker.pid for row in ledger.attempts()) and "working"

    return await until(news, timeout=60) == "working"


async def test_an_attempt_killed_after_its_effect_is_run_again_for_the_unwind(store_db, ledger):
    async with ramet.Client(store_db) as client:
        handle = await client.start(flows.creates, "a", True)
        with worker_process(store_db, ledger) as worker:
            await until(ledger.effects)
            await handle.cancel()
            await reaches_state(handle, "compensating")
            worker.kill()
            ledger.open("create a")
            worker.start()
            assert outcome(await handle.wait(timeout=60)) == ("cancelled", "completed")
    assert ledger.effects() == []
    assert len({row.pid for row in ledger.attempts("apply", "a")}) == 2


async def test_terminate_needs_no_worker_even_if_a_dead_one_owned_the_instance(store_db, ledger):
    async with ramet.Client(store_db) as client:
        handle = await client.start(flows.creates, "a", True)
        with worker_process(store_db, ledger):
            await until(ledger.effects)
        async with asyncio.timeout(30):
            assert await handle.terminate("the worker is gone") is True
        status = await handle.status()
    assert outcome(status) == ("terminated", "failed")
    assert [item.activity for item in status.stranded] == ["create"]


async def test_a_thawed_worker_records_nothing_over_the_one_that_took_its_place(store_db, ledger):
    async with ramet.Client(store_db) as client:
        with worker_process(store_db, ledger) as frozen:
            await freeze_outside_a_transaction(client, frozen, ledger)
            handle = client.get("flow")
            ledger.open("create a")
            with worker_process(store_db, ledger):
                assert await handle.result(timeout=60) == "after a"
            history = await handle.history()

            frozen.thaw()
            await (await client.start(flows.creates, "b")).result(timeout=60)
            assert await handle.history() == history
    assert ledger.effects() == ["a", "after a", "after b", "b"]
    assert frozen.pid not in {row.pid for row in ledger.attempts("apply", "after a")}


async def freeze_outside_a_transaction(client, worker, ledger):
    """A process frozen while it writes keeps SQLite's one lock, and nobody can take over."""
    await client.start(flows.creates.options(id="flow"), "a", True)
    await until(ledger.effects)
    while True:
        worker.freeze()
        write = asyncio.ensure_future(client.start(ramet.by_name("probe").options(queue="none")))
        if (await asyncio.wait([write], timeout=2))[0]:
            return
        worker.thaw()
        await write


@pytest.mark.parametrize("where", ["activity", "workflow"])
@pytest.mark.slow
async def test_an_instance_that_keeps_killing_workers_is_blocked_and_its_neighbour_is_not(
    sqlite_db, ledger, where
):
    async def with_restarts(worker, condition):
        async def check():
            if not worker.alive:
                worker.start()
            return await condition()

        return await until(check, timeout=100)

    async with ramet.Client(sqlite_db) as client:
        neighbour = await client.start(flows.creates, "innocent", True)
        culprit = await client.start(flows.killer, where)

        async def culprit_is_blocked():
            return "resume" in ((await culprit.status()).blocked or "")

        async def neighbour_is_closed():
            return (await neighbour.status()).closed_at

        with worker_process(sqlite_db, ledger) as worker:
            await with_restarts(worker, culprit_is_blocked)
            ledger.open("create innocent")
            await with_restarts(worker, neighbour_is_closed)
        assert await neighbour.result() == "after innocent"
        assert ledger.attempts("revert") == []

        ledger.open("antidote")
        with worker_process(sqlite_db, ledger, env={"RAMET_TEST_ANTIDOTE": "1"}):
            await (await client.start(flows.creates, "bystander")).result(timeout=60)
            assert await culprit_is_blocked()
            await culprit.resume()
            assert await culprit.result(timeout=60) == "survived"


async def test_any_worker_times_out_an_instance_whose_own_worker_was_killed(store_db, ledger):
    async with ramet.Worker(store_db, [], lease=LEASE) as stranger:
        client = stranger.client
        for timeout in deadlines():
            with worker_process(store_db, ledger, tuning={"linger": 600}):
                await client.run(flows.fans_out, "none", 0)
                handle = await client.start(flows.idles.options(timeout=timeout))
                await status_where(handle, lambda status: status.state != "pending")
            if (await handle.status()).state == "running":
                break
        assert (await handle.wait(60)).state == "timed_out"
