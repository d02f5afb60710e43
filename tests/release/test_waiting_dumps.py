"""Pending calls, undo workflows and deferred calls that an earlier release stored carry on."""

import pytest

from ramet.store.format.schema import FORMAT
from tests.release import waiting_flows as flows
from tests.release.databases import load_dump
from tests.release.stored_flows import World, go
from tests.support.waiting import until


@pytest.mark.slow
@pytest.mark.parametrize("format", range(3, FORMAT + 1))
async def test_each_call_in_a_dump_ends_when_its_wait_does(store_db, format):
    world = World(load_dump(store_db, format, kind="waiting"))
    async with flows.worker(store_db, world) as worker:
        client = worker.client
        await client.complete(world.effects.pop("token"), "approved")
        assert await client.get("awaits token").result() == "approved"

        [refund] = [each async for each in client.list(parent="refunding")]
        await client.get(refund.id).signal(go, "confirmed")
        status = await client.get("refunding").wait()
        assert (status.state, status.compensation) == ("failed", "completed")

        assert "receipt" not in world.effects
        await client.get("defers").signal(go, "now")
        await until(lambda: "receipt" in world.effects)
    assert world.calls == ["make card refund, confirmed", "make receipt"]
