"""Getting a tick's batch into the database, or giving it up."""

import functools
import logging
from collections.abc import Callable, Mapping
from itertools import chain
from typing import NamedTuple

from ramet.core.policies import sentence
from ramet.core.stored.actions import INTERRUPT
from ramet.engine.desk import Desk
from ramet.engine.residents import Resident
from ramet.engine.sealing import Seal
from ramet.engine.tick import Tick
from ramet.store import commits
from ramet.store.batch import Batch
from ramet.store.driver import Conflict, Rejected
from ramet.store.records import Summary

logger = logging.getLogger("ramet")


class Commit(NamedTuple):
    """A batch that is in, with the instances that had a turn in it and their rows before it."""

    batch: Batch
    residents: Mapping[str, Resident]
    before: Mapping[str, Summary | None]
    duration: float


class Committer:
    """The batches of one lease, in order.

    The next tick may take its turns while a server is writing a large batch. That
    **head start** stays in memory: it is sealed only once the batch is in, or is given up with it.
    """

    def __init__(self, desk: Desk, observers: list[Callable[[Commit], None]]) -> None:
        self._desk = desk
        self._observers = observers
        # The number of the last batch that was sent, and what the worker's fence holds.
        self._sent = self._fence = 0
        # A batch whose commit may or may not have gone through. It is sent again as it is.
        self.uncertain: Seal | None = None
        self.head_start: Tick | None = None

    def new_tick(self, now: float) -> Tick:
        return Tick(self._desk, Batch(self._desk.lease.id, self._sent + 1, self._fence, now))

    def commit(self, seal: Seal) -> None:
        desk, tick, batch = self._desk, seal.tick, seal.tick.batch
        duration = self._land(seal) if batch else 0.0
        if duration is None:
            return
        before = {key: resident.stored for key, resident in tick.touched.items()}
        seal.confirm()
        if self.head_start is None:
            # What a head start wants interrupted waits for its own commit.
            desk.attempts.interrupt()
        if desk.lease.sure and not desk.draining:
            desk.attempts.launch()
        if batch:
            self._publish(batch)
            commit = Commit(batch, tick.touched, before, duration)
            for observer in self._observers:
                observer(commit)
        self._arrange_next_look(tick)

    def _land(self, seal: Seal) -> float | None:
        """How long the batch took to write, or `None` if it has been given up."""
        desk, tick, batch = self._desk, seal.tick, seal.tick.batch
        self.uncertain, self._sent = seal, batch.number
        began = desk.store.monotonic()
        finish: Callable[[], float] = functools.partial(self._write, batch)
        if self._allows_head_start(seal):
            finish = desk.store.write_aside(commits.commit, batch)
            self._take_head_start(seal)
        try:
            duration = finish()
        except Conflict:
            self._fence = desk.store.write(commits.settle, batch)
            if self._fence != batch.number:
                desk.taken.update(desk.store.read(commits.taken_ids, batch))
                self.give_up(tick, {})
                return None
            duration = desk.store.monotonic() - began
        except (Rejected, TypeError, ValueError) as error:
            # The last two come from a value that cannot even be encoded.
            self._narrow(tick, error)
            return None
        self.uncertain, self._fence = None, batch.number
        if desk.narrow_to is not None:
            desk.narrow_to = desk.narrow_to + 1 if desk.residents.ready or desk.unloaded else None
        return duration

    def _write(self, batch: Batch) -> float:
        store = self._desk.store
        began = store.monotonic()
        store.write(commits.commit, batch)
        return store.monotonic() - began

    def _allows_head_start(self, seal: Seal) -> bool:
        desk, batch = self._desk, seal.tick.batch
        large = len(batch.history) >= desk.tuning.head_start_rows
        if not (large and desk.store.has_server) or self.head_start is not None:
            return False
        # A head start takes nothing in. A look that has only just come due can wait one tick.
        must_look = desk.look_is_due(batch.at) or desk.mail_waits or desk.behind or desk.unloaded
        unusual = desk.draining or desk.quarantine or desk.narrow_to or desk.residents.asking
        return not (must_look or unusual or seal.hands_over or desk.attempts.to_interrupt)

    def _take_head_start(self, seal: Seal) -> None:
        desk, batch, now = self._desk, seal.tick.batch, self._desk.store.now()
        if (desk.residents.ready or desk.attempts.finished) and not desk.hinted:
            seal.arrange_residents()
            following = Batch(batch.worker, batch.number + 1, batch.number, now)
            self.head_start = Tick(desk, following, ahead_of=seal.tick)
            desk.attempts.collect()
            desk.residents.wake_due(now)
            self.head_start.play()

    def _arrange_next_look(self, tick: Tick) -> None:
        desk = self._desk
        if tick.batch and (desk.behind or desk.mail_waits):
            desk.hinted = True
        elif desk.behind and desk.residents.ready:
            desk.mail_waits = True
        # A worker with a head start has work enough, so more waits for the next poll at the latest.
        if desk.work_waits and (tick.batch or tick.owes_a_look) and self.head_start is None:
            desk.hinted = True

    def _publish(self, batch: Batch) -> None:
        rows = chain((s for _, s in batch.updated), (s for _, s, _ in batch.created))
        inbox = batch.posts or batch.unparked or batch.consumed
        if inbox or batch.tasks or batch.revocations or any(s.not_before is not None for s in rows):
            self._desk.store.announce()
        elif closed := {key for key, s in batch.updated if s.closed_at is not None}:
            self._desk.store.announce(closed)

    def _narrow(self, tick: Tick, error: Exception) -> None:
        """Halve the batch until the instance that the database refuses is alone in it."""
        culprits = [key for key, resident in tick.touched.items() if resident.stored is not None]
        alone = len(culprits) == 1 and self._desk.narrow_to == 1
        logger.error("the database refused a commit: %s", error)
        self._desk.narrow_to = None if alone else max(len(culprits) // 2, 1)
        self.give_up(tick, {culprits[0]: f"it cannot be stored: {error}"} if alone else {})
        if not culprits:
            raise error

    def give_up(self, tick: Tick, quarantine: dict[str, str]) -> None:
        """Forget a batch, and any head start. Each instance that they touched is read again."""
        desk, attempts = self._desk, self._desk.attempts
        ticks = [tick, self.head_start] if self.head_start else [tick]
        self.uncertain, self.head_start, desk.hinted = None, None, True
        desk.quarantine.update({key: sentence(reason) for key, reason in quarantine.items()})
        touched = {key: resident for each in ticks for key, resident in each.touched.items()}
        for key, resident in touched.items():
            if resident.stored is not None and key not in desk.quarantine:
                desk.unloaded[key] = None
        desk.residents.remove([r for key, r in touched.items() if key in desk.residents.by_key])
        for resident in desk.residents.by_key.values():
            resident.mail.clear()
        for each in reversed(ticks):
            attempts.forget(each.fresh)
            # These recalls were never committed, and their instances will make them again.
            for attempt, level_before in reversed(each.revoked):
                attempt.revoke = level_before
        attempts.undelivered = [a for a in attempts.all() if a.stage == "done"]
        attempts.to_interrupt = [a for a in attempts.to_interrupt if a.revoke == INTERRUPT]
