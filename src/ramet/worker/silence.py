"""Timing an async attempt out once its heartbeats stop."""

import asyncio
import math
import time

from ramet.authoring.heartbeats import Progress


class SilenceWatch:
    """Within its block, `limit` expires when the attempt has been silent for too long.

    A heartbeat only moves a time on, so it is cheap, and safe from any thread.
    """

    def __init__(self, progress: Progress, limit: asyncio.Timeout) -> None:
        self._progress = progress
        self._limit = limit
        self._timer: asyncio.TimerHandle | None = None

    def __enter__(self) -> None:
        if self._progress.silent_at < math.inf:
            self._look()

    def __exit__(self, *exc_info: object) -> None:
        if self._timer is not None:
            self._timer.cancel()

    def _look(self) -> None:
        loop, left = asyncio.get_running_loop(), self._progress.silent_at - time.monotonic()
        if left > 0:
            self._timer = loop.call_later(left, self._look)
        elif not self._limit.expired():
            self._limit.reschedule(loop.time())
