"""Waiting on a condition, which is how tests avoid sleeps."""

import asyncio
import inspect

import ramet


async def until(condition, timeout=30):
    """Poll `condition`, a plain or async callable, and return its first true value."""
    async with asyncio.timeout(timeout):
        while True:
            value = condition()
            if inspect.isawaitable(value):
                value = await value
            if value:
                return value
            await asyncio.sleep(0.01)


async def status_where(handle, condition, timeout=30):
    """The first status of `handle` that meets `condition`. The instance need not exist yet."""

    async def matching():
        try:
            status = await handle.status()
        except ramet.NotFound:
            return None
        return status if condition(status) else None

    return await until(matching, timeout)
