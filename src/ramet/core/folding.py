"""How each event changes the ledger, live and when a stored history is read back.

An event may name a call that the ledger does not have, since a reading can start at a later run.
Nothing that such a call did still needs undoing, so the event is passed over.
"""

from collections.abc import Callable, Iterable
from typing import Any, TypeVar, get_type_hints

from msgspec.structs import replace

from ramet.core import events as ev
from ramet.core.calls import HOLDING, OPEN, ActivityCall, Call, ChildCall, Fate, InstanceCall
from ramet.core.failures import Failure, decode_failure, encode_failure
from ramet.core.keys import calls_in, child_key
from ramet.core.ledger import Entry, Ledger, Phase, Walk
from ramet.core.messages import Signalled
from ramet.core.policies import sentence
from ramet.core.states import TRANSITIONS

F = TypeVar("F", bound=Callable[..., None])

# What an event adds to the size of a history, besides its payloads.
_EVENT_SIZE = 64
_FOLDS: dict[type[ev.Event], Callable[[Ledger, Any], None]] = {}
_MOVES_STATE = frozenset(
    {ev.RunCreated, ev.RunStarted, ev.RunEnded, ev.Closed, ev.Terminated}
    | {ev.Suspended, ev.Resumed, ev.UnwindStarted}
)


def fold(ledger: Ledger, event: ev.Event) -> None:
    _FOLDS[type(event)](ledger, event)
    ledger.seq += 1
    ledger.size += _EVENT_SIZE


def record(ledger: Ledger, event: ev.Event) -> int:
    """Add a new event to the history, and return its `seq`."""
    seq, entries = ledger.seq, ledger.entries
    if type(event) in _MOVES_STATE:
        before = ledger.state
        fold(ledger, event)
        move = before, ledger.state
        assert move[0] == move[1] or move in TRANSITIONS, f"{move} is not a legal move"
    else:
        fold(ledger, event)
    if not entries or entries[-1].run != ledger.run.run:
        entries.append(Entry(seq, ledger.run.run))
    entries[-1].events.append(event)
    if ledger.listener is not None:
        ledger.listener(seq, event)
    return seq


def stop_failure(kind: str, reason: str) -> str:
    return encode_failure(Failure(kind, reason))


def _folds(function: F) -> F:
    kind = get_type_hints(function)["event"]
    for each in (kind, *kind.__subclasses__()):
        _FOLDS[each] = function
    return function


def _folds_call(function: F) -> F:
    """For an event about a call: finds the call, and afterwards files it and has it reviewed."""

    def apply(ledger: Ledger, event: Any) -> None:
        if call := ledger.calls.get(event.call):
            function(ledger, event, call)
            ledger.file(call)
            if call.groups and (call.groups != HOLDING or call.fate is Fate.DROPPED):
                ledger.todo.append(call.seq)

    kind = get_type_hints(function)["event"]
    for each in (kind, *kind.__subclasses__()):
        _FOLDS[each] = apply
    return function


def _add(ledger: Ledger, call: Call) -> None:
    ledger.calls[call.seq] = call
    ledger.file(call)


# The life of a run.


@_folds
def _run_created(ledger: Ledger, event: ev.RunCreated) -> None:
    ledger.run, ledger.run_seq, ledger.size = event, ledger.seq, event.arguments.size()
    ledger.version, ledger.rules, ledger.paused = event.version, event.rules, event.paused
    ledger.phase, ledger.not_before = Phase.WAITING, ledger.clock + event.delay
    ledger.ending = ledger.output = ledger.failure = ledger.cause = ledger.shared = None
    ledger.cancel, ledger.undone, ledger.cut_short = event.cancel, event.undone, event.cut_short
    ledger.kept_earlier, ledger.patches, ledger.shared_until = event.kept, (), 0
    ledger.unread, ledger.watchers = list(event.unread), list(event.watchers)
    for seq in list(ledger.noted):
        ledger.forget(ledger.calls[seq])
    for carried in event.children:
        if known := ledger.calls.get(carried.call):
            ledger.forget(known)
        child = ChildCall(carried.call, ledger.seq, carried.id, carried.parent_close)
        child.key, child.asked = child_key(ledger.key, carried.call), carried.asked
        child.fate = Fate.DROPPED if carried.dropped else Fate.WANTED
        _add(ledger, child)
        ledger.todo.append(child.seq)


@_folds
def _run_started(ledger: Ledger, event: ev.RunStarted) -> None:
    ledger.phase = Phase.RUNNING
    if ledger.run.retried_until == ledger.run_seq:
        # Once a retry has begun, what the failed run undid is no longer part of the outcome.
        ledger.undone = False
    ledger.version = event.version or ledger.version
    ledger.rules = event.rules or ledger.rules


@_folds
def _run_ended(ledger: Ledger, event: ev.RunEnded) -> None:
    if not event.stopped:
        ledger.unread = list(event.unread)
    ledger.phase, ledger.ending, ledger.permanent = Phase.ENDING, event.ending, event.permanent
    ledger.output, ledger.failure, ledger.cause = event.output, event.failure, event.cause
    ledger.next_arguments = event.arguments or ledger.run.arguments
    _end_code(ledger)
    if event.ending == "continued":
        _stop(ledger, _in_flight(ledger, children=False), Fate.DROPPED)
    elif event.ending == "completed":
        _stop(ledger, _in_flight(ledger, children=True), Fate.DROPPED)
    else:
        _start_walk(ledger, event.cause or event.ending, None, force=False)


def _end_code(ledger: Ledger) -> None:
    ledger.calls_pending = False
    ledger.watching.clear()
    for seq in [seq for seq in ledger.alarms if seq not in ledger.calls]:
        del ledger.alarms[seq]


def _in_flight(ledger: Ledger, *, children: bool) -> list[int]:
    if children:
        return sorted(ledger.forward | ledger.loose | ledger.open)
    calls = ledger.calls
    return sorted(s for s in ledger.forward | ledger.loose if not isinstance(calls[s], ChildCall))


def _stop(ledger: Ledger, seqs: Iterable[int], fate: Fate) -> None:
    for seq in seqs:
        call = ledger.calls[seq]
        if call.fate is not Fate.WALKED:
            call.fate = fate
        ledger.todo.append(seq)


@_folds
def _closed(ledger: Ledger, event: ev.Closed) -> None:
    ledger.phase, ledger.closed_at, ledger.has_closed = Phase.CLOSED, ledger.at, True
    ledger.watchers, ledger.unread = [], []


@_folds
def _cancel_requested(ledger: Ledger, event: ev.CancelRequested) -> None:
    ledger.cancel = event.reason


@_folds
def _terminated(ledger: Ledger, event: ev.Terminated) -> None:
    if not ledger.halted:
        ledger.ending, ledger.output, ledger.cause = "terminated", None, event.reason
        ledger.failure = stop_failure("Terminated", event.reason)
        ledger.halted = ledger.cut_short = True
        ledger.suspended_at = None
        ledger.walks.clear()
        _closed(ledger, ev.Closed("terminated"))
        _end_code(ledger)
        _strand(ledger, list(ledger.holding), f"{ledger.start.id} was terminated")
    ledger.halt_tree = event.tree
    unfinished = _in_flight(ledger, children=True) + sorted(ledger.undoing)
    _stop(ledger, unfinished, Fate.WALKED)
    for seq in unfinished:
        ledger.file(ledger.calls[seq])


def _strand(ledger: Ledger, seqs: Iterable[int], reason: str) -> None:
    for seq in seqs:
        call = ledger.calls[seq]
        call.cut = reason
        ledger.file(call)


@_folds
def _suspended(ledger: Ledger, event: ev.Suspended) -> None:
    ledger.suspended_at = ledger.at
    ledger.todo.extend(sorted(ledger.forward | ledger.loose | ledger.undoing))


@_folds
def _resumed(ledger: Ledger, event: ev.Resumed) -> None:
    assert ledger.suspended_at is not None
    ledger.paused += ledger.at - ledger.suspended_at
    ledger.suspended_at = None
    ledger.todo.extend(ledger.calls)


@_folds
def _signal_received(ledger: Ledger, event: ev.SignalReceived) -> None:
    ledger.size += len(event.payload)
    if ledger.phase is not Phase.RUNNING:
        ledger.unread.append(Signalled(event.name, event.payload))


@_folds
def _watcher_added(ledger: Ledger, event: ev.WatcherAdded) -> None:
    ledger.watchers.append((event.key, event.call))


@_folds
def _calls_pending(ledger: Ledger, event: ev.CallsPending) -> None:
    ledger.calls_pending = event.pending


@_folds
def _patched(ledger: Ledger, event: ev.Patched) -> None:
    ledger.patches += (event.name,)


@_folds
def _value_shared(ledger: Ledger, event: ev.ValueShared) -> None:
    # A new dict, since earlier calls keep the one that they saw.
    ledger.shared = {**(ledger.shared or {}), event.name: event.payload}
    ledger.shared_until = ledger.seq
    ledger.size += len(event.payload)


# Calls of any kind.


@_folds
def _call_cancelled(ledger: Ledger, event: ev.CallCancelled) -> None:
    call = ledger.calls.get(event.call)
    if call is None:
        ledger.alarms.pop(event.call, None)
        return
    if isinstance(call, ChildCall):
        call.cancel = call.cancel or event.reason or f"{ledger.start.id} cancelled it"
    if event.dropped and call.fate is Fate.WANTED:
        call.fate, call.exempt = Fate.DROPPED, False
        ledger.file(call)
    ledger.todo.append(call.seq)


@_folds
def _timer_started(ledger: Ledger, event: ev.TimerStarted) -> None:
    ledger.set_alarm(ledger.seq, event.delay)


@_folds
def _timer_fired(ledger: Ledger, event: ev.TimerFired) -> None:
    del ledger.alarms[event.call]


@_folds
def _instance_asked(ledger: Ledger, event: ev.InstanceAsked) -> None:
    _add(ledger, InstanceCall(ledger.seq, ledger.run_seq, event))


@_folds_call
def _instance_reached(ledger: Ledger, event: ev.InstanceReached, call: InstanceCall) -> None:
    call.key = event.key
    if event.key is None or call.event.message is not None:
        call.ended = ledger.seq
    elif is_open_child(ledger, event.key):
        ledger.watching.setdefault(event.key, []).append(call.seq)


def is_open_child(ledger: Ledger, key: str) -> bool:
    return key.rpartition(".")[0] == ledger.key and calls_in(key)[-1] in ledger.open


@_folds_call
def _instance_answered(ledger: Ledger, event: ev.InstanceAnswered, call: InstanceCall) -> None:
    call.ended = ledger.seq
    ledger.watching.pop(call.key or "", None)


# Activities.


@_folds
def _activity_scheduled(ledger: Ledger, event: ev.ActivityScheduled) -> None:
    call = ActivityCall(ledger.seq, ledger.run_seq, event)
    call.shared, call.shared_until = ledger.shared, ledger.shared_until
    ledger.size += event.arguments.size()
    _add(ledger, call)


@_folds_call
def _attempt_failed(ledger: Ledger, event: ev.AttemptFailed, call: ActivityCall) -> None:
    call.serial, call.doubt = 0, False
    call.failures += 1
    call.unknown |= event.unknown
    ledger.size += len(event.failure)
    ledger.set_alarm(call.seq, event.delay)


@_folds_call
def _attempt_withdrawn(ledger: Ledger, event: ev.AttemptWithdrawn, call: ActivityCall) -> None:
    call.serial = 0
    call.doubt |= event.began


@_folds_call
def _attempt_started(ledger: Ledger, event: ev.AttemptStarted, call: ActivityCall) -> None:
    _begin_attempt(ledger, call)


def _begin_attempt(ledger: Ledger, call: ActivityCall) -> None:
    call.serial, call.sent, call.recalled = ledger.seq, False, 0
    ledger.alarms.pop(call.seq, None)


def _end_attempts(ledger: Ledger, call: ActivityCall) -> None:
    call.serial, call.in_flight, call.undoing, call.doubt = 0, False, False, False
    # A call that undo() runs again keeps its first place in the order.
    call.ended = call.ended or ledger.seq
    ledger.alarms.pop(call.seq, None)


def _hold(ledger: Ledger, call: ActivityCall) -> None:
    call.held = True
    call.cut = f"{ledger.start.id} was terminated" if ledger.halted else None


@_folds_call
def _activity_completed(ledger: Ledger, event: ev.ActivityCompleted, call: ActivityCall) -> None:
    _end_attempts(ledger, call)
    _hold(ledger, call)
    call.result = event.result
    ledger.size += len(event.result)


@_folds_call
def _activity_failed(ledger: Ledger, event: ev.ActivityFailed, call: ActivityCall) -> None:
    call.failures += 1
    ledger.size += len(event.failure)
    _end_without_success(ledger, call, event.unknown, event.failure)


@_folds_call
def _activity_cancelled(ledger: Ledger, event: ev.ActivityCancelled, call: ActivityCall) -> None:
    _end_without_success(ledger, call, event.unknown, None)


def _end_without_success(
    ledger: Ledger, call: ActivityCall, unknown: bool, failure: str | None
) -> None:
    _end_attempts(ledger, call)
    call.unknown |= unknown
    undo = call.event.undo
    if undo and undo.if_failed and (call.failures or call.unknown):
        _hold(ledger, call)
    elif undo and call.unknown:
        last = f"; the last attempt ended in {decode_failure(failure)}" if failure else ""
        call.cut = sentence(f"the outcome of an attempt is unknown{last}")


# Children.


@_folds
def _child_initiated(ledger: Ledger, event: ev.ChildInitiated) -> None:
    call = ChildCall(ledger.seq, ledger.run_seq, event.id, event.parent_close)
    call.event = event
    ledger.size += event.arguments.size()
    _add(ledger, call)


@_folds_call
def _child_started(ledger: Ledger, event: ev.ChildStarted, call: ChildCall) -> None:
    call.event, call.key = None, event.key or child_key(ledger.key, call.seq)


@_folds
def _child_refused(ledger: Ledger, event: ev.ChildRefused) -> None:
    ledger.forget(ledger.calls[event.call])


@_folds_call
def _child_stop_requested(ledger: Ledger, event: ev.ChildStopRequested, call: ChildCall) -> None:
    call.asked = event.how


@_folds_call
def _child_ended(ledger: Ledger, event: ev.ChildEnded, call: ChildCall) -> None:
    call.ended = ledger.seq
    ledger.size += len(event.report.output or event.report.failure or "")
    if call.groups & OPEN:
        _take_report(ledger, call, event)
    else:
        call.report = event.report


@_folds_call
def _child_updated(ledger: Ledger, event: ev.ChildUpdated, call: ChildCall) -> None:
    if call.undoing and event.report.answers >= call.undo_seq:
        call.undoing = False
    assert call.report is not None
    if event.report.revision >= call.report.revision:
        _take_report(ledger, call, event)


def _take_report(ledger: Ledger, call: ChildCall, event: ev.ChildEnded | ev.ChildUpdated) -> None:
    report = event.report
    if report.holds or report.kept or report.stranded or report.busy or call.undoing:
        # A wide parent keeps one of these for each child, so the payloads are let go.
        report = replace(report, output=None, failure=None)
    call.report = report
    ledger.undone |= report.undone
    if ledger.halted and report.holds:
        call.cut = f"{ledger.start.id} was terminated"
    if report.stranded and not call.undoing and isinstance(event, ev.ChildUpdated):
        _trip(ledger, call)


# Unwinding.


@_folds
def _kept(ledger: Ledger, event: ev.Kept) -> None:
    for seq in list(ledger.holding):
        call = ledger.calls[seq]
        failed = isinstance(call, ActivityCall) and call.result is None
        if call.fate is Fate.WANTED and not failed:
            call.exempt = True
            ledger.file(call)


@_folds
def _unwind_started(ledger: Ledger, event: ev.UnwindStarted) -> None:
    if event.calls is not None:
        members = {seq for seq in event.calls if seq in ledger.calls}
        _start_walk(ledger, event.cause, members, event.force)
        return
    ledger.answers = max(ledger.answers, event.ask)
    if ledger.walks and not event.force:
        return
    ledger.walks.clear()
    ledger.phase, ledger.closed_at, ledger.cause = Phase.ENDING, None, event.cause
    if ledger.ending == "completed":
        ledger.ending, ledger.output = "cancelled", None
        ledger.failure = stop_failure("Cancelled", event.cause)
    if event.force:
        ledger.halted = ledger.halt_tree = ledger.cut_short = ledger.kept_earlier = False
        for seq in sorted(ledger.left):
            _reopen(ledger, ledger.calls[seq])
    _start_walk(ledger, event.cause, None, event.force)


def _reopen(ledger: Ledger, call: Call) -> None:
    """An undo needs the result, so a call whose outcome is unknown is first run once more."""
    if isinstance(call, ActivityCall) and not (call.held or call.in_flight):
        call.in_flight = call.doubt = True
    ledger.file(call)


def _start_walk(ledger: Ledger, cause: str, members: set[int] | None, force: bool) -> None:
    aborts = ledger.rules.on_undo_failure == "abort" and (members is None or not force)
    ledger.walks.append(Walk(ledger.seq, cause, force, members, aborts))
    stopped = _in_flight(ledger, children=True) if members is None else sorted(members)
    _stop(ledger, stopped, Fate.WALKED)


def _trip(ledger: Ledger, call: Call) -> None:
    for walk in ledger.walks:
        if walk.aborts and call.undo_seq > walk.seq:
            walk.tripped |= walk.members is None or call.seq in walk.members


@_folds
def _unwind_ended(ledger: Ledger, event: ev.UnwindEnded) -> None:
    walk = next(walk for walk in ledger.walks if walk.seq == event.call)
    ledger.walks.remove(walk)
    if event.aborted:
        ledger.cut_short = True
        unreached = ledger.holding if walk.members is None else ledger.holding & walk.members
        _strand(ledger, list(unreached), f"the unwind of {ledger.start.id} was aborted")


@_folds_call
def _undo_scheduled(ledger: Ledger, event: ev.UndoScheduled, call: ActivityCall) -> None:
    call.undoing, call.undo_seq, call.cause = True, ledger.seq, event.cause
    call.failures, call.undo_failed = 0, False
    _begin_attempt(ledger, call)


@_folds_call
def _undo_completed(ledger: Ledger, event: ev.UndoCompleted, call: ActivityCall) -> None:
    _end_attempts(ledger, call)
    call.held, call.cut = False, None
    ledger.undone = True


@_folds_call
def _undo_failed(ledger: Ledger, event: ev.UndoFailed, call: ActivityCall) -> None:
    _end_attempts(ledger, call)
    call.cut = sentence(f"its undo failed: {decode_failure(event.failure)}")
    call.undo_failed = True
    _trip(ledger, call)


@_folds_call
def _child_undo_requested(ledger: Ledger, event: ev.ChildUndoRequested, call: ChildCall) -> None:
    call.undoing, call.undo_seq, call.asked = True, ledger.seq, None
