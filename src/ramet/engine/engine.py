"""The engine: one lease, the instances under it, and one commit for each tick."""

import functools
import logging
from collections.abc import Callable, Collection, Mapping
from itertools import chain
from typing import NamedTuple

from ramet.core.errors import DatabaseError
from ramet.core.machine import Catalogue
from ramet.core.messages import Outcome
from ramet.core.policies import sentence
from ramet.engine.attempts import Attempt, Attempts, Executor
from ramet.engine.desk import Desk
from ramet.engine.intake import Intake
from ramet.engine.lease import Lease
from ramet.engine.residents import Resident
from ramet.engine.sealing import Seal
from ramet.engine.tick import Broken, Tick
from ramet.engine.tuning import Tuning
from ramet.store import commits, leases, purging
from ramet.store.database import Store
from ramet.store.driver import Conflict, Rejected
from ramet.store.records import Batch, LeaseLost, Summary

logger = logging.getLogger("ramet")

# How often idle instances are looked over for release.
_TIDY_INTERVAL = 1.0


class Commit(NamedTuple):
    """A batch that is in, with the instances that had a turn in it and their rows before it."""

    batch: Batch
    residents: Mapping[str, Resident]
    before: Mapping[str, Summary | None]
    duration: float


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
        offers: Collection[str],
        tuning: Tuning,
        lease: float,
        max_activities: int,
        max_instances: int,
        wake: Callable[[], None] = lambda: None,
        visiting: str | None = None,
    ) -> None:
        self._join = functools.partial(Lease, store, name, lease, offers)
        self._lease_duration = lease
        attempts = Attempts(executor, max_activities)
        self._desk = Desk(
            store, tuning, catalogue, offers, max_instances, self._join(), attempts, visiting
        )
        self._intake = Intake(self._desk)
        self._wake = wake
        # Each is called with every batch that has been committed.
        self.observers: list[Callable[[Commit], None]] = []
        # The number of the last batch that was sent, and what the worker's fence holds.
        self._sent = self._fence = 0
        # A batch whose commit may or may not have gone through. It is sent again as it is.
        self._uncertain: Seal | None = None
        self._hinted = True
        # The inbox must be read again. Unlike a hint, that is no reason to look for work to claim.
        self._mail_waits = False
        self._offering = True
        self._poll_at = self._tidy_at = self._sweep_at = store.now()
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
            self._hinted = True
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
        empty = not (desk.residents.by_key or desk.attempts.by_key or self._uncertain)
        return desk.draining and empty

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
        news = self._hinted or self._mail_waits
        outcomes = desk.attempts.finished or desk.attempts.undelivered
        return bool(work or news or outcomes or desk.quarantine or self._uncertain)

    def next_due(self) -> float | None:
        """When a timer, a back-off or a deadline next needs a tick."""
        desk = self._desk
        times = [desk.residents.next_alarm(), desk.next_due]
        return min((time for time in times if time is not None), default=None)

    def next_chore(self) -> float:
        """When a tick is wanted even if nothing happens."""
        desk = self._desk
        if desk.attempts.surplus and desk.shared:
            return min(self._poll_at, desk.store.now() + desk.tuning.spill_after)
        return min(self._poll_at, self._sweep_at)

    def tick(self) -> None:
        """Raises `DatabaseError` if the database fails. Nothing is lost by that: tick again."""
        desk = self._desk
        try:
            if desk.lease.lost:
                self._rejoin()
            if self._uncertain is not None:
                self._commit(self._uncertain)
            else:
                self._step(desk.store.now())
        except LeaseLost:
            desk.lease.lost = self._hinted = True
        except DatabaseError:
            self._hinted = True
            raise

    def _step(self, now: float) -> None:
        desk = self._desk
        if desk.draining and self._offering:
            desk.store.write(leases.withdraw_offers, desk.lease.id)
            self._offering = False
        tick = Tick(desk, Batch(desk.lease.id, self._sent + 1, self._fence, now))
        self._take_in(tick)
        outage = None
        try:
            tick.deliver_outcomes()
            if not desk.draining:
                tick.advance()
        except DatabaseError as error:
            outage = error
        except Broken as broken:
            id = tick.touched[broken.key].machine.ledger.start.id
            logger.error(
                "%s cannot be advanced, and is blocked",
                id,
                exc_info=broken,
                extra={"instance_id": id},
            )
            self._give_up(tick, {broken.key: f"Ramet could not advance it: {broken.__cause__!r}"})
            return
        tidy = now >= self._tidy_at
        if tidy:
            self._tidy_at = now + _TIDY_INTERVAL
            self._acquit_survivors(tick)
        self._commit(Seal(tick, tidy=tidy))
        if outage is not None:
            raise outage
        if now >= self._sweep_at:
            self._sweep(now)

    def _take_in(self, tick: Tick) -> None:
        desk, now = self._desk, tick.now
        desk.attempts.collect()
        due = desk.next_due is not None and desk.next_due <= now
        polling = self._hinted or due or desk.work_waits or now >= self._poll_at
        if polling:
            self._hinted, self._poll_at = False, now + desk.tuning.poll_interval
            self._intake.claim(now)
        polling, self._mail_waits = polling or self._mail_waits, False
        if desk.draining:
            return
        if desk.unloaded:
            self._intake.load(now)
            polling = True
            self._hinted |= desk.work_waits
        if not desk.residents.by_key:
            desk.behind.clear()
        elif polling:
            addressed, self._mail_waits = self._intake.fetch_mail()
            tick.addressed.update((resident.key, resident) for resident in addressed)
        desk.residents.wake_due(now)

    def _commit(self, seal: Seal) -> None:
        desk, tick = self._desk, seal.tick
        batch, began = tick.batch, desk.store.monotonic()
        if batch:
            self._uncertain, self._sent = seal, batch.number
            try:
                desk.store.write(commits.commit, batch)
            except Conflict:
                self._fence = desk.store.write(commits.settle, batch)
                if self._fence != batch.number:
                    desk.taken.update(desk.store.read(commits.taken_ids, batch))
                    self._give_up(tick, {})
                    return
            except (Rejected, TypeError, ValueError) as error:
                # The last two come from a value that cannot even be encoded.
                self._narrow(tick, error)
                return
            self._uncertain, self._fence = None, batch.number
            if desk.narrow_to is not None:
                desk.narrow_to = (
                    desk.narrow_to + 1 if desk.residents.ready or desk.unloaded else None
                )
        before = {key: resident.stored for key, resident in tick.touched.items()}
        commit = Commit(batch, tick.touched, before, desk.store.monotonic() - began)
        seal.confirm()
        desk.attempts.launch(may_start=desk.lease.sure and not desk.draining)
        if batch:
            self._publish(batch)
            for observer in self.observers:
                observer(commit)
        if batch and (desk.behind or desk.work_waits or self._mail_waits):
            self._hinted = True
        elif desk.behind and desk.residents.ready:
            self._mail_waits = True

    def _publish(self, batch: Batch) -> None:
        rows = chain((s for _, s in batch.updated), (s for _, s, _ in batch.created))
        inbox = batch.posts or batch.unparked or batch.consumed
        if inbox or batch.tasks or batch.recalls or any(s.not_before is not None for s in rows):
            self._desk.store.announce()
        elif closed := {key for key, s in batch.updated if s.closed_at is not None}:
            self._desk.store.announce(closed)

    def _narrow(self, tick: Tick, error: Exception) -> None:
        """Halve the batch until the instance that the database refuses is alone in it."""
        culprits = [key for key, resident in tick.touched.items() if resident.stored is not None]
        alone = len(culprits) == 1 and self._desk.narrow_to == 1
        logger.error("the database refused a commit: %s", error)
        self._desk.narrow_to = None if alone else max(len(culprits) // 2, 1)
        self._give_up(tick, {culprits[0]: f"it cannot be stored: {error}"} if alone else {})
        if not culprits:
            raise error

    def _give_up(self, tick: Tick, quarantine: dict[str, str]) -> None:
        """Forget a batch. Every instance that it touched is read from the database again."""
        desk = self._desk
        self._uncertain, self._hinted = None, True
        desk.quarantine.update({key: sentence(reason) for key, reason in quarantine.items()})
        for key, resident in tick.touched.items():
            if resident.stored is not None and key not in desk.quarantine:
                desk.unloaded[key] = None
        desk.residents.remove(tick.touched.values())
        for resident in desk.residents.by_key.values():
            resident.mail.clear()
        attempts = desk.attempts
        attempts.forget(tick.fresh)
        attempts.undelivered = [a for a in attempts.all() if a.stage == "done"]
        for attempt in attempts.all():
            # The recall was never committed, and the instance will make it again if it must.
            attempt.recall = 0
        attempts.to_interrupt = []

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
        if desk.store.read(purging.sweep_is_due, desk.lease.id, now) and desk.store.write(
            purging.sweep, now
        ):
            self._sweep_at = now

    def _rejoin(self) -> None:
        desk = self._desk
        if desk.residents.by_key or desk.attempts.by_key:
            logger.warning("this worker's lease ran out, and others have taken its work over")
        self._drop_everything()
        desk.lease, self._fence = self._join(), 0
        self._intake, self._hinted, self._offering = Intake(desk), True, True

    def _drop_everything(self) -> None:
        desk = self._desk
        self._uncertain = None
        desk.residents.remove(list(desk.residents.by_key.values()))
        desk.attempts.abandon()
        desk.unloaded.clear()
        desk.quarantine.clear()
