"""Turning what a tick has done into its batch, and deciding what stays in memory."""

import heapq
from itertools import islice

from ramet.core.state.instance import InstanceState
from ramet.core.state.stranded import remains
from ramet.core.states import STRANDING
from ramet.core.stored.events import RunCreated
from ramet.core.stored.routes import ANY_WORKER, workflow_route
from ramet.engine.attempts import Attempt
from ramet.engine.residents import Resident
from ramet.engine.tick import Tick
from ramet.store.records import Summary, TaskRow, encode
from ramet.store.schema import POISON

# An idle instance stays in memory this much longer for each event that a reload would read:
# some fifty times what the reading takes.
_LINGER_PER_EVENT = 0.001


class Seal:
    """Completes a tick's batch. `confirm` then brings the desk into line with the commit."""

    def __init__(self, tick: Tick, *, tidy: bool) -> None:
        self.tick = tick
        self._desk = desk = tick.desk
        self._batch = batch = tick.batch
        self._summaries: list[tuple[Resident, Summary]] = []
        self._arranged = False
        for resident in tick.touched.values():
            self._write_history(resident)
        changed = {key: each for key, each in tick.touched.items() if not self._runs_on(each)}
        self._leaving = self._choose_leavers(desk.residents.by_key if tidy else changed)
        for resident in {**tick.addressed, **self._leaving}.values():
            self._put_mail_back(resident)
        for resident in {**changed, **self._leaving}.values():
            self._write_row(resident)
        batch.quarantined = list(desk.quarantine.items())
        self._hand_over_attempts()

    @property
    def hands_over(self) -> bool:
        """Whether a turn before `confirm` could act on something that the batch gives away."""
        batch = self._batch
        # A local message or timer could overtake this mail.
        mail = batch.posts or batch.unparked
        # An attempt could be withdrawn here while another worker takes its row.
        attempts = batch.tasks or batch.revocations
        # If the batch is given up, only the instances that had a turn are read again.
        others_leave = not self._leaving.keys() <= self.tick.touched.keys()
        return bool(mail or attempts or others_leave)

    def arrange_residents(self) -> None:
        """The part of `confirm` that must come before anyone has another turn."""
        if self._arranged:
            return
        self._arranged, desk = True, self._desk
        for resident, summary in self._summaries:
            if resident.machine.mismatch is not None:
                desk.misfits.add(summary.route)
            if resident.key not in self._leaving and not resident.reading:
                machine = resident.machine
                desk.residents.set_alarm(resident, machine.wake_at() if machine.has_code else None)
                if resident.deaf:
                    resident.deaf = False
                    desk.residents.wake(resident)
        desk.residents.remove(self._leaving.values())

    def confirm(self) -> None:
        tick, desk = self.tick, self._desk
        self.arrange_residents()
        for resident, summary in self._summaries:
            resident.stored = summary
        desk.quarantine.clear()
        for attempt in tick.stored:
            attempt.stored = True
        desk.attempts.forget(tick.finished)
        desk.attempts.enqueue(tick.fresh)

    def _write_history(self, resident: Resident) -> None:
        machine = resident.machine
        instance = machine.instance
        if not resident.reading:
            machine.note_pending_calls()
        entries, instance.entries = instance.entries, []
        for entry in entries:
            self._batch.history.append((instance.start, instance.at, entry))
            run = entry.events[0]
            if type(run) is RunCreated and run.retried_until != entry.seq:
                retention = run.rules.retain_completed
                if retention is not None:
                    carried = encode([child.call for child in run.children])
                    self._batch.ended_runs.append(
                        (instance.key, entry.seq, instance.at + retention, carried)
                    )

    def _runs_on(self, resident: Resident) -> bool:
        """The common case: the code runs on, with no timer, and only its history has changed."""
        stored, machine, instance = resident.stored, resident.machine, resident.machine.instance
        return (
            stored is not None
            and machine.runner is not None
            and (stored.state, stored.run, stored.blocked) == ("running", instance.run.run, None)
            and machine.published is resident.published
            and instance.left_changes == resident.left_changes
            and instance.rules.timeout is instance.suspended_at is resident.wake_at is None
            and not (instance.alarms or instance.undone or instance.patches)
            and not (resident.crashes or resident.deaf or resident.leaving)
            and self._desk.tuning.linger > 0
        )

    def _choose_leavers(self, candidates: dict[str, Resident]) -> dict[str, Resident]:
        desk = self._desk
        everyone = desk.residents.by_key
        if desk.draining:
            return dict(everyone)
        leaving = {key: resident for key, resident in candidates.items() if self._leaves(resident)}
        excess = len(everyone) - len(leaving) - desk.max_instances
        if excess > 0:
            idle = [r for r in everyone.values() if r.idle and r.key not in leaving]
            # A few more than must go, so that this search is not made on every tick.
            count = excess + desk.max_instances // 10
            leaving.update(
                (r.key, r) for r in heapq.nsmallest(count, idle, key=lambda r: r.replay_cost)
            )
        return leaving

    def _leaves(self, resident: Resident) -> bool:
        if not resident.idle:
            return resident.leaving
        machine, linger, now = resident.machine, self._desk.tuning.linger, self.tick.now
        instance = machine.instance
        if resident.leaving or not linger or not machine.has_code or instance.suspended:
            return True
        if instance.phase == "closed" and not instance.open:
            return True
        linger += resident.replay_cost * _LINGER_PER_EVENT
        if instance.alarms and not (
            instance.open or instance.forward or instance.loose or instance.undoing
        ):
            wake_at = machine.wake_at()
            if wake_at is not None and wake_at > now + linger:
                return True
        return now - resident.active_at > linger

    def _put_mail_back(self, resident: Resident) -> None:
        """Only a local outcome may wait in memory: if it is lost, its attempt is run again."""
        staying = resident.key not in self._leaving
        for _ in range(len(resident.mail)):
            mail = resident.mail.popleft()
            if mail.row is not None:
                self._batch.seen.add(mail.row)
            if staying and mail.attempt is not None:
                resident.mail.append(mail)
            else:
                self.tick.put_back(resident.key, mail)

    def _write_row(self, resident: Resident) -> None:
        batch, stored, machine = self._batch, resident.stored, resident.machine
        summary = stored if resident.reading and stored else self._summarise(resident)
        if resident.key in self._leaving:
            summary = summary._replace(owner=None, not_before=self._not_before(resident))
        if stored is None:
            batch.created.append((machine.instance.start, summary, 0))
        elif summary != stored:
            batch.updated.append((resident.key, summary))
            if summary.closed_at is not None and stored.closed_at is None:
                batch.closing.append(resident.key)
        if resident.crashes and resident.idle and self._has_shown_itself_harmless(resident):
            resident.crashes = 0
            batch.acquitted.append(resident.key)
        self._summaries.append((resident, summary))

    def _has_shown_itself_harmless(self, resident: Resident) -> bool:
        machine = resident.machine
        ran = resident.crashes < POISON and (machine.has_code or machine.mismatch is not None)
        return ran or not machine.instance.going_on

    def _not_before(self, resident: Resident) -> float | None:
        machine, now = resident.machine, self.tick.now
        if machine.mismatch is not None and machine.lacks_code and not machine.instance.suspended:
            again = resident.stored is not None and resident.stored.blocked is not None
            return now + self._desk.tuning.blocked_retries[again]
        if not resident.idle or (machine.lacks_code and not machine.instance.suspended):
            return now
        return machine.wake_at()

    def _summarise(self, resident: Resident) -> Summary:
        machine, stored = resident.machine, resident.stored
        instance, start = machine.instance, machine.instance.start
        published = stored.published if stored else None
        if machine.published is not resident.published:
            resident.published, published = machine.published, encode(machine.published)
        stranded = stored.stranded if stored else None
        if instance.left_changes != resident.left_changes:
            resident.left_changes, left = instance.left_changes, remains(instance)
            stranded = encode(left) if left.effects or left.children else None
        blocked = None
        if machine.lacks_code:
            blocked = machine.mismatch or (stored.blocked if stored else None)
        closed = instance.phase == "closed"
        compensation = instance.compensation
        return Summary(
            self._batch.worker,
            None,
            instance.deadline,
            ANY_WORKER
            if instance.ending
            else workflow_route(start.queue, start.workflow, instance.version),
            instance.state,
            compensation,
            instance.run.run,
            instance.version,
            int(instance.listening),
            int(closed and (bool(instance.holding) or instance.kept or compensation in STRANDING)),
            _live_from(instance, stored),
            instance.closed_at,
            _expires_at(instance) if closed else None,
            blocked,
            instance.cause,
            encode(instance.patches) if instance.patches else None,
            stranded,
            instance.failure,
            published,
            instance.output if closed else None,
        )

    def _hand_over_attempts(self) -> None:
        """Write rows for the attempts that others must be able to see, or to run."""
        tick, desk = self.tick, self._desk
        attempts, tuning = desk.attempts, desk.tuning
        spilled: dict[Attempt, None] = {}
        for attempt in tick.fresh:
            # A repeat goes through a row, which counts the workers that it takes down.
            if (
                not tuning.local_delivery
                or attempt.task.repeat
                or attempt.task.route not in desk.subscriptions
            ):
                spilled[attempt] = None
        for key in (*self._leaving, *desk.quarantine):
            for attempt in attempts.of(key) if key in attempts.by_key else ():
                if attempt.stage == "running" and not attempt.stored:
                    self._batch.tasks.append(TaskRow(attempt.task, self._batch.worker))
                    tick.stored.append(attempt)
                elif not attempt.stored:
                    spilled[attempt] = None
        if desk.draining:
            spilled.update(attempts.queue)
        elif attempts.surplus and (desk.shared or desk.tasks_wait):
            for attempt in islice(attempts.queue, len(attempts.queue) - attempts.surplus, None):
                if attempt.queued_at + tuning.spill_after > tick.now:
                    break
                if desk.tasks_wait or attempt.task.route in desk.shared:
                    spilled[attempt] = None
        for attempt in spilled:
            if attempt.stage == "queued":
                self._batch.tasks.append(TaskRow(attempt.task))
                tick.finished.append(attempt)


def _live_from(instance: InstanceState, stored: Summary | None) -> int:
    """It moves only when a run begins, so that a reload sees all that the run has undone."""
    if instance.has_closed or not instance.run_seq:
        return 0
    if stored is not None and stored.run == instance.run.run:
        return stored.live_from
    oldest = next(iter(instance.calls.values()), None)
    return instance.run_seq if oldest is None else oldest.run_seq


def _expires_at(instance: InstanceState) -> float | None:
    link, rules = instance.start.parent, instance.rules
    if (link is not None and link.attached) or instance.compensation in STRANDING:
        return None
    retention = rules.retain_completed if instance.ending == "completed" else rules.retain_failed
    return (
        None if retention is None or instance.closed_at is None else instance.closed_at + retention
    )
