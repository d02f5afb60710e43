"""The events of keeping and unwinding."""

from ramet.core import events as ev
from ramet.core.calls import ActivityCall, Call, ChildCall
from ramet.core.failures import decode_failure
from ramet.core.folding.changes import (
    begin_attempt,
    end_attempts,
    start_walk,
    stop_failure,
    strand,
    trip,
)
from ramet.core.folding.table import folds, folds_call
from ramet.core.ledger import Ledger
from ramet.core.policies import sentence


@folds
def _kept(ledger: Ledger, event: ev.Kept) -> None:
    for seq in list(ledger.holding):
        call = ledger.calls[seq]
        failed = isinstance(call, ActivityCall) and call.result is None
        if call.fate == "wanted" and not failed:
            call.exempt = True
            ledger.file(call)


@folds
def _unwind_started(ledger: Ledger, event: ev.UnwindStarted) -> None:
    if event.calls is not None:
        members = {seq for seq in event.calls if seq in ledger.calls}
        start_walk(ledger, event.cause, members, event.force)
        for seq in members if event.force else ():
            # undo() asks an open child to cancel, whatever its close policy.
            if isinstance(child := ledger.calls[seq], ChildCall):
                child.cancel = child.cancel or event.cause
        return
    ledger.answers = max(ledger.answers, event.ask)
    if ledger.walk is not None and not event.force:
        return
    ledger.phase, ledger.closed_at, ledger.cause = "ending", None, event.cause
    if ledger.ending == "completed":
        ledger.ending, ledger.output = "cancelled", None
        ledger.failure = stop_failure("Cancelled", event.cause)
    if event.force:
        ledger.halted = ledger.halt_tree = ledger.cut_short = ledger.kept_earlier = False
        for seq in sorted(ledger.left):
            _reopen(ledger, ledger.calls[seq])
    start_walk(ledger, event.cause, None, event.force)


def _reopen(ledger: Ledger, call: Call) -> None:
    """An undo needs the result, so a call whose outcome is unknown is first run once more."""
    if isinstance(call, ActivityCall) and not (call.held or call.in_flight):
        call.in_flight = call.doubt = True
    ledger.file(call)


@folds
def _unwind_ended(ledger: Ledger, event: ev.UnwindEnded) -> None:
    walk = ledger.walks.pop(event.call, None)
    if walk is None:
        walk, ledger.walk = ledger.walk, None
    assert walk is not None
    if event.aborted:
        ledger.cut_short = True
        unreached = ledger.holding if walk.members is None else ledger.holding & walk.members
        strand(ledger, list(unreached), f"the unwind of {ledger.start.id} was aborted")


@folds_call
def _undo_scheduled(ledger: Ledger, event: ev.UndoScheduled, call: ActivityCall) -> None:
    call.undoing, call.undo_seq, call.cause = True, ledger.seq, event.cause
    call.failures, call.undo_failed = 0, False
    begin_attempt(ledger, call)


@folds_call
def _undo_completed(ledger: Ledger, event: ev.UndoCompleted, call: ActivityCall) -> None:
    end_attempts(ledger, call)
    call.held, call.cut = False, None
    ledger.undone = True


@folds_call
def _undo_failed(ledger: Ledger, event: ev.UndoFailed, call: ActivityCall) -> None:
    end_attempts(ledger, call)
    call.cut = sentence(f"its undo failed: {decode_failure(event.failure)}")
    call.undo_failed = True
    trip(ledger, call)


@folds_call
def _child_undo_requested(ledger: Ledger, event: ev.ChildUndoRequested, call: ChildCall) -> None:
    call.undoing, call.undo_seq, call.asked = True, ledger.seq, None
