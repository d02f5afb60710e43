"""Unwinding: the history, played backwards.

Once work in flight has settled, a walk goes from the last event to the first. Where a call ended,
its undo starts; where it began, the walk waits for that undo. So what ran in sequence is undone in
reverse, and what ran side by side is undone side by side, and no wider.
"""

from ramet.core import events as ev
from ramet.core.calls import (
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
from ramet.core.folding import record
from ramet.core.ledger import Ledger, Walk
from ramet.core.reviews import start_undo

_EFFECTS = HOLDING | KEEPING | LEFT | UNDOING


def advance(ledger: Ledger) -> bool:
    """Take some walk one step on. Returns False if all have to wait."""
    while ledger.stirred:
        if ledger.stirred[-1].seq in ledger.walks and _step(ledger, ledger.stirred[-1]):
            return True
        ledger.stirred.pop()
    return ledger.walk is not None and not ledger.walks and _step(ledger, ledger.walk)


def _wait_for(ledger: Ledger, walk: Walk, call: Call) -> bool:
    if walk.members is not None:
        ledger.waiting.setdefault(call.seq, []).append(walk)
    return False


def _step(ledger: Ledger, walk: Walk) -> bool:
    if walk.marks is None:
        if not _settled(ledger, walk):
            return False
        calls = [call for call in _members(ledger, walk) if call.groups & _EFFECTS]
        walk.marks = sorted((at, call.seq) for call in calls for at in (call.seq, call.ended))
    marks = walk.marks
    while marks:
        at, seq = marks[-1]
        call = ledger.calls.get(seq)
        if call is not None:
            if call.groups & (UNDOING | FORWARD):
                if at == seq or (walk.force and call.undo_seq < walk.seq):
                    return _wait_for(ledger, walk, call)
            elif at != seq and not walk.tripped and _is_due(call, walk):
                marks.pop()
                start_undo(ledger, call, walk.cause, walk.force)
                return True
            elif walk.aborts and call.faulty:
                walk.tripped = True
        marks.pop()
    record(ledger, ev.UnwindEnded(walk.seq, aborted=walk.tripped))
    return True


def _is_due(call: Call, walk: Walk) -> bool:
    if isinstance(call, ActivityCall) and not call.held:
        return False
    if walk.force:
        return bool(call.groups & _EFFECTS) and call.undo_seq < walk.seq
    return bool(call.groups & HOLDING)


def _members(ledger: Ledger, walk: Walk) -> list[Call]:
    if walk.members is None:
        return list(ledger.calls.values())
    return [ledger.calls[seq] for seq in walk.members if seq in ledger.calls]


def _settled(ledger: Ledger, walk: Walk) -> bool:
    """An attempt without an undo is waited for only if it could race with one."""
    if walk.members is None:
        if ledger.forward or ledger.open:
            return False
        return not (ledger.loose and (ledger.holding or walk.force))
    if walk.unsettled is None:
        members = _members(ledger, walk)
        undoable = any(call.groups & ~LOOSE for call in members)
        walk.unsettled = [call.seq for call in members] if undoable else []
    while walk.unsettled:
        call = ledger.calls.get(walk.unsettled[-1])
        if call is not None and call.groups & (FORWARD | OPEN | LOOSE):
            return _wait_for(ledger, walk, call)
        walk.unsettled.pop()
    return True
