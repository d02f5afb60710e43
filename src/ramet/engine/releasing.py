"""Deciding which instances and attempts a worker releases, and handing them to the database."""

import heapq
from collections.abc import Iterable, Mapping

from ramet.engine import limits
from ramet.engine.attempts import Attempt, Delayed, Unfit
from ramet.engine.cached import CachedInstance
from ramet.engine.tick import Tick
from ramet.store.format.records import TaskRow
from ramet.store.format.schema import DELAYED

# An idle instance stays in memory this much longer for each event that a reload would read:
# some fifty times what the reading takes.
_LINGER_PER_EVENT = 0.001


def choose(tick: Tick, candidates: Mapping[str, CachedInstance]) -> list[CachedInstance]:
    """The candidates that should leave memory, and any others that must to make room."""
    cache = tick.parts.cache
    if tick.draining:
        return list(cache.by_key.values())
    chosen = {key: cached for key, cached in candidates.items() if _should_leave(tick, cached)}
    excess = len(cache.by_key) - len(chosen) - cache.capacity
    if excess <= 0:
        return list(chosen.values())
    idle = [cached for key, cached in cache.by_key.items() if cached.idle and key not in chosen]
    # A few extra instances leave, so that this search is not made on every tick.
    count = excess + cache.capacity // 10
    return [*chosen.values(), *heapq.nsmallest(count, idle, key=lambda each: each.replay_cost)]


def _should_leave(tick: Tick, cached: CachedInstance) -> bool:
    if not cached.idle:
        return cached.must_release
    machine, linger = cached.machine, tick.parts.tuning.linger
    instance, index = machine.instance, machine.instance.index
    if (
        cached.must_release
        or not linger
        or (instance.phase == "closed" and not index.open_children)
    ):
        return True
    if instance.suspended_at is not None:
        return True
    code_runs = machine.runner is not None and not instance.holds
    if not code_runs and (instance.awaits_place or not machine.has_code):
        return True
    idle_for = tick.now - cached.active_at
    if idle_for <= linger and not (instance.holds or instance.timers):
        return False
    in_flight = len(index.in_flight) + len(index.in_flight_without_undo) + len(index.undoing)
    in_flight -= len(index.pending)
    all_held = instance.holds and in_flight <= len(instance.holds) and not index.open_children
    if all_held and not any(hold.retry_at for hold in instance.holds.values()):
        # Nothing moves until an operator answers.
        return True
    linger += cached.replay_cost * _LINGER_PER_EVENT
    if instance.timers and not (in_flight or index.open_children):
        wake_at = machine.wake_at()
        if wake_at is not None and wake_at > tick.now + linger:
            return True
    return idle_for > linger


def next_owner_due(tick: Tick, cached: CachedInstance) -> float | None:
    """When an instance that is being released next needs an owner, if no message comes."""
    machine = cached.machine
    if machine.instance.suspended_at is not None:
        return None if cached.idle else tick.now
    if machine.mismatch is not None and not machine.has_code:
        again = cached.row is not None and cached.row.blocked is not None
        return tick.now + tick.parts.tuning.blocked_retries[again]
    # A client has no code to try, and may have taken the instance from a new worker that had.
    if cached.idle and machine.is_held and machine.lacks_code and machine.has_tried_code:
        return None
    if not cached.idle or machine.lacks_code:
        return tick.now
    return machine.wake_at()


def store_messages(tick: Tick, cached: CachedInstance, *, outcomes_too: bool) -> None:
    """Move unread messages to the inbox; outcomes only if asked, and as far as there is room.

    An outcome may wait in memory past a commit, since its attempt is run again if it is lost.
    """
    for _ in range(len(cached.messages)):
        incoming = cached.messages.popleft()
        if incoming.row is not None:
            tick.batch.seen.add(incoming.row)
        if incoming.attempt is None or (outcomes_too and tick.room > 0):
            tick.leave_in_inbox(cached.key, incoming)
        else:
            cached.messages.append(incoming)


def prepare_release(tick: Tick, cached: CachedInstance, spilled: dict[Attempt, None]) -> bool:
    """Give the database all that the next owner needs. Returns False if some of it must wait.

    The rest then follows in later batches, and until then the instance stays here.
    """
    if cached.messages:
        store_messages(tick, cached, outcomes_too=True)
    for attempt in tick.parts.attempts.of(cached.key):
        if not attempt.stored and attempt.stage != "done" and attempt not in spilled:
            if tick.room <= 0:
                return False
            store_attempt(tick, attempt, spilled)
    if cached.row is not None and cached.key not in tick.touched:
        if tick.room <= 0:
            return False
        tick.room -= cached.row.payload_size
    return not cached.messages


def store_attempt(tick: Tick, attempt: Attempt, spilled: dict[Attempt, None]) -> None:
    """Write an attempt's row: as ours if it is running, and otherwise for anyone to claim."""
    if attempt.stage == "running":
        tick.room -= attempt.task.payload_size
        tick.batch.tasks.append(TaskRow(attempt.task, tick.batch.worker))
        tick.stored_attempts.append(attempt)
    elif attempt.stage == "queued" and attempt not in spilled:
        spilled[attempt] = None
        hand_over(tick, attempt)


def hand_over(tick: Tick, attempt: Attempt) -> None:
    """Write a row for an attempt that is not running, so that any worker can claim it."""
    parts, task, outcome = tick.parts, attempt.task, attempt.outcome
    tick.room -= task.payload_size
    row = TaskRow(task)
    if type(outcome) is Unfit:
        delay = parts.tuning.blocked_retries[attempt.stored]
        row = row._replace(blocked=outcome.reason, retry_at=tick.now + delay)
    elif type(outcome) is Delayed:
        row = row._replace(place_state=DELAYED, retry_at=tick.now + outcome.seconds)
    elif task.limits:
        can_run_here = task.route in parts.subscriptions
        state = limits.keep_or_request_place(tick.batch, attempt, can_run_here=can_run_here)
        row = row._replace(place_state=state)
    tick.batch.tasks.append(row)
    tick.ended_attempts.append(attempt)


def attempts_for_elsewhere(tick: Tick) -> list[Attempt]:
    """The new attempts that go through a row, and are not simply run here."""
    parts = tick.parts
    if not parts.tuning.local_delivery:
        return tick.new_attempts
    # A repeat goes through a row, which counts the workers that it takes down. So does
    # an attempt that needs a place, or a checkpoint from the database. With `at_most_once`, the
    # row shows after a crash that an attempt which was still queued has not begun.
    return [
        a
        for a in tick.new_attempts
        if a.task.repeat
        or a.task.limits
        or a.task.at_most_once
        or a.task.has_checkpoint
        or a.task.route not in parts.subscriptions
    ]


def attempts_to_spill(tick: Tick) -> Iterable[Attempt]:
    """Queued attempts that peers could run sooner, or that would jump the database's queue."""
    attempts, poller = tick.parts.attempts, tick.parts.poller
    if tick.draining:
        yield from attempts.queued
    elif attempts.has_surplus and ((tasks_wait := poller.tasks_wait) or poller.shared_routes):
        for attempt in attempts.surplus():
            if attempt.queued_at + tick.parts.tuning.spill_after > tick.now:
                break
            if tasks_wait or attempt.task.route in poller.shared_routes:
                yield attempt
