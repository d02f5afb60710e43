"""What the tests of schedules start, and how they look at it."""

import asyncio
from datetime import timedelta

import ramet
from ramet.testing.env import START

MINUTE, HOUR, DAY = 60, 3600, 86_400

go = ramet.Signal("go", None)


@ramet.workflow
async def report(region: str = "eu") -> str:
    return f"{region} {ramet.current_workflow().scheduled_at.isoformat()}"


@ramet.workflow
async def slow(seconds: float) -> None:
    await asyncio.sleep(seconds)


@ramet.workflow
async def waits() -> None:
    await go.receive()


def at(minutes):
    """A time on `Env`'s clock."""
    return START + timedelta(minutes=minutes)


async def started(client):
    """Every root, in the order in which they were started."""
    return [status async for status in client.list() if status.parent is None]


async def times(client):
    """The hour and minute in each root's id."""
    return [status.id.partition("T")[2][:5] for status in await started(client)]
