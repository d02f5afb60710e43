"""Sweeping the history of an instance whose runs carry too much over to list it each time."""

import dataclasses

import ramet
from ramet.engine import tuning
from tests.support.flows import make, proceed, stage
from tests.support.waiting import status_where, until

RUNS, UNREAD = 90, 3
item = ramet.Signal("item", str)


@ramet.workflow(retention=ramet.Retention(completed=0.01))
async def laps(lap: int) -> None:
    if lap in (1, RUNS):
        await proceed.receive()
    if lap == RUNS - 1:
        await make("late")
    if lap < RUNS:
        laps.continue_as_new(lap + 1)
    for _ in range(UNREAD):
        await make(f"item {int(await item.receive())}")
    raise ValueError("unwind")


async def test_unread_signals_and_effects_outlast_a_sweep_and_a_reload(db, monkeypatch):
    monkeypatch.setattr(tuning, "DEFAULT", dataclasses.replace(tuning.DEFAULT, sweep_interval=0.01))

    async def first_run_is_swept():
        try:
            await handle.history(1)
        except ramet.NotFound:
            return True
        return False

    async with stage(db, laps) as (client, world):
        handle = await client.start(laps, 1)
        for number in range(UNREAD):
            await handle.signal(item, f"{number:0700}")
        await handle.signal(proceed, "go")
        await status_where(handle, lambda status: status.run == RUNS)
        await until(first_run_is_swept)
    async with stage(db, laps, world=world) as (client, _):
        handle = client.get(handle.id)
        await handle.signal(proceed, "go")
        assert (await handle.wait(timeout=30)).compensation == "completed"
    assert (world.undone, world.effects) == (["item 2", "item 1", "item 0", "late"], [])
