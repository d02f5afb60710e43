"""Completing a tick's batch: its history, the rows that have changed, and what is released."""

from dataclasses import dataclass

from ramet.core.state.instance import InstanceState
from ramet.core.state.stranded import Remains, take_newly_stranded
from ramet.core.stored.events import RunCreated
from ramet.core.stored.inbox import Start
from ramet.engine import heartbeats, large_values, releasing, rows
from ramet.engine.attempts import Attempt
from ramet.engine.cached import CachedInstance
from ramet.engine.tick import Tick
from ramet.store.commit.batch import Batch
from ramet.store.format import large_values as formats
from ramet.store.format import repeats
from ramet.store.format.records import COMMON, Summary, encode
from ramet.store.format.schema import POISON


@dataclass(slots=True)
class BuiltBatch:
    """A tick whose batch is complete, and what changes in memory once that is committed."""

    tick: Tick
    rows: list[tuple[CachedInstance, Summary]]
    released: dict[str, CachedInstance]
    # Some instances that should be released did not fit in this batch.
    more_to_release: bool
    # The effects that it strands, for the log.
    stranded: list[tuple[Start, Remains]]
    _has_released: bool = False

    def release_and_set_timers(self) -> None:
        """This must precede any further turn, so a head start calls it before the commit does."""
        if self._has_released:
            return
        self._has_released = True
        cache = self.tick.parts.cache
        for cached, row in self.rows:
            machine = cached.machine
            if machine.mismatch is not None or (machine.instance.holds and machine.is_held):
                self.tick.parts.poller.note_unfit(row.route)
            if cached.key not in self.released and cached.replay is None:
                due = machine.wake_at()
                cache.set_due(cached.key, due if due is not None and machine.has_code else None)
                if cached.has_older_messages:
                    cached.has_older_messages = False
                    cache.ready.add(cached)
        if self.released:
            cache.remove(self.released.values())


def build_batch(tick: Tick, *, tidy: bool) -> BuiltBatch:
    """With `tidy`, every instance in memory is considered for release, and not only the active."""
    cache, attempts = tick.parts.cache, tick.parts.attempts
    stranded: list[tuple[Start, Remains]] = []
    if tick.parts.stream_writes:
        # Attempts' items go first, since workflow code may have written in answer to an outcome.
        tick.batch.items[:0] = tick.parts.stream_writes.for_batch()
    changed = {}
    for key, cached in tick.touched.items():
        _add_history(tick.batch, cached)
        outbox = cached.machine.instance.outbox
        rare = outbox.memo_changed or outbox.changed_holds or outbox.changed_pending
        if (rare or outbox.newly_stranded) and cached.replay is None:
            stranded += _add_rare_changes(tick.batch, cached.machine.instance)
        if cached.row is None or cached.machine.runner is None or not _can_skip(tick, cached):
            changed[key] = cached

    spilled: dict[Attempt, None] = {}
    for attempt in releasing.attempts_for_elsewhere(tick):
        releasing.store_attempt(tick, attempt, spilled)
    chosen = releasing.choose(tick, cache.by_key if tidy else changed)
    released = {each.key: each for each in chosen if releasing.prepare_release(tick, each, spilled)}
    for cached in tick.addressed.values():
        releasing.store_messages(tick, cached, outcomes_too=False)
    for key, reason in cache.to_quarantine.items():
        tick.batch.quarantined.append((key, reason))
        for attempt in attempts.of(key):
            if not attempt.stored:
                releasing.store_attempt(tick, attempt, spilled)
    for attempt in releasing.attempts_to_spill(tick):
        if tick.room <= 0:
            break
        releasing.store_attempt(tick, attempt, spilled)
    tick.parts.places.complete_batch(tick.batch, tick.ended_attempts)
    heartbeats.complete_batch(tick)

    new_rows = [
        (cached, _add_row(tick, cached, key in released))
        for key, cached in {**changed, **released}.items()
    ]
    more = len(released) < len(chosen) or (tick.draining and tick.room <= 0)
    return BuiltBatch(tick, new_rows, released, more, stranded)


def _add_history(batch: Batch, cached: CachedInstance) -> None:
    instance = cached.machine.instance
    if cached.replay is None:
        cached.machine.note_pending_calls()
    entries, instance.outbox.events = instance.new_entries(), []
    if cached.large_values is not None and cached.row is not None:
        # The history before this may be swept at any moment.
        cached.large_values.forget_before(cached.row.live_from)
    added, instance.size_weighed = instance.size - instance.size_weighed, instance.size
    if added >= formats.LARGE and large_values.may_have_any(entries, added):
        large_values.add_to_batch(batch, instance, cached.all_large_values(), entries)
    for entry in entries:
        batch.history.append((instance.start, instance.at, entry))
        if added > repeats.LARGE * len(entry.events):
            entry.may_repeat = True
        run = entry.events[0]
        # The history before a continue-as-new may expire, if a reading can start there.
        if type(run) is RunCreated and run.checkpoint is None and run.retried_until != entry.seq:
            retention = run.rules.retain_completed
            if retention is not None:
                carried = encode([child.call for child in run.children])
                batch.past_runs.append((cached.key, entry.seq, instance.at + retention, carried))


def _add_rare_changes(batch: Batch, instance: InstanceState) -> list[tuple[Start, Remains]]:
    """Add its memo, its holds and its pending calls. Returns what it has stranded, for the log."""
    key, outbox = instance.key, instance.outbox
    if outbox.memo_changed:
        outbox.memo_changed = False
        batch.memos.append((key, instance.memo or "{}"))
    for call, hold in rows.take_changed_holds(instance):
        batch.holds_ended.append((key, call))
        if hold is not None:
            batch.holds.append(hold)
    for call, row in rows.take_changed_pending(instance):
        batch.pending_ended.append((key, call))
        if row is not None:
            batch.pending.append(row)
    return [(instance.start, take_newly_stranded(instance))] if outbox.newly_stranded else []


def _can_skip(tick: Tick, cached: CachedInstance) -> bool:
    """Whether an instance that had a turn needs neither a new row nor any other attention."""
    parts = tick.parts
    if not rows.is_surely_unchanged(cached):
        return False
    if parts.tuning.check_shortcuts:
        assert rows.summarise(cached, tick.batch.worker) == cached.row, f"{cached.key} has changed"
    has_timers = cached.machine.instance.timers or parts.cache.has_due_time(cached.key)
    has_timers = has_timers or cached.machine.views_are_behind
    unusual = cached.crashes or cached.has_older_messages or cached.must_release
    return not (has_timers or unusual) and parts.tuning.linger > 0


def _add_row(tick: Tick, cached: CachedInstance, released: bool) -> Summary:
    batch, old, machine = tick.batch, cached.row, cached.machine
    instance = machine.instance
    owner = None if released else batch.worker
    not_before = releasing.next_owner_due(tick, cached) if released else None
    if cached.replay is not None and old:
        row = old._replace(owner=owner, not_before=not_before) if released else old
    else:
        row = rows.summarise(cached, owner, not_before)
    if old is None:
        batch.created.append((instance.start, row, 0))
    elif row != old:
        batch.updated.append((cached.key, row))
        if row[COMMON:] != old[COMMON:]:
            batch.rare_changed.add(cached.key)
        if row.closed_at is not None and old.closed_at is None:
            batch.closing.append(cached.key)
        if instance.start is not cached.row_start:
            batch.starts_updated.append(instance.start)
    if cached.replay is None:
        cached.row_start, cached.row_published = instance.start, machine.published
        cached.row_stranded_changes = instance.index.stranded_changes
    if cached.crashes and cached.idle and _has_run_safely(cached):
        cached.crashes = 0
        batch.crash_count_reset.append(cached.key)
    return row


def _has_run_safely(cached: CachedInstance) -> bool:
    """Whether its code has run here without killing the worker, or has no more to run."""
    machine = cached.machine
    ran = cached.crashes < POISON and (machine.has_code or machine.has_tried_code)
    return ran or not machine.instance.going_on
