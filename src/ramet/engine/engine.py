"""The engine: one lease, the instances under it, and one commit for each tick."""

import functools
import logging
from collections.abc import Callable, Collection, Sequence

from ramet.core.errors import DatabaseError
from ramet.core.running.definitions import Catalogue
from ramet.core.stored.inbox import Outcome
from ramet.core.stored.limits import LimitUse
from ramet.engine import turns
from ramet.engine.attempts import Attempt, Attempts, Executor
from ramet.engine.batching import build_batch
from ramet.engine.cache import InstanceCache
from ramet.engine.clock import Clock, Reading
from ramet.engine.committing import Commit, CommitPipeline
from ramet.engine.encryption import KeyCheckingExecutor
from ramet.engine.lease import Lease
from ramet.engine.limits import Places
from ramet.engine.messages import sending
from ramet.engine.messages.streams import StreamWrites
from ramet.engine.parts import Parts
from ramet.engine.polling import Poller
from ramet.engine.schedules.scheduler import Scheduler
from ramet.engine.tick import Broken, Tick
from ramet.engine.tuning import Tuning
from ramet.engine.within import LockedWork
from ramet.store.db.database import Store
from ramet.store.format.records import LeaseLost
from ramet.store.instances import creating, purging
from ramet.store.messages.streams import Item
from ramet.store.work import leases
from ramet.store.work.declarations import Declaration

logger = logging.getLogger("ramet")

# How often idle instances are looked over for release.
_TIDY_INTERVAL = 1.0


class Engine:
    """Call `tick` from one thread, outside any asyncio task; `lease.renew` keeps it alive.

    `hint`, `finish`, `write` and `drain` may be called from any thread. Each then calls `wake`.
    `only_tree` is for a client's engine: see `without_worker`.
    """

    def __init__(
        self,
        store: Store,
        executor: Executor,
        *,
        name: str,
        catalogue: Catalogue,
        subscriptions: Collection[str],
        tuning: Tuning,
        lease: float,
        max_activities: int,
        max_instances: int,
        wake: Callable[[], None] = lambda: None,
        only_tree: str | None = None,
        schedules: Sequence[Declaration] = (),
        limits: Sequence[LimitUse] = (),
    ) -> None:
        if store.sealer is not None:
            executor = KeyCheckingExecutor(executor, store.sealer, self._refuse)
        attempts = Attempts(executor, max_activities)

        def parts_under(held: Lease) -> Parts:
            cache = InstanceCache(max_instances)
            locked = LockedWork(store, cache)
            poller = Poller(store, tuning, catalogue, held, cache, attempts, locked, only_tree)
            return Parts(
                store,
                tuning,
                catalogue,
                subscriptions,
                held,
                cache,
                attempts,
                Places(),
                locked,
                poller,
                StreamWrites(),
            )

        self._parts_under = parts_under
        self._join = functools.partial(Lease, store, name, lease, subscriptions, limits)
        self._lease_duration = lease
        self._wake = wake
        self.clock = Clock(store, tuning.clock_patience)
        self._scheduler = Scheduler(store, schedules)
        # Each observer is called with every batch that has been committed.
        self.observers: list[Callable[[Commit], None]] = [self._scheduler.note_commit]
        self._draining = self._starts_may_be_ahead = False
        self._begin_under(self._join())
        self._tidy_at = self._sweep_at = store.now()
        store.announce()

    def _begin_under(self, lease: Lease) -> None:
        self._parts = self._parts_under(lease)
        self._pipeline = CommitPipeline(self._parts, self.observers)
        self._subscribed = True
        self._more_to_release = False

    @property
    def lease(self) -> Lease:
        return self._parts.lease

    @property
    def attempts_wait(self) -> bool:
        return bool(self._parts.attempts.queued)

    def attempts_in_hand(self) -> tuple[list[Attempt], list[Attempt]]:
        """Those that run, and those that wait for a slot. Any thread may call this."""
        return self._parts.attempts.in_hand()

    def declare_schedules(self) -> None:
        """Do before the first tick what it would do, so that the schedules exist from the start."""
        self._scheduler.declare(self.lease.id)

    def hint(self, closed: Collection[str] = ()) -> None:
        """The database may have news. Only clients wait for closes, so those cause no poll."""
        if not closed:
            self._parts.poller.hint()
            self._wake()

    def finish(self, attempt: Attempt, outcome: Outcome | None) -> None:
        """Take an attempt back from the executor. `None` means that it has no outcome."""
        if attempt.task.limits:
            attempt.ended_at = self._parts.store.now()
        self._parts.attempts.finish(attempt, outcome)
        self._wake()

    def _refuse(self, attempt: Attempt, outcome: Outcome) -> None:
        self._parts.attempts.finish(attempt, outcome)

    def write(self, attempt: Attempt, item: Item) -> None:
        """Take an item that an attempt has written to a stream."""
        self._parts.stream_writes.add(attempt, item)
        self._wake()

    # Stopping.

    def drain(self) -> None:
        """Take on nothing more, and hand back all that is not running."""
        self._draining = True
        self._wake()

    @property
    def drained(self) -> bool:
        parts = self._parts
        has_work = parts.cache.by_key or parts.attempts or self._pipeline.has_uncommitted
        return self._draining and not has_work

    def abandon(self) -> None:
        """Drop all work uncommitted, and interrupt its attempts. It stays ours until `leave`."""
        self._drop_everything()
        self._parts.store.write(leases.unsubscribe, self.lease.id)

    def leave(self) -> None:
        """Give the lease up, and with it whatever is left."""
        self._drop_everything()
        self._parts.store.write(leases.leave, self.lease.id)
        self._parts.store.announce()

    def _drop_everything(self) -> None:
        cache = self._parts.cache
        cache.remove(list(cache.by_key.values()))
        self._parts.attempts.abandon()
        self._begin_under(self.lease)

    # When to tick.

    @property
    def busy(self) -> bool:
        """Whether a tick has something to do at once."""
        if self._waits_for_the_clock:
            return False
        parts, cache = self._parts, self._parts.cache
        turns_wait = cache.ready or cache.awaiting_lookup or (cache.to_load and not self._draining)
        to_write = cache.to_quarantine or self._more_to_release or self._pipeline.has_uncommitted
        return bool(
            turns_wait
            or to_write
            or parts.stream_writes
            or parts.poller.has_news
            or parts.attempts.has_outcomes
        )

    @property
    def _waits_for_the_clock(self) -> bool:
        """A draining worker gives no turns, so it can hand its work back with a doubtful clock."""
        return self.clock.in_doubt and not self._draining

    def next_due(self) -> float | None:
        """When a timer, a back-off or a deadline next needs a tick."""
        if self.clock.in_doubt:
            return None
        parts = self._parts
        starts_due = parts.places.next_due(parts.store.now())
        times = [parts.cache.next_due(), parts.poller.next_due, starts_due]
        return min((time for time in times if time is not None), default=None)

    def next_scheduled(self) -> float | None:
        """When a schedule next needs a tick."""
        if self._draining or self.clock.in_doubt:
            return None
        return self._scheduler.next_due(self._parts.poller.available)

    def next_chore(self) -> float:
        """When a tick is wanted even if nothing happens."""
        parts = self._parts
        if self.clock.in_doubt:
            return parts.store.now() + parts.tuning.poll_interval
        if parts.attempts.has_surplus and parts.poller.shared_routes:
            return min(parts.poller.poll_at, parts.store.now() + parts.tuning.spill_after)
        return min(parts.poller.poll_at, self._sweep_at)

    # Ticking.

    def tick(self) -> None:
        """Raises `DatabaseError` if the database fails. Nothing is lost by that: tick again."""
        try:
            if self.lease.lost:
                self._rejoin()
            if not self._pipeline.resend(self._may_launch):
                self._tick()
        except LeaseLost:
            self.lease.lost = True
            self._parts.poller.hint()
        except DatabaseError:
            self._parts.poller.hint()
            raise

    def _tick(self) -> None:
        reading = self.clock.read()
        if self._waits_for_the_clock:
            return
        now, went_back, stepped_back = reading or Reading(self.clock.cautious(), False, False)
        self._starts_may_be_ahead |= stepped_back
        if self._starts_may_be_ahead:
            self._parts.store.write(creating.bring_starts_forward, now)
            self._starts_may_be_ahead = False
        if went_back:
            self._tidy_at = self._sweep_at = now
            self._parts.poller.hint()
        if self._draining and self._subscribed:
            self._parts.store.write(leases.unsubscribe, self.lease.id)
            self._subscribed = False
        tick = self._pipeline.take_head_start() or self._poll_and_play(now)
        if isinstance(tick.fault, Broken):
            self._quarantine(tick, tick.fault)
            return
        if tidy := now >= self._tidy_at:
            self._tidy_at = now + _TIDY_INTERVAL
            # An attempt that has run for a whole lease without killing us is no longer a suspect.
            for attempt in self._parts.attempts.take_cleared_suspects(now - self._lease_duration):
                tick.batch.task_crash_count_reset.append((attempt.task.key, attempt.task.serial))
        built = build_batch(tick, tidy=tidy or self._more_to_release)
        self._more_to_release = built.more_to_release or tick.draining != self._draining
        self._pipeline.commit(built, self._may_launch)
        if tick.fault is not None:
            raise tick.fault
        for key in tick.to_pass_on:
            sending.pass_on_signals(self._parts.store, key)
        poller = self._parts.poller
        if not self._draining and self._scheduler.run(self.lease.id, poller.available, now):
            poller.hint()
        if now >= self._sweep_at:
            self._sweep(now)

    def _poll_and_play(self, now: float) -> Tick:
        parts = self._parts
        tick = self._pipeline.new_tick(now, draining=self._draining)
        parts.attempts.collect()
        addressed, tick.loaded = parts.poller.poll(now, draining=tick.draining)
        for cached in addressed:
            tick.addressed[cached.key] = cached
        if not tick.draining:
            parts.cache.wake_due(now)
        turns.play(tick)
        return tick

    def _may_launch(self) -> bool:
        return self.lease.sure and not self._draining

    def _quarantine(self, tick: Tick, broken: Broken) -> None:
        id = tick.touched[broken.key].machine.instance.start.id
        logger.error(
            "%s cannot be advanced, and is blocked", id, exc_info=broken, extra={"instance_id": id}
        )
        reason = f"Ramet could not advance it: {broken.__cause__!r}"
        self._parts.cache.quarantine(broken.key, reason)
        self._pipeline.give_up(tick)

    def _sweep(self, now: float) -> None:
        store = self._parts.store
        self._sweep_at = now + self._parts.tuning.sweep_interval
        until = min(now, self.clock.cautious())
        is_due = store.read(purging.sweep_is_due, self.lease.id, until)
        if is_due and store.write(purging.sweep, until):
            self._sweep_at = now
        elif is_due:
            store.driver.erase_deleted()

    def _rejoin(self) -> None:
        if self._parts.cache.by_key or self._parts.attempts:
            logger.warning("this worker's lease ran out, and others have taken its work over")
        self._drop_everything()
        self._begin_under(self._join())
