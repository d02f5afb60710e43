"""Deciding the next step of one call.

A review looks only at how the call and its instance stand, so it is safe to repeat. That lets a
cascade over a huge tree stop at any commit, and go on after a reload.
"""

from ramet.core.state.calls import HOLDING, ActivityCall, Call, ChildCall, InstanceCall
from ramet.core.state.folding import is_open_child, record, stop_failure
from ramet.core.state.instance import InstanceState
from ramet.core.stored import events as ev
from ramet.core.stored.actions import INTERRUPT, WITHDRAW, Find, Revoke, Send, Spawn, Task
from ramet.core.stored.keys import abandoned_key, child_key
from ramet.core.stored.messages import (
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


def reconcile(instance: InstanceState, call: Call) -> None:
    if isinstance(call, ActivityCall):
        if call.in_flight or call.undoing:
            _reconcile_attempt(instance, call)
    elif instance.suspended:
        return
    elif isinstance(call, ChildCall):
        _reconcile_child(instance, call)
    elif isinstance(call, InstanceCall) and call.key is None and not call.sent:
        call.sent = True
        instance.actions.append(Find(call.seq, call.event.id, call.event.key))
    if call.groups & HOLDING and call.fate == "dropped" and not instance.suspended:
        start_undo(instance, call, "nobody was waiting for its result", force=False)


def start_undo(instance: InstanceState, call: Call, cause: str, force: bool) -> None:
    if isinstance(call, ActivityCall):
        record(instance, ev.UndoScheduled(call.seq, cause))
        _send(instance, call)
    elif isinstance(call, ChildCall):
        assert call.report is not None
        ask = record(instance, ev.ChildUndoRequested(call.seq))
        # Only a child that holds nothing which must be undone can have been purged.
        gone = Report(call.report.state, call.report.revision + 1, answers=ask)
        instance.actions.append(Send(call.key, Unwind(cause, force, ask), Reported(call.seq, gone)))


# Activities.


def wants_attempts(instance: InstanceState, call: ActivityCall) -> bool:
    """Whether a failed attempt is worth another."""
    return not instance.halted and (call.undoing or call.fate == "wanted")


def _must_learn_result(instance: InstanceState, call: ActivityCall) -> bool:
    undo = call.event.undo
    return call.doubt and undo is not None and not undo.if_failed and not instance.halted


def _reconcile_attempt(instance: InstanceState, call: ActivityCall) -> None:
    wanted = wants_attempts(instance, call)
    may_run = (wanted or _must_learn_result(instance, call)) and instance.suspended_at is None
    if call.serial and call.sent:
        if not may_run:
            _revoke(instance, call, wanted)
    elif call.serial:
        if may_run:
            _send(instance, call)
        else:
            record(instance, ev.AttemptWithdrawn(call.seq, began=call.doubt))
    elif may_run:
        if call.seq not in instance.alarms:
            start_attempt(instance, call)
    elif call.undoing and instance.halted:
        failure = stop_failure("Terminated", "the instance was terminated before it finished")
        record(instance, ev.UndoFailed(call.seq, failure))
    elif not instance.suspended:
        record(instance, ev.ActivityCancelled(call.seq, unknown=call.doubt))


def _revoke(instance: InstanceState, call: ActivityCall, wanted: bool) -> None:
    undo = call.event.undo
    interrupt = not wanted and not instance.halted and (undo is None or undo.if_failed)
    level = INTERRUPT if interrupt else WITHDRAW
    if call.revoked < level:
        call.revoked = level
        instance.actions.append(Revoke(call.serial, level))


def start_attempt(instance: InstanceState, call: ActivityCall) -> None:
    record(instance, ev.AttemptStarted(call.seq))
    _send(instance, call)


def _send(instance: InstanceState, call: ActivityCall) -> None:
    event, start = call.event, instance.start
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
        instance.rules.max_payload_size,
        repeat=call.doubt,
        shared_until=call.shared_until,
        shared=call.shared,
        trace=start.trace,
    )
    retry = event.retry
    if call.undoing:
        assert event.undo is not None
        retry = event.undo.retry
        task.cause, task.result, task.timeout = call.cause, call.result, event.undo.timeout
    task.last = retry.attempts is not None and task.attempt >= retry.attempts
    call.sent = True
    instance.actions.append(task)


# Children.


def _reconcile_child(instance: InstanceState, call: ChildCall) -> None:
    if call.event is not None:
        if not call.sent:
            call.sent = True
            start = _child_start(instance, call, call.event)
            instance.actions.append(Spawn(call.seq, start, call.event.named))
        return
    if call.report is None and call.cancel is not None and call.asked is None:
        _ask(instance, call, "cancel", Cancel(call.cancel))
    if call.parent_close == "abandon" or (call.fate == "wanted" and not instance.halted):
        return
    reason = _stop_reason(instance)
    if instance.halt_tree:
        if call.asked != "terminate" and (call.report is None or call.report.busy or call.undoing):
            _ask(instance, call, "terminate", Terminate(reason, tree=True, from_parent=True))
    elif call.report is None and call.asked is None:
        if call.parent_close == "cancel" or call.id in instance.cancelling:
            _ask(instance, call, "cancel", Cancel(reason))
        elif instance.halted:
            _ask(instance, call, "stop", Terminate(reason, from_parent=True))
        else:
            _ask(instance, call, "stop", Stop(reason))


def _stop_reason(instance: InstanceState) -> str:
    if instance.going_on:
        return f"its parent {instance.start.id} is unwinding it"
    return f"its parent {instance.start.id} ended {instance.ending}"


def _ask(
    instance: InstanceState, call: ChildCall, how: ev.StopKind, message: Cancel | Stop | Terminate
) -> None:
    record(instance, ev.ChildStopRequested(call.seq, how))
    instance.actions.append(Send(call.key, message))


def _child_start(instance: InstanceState, call: ChildCall, event: ev.ChildInitiated) -> Start:
    own = instance.start
    attached = call.parent_close != "abandon"
    retried = own.retried
    if until := instance.run.retried_until:
        retried += ((child_key(own.key, 0), child_key(own.key, until)),)
    depth, max_depth = own.depth_and_limit(instance.rules)
    return Start(
        child_key(own.key, call.seq) if attached else abandoned_key(instance.at, own.key, call.seq),
        event.id,
        event.workflow,
        event.version,
        event.queue or own.queue,
        instance.at,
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


def child_started(instance: InstanceState, call: int, start: Start) -> None:
    assert start.parent is not None
    key = None if start.parent.attached else start.key
    record(instance, ev.ChildStarted(call, start.run, key))


def child_refused(instance: InstanceState, call: int, reason: str) -> None:
    record(instance, ev.ChildRefused(call, reason))


def instance_found(instance: InstanceState, seq: int, key: str | None, listening: bool) -> None:
    call = instance.calls[seq]
    assert isinstance(call, InstanceCall)
    record(instance, ev.InstanceReached(seq, key, listening))
    message = call.event.message
    if key is None or (isinstance(message, Signalled) and not listening):
        return
    if message is not None:
        instance.actions.append(Send(key, message))
    elif not is_open_child(instance, key):
        # An open child of its own answers with its report, so that the ledger knows of the
        # child's effects by the time that the code has its result.
        instance.actions.append(Send(key, Watch(instance.key, seq), bounce=Watched(seq)))
