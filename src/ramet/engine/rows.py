"""An instance's row: what the database has of it without reading its history."""

from collections.abc import Iterator

from ramet.core.empty import EMPTY_LIST
from ramet.core.failures import decode_failure
from ramet.core.state.calls import ActivityCall
from ramet.core.state.instance import InstanceState
from ramet.core.state.stranded import remains_to_store
from ramet.core.states import STRANDING
from ramet.core.stored.lookahead import NOTHING_AHEAD, encode_lookahead
from ramet.core.stored.routes import ANY_WORKER
from ramet.engine.cached import CachedInstance
from ramet.store.format import search_columns
from ramet.store.format.records import Summary, encode
from ramet.store.holds import HoldRow, cause_of
from ramet.store.pending import PendingRow

# A status lists every hold of a tree. A longer result is only in the history.
_MOST_RESULT_IN_ROW = 16 * 1024


def summarise(
    cached: CachedInstance, owner: int | None, not_before: float | None = None
) -> Summary:
    """The row that an instance should have now. What has not changed is not encoded again."""
    machine, old = cached.machine, cached.row
    instance = machine.instance
    published = old.published if old else None
    if machine.published is not cached.row_published:
        published = encode(machine.published)
    stranded = old.stranded if old else None
    closed, compensation = instance.phase == "closed", instance.compensation
    if instance.index.stranded_changes != cached.row_stranded_changes or (closed and stranded):
        remains = remains_to_store(instance)
        stranded = None if remains is None else encode(remains)
    blocked, signals, waits = None, machine.signals(), machine.waits()
    if machine.runner is None and not (closed or machine.has_code):
        # A worker without the code cannot tell whether an earlier reason still holds.
        earlier = old.blocked if old and not machine.has_tried_code else None
        blocked = machine.mismatch or earlier
        waits = (
            old.waits
            if old and instance.phase == "running" and not machine.has_tried_code
            else None
        )
    route = instance.start.route_for(instance.version) if instance.ending is None else ANY_WORKER
    has_effects = closed and (instance.has_effects or compensation in STRANDING)
    lookahead = instance.lookahead
    patches = None if lookahead is NOTHING_AHEAD else encode_lookahead(lookahead)
    # By position, since so many keywords would take as long as all the rest.
    return Summary(
        owner,
        not_before,
        None if instance.rules.timeout is None else instance.deadline,
        route,
        instance.state,
        compensation,
        instance.run.run,
        instance.version,
        int(instance.ending is None or instance.listening),
        int(has_effects),
        _live_from(instance, old) if instance.run_seq else 0,
        instance.closed_at,
        _expires_at(instance) if closed else None,
        instance.output if closed else None,
        waits,
        search_columns.waiting(signals, waits) if signals or waits else 0,
        blocked,
        instance.cause,
        patches,
        stranded,
        instance.failure,
        published,
        signals,
        instance.rules.retain_ids,
        instance.run.restart_version,
        len(instance.index.deferred_here),
    )


def is_surely_unchanged(cached: CachedInstance) -> bool:
    """A shortcut for the common turn, after which the code runs on and only the history is longer.

    It saves `summarise` for most instances in a batch. The simulation and the tests check it
    against `summarise` at every commit: see `Tuning.check_shortcuts`.
    """
    row, machine = cached.row, cached.machine
    instance, index = machine.instance, machine.instance.index
    return (
        row is not None
        and machine.runner is not None
        and cached.replay is None
        and row.state == "running"
        and row.run == instance.run.run
        and row.blocked is None
        and machine.published is cached.row_published
        and index.stranded_changes == cached.row_stranded_changes
        and instance.rules.timeout is instance.suspended_at is None
        and instance.lookahead is NOTHING_AHEAD
        and not (instance.undone or instance.holds or index.stranded)
        and not instance.is_unwinding
        and row.compensation == "none"
        and row.deferred == len(index.deferred_here)
        and row.signals == machine.signals()
        and row.waits == machine.waits()
    )


def take_changed_holds(instance: InstanceState) -> Iterator[tuple[int, HoldRow | None]]:
    """Each call whose hold has begun or ended since this was last asked, with its row if any."""
    changed, instance.outbox.changed_holds = instance.outbox.changed_holds, EMPTY_LIST
    for seq in dict.fromkeys(changed):
        hold, call, start = instance.holds.get(seq), instance.calls.get(seq), instance.start
        if hold is None:
            yield seq, None
            continue
        activity = call.event.activity if isinstance(call, ActivityCall) else None
        cause = cause_of(activity or start.workflow, decode_failure(hold.failure))
        yield (
            seq,
            HoldRow(
                start.key,
                seq,
                hold.seq,
                start.id,
                hold.at,
                activity,
                hold.failure,
                cause,
                hold.rewind_to,
                hold.retry_at,
                hold.result if len(hold.result or "") <= _MOST_RESULT_IN_ROW else None,
                int(isinstance(call, ActivityCall) and call.retry_may_double),
                hold.refusal,
            ),
        )


def take_changed_pending(instance: InstanceState) -> Iterator[tuple[int, PendingRow | None]]:
    """Likewise each call that has begun or ceased to be pending."""
    changed, instance.outbox.changed_pending = instance.outbox.changed_pending, EMPTY_LIST
    for seq in dict.fromkeys(changed):
        call, start = instance.calls.get(seq), instance.start
        if not isinstance(call, ActivityCall) or call.pending_since is None:
            yield seq, None
            continue
        undo, until = call.undo_seq if call.undoing else 0, instance.timers[seq] + instance.paused
        name, since = call.event.activity, call.pending_since
        yield seq, PendingRow(start.key, seq, undo, start.id, name, since, until)


def _live_from(instance: InstanceState, old: Summary | None) -> int:
    """Where a reload starts. It moves only between runs, so a reload sees all that a run undid."""
    if instance.has_closed:
        return 0
    if old is not None and old.run == instance.run.run:
        return old.live_from
    oldest = next(iter(instance.calls.values()), None)
    return instance.checkpoint_seq if oldest is None else oldest.read_from


def _expires_at(instance: InstanceState) -> float | None:
    link, rules = instance.start.parent, instance.rules
    if (link is not None and link.attached) or instance.compensation in STRANDING:
        return None
    retention = rules.retain_completed if instance.ending == "completed" else rules.retain_failed
    if retention is None or instance.closed_at is None:
        return None
    return instance.closed_at + retention
