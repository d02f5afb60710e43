"""The engine: one lease, the instances under it, and one commit for each tick."""

import functools
import logging
from collections.abc import Callable, Collection

from ramet.core.errors import DatabaseError
from ramet.core.machine import Catalogue
from ramet.core.stored.messages import Outcome
from ramet.engine.attempts import Attempt, Attempts, Executor
from ramet.engine.clock import Clock
from ramet.engine.committing import Commit, Committer
from ramet.engine.desk import Desk
from ramet.engine.intake import Intake
from ramet.engine.lease import Lease
from ramet.engine.sealing import Seal
from ramet.engine.tick import Broken, Tick
from ramet.engine.tuning import Tuning
from ramet.store import leases, purging
from ramet.store.database import Store
from ramet.store.records import LeaseLost

logger = logging.getLogger("ramet")

# How often idle instances are looked over for release.
_TIDY_INTERVAL = 1.0


class Engine:
    """Call `tick` from one thread, outside any asyncio task; `lease.renew` keeps it alive.

    `hint` and `finish` may be called from any thread. Each then calls `wake`.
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
        visiting: str | None = None,
    ) -> None:
        self._join = functools.partial(Lease, store, name, lease, subscriptions)
        self._lease_duration = lease
        attempts = Attempts(executor, max_activities)
        self._desk = Desk(
            store, tuning, catalogue, subscriptions, max_instances, self._join(), attempts, visiting
        )
        self._intake = Intake(self._desk)
        self._wake = wake
        self._clock = Clock(store)
        # Each is called with every batch that has been committed.
        self.observers: list[Callable[[Commit], None]] = []
        self._new_committer = functools.partial(Committer, self._desk, self.observers)
        self._committer = self._new_committer()
        self._subscribed = True
        self._desk.poll_at = self._tidy_at = self._sweep_at = store.now()
        store.announce()

    @property
    def lease(self) -> Lease:
        return self._desk.lease

    @property
    def attempts_wait(self) -> bool:
        return bool(self._desk.attempts.queue)

    def hint(self, closed: Collection[str] = ()) -> None:
        """The database may have news. A close alone is no work for anyone."""
        if not closed:
            self._desk.hinted = True
            self._wake()

    def finish(self, attempt: Attempt, outcome: Outcome | None) -> None:
        """Take an attempt back from the executor. `None` means that it has no outcome."""
        self._desk.attempts.finished.append((attempt, outcome))
        self._wake()

    def drain(self) -> None:
        """Take on nothing more, and hand back all that is not running."""
        self._desk.draining = True
        self._wake()

    @property
    def drained(self) -> bool:
        desk = self._desk
        empty = not (desk.residents.by_key or desk.attempts.by_key or self._uncommitted)
        return desk.draining and empty

    def abandon(self) -> None:
        """Drop all work uncommitted, and interrupt its attempts. It stays ours until `leave`."""
        self._drop_everything()
        self._desk.store.write(leases.unsubscribe, self.lease.id)

    def leave(self) -> None:
        """Give the lease up, and with it whatever is left."""
        desk = self._desk
        self._drop_everything()
        desk.store.write(leases.leave, desk.lease.id)
        desk.store.announce()

    @property
    def busy(self) -> bool:
        """Whether a tick has something to do at once."""
        desk = self._desk
        work = (
            desk.residents.ready or desk.residents.asking or (desk.unloaded and not desk.draining)
        )
        news = desk.hinted or desk.mail_waits
        outcomes = desk.attempts.finished or desk.attempts.undelivered
        return bool(work or news or outcomes or desk.quarantine or self._uncommitted)

    @property
    def _uncommitted(self) -> bool:
        return bool(self._committer.uncertain or self._committer.head_start)

    def next_due(self) -> float | None:
        """When a timer, a back-off or a deadline next needs a tick."""
        desk = self._desk
        times = [desk.residents.next_alarm(), desk.next_due]
        return min((time for time in times if time is not None), default=None)

    def next_chore(self) -> float:
        """When a tick is wanted even if nothing happens."""
        desk = self._desk
        if desk.attempts.surplus and desk.shared:
            return min(desk.poll_at, desk.store.now() + desk.tuning.spill_after)
        return min(desk.poll_at, self._sweep_at)

    def tick(self) -> None:
        """Raises `DatabaseError` if the database fails. Nothing is lost by that: tick again."""
        desk = self._desk
        try:
            if desk.lease.lost:
                self._rejoin()
            if self._committer.uncertain is not None:
                self._committer.commit(self._committer.uncertain)
            else:
                now, went_back = self._clock.read()
                if went_back:
                    desk.poll_at = self._tidy_at = self._sweep_at = now
                self._step(now)
        except LeaseLost:
            desk.lease.lost = desk.hinted = True
        except DatabaseError:
            desk.hinted = True
            raise

    def _step(self, now: float) -> None:
        desk, committer = self._desk, self._committer
        if desk.draining and self._subscribed:
            desk.store.write(leases.unsubscribe, desk.lease.id)
            self._subscribed = False
        tick, committer.head_start = committer.head_start, None
        if tick is None:
            tick = committer.new_tick(now)
            self._take_in(tick)
            tick.play()
        if isinstance(tick.fault, Broken):
            self._block(tick, tick.fault)
            return
        tidy = now >= self._tidy_at
        if tidy:
            self._tidy_at = now + _TIDY_INTERVAL
            self._acquit_survivors(tick)
        committer.commit(Seal(tick, tidy=tidy))
        if tick.fault is not None:
            raise tick.fault
        if now >= self._sweep_at:
            self._sweep(now)

    def _take_in(self, tick: Tick) -> None:
        desk, now = self._desk, tick.now
        desk.attempts.collect()
        polling = desk.look_is_due(now) or desk.work_waits
        if polling:
            desk.hinted, desk.poll_at = False, now + desk.tuning.poll_interval
            self._intake.claim(now)
        polling, desk.mail_waits = polling or desk.mail_waits, False
        if desk.draining:
            return
        if desk.unloaded:
            self._intake.load(now)
            polling = True
            tick.owes_a_look = True
        if not desk.residents.by_key:
            desk.behind.clear()
        elif polling:
            addressed, desk.mail_waits = self._intake.fetch_mail()
            tick.addressed.update((resident.key, resident) for resident in addressed)
        desk.residents.wake_due(now)

    def _block(self, tick: Tick, broken: Broken) -> None:
        id = tick.touched[broken.key].machine.instance.start.id
        logger.error(
            "%s cannot be advanced, and is blocked", id, exc_info=broken, extra={"instance_id": id}
        )
        reason = f"Ramet could not advance it: {broken.__cause__!r}"
        self._committer.give_up(tick, {broken.key: reason})

    def _acquit_survivors(self, tick: Tick) -> None:
        """An attempt that has run for a whole lease without killing us is no longer a suspect."""
        suspects = self._desk.attempts.suspects
        for attempt, since in list(suspects.items()):
            if tick.now - since > self._lease_duration:
                del suspects[attempt]
                tick.batch.acquitted_tasks.append((attempt.task.key, attempt.task.serial))

    def _sweep(self, now: float) -> None:
        desk = self._desk
        self._sweep_at = now + desk.tuning.sweep_interval
        until = self._clock.cautious(now)
        if desk.store.read(purging.sweep_is_due, desk.lease.id, until) and desk.store.write(
            purging.sweep, until
        ):
            self._sweep_at = now

    def _rejoin(self) -> None:
        desk = self._desk
        if desk.residents.by_key or desk.attempts.by_key:
            logger.warning("this worker's lease ran out, and others have taken its work over")
        self._drop_everything()
        desk.lease = self._join()
        self._intake, desk.hinted, self._subscribed = Intake(desk), True, True

    def _drop_everything(self) -> None:
        desk = self._desk
        self._committer = self._new_committer()
        desk.residents.remove(list(desk.residents.by_key.values()))
        desk.attempts.abandon()
        desk.unloaded.clear()
        desk.quarantine.clear()
