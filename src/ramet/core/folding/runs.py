"""The events in the life of a run."""

from ramet.core import events as ev
from ramet.core.calls import ChildCall
from ramet.core.folding.changes import (
    add_call,
    in_flight,
    start_walk,
    stop_calls,
    stop_failure,
    strand,
)
from ramet.core.folding.table import EVENT_SIZE, folds
from ramet.core.keys import child_key
from ramet.core.ledger import Ledger
from ramet.core.messages import Signalled


@folds
def _run_created(ledger: Ledger, event: ev.RunCreated) -> None:
    ledger.run, ledger.run_seq, ledger.size = event, ledger.seq, event.arguments.size()
    ledger.version, ledger.rules, ledger.paused = event.version, event.rules, event.paused
    ledger.phase, ledger.not_before = "waiting", ledger.clock + event.delay
    ledger.ending = ledger.output = ledger.failure = ledger.cause = ledger.shared = None
    ledger.cancel, ledger.undone, ledger.cut_short = event.cancel, event.undone, event.cut_short
    ledger.kept_earlier, ledger.patches, ledger.shared_until = event.kept, (), 0
    ledger.size += sum(len(signal.payload) + EVENT_SIZE for signal in event.unread)
    ledger.unread, ledger.watchers = list(event.unread), list(event.watchers)
    for seq in list(ledger.noted):
        ledger.forget(ledger.calls[seq])
    for carried in event.children:
        if known := ledger.calls.get(carried.call):
            ledger.forget(known)
        child = ChildCall(carried.id, carried.parent_close, seq=carried.call, run_seq=ledger.seq)
        child.key, child.asked = child_key(ledger.key, carried.call), carried.asked
        child.fate = "dropped" if carried.dropped else "wanted"
        add_call(ledger, child)
        ledger.todo.append(child.seq)


@folds
def _run_started(ledger: Ledger, event: ev.RunStarted) -> None:
    ledger.phase = "running"
    if ledger.run.retried_until == ledger.run_seq:
        # Once a retry has begun, what the failed run undid is no longer part of the outcome.
        ledger.undone = False
    ledger.version = event.version or ledger.version
    ledger.rules = event.rules or ledger.rules


@folds
def _run_ended(ledger: Ledger, event: ev.RunEnded) -> None:
    if not event.stopped:
        ledger.unread = list(event.unread)
    ledger.phase, ledger.ending, ledger.permanent = "ending", event.ending, event.permanent
    ledger.output, ledger.failure, ledger.cause = event.output, event.failure, event.cause
    ledger.next_arguments = event.arguments or ledger.run.arguments
    _end_code(ledger)
    if event.ending == "continued":
        stop_calls(ledger, in_flight(ledger, children=False), "dropped")
    elif event.ending == "completed":
        stop_calls(ledger, in_flight(ledger, children=True), "dropped")
    else:
        start_walk(ledger, event.cause or event.ending, None, force=False)


def _end_code(ledger: Ledger) -> None:
    ledger.calls_pending = False
    ledger.watching.clear()
    for seq in [seq for seq in ledger.alarms if seq not in ledger.calls]:
        del ledger.alarms[seq]


@folds
def _closed(ledger: Ledger, event: ev.Closed) -> None:
    ledger.phase, ledger.closed_at, ledger.has_closed = "closed", ledger.at, True
    ledger.watchers, ledger.unread = [], []


@folds
def _cancel_requested(ledger: Ledger, event: ev.CancelRequested) -> None:
    ledger.cancel = event.reason


@folds
def _terminated(ledger: Ledger, event: ev.Terminated) -> None:
    if not ledger.halted:
        ledger.ending, ledger.output, ledger.cause = "terminated", None, event.reason
        ledger.failure = stop_failure("Terminated", event.reason)
        ledger.halted = ledger.cut_short = True
        ledger.suspended_at = ledger.walk = None
        ledger.walks.clear()
        _closed(ledger, ev.Closed("terminated"))
        _end_code(ledger)
        strand(ledger, list(ledger.holding), ledger.halt_reason)
    ledger.halt_tree = event.tree
    unfinished = in_flight(ledger, children=True) + sorted(ledger.undoing)
    stop_calls(ledger, unfinished, "walked")
    for seq in unfinished:
        ledger.file(ledger.calls[seq])


@folds
def _suspended(ledger: Ledger, event: ev.Suspended) -> None:
    ledger.suspended_at = ledger.at
    ledger.todo.extend(sorted(ledger.forward | ledger.loose | ledger.undoing))


@folds
def _resumed(ledger: Ledger, event: ev.Resumed) -> None:
    assert ledger.suspended_at is not None
    ledger.paused += ledger.at - ledger.suspended_at
    ledger.suspended_at = None
    ledger.todo.extend(ledger.calls)


@folds
def _signal_received(ledger: Ledger, event: ev.SignalReceived) -> None:
    ledger.size += len(event.payload)
    if ledger.phase != "running":
        ledger.unread.append(Signalled(event.name, event.payload))


@folds
def _watcher_added(ledger: Ledger, event: ev.WatcherAdded) -> None:
    ledger.watchers.append((event.key, event.call))


@folds
def _calls_pending(ledger: Ledger, event: ev.CallsPending) -> None:
    ledger.calls_pending = event.pending


@folds
def _patched(ledger: Ledger, event: ev.Patched) -> None:
    ledger.patches += (event.name,)


@folds
def _value_shared(ledger: Ledger, event: ev.ValueShared) -> None:
    # A new dict, since earlier calls keep the one that they saw.
    ledger.shared = {**(ledger.shared or {}), event.name: event.payload}
    ledger.shared_until = ledger.seq
    ledger.size += len(event.payload)
