"""Running Python's cycle collector less often during a burst of work: `Worker(tune_gc=True)`.

Each instance in memory is dozens of objects, which are freed without the collector as soon as it
closes. At the usual threshold the collector traces them two or three times first.
"""

import functools
import gc
import os
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager

# Young objects at which the collector runs during a tick or a burst.
_THRESHOLD = 100_000
# A tick that computes for this long begins a burst.
_BUSY_TICK = 0.01
# A burst lasts this long. Then as much time must pass before the next, however great the load, so
# that every generation is still collected and the application's own garbage cannot pile up.
_BURST = 0.5


class GcTuner:
    def __init__(self) -> None:
        self._lock = threading.Lock()
        # The application's threshold, saved while the raised threshold is in force.
        self._usual: int | None = None
        self._burst_began = float("-inf")

    @contextmanager
    def raised_threshold(self) -> Iterator[None]:
        """Around one tick. A worker ticks even when idle, so a burst's end is always noticed."""
        with self._lock:
            # At 0 the application has turned the collector off.
            if 0 < (usual := gc.get_threshold()[0]) < _THRESHOLD:
                self._usual = usual
                gc.set_threshold(_THRESHOLD)
        began = time.thread_time()
        try:
            yield
        finally:
            now = time.monotonic()
            if now > self._burst_began + 2 * _BURST and time.thread_time() - began > _BUSY_TICK:
                self._burst_began = now
            elif now > self._burst_began + _BURST:
                self.restore()

    def restore(self) -> None:
        with self._lock:
            if self._usual is not None and gc.get_threshold()[0] == _THRESHOLD:
                gc.set_threshold(self._usual)
            self._usual = None

    def after_fork(self) -> None:
        """The new process has no worker thread that would restore the threshold."""
        self._lock = threading.Lock()
        self.restore()


@functools.cache
def gc_tuner() -> GcTuner:
    """The threshold belongs to the process, so all its workers share one tuner."""
    tuner = GcTuner()
    if hasattr(os, "register_at_fork"):
        os.register_at_fork(after_in_child=tuner.after_fork)
    return tuner
