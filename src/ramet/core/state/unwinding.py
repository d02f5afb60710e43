"""Unwinding: the history, played backwards.

Once work in flight has settled, a walk goes from the last event to the first. Where a call ended,
its undo starts; where it began, the walk waits for that undo. So what ran in sequence is undone in
reverse, and what ran side by side is undone side by side, and no wider.
"""

from ramet.core.state.calls import (
    FORWARD,
    HOLDING,
    KEEPING,
    LEFT,
    LOOSE,
    OPEN,
    UNDOING,
    ActivityCall,
    Call,
)
from ramet.core.state.folding import record
from ramet.core.state.instance import InstanceState, Walk
from ramet.core.state.reconciling import start_undo
from ramet.core.stored import events as ev

_EFFECTS = HOLDING | KEEPING | LEFT | UNDOING


def advance(instance: InstanceState) -> bool:
    """Take some walk one step on. Returns False if all have to wait."""
    while instance.stirred:
        if instance.stirred[-1].seq in instance.walks and _step(instance, instance.stirred[-1]):
            return True
        instance.stirred.pop()
    return instance.walk is not None and not instance.walks and _step(instance, instance.walk)


def _wait_for(instance: InstanceState, walk: Walk, call: Call) -> bool:
    if walk.members is not None:
        instance.waiting.setdefault(call.seq, []).append(walk)
    return False


def _step(instance: InstanceState, walk: Walk) -> bool:
    if walk.marks is None:
        if not _settled(instance, walk):
            return False
        calls = [call for call in _members(instance, walk) if call.groups & _EFFECTS]
        walk.marks = sorted((at, call.seq) for call in calls for at in (call.seq, call.ended))
    marks = walk.marks
    while marks:
        at, seq = marks[-1]
        call = instance.calls.get(seq)
        if call is not None:
            if call.groups & (UNDOING | FORWARD):
                if at == seq or (walk.force and call.undo_seq < walk.seq):
                    return _wait_for(instance, walk, call)
            elif at != seq and not walk.tripped and _is_due(call, walk):
                marks.pop()
                start_undo(instance, call, walk.cause, walk.force)
                return True
            elif walk.aborts and call.faulty:
                walk.tripped = True
        marks.pop()
    record(instance, ev.UnwindEnded(walk.seq, aborted=walk.tripped))
    return True


def _is_due(call: Call, walk: Walk) -> bool:
    if isinstance(call, ActivityCall) and not call.held:
        return False
    if walk.force:
        return bool(call.groups & _EFFECTS) and call.undo_seq < walk.seq
    return bool(call.groups & HOLDING)


def _members(instance: InstanceState, walk: Walk) -> list[Call]:
    if walk.members is None:
        return list(instance.calls.values())
    return [instance.calls[seq] for seq in walk.members if seq in instance.calls]


def _settled(instance: InstanceState, walk: Walk) -> bool:
    """An attempt without an undo is waited for only if it could race with one."""
    if walk.members is None:
        if instance.forward or instance.open:
            return False
        return not (instance.loose and (instance.holding or walk.force))
    if walk.unsettled is None:
        members = _members(instance, walk)
        undoable = any(call.groups & ~LOOSE for call in members)
        walk.unsettled = [call.seq for call in members] if undoable else []
    while walk.unsettled:
        call = instance.calls.get(walk.unsettled[-1])
        if call is not None and call.groups & (FORWARD | OPEN | LOOSE):
            return _wait_for(instance, walk, call)
        walk.unsettled.pop()
    return True
