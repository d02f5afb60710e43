"""The instances that a worker has in memory."""

import heapq
from collections import deque
from collections.abc import Collection, Iterator
from itertools import chain

from msgspec import Struct

from ramet.core.machine import Machine
from ramet.core.stored.actions import Find, Spawn
from ramet.core.stored.keys import calls_in
from ramet.core.stored.messages import Message, Terminate
from ramet.engine.attempts import Attempt
from ramet.store.records import Summary

# An instance with fewer events than this counts as small.
_SMALL = 128


class IncomingMessage(Struct, gc=False):
    """A message on its way in: an inbox row, a local attempt's outcome, or a local post."""

    message: Message
    at: float
    row: int | None = None
    attempt: Attempt | None = None

    @property
    def is_emergency(self) -> bool:
        """A client's terminate is read before anything can run more code or close the instance."""
        return type(self.message) is Terminate and not self.message.from_parent


class Resident:
    __slots__ = (
        "active_at", "crashes", "deaf", "early", "has_parked", "idle", "key", "known_attempts",
        "leaving", "left_changes", "lookups", "machine", "mail", "page_end", "published", "queued",
        "reading", "stored", "wake_at", "whole",
    )  # fmt: skip

    def __init__(self, machine: Machine, stored: Summary | None, now: float) -> None:
        self.machine = machine
        self.key = machine.instance.key
        # Each of its ancestors was still small when it started the next.
        self.early = max(calls_in(self.key), default=0) < _SMALL
        # Its row as last committed; `None` until it has one.
        self.stored = stored
        # What the row's `published` and `stranded` were made from.
        self.published = machine.published
        self.left_changes = 0
        self.mail: deque[IncomingMessage] = deque()
        self.lookups: deque[Spawn | Find] = deque()
        self.queued = False
        self.idle = False
        self.active_at = now
        self.wake_at: float | None = None
        self.crashes = 0
        self.has_parked = False
        # It has older mail that it gets only after the next commit. Nothing may overtake that.
        self.deaf = False
        # It must be released at the next commit.
        self.leaving = False
        # Its ledger knows the kept calls of every run.
        self.whole = False
        # Its history is still being read, up to `page_end` so far.
        self.reading = False
        self.page_end = 0
        self.known_attempts: Collection[int] = ()

    @property
    def replay_cost(self) -> int:
        return self.machine.instance.seq - (self.stored.live_from if self.stored else 0)


class Turns:
    """Instances that have something to do. Those of small trees never queue behind a fan-out."""

    def __init__(self) -> None:
        self._small: deque[Resident] = deque()
        self._bulk: deque[Resident] = deque()
        self._small_is_next = True

    def __len__(self) -> int:
        return len(self._small) + len(self._bulk)

    def __iter__(self) -> Iterator[Resident]:
        return chain(self._small, self._bulk)

    def add(self, resident: Resident) -> None:
        small = resident.early and resident.machine.instance.seq < _SMALL
        (self._small if small else self._bulk).append(resident)

    def take(self) -> Resident | None:
        self._small_is_next = not self._small_is_next
        queue = (self._small_is_next and self._small) or self._bulk or self._small
        return queue.popleft() if queue else None

    def discard(self, residents: Collection[Resident]) -> None:
        if gone := {resident for resident in residents if resident.queued}:
            self._small = deque(r for r in self._small if r not in gone)
            self._bulk = deque(r for r in self._bulk if r not in gone)


class Residents:
    def __init__(self) -> None:
        self.by_key: dict[str, Resident] = {}
        self.ready = Turns()
        # Those that wait for an id to be looked up.
        self.asking: dict[str, Resident] = {}
        self._alarms: list[tuple[float, str]] = []

    def add(self, resident: Resident) -> None:
        self.by_key[resident.key] = resident
        self.wake(resident)

    def wake(self, resident: Resident) -> None:
        resident.idle = False
        if not resident.queued:
            resident.queued = True
            self.ready.add(resident)

    def remove(self, residents: Collection[Resident]) -> None:
        for resident in residents:
            del self.by_key[resident.key]
            self.asking.pop(resident.key, None)
            resident.machine.drop_code()
        self.ready.discard(residents)

    def set_alarm(self, resident: Resident, at: float | None) -> None:
        if at != resident.wake_at:
            resident.wake_at = at
            if at is not None:
                heapq.heappush(self._alarms, (at, resident.key))
            if len(self._alarms) > 2 * len(self.by_key) + 64:
                waiting = self.by_key.values()
                self._alarms = sorted((r.wake_at, r.key) for r in waiting if r.wake_at is not None)

    def next_alarm(self) -> float | None:
        while self._alarms:
            at, key = self._alarms[0]
            if key in self.by_key and self.by_key[key].wake_at == at:
                return at
            heapq.heappop(self._alarms)
        return None

    def wake_due(self, now: float) -> None:
        while (at := self.next_alarm()) is not None and at <= now:
            resident = self.by_key[heapq.heappop(self._alarms)[1]]
            resident.wake_at = None
            self.wake(resident)
