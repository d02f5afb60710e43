"""Waking the thread that ticks."""

import threading


class Wake:
    """A lighter `threading.Event`, for one waiter. A `wait` that returns true also clears it."""

    def __init__(self) -> None:
        # It is held while no wake-up is due.
        self._lock = threading.Lock()

    def set(self) -> None:
        try:
            if self._lock.locked():
                self._lock.release()
        except RuntimeError:  # Another thread has just set it.
            pass

    def clear(self) -> None:
        self._lock.acquire(blocking=False)

    def wait(self, seconds: float) -> bool:
        return self._lock.acquire(timeout=max(seconds, 0))
