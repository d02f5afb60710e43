"""Timing a piece of work in this process."""

import gc
import time
from collections.abc import Awaitable
from typing import TypeVar

T = TypeVar("T")


async def measured(work: Awaitable[T]) -> tuple[T, dict[str, float]]:
    """Its result, the seconds that it took, and the CPU time of all of the process's threads."""
    # Collected now, the garbage of starting up is not charged to the work.
    gc.collect()
    began, cpu = time.perf_counter(), time.process_time()
    result = await work
    return result, {"seconds": time.perf_counter() - began, "cpu": time.process_time() - cpu}
