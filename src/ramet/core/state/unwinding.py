"""Unwinding: the history, played backwards.

Once work in flight has ended, an unwind goes from the last event to the first. Where a call ended,
its undo starts; where it began, the unwind waits for that undo. So calls that ran in sequence are
undone in reverse, and only calls that overlapped are undone concurrently.
"""

from ramet.core.state.calls import (
    DEFERRED,
    DEFERRED_HERE,
    IN_FLIGHT,
    IN_FLIGHT_WITHOUT_UNDO,
    KEPT,
    OPEN_CHILD,
    PENDING,
    REOPENED,
    STRANDED,
    UNDOABLE,
    UNDOING,
    ActivityCall,
    Call,
    Stage,
    UndoChild,
)
from ramet.core.state.folding import record
from ramet.core.state.index import Unwinding
from ramet.core.state.instance import InstanceState
from ramet.core.state.reconciling import start_undo
from ramet.core.stored import events as ev
from ramet.core.stored.inbox import Spare

_EFFECTS = UNDOABLE | KEPT | STRANDED | UNDOING
_NOTHING_TO_UNDO = IN_FLIGHT_WITHOUT_UNDO | PENDING | DEFERRED | DEFERRED_HERE | REOPENED
# The calls that a forced unwind reaches, by what it spares.
_REACHED = {"nothing": _EFFECTS, "kept": UNDOABLE | STRANDED, "unstranded": STRANDED}


def advance(instance: InstanceState) -> bool:
    """Take some unwind one step on. Returns False if all have to wait."""
    while instance.index.unwinds_to_step:
        if instance.index.unwinds_to_step[-1].seq in instance.partial_unwinds and _step(
            instance, instance.index.unwinds_to_step[-1]
        ):
            return True
        instance.index.unwinds_to_step.pop()
    return (
        instance.unwind is not None
        and not instance.partial_unwinds
        and _step(instance, instance.unwind)
    )


def _wait_for(instance: InstanceState, unwind: Unwinding, call: Call) -> bool:
    """Step a partial unwind again when the call changes. A full unwind is always stepped."""
    if unwind.members is not None:
        instance.index.unwinds_by_call = instance.index.unwinds_by_call or {}
        instance.index.unwinds_by_call.setdefault(call.seq, []).append(unwind)
    return False


def _step(instance: InstanceState, unwind: Unwinding) -> bool:
    if unwind.points is None:
        if not _work_has_ended(instance, unwind):
            return False
        calls = [call for call in _members(instance, unwind) if _has_effects(call)]
        unwind.points = sorted((at, call.seq) for call in calls for at in (call.seq, call.ended))
    points = unwind.points
    while points:
        at, seq = points[-1]
        call = instance.calls.get(seq)
        if call is not None:
            if call.groups & (UNDOING | IN_FLIGHT):
                if at == seq or (unwind.force and call.undo_seq < unwind.seq):
                    return _wait_for(instance, unwind, call)
            elif at != seq and not unwind.aborted and _is_due(call, unwind):
                points.pop()
                start_undo(instance, call, unwind.cause, unwind.force, _spare_below(call, unwind))
                return True
            elif unwind.aborts and call.aborts_unwind:
                unwind.aborted = True
        points.pop()
    record(instance, ev.UnwindEnded(unwind.seq, aborted=unwind.aborted))
    return True


def _has_effects(call: Call) -> bool:
    """An open undo workflow is left out, since the call that it undoes stands for it."""
    return bool(call.groups & _EFFECTS) and not (type(call) is UndoChild and call.report is None)


def _is_due(call: Call, unwind: Unwinding) -> bool:
    if call.stage is Stage.OUTCOME_UNKNOWN:
        return False
    if unwind.force:
        # A stranded activity that has been run again to learn its result is now undoable.
        spare = (
            "kept" if isinstance(call, ActivityCall) and unwind.spare != "nothing" else unwind.spare
        )
        return bool(call.groups & _REACHED[spare]) and call.undo_seq < unwind.seq
    return bool(call.groups & UNDOABLE)


def _spare_below(call: Call, unwind: Unwinding) -> Spare:
    """What a child's unwind spares. A child never asked to unwind is stranded as a whole."""
    if unwind.spare == "nothing":
        return "nothing"
    all_is_due = call.stranded_because is not None or (unwind.spare == "kept" and not call.kept)
    return "kept" if all_is_due else "unstranded"


def _members(instance: InstanceState, unwind: Unwinding) -> list[Call]:
    if unwind.members is None:
        return list(instance.calls.values())
    return [instance.calls[seq] for seq in unwind.members if seq in instance.calls]


def _work_has_ended(instance: InstanceState, unwind: Unwinding) -> bool:
    """Whether work in flight has ended. A call with no undo counts only if undos will run."""
    if unwind.members is None:
        if instance.index.in_flight or instance.index.open_children:
            return False
        return not (
            instance.index.in_flight_without_undo and (instance.index.undoable or unwind.force)
        )
    if unwind.unfinished is None:
        members = _members(instance, unwind)
        undoable = any(call.groups & ~_NOTHING_TO_UNDO for call in members)
        unwind.unfinished = [call.seq for call in members] if undoable else []
    while unwind.unfinished:
        call = instance.calls.get(unwind.unfinished[-1])
        if call is not None and call.groups & (IN_FLIGHT | OPEN_CHILD | IN_FLIGHT_WITHOUT_UNDO):
            return _wait_for(instance, unwind, call)
        unwind.unfinished.pop()
    return True
