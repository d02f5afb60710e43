"""Timing an async attempt out, at its deadline or once its heartbeats stop."""

import asyncio
import math
import time

from ramet.authoring.attempts import Progress


class TimeoutWatch:
    """Within its block, `limit` expires when the attempt's progress says that it has timed out.

    A heartbeat only moves a time on, so it is cheap, and safe from any thread.
    """

    def __init__(self, progress: Progress, limit: asyncio.Timeout) -> None:
        self._progress = progress
        self._limit = limit
        self._timer: asyncio.TimerHandle | None = None

    def __enter__(self) -> None:
        self._look()

    def __exit__(self, *exc_info: object) -> None:
        if self._timer is not None:
            self._timer.cancel()

    def _look(self) -> None:
        progress, loop = self._progress, asyncio.get_running_loop()
        left = progress.times_out_at - time.monotonic()
        if left == math.inf:
            # The time-outs are paused. Check again at the earliest time that either could expire.
            left = min(progress.timeout, progress.heartbeat_timeout)
        if left > 0:
            self._timer = loop.call_later(left, self._look)
        else:
            self._limit.reschedule(loop.time())
