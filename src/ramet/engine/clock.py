"""Noticing that the database's clock has been set, by comparing it with a monotonic one."""

import logging
import math

from ramet.store.database import Store

logger = logging.getLogger("ramet")

# Less than this is drift, or an error in our estimate of a server's clock.
_LEAST_STEP = 3.0
# How long a step forward is not believed for deleting things. It is far longer than a client goes
# on repeating a request, and gives a clock that was set wrongly some time to be set right.
_DOUBT = 600.0


class Clock:
    """An **offset** is the wall clock less the monotonic one. It changes only at a step."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._last = -math.inf
        # The range that the offset lies in, as last read. It is wide if we were paused meanwhile.
        self._least, self._most = -math.inf, math.inf
        # The offset before each step forward, and until when on the monotonic clock it counts.
        self._earlier: list[tuple[float, float]] = []
        self.read()

    def read(self) -> tuple[float, bool]:
        """The time, and whether it is earlier than at the last reading."""
        store = self._store
        before, now, after = store.monotonic(), store.now(), store.monotonic()
        least, most = now - after, now - before
        if most < self._least - _LEAST_STEP:
            logger.warning(
                "the database's clock has stepped back by %.0f s. Timers, retries and waiting "
                "starts that were set before the step will be that much late.",
                self._least - most,
            )
        elif least > self._most + _LEAST_STEP:
            logger.info("the database's clock has stepped forward by %.0f s", least - self._most)
            self._earlier.append((self._most, after + _DOUBT))
        went_back = now < self._last
        self._least, self._most, self._last = least, most, now
        return now, went_back

    def cautious(self, now: float) -> float:
        """`now`, as if no step forward had happened lately. What is deleted by age goes by this."""
        monotonic = self._store.monotonic()
        self._earlier = [(offset, until) for offset, until in self._earlier if until > monotonic]
        return min([now, *(monotonic + offset for offset, _ in self._earlier)])
