"""A schedule whose every tick must run."""

import asyncio
import contextlib
from collections import defaultdict
from datetime import UTC, datetime, timedelta

import ramet
from tests.support.effects import EffectLedger

_EVERY = timedelta(seconds=0.25)


@ramet.activity
async def chime(tick: str) -> None:
    ramet.resource(EffectLedger).note(f"tick/{tick}")


@ramet.workflow
async def on_tick() -> None:
    await chime(ramet.current_workflow().scheduled_at.isoformat())


clock = ramet.Schedule("clock", on_tick, every=_EVERY, overlap="allow", catch_up=None)


async def begin(client):
    """Returns the first tick. Call it before any worker runs; each then declares it again."""
    return (await (await client.schedule(clock)).status()).next_tick


async def end(client, patience):
    """Pause it once it has caught up. Returns the time up to which ticks must have started."""
    handle, until = client.get_schedule(clock.name), datetime.now(UTC)
    with contextlib.suppress(TimeoutError):
        async with asyncio.timeout(patience):
            while (await handle.status()).next_tick <= until:
                await asyncio.sleep(_EVERY.total_seconds())
            await handle.pause()
            for state in ("pending", "running"):
                async for status in client.list(workflow=on_tick, state=state):
                    await client.get(status.id).wait()
    return until


def judge(first, until, statuses, ledger):
    """`statuses` are of the schedule's instances. Each start has a key of its own in the ledger."""
    keys = defaultdict(set)
    for attempt in ledger.attempts("note"):
        kind, _, tick = attempt.name.partition("/")
        if kind == "tick":
            keys[datetime.fromisoformat(tick)].add(attempt.key)
    due = [first + n * _EVERY for n in range((max([until, *keys]) - first) // _EVERY + 1)]
    return {
        f"each of a schedule's {len(due):,} ticks started exactly once, and completed": [
            *(f"{tick} started {len(keys[tick])} times" for tick in due if len(keys[tick]) != 1),
            *(f"{tick} is no tick" for tick in keys.keys() - due),
            *(f"{s.id} is {s.state}" for s in statuses if s.state != "completed"),
            *([f"there are {len(statuses):,} instances"] if len(statuses) != len(due) else []),
        ]
    }
