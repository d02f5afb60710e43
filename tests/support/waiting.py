"""Waiting on a condition, which is how tests avoid sleeps."""

import asyncio
import inspect

import ramet


async def until(condition, timeout=30):
    """Poll `condition`, a plain or async callable, and return its first true value."""
    # Most conditions hold within a few milliseconds. A long wait should leave the CPU to others.
    pause = 0.001
    async with asyncio.timeout(timeout):
        while True:
            value = condition()
            if inspect.isawaitable(value):
                value = await value
            if value:
                return value
            await asyncio.sleep(pause)
            pause = min(1.5 * pause, 0.02)


async def status_where(handle, condition, timeout=30):
    """The first status of `handle` that meets `condition`. The instance need not exist yet."""

    async def matching():
        try:
            status = await handle.status()
        except ramet.NotFound:
            return None
        return status if condition(status) else None

    return await until(matching, timeout)


def deadlines():
    """Ever longer deadlines, for a test that must get somewhere before one passes.

    The test leaves the loop as soon as it has, which on an idle machine is at the first.
    """
    yield from (0.25, 1, 4, 16)
    raise AssertionError("even the longest deadline passed too early")
