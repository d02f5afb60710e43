"""A pool for plain activities.

The standard pool's threads are joined when Python exits, so one stuck activity would hold the
process past its shutdown grace. These are daemons; the worker's slots bound their number.
"""

import threading
from collections.abc import Callable
from queue import SimpleQueue
from typing import Any


class Threads:
    def __init__(self) -> None:
        self.busy = 0
        self._count = 0
        self._lock = threading.Lock()
        self._jobs: SimpleQueue[tuple[Callable[..., None], tuple[Any, ...]] | None] = SimpleQueue()

    def submit(self, function: Callable[..., None], *args: Any) -> None:
        with self._lock:
            self.busy += 1
            if self.busy > self._count:
                self._grow()
        self._jobs.put((function, args))

    def _grow(self) -> None:
        try:
            threading.Thread(target=self._serve, name="ramet-activity", daemon=True).start()
        except RuntimeError:
            # The system has no more threads, so the job waits for one of those that there are.
            if not self._count:
                self.busy -= 1
                raise
        else:
            self._count += 1

    def close(self) -> None:
        """Let each thread end once it has nothing to do."""
        for _ in range(self._count):
            self._jobs.put(None)

    def _serve(self) -> None:
        while (job := self._jobs.get()) is not None:
            try:
                job[0](*job[1])
            finally:
                with self._lock:
                    self.busy -= 1
