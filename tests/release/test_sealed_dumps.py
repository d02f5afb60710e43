"""Holds, limits, messages and schedules that an earlier release stored, encrypted, carry on."""

from datetime import UTC, datetime

import pytest

from ramet.store.format.schema import FORMAT
from tests.release import sealed_flows as flows
from tests.release.databases import load_dump, migrated
from tests.release.stored_flows import World, go
from tests.support.waiting import status_where


@pytest.fixture(params=range(2, FORMAT + 1), ids="format-{}".format)
def world(request, store_db):
    return World(load_dump(store_db, request.param, kind="sealed"))


async def test_a_sealed_dump_reads_as_it_was_written(store_db, world):
    async with migrated(store_db, keys=flows.KEYS) as client:
        for by, failure in [("activity", "the gateway is down"), ("code", "a typo")]:
            [hold] = (await client.get(f"held by {by}").status()).holds
            assert failure in str(hold.failure)
        [limit] = await client.limits()
        assert (limit.name, limit.running, limit.waiting) == ("one at a time", 1, 1)
        assert [status.id async for status in client.list(memo={"stage": "asked"})] == ["messages"]
        [schedule] = [each async for each in client.schedules()]
        assert (schedule.name, schedule.cron, schedule.paused) == ("yearly", "@yearly", True)
        history = await client.get("repeats").history()
        calls = [each.data["arguments"] for each in history if each.kind == "activity_scheduled"]
        assert calls == [[flows.LARGE]] * 2


@pytest.mark.slow
async def test_every_instance_in_a_sealed_dump_is_finished(store_db, world):
    async with flows.worker(store_db, world) as worker:
        client = worker.client
        await client.get("held by activity").retry()
        await client.get("repeats").signal(go, "now")
        for value in ("as meant", "done"):
            await client.get("rewound").signal(go, value)

        messages = client.get("messages")
        await messages.signal(flows.add, 100, key="first")
        await messages.signal(flows.add, 2, key="second")
        assert await messages.request(flows.total, key="asked", timeout=60) == 3
        assert [item.value async for item in messages.stream(flows.totals)] == [1, 3]

        schedule = client.get_schedule("yearly")
        await schedule.resume()
        await schedule.backfill(datetime(2019, 6, 1, tzinfo=UTC), datetime(2021, 6, 1, tzinfo=UTC))
        await status_where(client.get("yearly@2021-01-01T00:00:00Z"), lambda status: status)

        results = {
            "held by activity": "paid",
            "held by code": "paid",
            "rewound": "done",
            "limited": [15, 20],
            "repeats": 2 * len(flows.LARGE),
            "yearly@2020-01-01T00:00:00Z": "eu 2020",
            "yearly@2021-01-01T00:00:00Z": "eu 2021",
        }
        assert {id: await client.get(id).result(timeout=60) for id in results} == results
        assert (await client.get("yearly@2020-01-01T00:00:00Z").status()).run == 1
    assert world.calls == ["make rewound second as meant"]
    assert set(world.effects) == {
        "held by activity",
        "held by code",
        "rewound first",
        "rewound second as meant",
    }
