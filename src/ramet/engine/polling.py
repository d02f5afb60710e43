"""Bringing work in from the database: when to look, what to claim, loading, and the inbox."""

from collections import defaultdict
from collections.abc import Collection, Sequence

import msgspec

from ramet.core.running.definitions import Catalogue
from ramet.core.stored import inbox as msg
from ramet.core.stored.events import Chunk
from ramet.core.stored.routes import ANY_WORKER
from ramet.core.stored.traits import TRAITS
from ramet.engine import encryption, limits, within
from ramet.engine.attempts import Attempt, Attempts
from ramet.engine.cache import InstanceCache
from ramet.engine.cached import CachedInstance, IncomingMessage
from ramet.engine.lease import Lease
from ramet.engine.shared_values import SharedValueReader
from ramet.engine.tuning import Tuning
from ramet.store.db.database import Store
from ramet.store.format.records import InboxRow, Loaded
from ramet.store.format.schema import SUSPECT
from ramet.store.instances import histories
from ramet.store.work import claims, heartbeats
from ramet.store.work.claims import AvailableWork, ClaimCapacity, ClaimedTask

# The most instances whose messages a reading of the inbox leaves out.
_MAX_LEFT_OUT = 100


class Poller:
    """With `only_tree`, the key of a root, it claims just that tree's instances with messages."""

    def __init__(
        self,
        store: Store,
        tuning: Tuning,
        catalogue: Catalogue,
        lease: Lease,
        cache: InstanceCache,
        attempts: Attempts,
        locked: within.LockedWork,
        only_tree: str | None,
    ) -> None:
        self._store = store
        self._tuning = tuning
        self._catalogue = catalogue
        self._lease = lease
        self._cache = cache
        self._attempts = attempts
        self._locked = locked
        self.only_tree = only_tree
        # The database may have news.
        self._hinted = True
        # The inbox must be read again. Unlike a hint, that is no reason to look for work to claim.
        self._inbox_is_unread = False
        self._poll_at = store.now()
        self._available = AvailableWork()
        self._has_many_routes = lease.route_count >= tuning.many_routes
        self._all_routes_seen_at = 0.0
        # After joining, or after a claim's reply was lost, the lease may own work unknown to us.
        self._may_own_more = True
        # Routes on which this worker's code has failed to fit what is stored.
        self._unfit_routes: set[str] = set()
        self._shared_values = SharedValueReader(store)

    # What the last poll found.

    @property
    def available(self) -> AvailableWork:
        return self._available

    @property
    def shared_routes(self) -> Collection[str]:
        """Routes that another worker serves too."""
        return self._available.shared

    @property
    def tasks_wait(self) -> bool:
        """Whether attempts that this worker could run are waiting in the database."""
        return any(route != ANY_WORKER for _, route in self._available.queued)

    @property
    def next_due(self) -> float | None:
        """When work in the database that nobody owns comes due."""
        return self._available.next_due

    @property
    def _work_waits(self) -> bool:
        available = self._available
        return bool(available.due or available.queued or available.keys or available.suspects)

    # When to poll.

    @property
    def poll_at(self) -> float:
        return self._poll_at

    @property
    def has_news(self) -> bool:
        return self._hinted or self._inbox_is_unread

    def hint(self) -> None:
        """The only method that may be called from any thread."""
        self._hinted = True

    def must_read(self, now: float) -> bool:
        """Whether the next tick has to read from the database before it gives anyone a turn."""
        cache = self._cache
        unread = self._inbox_is_unread or cache.with_inbox_rows or cache.to_load
        return self._poll_is_due(now) or bool(unread)

    def note_commit(self, *, wrote: bool, look_for_work: bool) -> None:
        """Decide, after a tick, whether the next one looks at the database."""
        cache = self._cache
        if wrote and (cache.with_inbox_rows or self._inbox_is_unread):
            self._hinted = True
        elif cache.with_inbox_rows and cache.ready:
            self._inbox_is_unread = True
        if look_for_work and self._work_waits:
            self._hinted = True

    def note_unfit(self, route: str) -> None:
        """From now on, peers get to try this route's work first."""
        self._unfit_routes.add(route)

    def _poll_is_due(self, now: float) -> bool:
        due = self.next_due is not None and self.next_due <= now
        return self._hinted or due or now >= self._poll_at

    # Polling.

    def poll(self, now: float, *, draining: bool) -> tuple[list[CachedInstance], bool]:
        """Read what is due. Returns the instances that got messages, and whether any was loaded."""
        cache = self._cache
        looking = self._poll_is_due(now) or self._work_waits
        if looking:
            self._hinted, self._poll_at = False, now + self._tuning.poll_interval
            self._claim(now, draining)
            if self._locked:
                self._locked.retry()
                self._poll_at = min(self._poll_at, now + within.RETRY_INTERVAL)
        read_inbox, self._inbox_is_unread = looking or self._inbox_is_unread, False
        if draining:
            return [], False
        if loading := bool(cache.to_load):
            self._load(now)
        if not cache.by_key:
            cache.note_inbox_read()
        elif read_inbox or loading:
            return self._read_inbox(), loading
        return [], loading

    def _claim(self, now: float, draining: bool) -> None:
        store, worker = self._store, self._lease.id
        if self._may_own_more:
            self._accept(*store.write(claims.owned, worker, self._attempts.serials()), now)
            self._may_own_more = False
        if self.only_tree is not None:
            self._available = store.read(claims.find_work_in_tree, self.only_tree)
        else:
            self._available = self._find_work(now)
            if not draining and limits.let_waiting_work_start(store, self._available, now):
                self._available = self._find_work(now)
                self._hinted |= self._available.check_is_due or self._available.delay_is_over
        for key, serial, level in self._available.revocations:
            if attempt := self._attempts.find(key, serial):
                self._attempts.revoke(attempt, level)
        capacity = self._claim_capacity()
        if not draining and self._available.has_any_for(capacity):
            self._may_own_more = True
            self._accept(*store.write(claims.claim, worker, now, self._available, capacity), now)
            self._may_own_more = False

    def _find_work(self, now: float) -> AvailableWork:
        """Each step of a graph is a route, so a worker may have too many to look at each time."""
        shared = None
        if self._has_many_routes:
            if 0 <= now - self._all_routes_seen_at < self._tuning.poll_interval:
                shared = self._available.shared
            else:
                self._all_routes_seen_at = now
        return self._store.read(claims.find_work, self._lease.id, now, self._unfit_routes, shared)

    def _claim_capacity(self) -> ClaimCapacity:
        cache, size = self._cache, self._tuning.claim_size
        busy = len(cache.ready) + len(cache.to_load)
        # Idle instances make room when they must, so only busy ones count. Under a backlog a
        # few are still taken, so that a small workflow never waits for a big one to finish.
        room = min(cache.capacity - busy, size if busy < 4 * size else size // 10)
        # Suspects are tried one group at a time, so that a crash shows which is to blame.
        has_suspects = self._attempts.has_suspects or any(c.crashes >= SUSPECT for c in cache.ready)
        slots = self._attempts.free_slots
        overflow = slots > 0 and busy < size
        return ClaimCapacity(max(room, int(busy <= 1)), overflow, slots, not has_suspects)

    def _accept(self, keys: Sequence[str], tasks: Sequence[ClaimedTask], now: float) -> None:
        self._cache.load_later(key for key in keys if key not in self._locked.keys)
        calls = [(t.key, t.call) for t, *_ in tasks if t.repeat or t.has_checkpoint]
        checkpoints = self._store.read(heartbeats.checkpoints, calls) if calls else {}
        for task, revoked, suspect, queued_at, placed in tasks:
            if self._attempts.find(task.key, task.serial) is None:
                if task.shared_until and not revoked:
                    task.shared = self._shared_values.table_for(task)
                attempt = Attempt(task, self._lease, queued_at, stored=True, placed=placed)
                if checkpoints:
                    progress = attempt.progress
                    progress.checkpoint = progress.latest = checkpoints.get((task.key, task.call))
                since = now if suspect else None
                self._attempts.add_claimed(
                    attempt,
                    revoked=revoked,
                    refusal=limits.refusal_to_run(attempt),
                    suspect_since=since,
                )

    def _load(self, now: float) -> None:
        keys = self._cache.next_to_load(self._tuning.claim_size)
        try:
            loaded, rest = self._store.read(histories.load_page, keys)
            keys = keys[: len(keys) - len(rest)]
        except msgspec.DecodeError:
            loaded = [each for key in keys for each in self._load_alone(key)]
        self._cache.note_loaded(keys)
        for each in loaded:
            if each.summary.owner == self._lease.id:
                local = [attempt.task.serial for attempt in self._attempts.of(each.start.key)]
                cached = CachedInstance.from_store(each, self._catalogue, local, now)
                encryption.block_if_sealed(self._store.sealer, cached, each)
                self._cache.add(cached)

    def _load_alone(self, key: str) -> list[Loaded]:
        try:
            return self._store.read(histories.load, [key])
        except msgspec.DecodeError as error:
            self._cache.quarantine(key, f"its history cannot be read: {error}")
            return []

    def _read_inbox(self) -> list[CachedInstance]:
        cache = self._cache
        left_out = [cached for cached in cache.ready if cached.is_far_behind][:_MAX_LEFT_OUT]
        left_out_keys = [cached.key for cached in left_out]
        backlog = len(self._available.keys) >= claims.BACKLOG
        not_wanted = [*left_out_keys, *self._locked.keys]
        rows, more = self._store.read(
            claims.messages_for, self._lease.id, not_wanted, backlog=backlog
        )
        # These reads come before any message is handed out, since a read can fail.
        rewound = {row.target for row in rows if type(row.message) is msg.Rewind}
        runs = {key: self._store.read(histories.of_run, key, None) for key in rewound}
        for cached in left_out:
            cached.has_older_messages |= cached.replay is not None
        if not more:
            cache.note_inbox_read(apart_from=left_out_keys)
        self._inbox_is_unread = more or bool(left_out)
        by_target: dict[str, list[InboxRow]] = defaultdict(list)
        for row in rows:
            if row.target not in self._locked.keys:
                by_target[row.target].append(row)
        addressed = []
        for key, own in by_target.items():
            run = runs.get(key)
            if instance := self._hand_out(key, own, run[2] if run else ()):
                addressed.append(instance)
        return addressed

    def _hand_out(
        self, key: str, rows: Sequence[InboxRow], history: Sequence[Chunk]
    ) -> CachedInstance | None:
        cache = self._cache
        cache.note_inbox_row(key)
        cached = cache.by_key.get(key)
        incoming = [
            IncomingMessage(row.message, row.at, row.id, None, history)
            for row in rows
            if row.message
        ]
        if len(incoming) < len(rows):
            cache.quarantine(key, "a message for it cannot be read")
            if cached is not None:
                self._attempts.give_back(m.attempt for m in cached.messages if m.attempt)
                cache.remove([cached])
            return None
        if cached is not None:
            # So a cancel that was accepted is seen before the result that would complete the run.
            incoming.sort(key=lambda m: not m.is_emergency)
            first = [m for m in incoming if TRAITS[type(m.message)].precedes_results]
            cached.messages.extendleft(reversed(first))
            cached.messages.extend(
                m for m in incoming if not TRAITS[type(m.message)].precedes_results
            )
            cache.ready.add(cached)
        return cached
