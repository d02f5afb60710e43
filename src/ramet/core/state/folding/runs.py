"""The events in the life of a run."""

from msgspec.structs import replace

from ramet.core.state.calls import ChildCall
from ramet.core.state.folding.changes import (
    add_call,
    in_flight,
    start_walk,
    stop_calls,
    stop_failure,
    strand,
)
from ramet.core.state.folding.table import EVENT_SIZE, folds
from ramet.core.state.instance import InstanceState
from ramet.core.stored import events as ev
from ramet.core.stored.keys import child_key
from ramet.core.stored.messages import Signalled


@folds
def _run_created(instance: InstanceState, event: ev.RunCreated) -> None:
    instance.run, instance.run_seq, instance.size = event, instance.seq, event.arguments.size()
    instance.version, instance.rules, instance.paused = event.version, event.rules, event.paused
    instance.phase, instance.not_before = "waiting", instance.clock + event.delay
    instance.ending = instance.output = instance.failure = instance.cause = instance.shared = None
    instance.cancel, instance.undone, instance.cut_short = (
        event.cancel,
        event.undone,
        event.cut_short,
    )
    instance.kept_earlier, instance.patches, instance.shared_until = event.kept, (), 0
    instance.size += sum(len(signal.payload) + EVENT_SIZE for signal in event.unread)
    instance.unread, instance.watchers = list(event.unread), list(event.watchers)
    for seq in list(instance.noted):
        instance.forget(instance.calls[seq])
    for carried in event.children:
        if known := instance.calls.get(carried.call):
            instance.forget(known)
        child = ChildCall(carried.id, carried.parent_close, seq=carried.call, run_seq=instance.seq)
        child.key, child.asked = child_key(instance.key, carried.call), carried.asked
        child.fate = "dropped" if carried.dropped else "wanted"
        add_call(instance, child)
        instance.todo.append(child.seq)


@folds
def _run_started(instance: InstanceState, event: ev.RunStarted) -> None:
    instance.phase = "running"
    if instance.run.retried_until == instance.run_seq:
        # Once a retry has begun, what the failed run undid is no longer part of the outcome.
        instance.undone = False
    instance.version = event.version or instance.version
    instance.rules = event.rules or instance.rules
    if event.settled is not None:
        instance.run = replace(instance.run, arguments=event.settled)
        instance.size += event.settled.size()


@folds
def _run_ended(instance: InstanceState, event: ev.RunEnded) -> None:
    if not event.stopped:
        instance.unread = list(event.unread)
    instance.phase, instance.ending, instance.permanent = "ending", event.ending, event.permanent
    instance.output, instance.failure, instance.cause = event.output, event.failure, event.cause
    instance.next_arguments = event.arguments or instance.run.arguments
    _end_code(instance)
    if event.ending == "continued":
        stop_calls(instance, in_flight(instance, children=False), "dropped")
    elif event.ending == "completed":
        stop_calls(instance, in_flight(instance, children=True), "dropped")
    else:
        start_walk(instance, event.cause or event.ending, None, force=False)


def _end_code(instance: InstanceState) -> None:
    instance.calls_pending = False
    instance.watching.clear()
    for seq in [seq for seq in instance.alarms if seq not in instance.calls]:
        del instance.alarms[seq]


@folds
def _closed(instance: InstanceState, event: ev.Closed) -> None:
    instance.phase, instance.closed_at, instance.has_closed = "closed", instance.at, True
    instance.watchers, instance.unread = [], []


@folds
def _cancel_requested(instance: InstanceState, event: ev.CancelRequested) -> None:
    instance.cancel = event.reason


@folds
def _terminated(instance: InstanceState, event: ev.Terminated) -> None:
    if not instance.halted:
        instance.ending, instance.output, instance.cause = "terminated", None, event.reason
        instance.failure = stop_failure("Terminated", event.reason)
        instance.halted = instance.cut_short = True
        instance.suspended_at = instance.walk = None
        instance.walks.clear()
        _closed(instance, ev.Closed("terminated"))
        _end_code(instance)
        strand(instance, list(instance.holding), instance.halt_reason)
    instance.halt_tree = event.tree
    unfinished = in_flight(instance, children=True) + sorted(instance.undoing)
    stop_calls(instance, unfinished, "walked")
    for seq in unfinished:
        instance.file(instance.calls[seq])


@folds
def _suspended(instance: InstanceState, event: ev.Suspended) -> None:
    instance.suspended_at = instance.at
    instance.todo.extend(sorted(instance.forward | instance.loose | instance.undoing))


@folds
def _resumed(instance: InstanceState, event: ev.Resumed) -> None:
    assert instance.suspended_at is not None
    instance.paused += instance.at - instance.suspended_at
    instance.suspended_at = None
    instance.todo.extend(instance.calls)


@folds
def _signal_received(instance: InstanceState, event: ev.SignalReceived) -> None:
    instance.size += len(event.payload)
    if instance.phase != "running":
        instance.unread.append(Signalled(event.name, event.payload))


@folds
def _watcher_added(instance: InstanceState, event: ev.WatcherAdded) -> None:
    instance.watchers.append((event.key, event.call))


@folds
def _calls_pending(instance: InstanceState, event: ev.CallsPending) -> None:
    instance.calls_pending = event.pending


@folds
def _patched(instance: InstanceState, event: ev.Patched) -> None:
    instance.patches += (event.name,)


@folds
def _value_shared(instance: InstanceState, event: ev.ValueShared) -> None:
    # A new dict, since earlier calls keep the one that they saw.
    instance.shared = {**(instance.shared or {}), event.name: event.payload}
    instance.shared_until = instance.seq
    instance.size += len(event.payload)
