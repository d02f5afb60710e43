"""A worker's one lease."""

import logging
import os
import socket
from collections.abc import Collection

from ramet.store import leases
from ramet.store.database import Store
from ramet.store.records import LeaseLost

logger = logging.getLogger("ramet")


def process_name() -> str:
    return f"{socket.gethostname()}:{os.getpid()}"


class Lease:
    """`renew` may be called from another thread than the one that ticks."""

    def __init__(
        self, store: Store, name: str, duration: float, subscriptions: Collection[str]
    ) -> None:
        self._store = store
        self._duration = duration
        asked_at = store.monotonic()
        self.id = store.write(leases.join, name, duration, subscriptions)
        self.lost = False
        self._good_until = asked_at + duration
        self._reap_from = asked_at

    @property
    def sure(self) -> bool:
        """Whether nobody can have taken this worker's work over."""
        return not self.lost and self._store.monotonic() < self._good_until

    def renew(self) -> None:
        """Renew it, and take over from workers that have not renewed theirs."""
        store = self._store
        asked_at = store.monotonic()
        try:
            others_expired = store.write(leases.renew, self.id, self._duration)
        except LeaseLost:
            self.lost = True
            return
        now = store.monotonic()
        if now > self._good_until - self._duration / 4:
            # What held us up probably held the others up too, so they get time to renew.
            self._reap_from = now + self._duration / 2
        self._good_until = asked_at + self._duration
        if others_expired and now >= self._reap_from:
            for name in store.write(leases.reap):
                logger.warning("the lease of worker %s ran out; its work is taken over", name)
            store.announce()
