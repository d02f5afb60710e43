"""Finishing an attempt whose plain decorator, in a thread, has only called an `async def`."""

import asyncio
import concurrent.futures
import inspect
from collections.abc import Awaitable, Callable
from typing import Any

from ramet.authoring.attempts import Progress

# Seconds between checks of whether the attempt has been told to stop.
_LOOK_EVERY = 0.05


def call_and_await(
    call: Callable[[], Any], loop: asyncio.AbstractEventLoop, progress: Progress
) -> Any:
    """Make the call. If that gives something to await, wait while the loop runs it."""
    value = call()
    if not inspect.isawaitable(value):
        return value
    try:
        return asyncio.run_coroutine_threadsafe(_await(value, progress), loop).result()
    except concurrent.futures.CancelledError:
        raise asyncio.CancelledError from None


async def _await(value: Awaitable[Any], progress: Progress) -> Any:
    task = asyncio.ensure_future(value)
    while not (task.done() or progress.look_for_cancel()):
        await asyncio.wait([task], timeout=_LOOK_EVERY)
    task.cancel()
    return await task
