"""The instances that a worker owns: which are in memory, whose turn is next, and who is due."""

import heapq
from collections import deque
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from itertools import chain, islice

from ramet.core.policies import sentence
from ramet.core.stored.actions import Find, Spawn
from ramet.engine.cached import CachedInstance, IncomingMessage


class ReadyQueue:
    """Instances that have something to do. Those of small trees never queue behind a fan-out."""

    def __init__(self) -> None:
        self._small: deque[CachedInstance] = deque()
        self._bulk: deque[CachedInstance] = deque()
        self._small_is_next = True

    def __len__(self) -> int:
        return len(self._small) + len(self._bulk)

    def __iter__(self) -> Iterator[CachedInstance]:
        return chain(self._small, self._bulk)

    def add(self, cached: CachedInstance) -> None:
        cached.idle = False
        if not cached.is_ready:
            cached.is_ready = True
            (self._small if cached.is_small else self._bulk).append(cached)

    def take(self) -> CachedInstance | None:
        self._small_is_next = not self._small_is_next
        queue = (self._small_is_next and self._small) or self._bulk or self._small
        if not queue:
            return None
        cached = queue.popleft()
        cached.is_ready = False
        return cached

    def discard(self, instances: Iterable[CachedInstance]) -> None:
        if gone := [each for each in instances if each.is_ready]:
            for each in gone:
                each.is_ready = False
            self._small = deque([each for each in self._small if each.is_ready])
            self._bulk = deque([each for each in self._bulk if each.is_ready])


class InstanceCache:
    def __init__(self, capacity: int) -> None:
        self.capacity = capacity
        self.ready = ReadyQueue()
        self._by_key: dict[str, CachedInstance] = {}
        self._to_load: dict[str, None] = {}
        self._to_quarantine: dict[str, str] = {}
        self._awaiting_lookup: dict[str, CachedInstance] = {}
        self._with_inbox_rows: set[str] = set()
        # When each instance is next due. The heap also holds times that have since changed.
        self._due: dict[str, float] = {}
        self._due_heap: list[tuple[float, str]] = []
        # The same containers, for others to read.
        self.by_key: Mapping[str, CachedInstance] = self._by_key
        self.to_load: Collection[str] = self._to_load
        self.to_quarantine: Mapping[str, str] = self._to_quarantine
        self.awaiting_lookup: Collection[CachedInstance] = self._awaiting_lookup.values()
        self.with_inbox_rows: Collection[str] = self._with_inbox_rows

    # Instances in memory.

    @property
    def is_full(self) -> bool:
        return len(self._by_key) >= self.capacity

    def add(self, cached: CachedInstance) -> None:
        self._by_key[cached.key] = cached
        self.ready.add(cached)

    def deliver(self, key: str, incoming: IncomingMessage) -> CachedInstance | None:
        """Give a message to an instance, if it is in memory, and return that instance."""
        cached = self._by_key.get(key)
        if cached is not None:
            cached.messages.append(incoming)
            self.ready.add(cached)
        return cached

    def remove(self, instances: Collection[CachedInstance]) -> None:
        for cached in instances:
            del self._by_key[cached.key]
            self._awaiting_lookup.pop(cached.key, None)
            self._due.pop(cached.key, None)
            cached.machine.drop_code()
        self.ready.discard(instances)

    def reload(self, instances: Collection[CachedInstance], *, apart_from: Collection[str]) -> None:
        """Load again the instances that are ahead of the database after a batch was given up.

        Every undelivered message is dropped too. Each has a row or an attempt to come from again,
        or was sent by one of these instances. The keys in `apart_from` only leave memory.
        """
        stored = (cached.key for cached in instances if cached.row is not None)
        self.remove([cached for cached in instances if cached.key in self._by_key])
        self.load_later(
            key for key in stored if key not in self._to_quarantine and key not in apart_from
        )
        for cached in self._by_key.values():
            cached.messages.clear()

    # Instances that are this worker's, and not in memory.

    def load_later(self, keys: Iterable[str]) -> None:
        self._to_load.update(dict.fromkeys(key for key in keys if key not in self._by_key))

    def next_to_load(self, count: int) -> list[str]:
        return list(islice(self._to_load, count))

    def note_loaded(self, keys: Iterable[str]) -> None:
        for key in keys:
            self._to_load.pop(key, None)

    # Instances that cannot be read or stored. The next commit blocks them until they are resumed.

    def quarantine(self, key: str, reason: str) -> None:
        self._to_quarantine[key] = sentence(reason)
        self._to_load.pop(key, None)

    def note_quarantined(self) -> None:
        self._to_quarantine.clear()

    # Instances that wait for an id to be looked up.

    def note_lookups(self, cached: CachedInstance) -> None:
        """Call this when its `lookups` have changed."""
        if cached.lookups:
            self._awaiting_lookup[cached.key] = cached
        else:
            self._awaiting_lookup.pop(cached.key, None)

    def set_lookups_aside(self, cached: CachedInstance, requests: Sequence[Spawn | Find]) -> None:
        """Put back requests that cannot be answered yet. They alone cause no further look-up."""
        self.note_lookups(cached)
        cached.lookups.extendleft(reversed(requests))

    # Instances with rows in the inbox. A message sent in memory must not overtake those.

    def note_inbox_row(self, key: str) -> None:
        self._with_inbox_rows.add(key)

    def note_inbox_read(self, apart_from: Collection[str] = ()) -> None:
        self._with_inbox_rows.intersection_update(apart_from)

    # Timers, back-offs and deadlines.

    def set_due(self, key: str, at: float | None) -> None:
        if at is None:
            self._due.pop(key, None)
        elif at != self._due.get(key):
            self._due[key] = at
            heapq.heappush(self._due_heap, (at, key))
            if len(self._due_heap) > 2 * len(self._due) + 64:
                self._due_heap = sorted((due, each) for each, due in self._due.items())

    def has_due_time(self, key: str) -> bool:
        return key in self._due

    def next_due(self) -> float | None:
        while self._due_heap:
            at, key = self._due_heap[0]
            if self._due.get(key) == at:
                return at
            heapq.heappop(self._due_heap)
        return None

    def wake_due(self, now: float) -> None:
        while self._due and (at := self.next_due()) is not None and at <= now:
            _, key = heapq.heappop(self._due_heap)
            del self._due[key]
            self.ready.add(self._by_key[key])
