"""The events of timers, activities, children and requests to other instances."""

from msgspec.structs import replace

from ramet.core.failures import decode_failure
from ramet.core.policies import sentence
from ramet.core.state.calls import (
    IN_FLIGHT_WITHOUT_UNDO,
    OPEN_CHILD,
    ActivityCall,
    ChildCall,
    DeferredChild,
    InstanceCall,
    Stage,
    UndoChild,
)
from ramet.core.state.folding.changes import (
    abort_unwinds,
    add_call,
    begin_attempt,
    decide_deferred,
    end_attempts,
    is_open_child,
)
from ramet.core.state.folding.own_children import add_own_child, note_created
from ramet.core.state.folding.table import folds, folds_call, note_change
from ramet.core.state.instance import InstanceState
from ramet.core.stored import events as ev
from ramet.core.stored.inbox import Cancel, Requested, Signalled
from ramet.core.stored.keys import child_key


@folds
def _call_cancelled(instance: InstanceState, event: ev.CallCancelled) -> None:
    call = instance.calls.get(event.call)
    if call is None:
        instance.timers.pop(event.call, None)
        return
    if isinstance(call, ChildCall):
        call.cancel = call.cancel or event.reason
    if event.dropped and call.fate == "wanted":
        call.fate, call.kept = "dropped", False
        decide_deferred(instance, [call.seq], due=False)
        instance.update_index(call)
    instance.outbox.reconcile_later([call.seq])


@folds
def _timer_started(instance: InstanceState, event: ev.TimerStarted) -> None:
    instance.set_timer(instance.seq, event.delay)


@folds
def _timer_fired(instance: InstanceState, event: ev.TimerFired) -> None:
    del instance.timers[event.call]


@folds
def _instance_asked(instance: InstanceState, event: ev.InstanceAsked) -> None:
    add_call(instance, InstanceCall(event, seq=instance.seq, read_from=instance.checkpoint_seq))
    instance.irreversible |= bool(ev.irreversible_act(event))
    if isinstance(event.message, Cancel):
        instance.cancelling = instance.cancelling or {}
        instance.cancelling[event.id] = None
    elif isinstance(event.message, Signalled | Requested):
        instance.size += len(event.message.payload)


@folds_call
def _instance_reached(
    instance: InstanceState, event: ev.InstanceReached, call: InstanceCall
) -> None:
    call.key = event.key
    if isinstance(call.event.message, Cancel):
        instance.cancelling.pop(call.event.id, None)
    if event.key is None or isinstance(call.event.message, Signalled | Cancel):
        call.move_to(Stage.GONE)
    elif call.event.message is None and is_open_child(instance, event.key):
        instance.index.child_watches = instance.index.child_watches or {}
        instance.index.child_watches.setdefault(event.key, []).append(call.seq)


@folds_call
def _instance_answered(
    instance: InstanceState, event: ev.InstanceAnswered, call: InstanceCall
) -> None:
    call.move_to(Stage.GONE)
    instance.size += event.report.payload_size if event.report else 0
    instance.index.child_watches.pop(call.key or "", None)


@folds
def _activity_scheduled(instance: InstanceState, event: ev.ActivityScheduled) -> None:
    seq = instance.seq
    call = instance.calls[seq] = ActivityCall(
        event,
        seq,
        instance.shared.table if instance.shared else None,
        instance.shared_until,
        instance.at,
        seq=seq,
        read_from=instance.checkpoint_seq,
    )
    instance.size += event.arguments.size()
    instance.update_index(call)


@folds
def _checkpoint_stored(instance: InstanceState, event: ev.CheckpointStored) -> None:
    if isinstance(call := instance.calls.get(event.call), ActivityCall):
        call.has_checkpoint = True


@folds_call
def _attempt_failed(instance: InstanceState, event: ev.AttemptFailed, call: ActivityCall) -> None:
    call.serial, call.maybe_ran = 0, False
    call.failures, call.has_failed = call.failures + 1, True
    call.unknown |= event.unknown
    call.unchecked = call.event.transactional
    call.began_at = event.began_at or call.began_at
    instance.size += len(event.failure)
    instance.set_timer(call.seq, event.delay)


@folds_call
def _attempt_withdrawn(
    instance: InstanceState, event: ev.AttemptWithdrawn, call: ActivityCall
) -> None:
    call.serial = 0
    call.maybe_ran |= event.began


@folds_call
def _attempt_started(instance: InstanceState, event: ev.AttemptStarted, call: ActivityCall) -> None:
    begin_attempt(instance, call)


@folds_call
def _check_started(instance: InstanceState, event: ev.CheckStarted, call: ActivityCall) -> None:
    call.check, call.unchecked = event, True
    instance.size += len(event.failure or "")
    begin_attempt(instance, call)


@folds_call
def _check_ended(instance: InstanceState, event: ev.CheckEnded, call: ActivityCall) -> None:
    call.serial, call.check, call.unknown = 0, None, event.unknown
    call.maybe_ran = call.unchecked = False


@folds
def _activity_completed(instance: InstanceState, event: ev.ActivityCompleted) -> None:
    if type(call := instance.calls.get(event.call)) is not ActivityCall:
        return
    instance.size += len(event.result)
    if call.groups == IN_FLIGHT_WITHOUT_UNDO and not (instance.holds or instance.timers):
        # It has nothing to undo, and nothing else refers to it.
        instance.forget(call)
    else:
        end_attempts(instance, call, Stage.DONE)
        call.result = event.result
        note_change(instance, call)


@folds_call
def _activity_failed(instance: InstanceState, event: ev.ActivityFailed, call: ActivityCall) -> None:
    call.failures, call.has_failed = call.failures + 1, True
    call.refused_result = event.result or call.refused_result
    instance.size += len(event.failure) + len(event.result or "")
    _end_without_success(instance, call, event.unknown, event.failure)


@folds_call
def _activity_cancelled(
    instance: InstanceState, event: ev.ActivityCancelled, call: ActivityCall
) -> None:
    _end_without_success(instance, call, event.unknown, None)
    if event.too_old and call.stage is Stage.OUTCOME_UNKNOWN:
        call.stranded_because = (
            "the outcome of an attempt is unknown, and after 12 hours the call is not run again to "
            "learn it, since its key may have been forgotten"
        )
    elif call.event.at_most_once and call.stage is Stage.OUTCOME_UNKNOWN:
        call.stranded_because = (
            "the outcome of its attempt is unknown, and a call with at_most_once is not run again "
            "to learn it"
        )


def _end_without_success(
    instance: InstanceState, call: ActivityCall, unknown: bool, failure: str | None
) -> None:
    call.unknown |= unknown
    undo = call.event.undo
    if undo and undo.if_failed and (call.has_failed or call.unknown):
        end_attempts(instance, call, Stage.DONE)
    elif undo and call.unknown:
        end_attempts(instance, call, Stage.OUTCOME_UNKNOWN)
        last = f"; the last attempt ended in {decode_failure(failure)}" if failure else ""
        call.stranded_because = sentence(f"the outcome of an attempt is unknown{last}")
    else:
        end_attempts(instance, call, Stage.GONE)
        # Clear the mark of a stranded transaction if undo()'s check found no effect.
        call.stranded_because = None


@folds
def _child_initiated(instance: InstanceState, event: ev.ChildInitiated) -> None:
    if event.undoes or event.deferred:
        add_own_child(instance, event)
        return
    call = ChildCall(
        event.id,
        event.parent_close,
        event,
        inherited_memo=instance.memo,
        terminated_with_parent=event.terminated_with_parent,
        seq=instance.seq,
        read_from=instance.checkpoint_seq,
    )
    instance.irreversible |= event.parent_close == "abandon"
    instance.size += event.arguments.size()
    add_call(instance, call)


@folds
def _child_started(instance: InstanceState, event: ev.ChildStarted) -> None:
    if not isinstance(call := instance.calls.get(event.call), ChildCall):
        return
    call.move_to(Stage.OPEN)
    call.event, call.key = None, event.key or child_key(instance.key, call.seq)
    if type(call) is DeferredChild:
        note_created(instance, call)
    elif event.key is not None:
        instance.index.abandoned = instance.index.abandoned or {}
        instance.index.abandoned[event.key] = None
    if call.fate == "wanted" and call.cancel is None and not instance.terminated:
        # Nothing has come up while it was being created, so it has no next step.
        instance.update_index(call)
    else:
        note_change(instance, call)


@folds
def _child_refused(instance: InstanceState, event: ev.ChildRefused) -> None:
    if call := instance.calls.get(event.call):
        instance.forget(call)


@folds_call
def _child_stop_requested(
    instance: InstanceState, event: ev.ChildStopRequested, call: ChildCall
) -> None:
    call.asked = event.how


@folds_call
def _child_ended(instance: InstanceState, event: ev.ChildEnded, call: ChildCall) -> None:
    call.move_to(Stage.DONE)
    call.ended = instance.seq
    instance.size += event.report.payload_size
    if call.groups & OPEN_CHILD or type(call) is UndoChild:
        _take_report(instance, call, event)
    else:
        call.report = event.report


@folds_call
def _child_updated(instance: InstanceState, event: ev.ChildUpdated, call: ChildCall) -> None:
    if call.undoing and event.report.answers >= call.undo_seq:
        call.move_to(Stage.DONE)
    assert call.report is not None
    if event.report.revision >= call.report.revision:
        _take_report(instance, call, event)


@folds
def _kept_child_updated(instance: InstanceState, event: ev.KeptChildUpdated) -> None:
    call = instance.calls.get(event.call) or ChildCall(
        "",
        "terminate",
        key=child_key(instance.key, event.call),
        seq=event.call,
        ended=instance.seq,
        read_from=instance.checkpoint_seq,
        stage=Stage.DONE,
        kept=True,
    )
    assert isinstance(call, ChildCall)
    call.report = event.report
    instance.undone |= event.report.undone
    add_call(instance, call)


def _take_report(
    instance: InstanceState, call: ChildCall, event: ev.ChildEnded | ev.ChildUpdated
) -> None:
    report = event.report
    remains = report.has_effects or report.kept or report.stranded or report.deferred
    if remains or report.busy or report.reopened or call.undoing:
        # A parent keeps a report for each of its many children, so drop the payloads.
        report = replace(report, output=None, failure=None)
    call.report = report
    if type(call) is UndoChild:
        return
    instance.undone |= report.undone
    if report.irreversible:
        instance.irreversible = True
        if instance.rewinding is not None and instance.rewinding.covers(call.seq):
            instance.rewind_repeats = call.id
    if instance.terminated and report.has_effects:
        call.stranded_because = instance.termination_reason
    if report.stranded and not call.undoing and isinstance(event, ev.ChildUpdated):
        abort_unwinds(instance, call)
