"""Limits on PostgreSQL, where workers really run side by side."""

import asyncio
import contextlib
import random
import time

import pytest

import ramet
from tests.limits import process_flows as flows
from tests.limits.gauge import Gauge, in_use, visit
from tests.support.processes import WorkerProcess
from tests.support.waiting import until

one = ramet.Limit("one", concurrency=1)


class Server:
    """A request is under way until it is answered, or its caller dies."""

    def __init__(self):
        self.gauge, self.arrivals = Gauge(), []

    async def serve(self, reader, writer):
        with contextlib.closing(writer), contextlib.suppress(ConnectionError):
            if request := (await reader.readline()).decode().strip():
                self.arrivals.append(time.monotonic())
                with (
                    self.gauge.running(request, request.split()[1]),
                    self.gauge.running("", "all"),
                    contextlib.suppress(TimeoutError),
                ):
                    await asyncio.wait_for(reader.read(), 0.02)
                writer.write(b"done\n")


@pytest.mark.slow
async def test_no_limit_is_passed_and_no_place_leaks_while_workers_are_killed(postgres_db):
    rng, seen, count, kills = random.Random(1), Server(), 100, 0
    async with (
        await asyncio.start_server(seen.serve, "127.0.0.1", 0) as server,
        ramet.Client(postgres_db) as client,
    ):
        with contextlib.ExitStack() as stack:
            workers = [
                stack.enter_context(WorkerProcess(postgres_db, flows.__name__, lease=2))
                for _ in range(3)
            ]
            handle = await client.start(flows.bill_all, server.sockets[0].getsockname()[1], count)
            for kills in range(1, 7):
                await until(lambda n=28 * kills: len(seen.arrivals) >= n, timeout=120)
                victim = rng.choice(workers)
                victim.kill()
                victim.start()
            assert (await handle.wait(timeout=240)).compensation == "completed"
            assert await in_use(client) == {}

    times, rate = seen.arrivals, flows.gateway.rate
    assert len(set(seen.gauge.began) - {""}) == 2 * count
    assert 1 < seen.gauge.most.pop("all") <= flows.gateway.concurrency
    assert set(seen.gauge.most.values()) == {1}
    assert min(later - at for at, later in zip(times, times[rate:], strict=False)) >= 1


@ramet.workflow
async def visitor(key: str) -> None:
    await visit.options(limits=[one.key(key)])(key, key)


@pytest.mark.slow
async def test_eight_workers_share_new_keys_and_no_wake_up_is_lost(postgres_db):
    gauge = Gauge()
    async with contextlib.AsyncExitStack() as stack, asyncio.timeout(240):
        workers = [
            await stack.enter_async_context(
                ramet.Worker(postgres_db, [visitor, visit], resources={Gauge: gauge})
            )
            for _ in range(8)
        ]

        async def visit_keys(client):
            # Each frees its place as the others' waiters are being committed.
            for round in range(25):
                await client.run(visitor, f"key {round // 5}")

        await asyncio.gather(*(visit_keys(worker.client) for worker in workers))
        assert await in_use(workers[0].client) == {}
    assert (len(gauge.began), set(gauge.most.values())) == (200, {1})
