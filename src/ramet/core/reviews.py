"""Deciding the next step of one call.

A review looks only at how the call and its instance stand, so it is safe to repeat. That lets a
cascade over a huge tree stop at any commit, and go on after a reload.
"""

from ramet.core import events as ev
from ramet.core.actions import INTERRUPT, WITHDRAW, Find, Post, Recall, Spawn, Task
from ramet.core.calls import HOLDING, ActivityCall, Call, ChildCall, InstanceCall
from ramet.core.folding import is_open_child, record, stop_failure
from ramet.core.keys import abandoned_key, child_key
from ramet.core.ledger import Ledger
from ramet.core.messages import (
    Cancel,
    Link,
    Report,
    Reported,
    Signalled,
    Start,
    Stop,
    Terminate,
    Unwind,
    Watch,
    Watched,
)


def review(ledger: Ledger, call: Call) -> None:
    if isinstance(call, ActivityCall):
        if call.in_flight or call.undoing:
            _review_attempt(ledger, call)
    elif ledger.suspended:
        return
    elif isinstance(call, ChildCall):
        _review_child(ledger, call)
    elif isinstance(call, InstanceCall) and call.key is None and not call.sent:
        call.sent = True
        ledger.actions.append(Find(call.seq, call.event.id, call.event.key))
    if call.groups & HOLDING and call.fate == "dropped" and not ledger.suspended:
        start_undo(ledger, call, "nobody was waiting for its result", force=False)


def start_undo(ledger: Ledger, call: Call, cause: str, force: bool) -> None:
    if isinstance(call, ActivityCall):
        record(ledger, ev.UndoScheduled(call.seq, cause))
        _send(ledger, call)
    elif isinstance(call, ChildCall):
        assert call.report is not None
        ask = record(ledger, ev.ChildUndoRequested(call.seq))
        # Only a child that holds nothing which must be undone can have been purged.
        gone = Report(call.report.state, call.report.revision + 1, answers=ask)
        ledger.actions.append(Post(call.key, Unwind(cause, force, ask), Reported(call.seq, gone)))


# Activities.


def wants_attempts(ledger: Ledger, call: ActivityCall) -> bool:
    """Whether a failed attempt is worth another."""
    return not ledger.halted and (call.undoing or call.fate == "wanted")


def _must_learn_result(ledger: Ledger, call: ActivityCall) -> bool:
    undo = call.event.undo
    return call.doubt and undo is not None and not undo.if_failed and not ledger.halted


def _review_attempt(ledger: Ledger, call: ActivityCall) -> None:
    wanted = wants_attempts(ledger, call)
    may_run = (wanted or _must_learn_result(ledger, call)) and ledger.suspended_at is None
    if call.serial and call.sent:
        if not may_run:
            _recall(ledger, call, wanted)
    elif call.serial:
        if may_run:
            _send(ledger, call)
        else:
            record(ledger, ev.AttemptWithdrawn(call.seq, began=call.doubt))
    elif may_run:
        if call.seq not in ledger.alarms:
            start_attempt(ledger, call)
    elif call.undoing and ledger.halted:
        failure = stop_failure("Terminated", "the instance was terminated before it finished")
        record(ledger, ev.UndoFailed(call.seq, failure))
    elif not ledger.suspended:
        record(ledger, ev.ActivityCancelled(call.seq, unknown=call.doubt))


def _recall(ledger: Ledger, call: ActivityCall, wanted: bool) -> None:
    undo = call.event.undo
    interrupt = not wanted and not ledger.halted and (undo is None or undo.if_failed)
    level = INTERRUPT if interrupt else WITHDRAW
    if call.recalled < level:
        call.recalled = level
        ledger.actions.append(Recall(call.serial, level))


def start_attempt(ledger: Ledger, call: ActivityCall) -> None:
    record(ledger, ev.AttemptStarted(call.seq))
    _send(ledger, call)


def _send(ledger: Ledger, call: ActivityCall) -> None:
    event, start = call.event, ledger.start
    task = Task(
        start.key,
        start.id,
        call.seq,
        call.serial,
        event.activity,
        event.queue or start.queue,
        event.arguments,
        call.failures + 1,
        event.timeout,
        ledger.rules.max_payload_size,
        repeat=call.doubt,
        shared_until=call.shared_until,
        shared=call.shared,
        trace=start.trace,
    )
    if call.undoing:
        assert event.undo is not None
        task.cause, task.result, task.timeout = call.cause, call.result, event.undo.timeout
    call.sent = True
    ledger.actions.append(task)


# Children.


def _review_child(ledger: Ledger, call: ChildCall) -> None:
    if call.event is not None:
        if not call.sent:
            call.sent = True
            start = _child_start(ledger, call, call.event)
            ledger.actions.append(Spawn(call.seq, start, call.event.named))
        return
    if call.report is None and call.cancel is not None and call.asked is None:
        _ask(ledger, call, "cancel", Cancel(call.cancel))
    if call.parent_close == "abandon" or (call.fate == "wanted" and not ledger.halted):
        return
    reason = _stop_reason(ledger)
    if ledger.halt_tree:
        if call.asked != "terminate" and (call.report is None or call.report.busy or call.undoing):
            _ask(ledger, call, "terminate", Terminate(reason, tree=True, from_parent=True))
    elif call.report is None and call.asked is None:
        if call.parent_close == "cancel" or call.id in ledger.cancelling:
            _ask(ledger, call, "cancel", Cancel(reason))
        elif ledger.halted:
            _ask(ledger, call, "stop", Terminate(reason, from_parent=True))
        else:
            _ask(ledger, call, "stop", Stop(reason))


def _stop_reason(ledger: Ledger) -> str:
    if ledger.going_on:
        return f"its parent {ledger.start.id} is unwinding it"
    return f"its parent {ledger.start.id} ended {ledger.ending}"


def _ask(
    ledger: Ledger, call: ChildCall, how: ev.StopKind, message: Cancel | Stop | Terminate
) -> None:
    record(ledger, ev.ChildStopRequested(call.seq, how))
    ledger.actions.append(Post(call.key, message))


def _child_start(ledger: Ledger, call: ChildCall, event: ev.ChildInitiated) -> Start:
    own = ledger.start
    attached = call.parent_close != "abandon"
    retried = own.retried
    if until := ledger.run.retried_until:
        retried += ((child_key(own.key, 0), child_key(own.key, until)),)
    depth, max_depth = own.depth_and_limit(ledger.rules)
    return Start(
        child_key(own.key, call.seq) if attached else abandoned_key(ledger.at, own.key, call.seq),
        event.id,
        event.workflow,
        event.version,
        event.queue or own.queue,
        ledger.at,
        event.arguments,
        rules=event.rules,
        memo=event.memo or own.memo,
        id_reuse=event.id_reuse or own.id_reuse,
        parent=Link(
            own.key,
            call.seq,
            own.id,
            own.workflow,
            event.step,
            event.index,
            depth + 1,
            max_depth,
            attached,
        ),
        retried=retried,
        trace=own.trace,
    )


# The worker's answers to `Spawn` and `Find`.


def child_started(ledger: Ledger, call: int, start: Start) -> None:
    assert start.parent is not None
    key = None if start.parent.attached else start.key
    record(ledger, ev.ChildStarted(call, start.run, key))


def child_refused(ledger: Ledger, call: int, reason: str) -> None:
    record(ledger, ev.ChildRefused(call, reason))


def instance_found(ledger: Ledger, seq: int, key: str | None, listening: bool) -> None:
    call = ledger.calls[seq]
    assert isinstance(call, InstanceCall)
    record(ledger, ev.InstanceReached(seq, key, listening))
    message = call.event.message
    if key is None or (isinstance(message, Signalled) and not listening):
        return
    if message is not None:
        ledger.actions.append(Post(key, message))
    elif not is_open_child(ledger, key):
        # An open child of its own answers with its report, so that the ledger knows of the
        # child's effects by the time that the code has its result.
        ledger.actions.append(Post(key, Watch(ledger.key, seq), bounce=Watched(seq)))
