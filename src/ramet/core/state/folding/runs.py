"""The events in the life of a run."""

from msgspec.structs import replace

from ramet.core.empty import EMPTY_DICT, EMPTY_LIST
from ramet.core.state.calls import AVOID_UNKNOWN, ActivityCall, ChildCall, Stage
from ramet.core.state.folding.changes import (
    add_call,
    decide_deferred,
    set_pending,
    start_unwind,
    stop_calls,
    stop_failure,
    strand,
    unfinished_calls,
)
from ramet.core.state.folding.messages import carry_messages_over
from ramet.core.state.folding.table import folds
from ramet.core.state.instance import InstanceState
from ramet.core.stored import events as ev
from ramet.core.stored.inbox import CODE
from ramet.core.stored.keys import child_key, is_attached
from ramet.core.stored.lookahead import NOTHING_AHEAD
from ramet.core.stored.shared_values import SharedValues


@folds
def _run_created(instance: InstanceState, event: ev.RunCreated) -> None:
    instance.run, instance.run_seq, instance.size_at_run = event, instance.seq, instance.size
    instance.size, instance.size_shared = instance.size + event.arguments.size(), 0
    instance.version, instance.rules, instance.paused = event.version, event.rules, event.paused
    instance.phase, instance.not_before = "waiting", instance.clock + event.delay
    instance.ending = instance.output = instance.failure = instance.cause = None
    instance.shared, instance.shared_until = None, 0
    instance.lookahead, instance.failed_step, instance.retried_steps = NOTHING_AHEAD, -1, ()
    instance.cancel, instance.kept_earlier = event.cancel, event.kept
    instance.undone, instance.cut_short = event.undone, event.cut_short
    instance.kept_until_close, instance.memo = False, event.memo or instance.start.memo
    instance.irreversible |= event.irreversible
    instance.input_seq = instance.seq if event.input_seq is None else event.input_seq
    carry_messages_over(instance, event)
    instance.place, instance.has_place = event.place, bool(event.place)
    instance.index.abandoned.clear()
    if event.deferred_child or instance.own_children:
        own = instance.all_own_children()
        own.counts, own.last = {}, event.deferred_child
    for seq in list(instance.index.watched):
        instance.forget(instance.calls[seq])
    if event.checkpoint is None:
        _restore_checkpoint(instance, event)


def _restore_checkpoint(instance: InstanceState, event: ev.RunCreated) -> None:
    instance.watchers = list(event.watchers)
    instance.checkpoint_seq, instance.size_at_checkpoint = instance.seq, instance.size
    for carried in event.children:
        if known := instance.calls.get(carried.call):
            instance.forget(known)
        child = ChildCall(
            carried.id,
            carried.parent_close,
            key=child_key(instance.key, carried.call),
            asked=carried.asked,
            seq=carried.call,
            read_from=instance.seq,
            stage=Stage.OPEN,
            fate="dropped" if carried.dropped else "wanted",
            due=False if carried.dropped else None,
        )
        add_call(instance, child)
        instance.outbox.reconcile_later([child.seq])


def _drop_signals_read(instance: InstanceState, event: ev.RunEnded) -> None:
    still_unread = event.still_unread or {}
    for name, payloads in list(instance.unread.items()):
        for _ in range(len(payloads) - still_unread.get(name, 0)):
            instance.take_signal(name)
    for signal in event.unread:
        instance.add_signal(instance.seq, signal)


@folds
def _place_requested(instance: InstanceState, event: ev.PlaceRequested) -> None:
    instance.place = instance.seq


@folds
def _place_taken(instance: InstanceState, event: ev.PlaceTaken) -> None:
    instance.has_place = True


@folds
def _run_started(instance: InstanceState, event: ev.RunStarted) -> None:
    instance.phase, instance.run_format = "running", event.format
    if instance.run.retried_until == instance.run_seq:
        # Once a retry has begun, what the failed run undid is no longer part of the outcome.
        instance.undone = False
    if event.published:
        instance.size += len(event.published)
    instance.version = event.version or instance.version
    instance.rules = event.rules or instance.rules
    if event.settled is not None:
        instance.run = replace(instance.run, arguments=event.settled)
        instance.size += event.settled.size()


@folds
def _run_ended(instance: InstanceState, event: ev.RunEnded) -> None:
    if (instance.unread or event.unread) and not event.stopped:
        _drop_signals_read(instance, event)
    if instance.signals is not None:
        instance.signals.apply_changes()
    instance.size += len(event.output or event.failure or "")
    instance.phase, instance.ending, instance.permanent = "ending", event.ending, event.permanent
    instance.output, instance.failure, instance.cause = event.output, event.failure, event.cause
    instance.next_arguments = event.arguments or instance.run.arguments
    _end_code(instance)
    if event.ending == "continued":
        version, rules = event.version, event.rules
        instance.next_version = (version, rules) if version and rules else None
        stop_calls(instance, unfinished_calls(instance, children=False), "dropped")
    elif event.ending == "completed":
        if instance.calls and (unfinished := unfinished_calls(instance, children=True)):
            stop_calls(instance, unfinished, "dropped")
            decide_deferred(instance, unfinished, due=False)
    else:
        start_unwind(instance, event.cause or event.ending, None, force=False)


def _end_code(instance: InstanceState) -> None:
    _set_calls_pending(instance, False)
    instance.rewinding = instance.rewind_repeats = None
    if instance.holds:
        instance.set_hold(CODE, None)
    instance.index.child_watches = EMPTY_DICT
    if instance.timers:
        instance.timers = {s: due for s, due in instance.timers.items() if s in instance.calls}


@folds
def _closed(instance: InstanceState, event: ev.Closed) -> None:
    instance.phase, instance.closed_at, instance.has_closed = "closed", instance.at, True
    instance.watchers, instance.with_start = EMPTY_LIST, EMPTY_DICT
    if event.retry_prevented:
        instance.cause = (
            f"{instance.cause}. It is not retried, since effects are stranded. {AVOID_UNKNOWN}"
        )
    instance.place, instance.has_place = 0, False
    may_be_due = instance.index.deferred and event.state == "completed"
    if may_be_due and (instance.is_undo or not is_attached(instance.key)):
        decide_deferred(instance, instance.index.deferred, due=True)
    if instance.kept_until_close:
        instance.kept_until_close = False
        for seq in list(instance.index.kept):
            instance.calls[seq].kept = False
            instance.update_index(instance.calls[seq])


@folds
def _cancel_requested(instance: InstanceState, event: ev.CancelRequested) -> None:
    instance.cancel = event.reason


@folds
def _terminated(instance: InstanceState, event: ev.Terminated) -> None:
    if not instance.terminated:
        instance.ending, instance.output, instance.cause = "terminated", None, event.reason
        instance.failure = stop_failure("Terminated", event.reason)
        instance.terminated = instance.cut_short = True
        instance.suspended_at = instance.unwind = None
        instance.partial_unwinds.clear()
        _closed(instance, ev.Closed("terminated"))
        _end_code(instance)
        strand(instance, list(instance.index.undoable), instance.termination_reason)
    instance.tree_terminated = event.tree
    unfinished = unfinished_calls(instance, children=True) + sorted(instance.index.undoing)
    stop_calls(instance, unfinished, "unwinding")
    for seq in unfinished:
        instance.update_index(instance.calls[seq])
    decide_deferred(instance, {*unfinished, *instance.index.deferred}, due=False)


@folds
def _suspended(instance: InstanceState, event: ev.Suspended) -> None:
    instance.suspended_at = instance.at
    if instance.phase == "waiting" and not instance.run_seq:
        # The instance asks for its place again when it is resumed.
        instance.place, instance.has_place = 0, False
    instance.outbox.reconcile_later(
        sorted(
            instance.index.in_flight
            | instance.index.in_flight_without_undo
            | instance.index.undoing
        )
    )


@folds
def _resumed(instance: InstanceState, event: ev.Resumed) -> None:
    assert instance.suspended_at is not None
    instance.paused += instance.at - instance.suspended_at
    instance.suspended_at = None
    instance.outbox.reconcile_later(instance.calls)
    for call in map(instance.calls.get, sorted(instance.index.pending)):
        # Its row says when it times out, which the suspension has put off.
        assert isinstance(call, ActivityCall)
        set_pending(instance, call, call.pending_since)


@folds
def _watcher_added(instance: InstanceState, event: ev.WatcherAdded) -> None:
    instance.watchers = instance.watchers or []
    instance.watchers.append((event.key, event.call))


@folds
def _calls_pending(instance: InstanceState, event: ev.CallsPending) -> None:
    _set_calls_pending(instance, event.pending)


def _set_calls_pending(instance: InstanceState, pending: bool) -> None:
    instance.calls_pending = pending
    if not pending and instance.lookahead.new_step is not None:
        instance.lookahead = replace(instance.lookahead, new_step=None)


@folds
def _patched(instance: InstanceState, event: ev.Patched) -> None:
    patches = (*instance.lookahead.patches, (event.name, event.rewind))
    instance.lookahead = replace(instance.lookahead, patches=patches)


@folds
def _memo_set(instance: InstanceState, event: ev.MemoSet) -> None:
    instance.memo, instance.outbox.memo_changed = event.memo, True
    instance.size += len(event.memo or "")


@folds
def _value_shared(instance: InstanceState, event: ev.ValueShared) -> None:
    # Earlier calls do not see the new value, since each has its own `shared_until`.
    instance.shared = instance.shared or SharedValues()
    instance.shared.add(instance.seq, event.name, event.payload)
    instance.shared_until = instance.seq
    instance.size += len(event.payload)
