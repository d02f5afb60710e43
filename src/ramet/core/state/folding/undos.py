"""The events of keeping and unwinding."""

from ramet.core.failures import decode_failure
from ramet.core.policies import sentence
from ramet.core.state.calls import ActivityCall, Call, ChildCall
from ramet.core.state.folding.changes import (
    begin_attempt,
    end_attempts,
    start_walk,
    stop_failure,
    strand,
    trip,
)
from ramet.core.state.folding.table import folds, folds_call
from ramet.core.state.instance import InstanceState
from ramet.core.stored import events as ev


@folds
def _kept(instance: InstanceState, event: ev.Kept) -> None:
    for seq in list(instance.holding):
        call = instance.calls[seq]
        failed = isinstance(call, ActivityCall) and call.result is None
        if call.fate == "wanted" and not failed:
            call.exempt = True
            instance.file(call)


@folds
def _unwind_started(instance: InstanceState, event: ev.UnwindStarted) -> None:
    if event.calls is not None:
        members = {seq for seq in event.calls if seq in instance.calls}
        start_walk(instance, event.cause, members, event.force)
        for seq in members if event.force else ():
            # undo() asks an open child to cancel, whatever its close policy.
            if isinstance(child := instance.calls[seq], ChildCall):
                child.cancel = child.cancel or event.cause
        return
    instance.answers = max(instance.answers, event.ask)
    if instance.walk is not None and not event.force:
        return
    instance.phase, instance.closed_at, instance.cause = "ending", None, event.cause
    if instance.ending == "completed":
        instance.ending, instance.output = "cancelled", None
        instance.failure = stop_failure("Cancelled", event.cause)
    if event.force:
        instance.halted = instance.halt_tree = instance.cut_short = instance.kept_earlier = False
        for seq in sorted(instance.left):
            _reopen(instance, instance.calls[seq])
    start_walk(instance, event.cause, None, event.force)


def _reopen(instance: InstanceState, call: Call) -> None:
    """An undo needs the result, so a call whose outcome is unknown is first run once more."""
    if isinstance(call, ActivityCall) and not (call.held or call.in_flight):
        call.in_flight = call.doubt = True
    instance.file(call)


@folds
def _unwind_ended(instance: InstanceState, event: ev.UnwindEnded) -> None:
    walk = instance.walks.pop(event.call, None)
    if walk is None:
        walk, instance.walk = instance.walk, None
    assert walk is not None
    if event.aborted:
        instance.cut_short = True
        unreached = instance.holding if walk.members is None else instance.holding & walk.members
        strand(instance, list(unreached), f"the unwind of {instance.start.id} was aborted")


@folds_call
def _undo_scheduled(instance: InstanceState, event: ev.UndoScheduled, call: ActivityCall) -> None:
    call.undoing, call.undo_seq, call.cause = True, instance.seq, event.cause
    call.failures, call.undo_failed = 0, False
    begin_attempt(instance, call)


@folds_call
def _undo_completed(instance: InstanceState, event: ev.UndoCompleted, call: ActivityCall) -> None:
    end_attempts(instance, call)
    call.held, call.cut = False, None
    instance.undone = True


@folds_call
def _undo_failed(instance: InstanceState, event: ev.UndoFailed, call: ActivityCall) -> None:
    end_attempts(instance, call)
    call.cut = sentence(f"its undo failed: {decode_failure(event.failure)}")
    call.undo_failed = True
    trip(instance, call)


@folds_call
def _child_undo_requested(
    instance: InstanceState, event: ev.ChildUndoRequested, call: ChildCall
) -> None:
    call.undoing, call.undo_seq, call.asked = True, instance.seq, None
