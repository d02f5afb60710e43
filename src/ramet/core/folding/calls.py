"""The events of timers, activities, children and requests to other instances."""

from msgspec.structs import replace

from ramet.core import events as ev
from ramet.core.calls import OPEN, ActivityCall, ChildCall, InstanceCall
from ramet.core.failures import decode_failure
from ramet.core.folding.changes import add_call, begin_attempt, end_attempts, is_open_child, trip
from ramet.core.folding.table import folds, folds_call
from ramet.core.keys import child_key
from ramet.core.ledger import Ledger
from ramet.core.messages import Cancel
from ramet.core.policies import sentence


@folds
def _call_cancelled(ledger: Ledger, event: ev.CallCancelled) -> None:
    call = ledger.calls.get(event.call)
    if call is None:
        ledger.alarms.pop(event.call, None)
        return
    if isinstance(call, ChildCall):
        call.cancel = call.cancel or event.reason
    if event.dropped and call.fate == "wanted":
        call.fate, call.exempt = "dropped", False
        ledger.file(call)
    ledger.todo.append(call.seq)


@folds
def _timer_started(ledger: Ledger, event: ev.TimerStarted) -> None:
    ledger.set_alarm(ledger.seq, event.delay)


@folds
def _timer_fired(ledger: Ledger, event: ev.TimerFired) -> None:
    del ledger.alarms[event.call]


@folds
def _instance_asked(ledger: Ledger, event: ev.InstanceAsked) -> None:
    add_call(ledger, InstanceCall(event, seq=ledger.seq, run_seq=ledger.run_seq))
    if isinstance(event.message, Cancel):
        ledger.cancelling[event.id] = None


@folds_call
def _instance_reached(ledger: Ledger, event: ev.InstanceReached, call: InstanceCall) -> None:
    call.key = event.key
    if isinstance(call.event.message, Cancel):
        ledger.cancelling.pop(call.event.id, None)
    if event.key is None or call.event.message is not None:
        call.ended = ledger.seq
    elif is_open_child(ledger, event.key):
        ledger.watching.setdefault(event.key, []).append(call.seq)


@folds_call
def _instance_answered(ledger: Ledger, event: ev.InstanceAnswered, call: InstanceCall) -> None:
    call.ended = ledger.seq
    ledger.watching.pop(call.key or "", None)


@folds
def _activity_scheduled(ledger: Ledger, event: ev.ActivityScheduled) -> None:
    seq, run_seq = ledger.seq, ledger.run_seq
    call = ActivityCall(event, seq, ledger.shared, ledger.shared_until, seq=seq, run_seq=run_seq)
    ledger.size += event.arguments.size()
    add_call(ledger, call)


@folds_call
def _attempt_failed(ledger: Ledger, event: ev.AttemptFailed, call: ActivityCall) -> None:
    call.serial, call.doubt = 0, False
    call.failures += 1
    call.unknown |= event.unknown
    ledger.size += len(event.failure)
    ledger.set_alarm(call.seq, event.delay)


@folds_call
def _attempt_withdrawn(ledger: Ledger, event: ev.AttemptWithdrawn, call: ActivityCall) -> None:
    call.serial = 0
    call.doubt |= event.began


@folds_call
def _attempt_started(ledger: Ledger, event: ev.AttemptStarted, call: ActivityCall) -> None:
    begin_attempt(ledger, call)


def _hold(ledger: Ledger, call: ActivityCall) -> None:
    call.held = True
    call.cut = ledger.halt_reason


@folds_call
def _activity_completed(ledger: Ledger, event: ev.ActivityCompleted, call: ActivityCall) -> None:
    end_attempts(ledger, call)
    _hold(ledger, call)
    call.result = event.result
    ledger.size += len(event.result)


@folds_call
def _activity_failed(ledger: Ledger, event: ev.ActivityFailed, call: ActivityCall) -> None:
    call.failures += 1
    ledger.size += len(event.failure)
    _end_without_success(ledger, call, event.unknown, event.failure)


@folds_call
def _activity_cancelled(ledger: Ledger, event: ev.ActivityCancelled, call: ActivityCall) -> None:
    _end_without_success(ledger, call, event.unknown, None)


def _end_without_success(
    ledger: Ledger, call: ActivityCall, unknown: bool, failure: str | None
) -> None:
    end_attempts(ledger, call)
    call.unknown |= unknown
    undo = call.event.undo
    if undo and undo.if_failed and (call.failures or call.unknown):
        _hold(ledger, call)
    elif undo and call.unknown:
        last = f"; the last attempt ended in {decode_failure(failure)}" if failure else ""
        call.cut = sentence(f"the outcome of an attempt is unknown{last}")


@folds
def _child_initiated(ledger: Ledger, event: ev.ChildInitiated) -> None:
    call = ChildCall(event.id, event.parent_close, event, seq=ledger.seq, run_seq=ledger.run_seq)
    ledger.size += event.arguments.size()
    add_call(ledger, call)


@folds_call
def _child_started(ledger: Ledger, event: ev.ChildStarted, call: ChildCall) -> None:
    call.event, call.key = None, event.key or child_key(ledger.key, call.seq)


@folds
def _child_refused(ledger: Ledger, event: ev.ChildRefused) -> None:
    ledger.forget(ledger.calls[event.call])


@folds_call
def _child_stop_requested(ledger: Ledger, event: ev.ChildStopRequested, call: ChildCall) -> None:
    call.asked = event.how


@folds_call
def _child_ended(ledger: Ledger, event: ev.ChildEnded, call: ChildCall) -> None:
    call.ended = ledger.seq
    ledger.size += len(event.report.output or event.report.failure or "")
    if call.groups & OPEN:
        _take_report(ledger, call, event)
    else:
        call.report = event.report


@folds_call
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
        call.cut = ledger.halt_reason
    if report.stranded and not call.undoing and isinstance(event, ev.ChildUpdated):
        trip(ledger, call)
