"""Keeping Python's cycle collector out of the way of a burst of work.

Each instance in memory is some fifty objects, which are freed without the collector as soon as it
closes. At the usual threshold they are all traced first, twice, and that is a fifth of a fan-out.
"""

import gc
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager

# Young objects at which the collector runs during a burst. So garbage stays bounded even then.
_THRESHOLD = 100_000
# A tick that computes for this long begins a burst, which lasts for this long after the last such.
_BUSY_TICK = 0.01
_BURST = 1.0

# The threshold belongs to the process, which may have several workers.
_lock = threading.Lock()
_holders: set["Bursts"] = set()
_usual = 0


class Bursts:
    def __init__(self) -> None:
        self._until = 0.0

    @contextmanager
    def tick(self) -> Iterator[None]:
        self._begin()
        began = time.thread_time()
        try:
            yield
        finally:
            if time.thread_time() - began > _BUSY_TICK:
                self._until = time.monotonic() + _BURST
            elif time.monotonic() > self._until:
                self.end()

    def _begin(self) -> None:
        global _usual
        with _lock:
            if not _holders:
                _usual = gc.get_threshold()[0]
                # At 0 the application has turned the collector off.
                gc.set_threshold(_usual and max(_usual, _THRESHOLD))
            _holders.add(self)

    def end(self) -> None:
        with _lock:
            if self in _holders:
                _holders.remove(self)
                if not _holders and gc.get_threshold()[0] == _THRESHOLD:
                    gc.set_threshold(_usual)
