"""Reconciling: deciding the next step of one call.

The decision depends only on the current state of the call and its instance, so it is safe to
repeat. A cascade over a huge tree can therefore stop at any commit, and go on after a reload.
"""

from msgspec.structs import replace

from ramet.core.state import deferred, own_children, pending
from ramet.core.state.calls import (
    DEFERRED,
    UNDOABLE,
    ActivityCall,
    Call,
    ChildCall,
    DeferredCall,
    InstanceCall,
    Stage,
    UndoChild,
)
from ramet.core.state.folding import is_open_child, record, stop_failure
from ramet.core.state.holds.auto_retries import may_repeat, repeat_deadline
from ramet.core.state.instance import InstanceState
from ramet.core.state.messages.delivery import addressed
from ramet.core.state.reuse import IdOwner, id_reuse_of_child
from ramet.core.stored import events as ev
from ramet.core.stored.actions import INTERRUPT, WITHDRAW, Find, Revoke, Send, Spawn, Task
from ramet.core.stored.inbox import (
    Cancel,
    Link,
    Report,
    Reported,
    Signalled,
    Spare,
    Start,
    Stop,
    Terminate,
    Unwind,
    Watch,
    Watched,
)
from ramet.core.stored.keys import abandoned_key, child_key
from ramet.core.stored.limits import urgency
from ramet.core.stored.routes import ANY_VERSION

_TRIED_NOW = frozenset({Stage.IN_FLIGHT, Stage.UNDOING})


def reconcile(instance: InstanceState, call: Call) -> None:
    if type(call) is ActivityCall:
        if call.stage in _TRIED_NOW:
            if call.completion is None and call.pending_since is None and not call.undo_child:
                _reconcile_attempt(instance, call)
            elif not call.undo_child:
                _reconcile_pending(instance, call)
        elif call.stage is Stage.HELD:
            _reconcile_held(instance, call)
    elif instance.suspended_at is not None:
        return
    elif isinstance(call, ChildCall):
        _reconcile_child(instance, call)
    elif type(call) is DeferredCall:
        if call.due:
            deferred.start_due_calls(instance)
    elif isinstance(call, InstanceCall) and call.key is None and not call.sent:
        call.sent = True
        asked = call.event
        instance.outbox.actions.append(Find(call.seq, asked.id, asked.key, asked.message))
    if call.groups & UNDOABLE and call.fate == "dropped" and not instance.suspended:
        start_undo(instance, call, "nobody was waiting for its result", force=False)


def start_undo(
    instance: InstanceState, call: Call, cause: str, force: bool, spare: Spare = "nothing"
) -> None:
    if isinstance(call, ActivityCall):
        record(instance, ev.UndoScheduled(call.seq, cause))
        send_attempt(instance, call)
    elif isinstance(call, ChildCall):
        assert call.report is not None
        if type(call) is UndoChild:
            spare = "unstranded"
        ask = record(instance, ev.ChildUndoRequested(call.seq))
        # The reply if the child has been purged. A purged child had nothing left to undo.
        gone = Report(call.report.state, call.report.revision + 1, answers=ask)
        instance.outbox.actions.append(
            Send(call.key, Unwind(cause, force, ask, spare), Reported(call.seq, gone))
        )


# Activities.


def wants_attempts(instance: InstanceState, call: ActivityCall) -> bool:
    """Whether a failed attempt is worth another."""
    return not instance.terminated and (call.fate == "wanted" or call.undoing)


def is_answered(instance: InstanceState, call: ActivityCall) -> bool:
    """Whether the call's hold is over, so that only its ending remains to be recorded."""
    return call.ending is not None and call.seq not in instance.holds


def _must_learn_result(instance: InstanceState, call: ActivityCall) -> bool:
    """A lost attempt may have had its effect, and the undo needs the result: so it is run again.

    A transaction is checked instead.
    """
    if call.event.transactional:
        return call.check is not None and not instance.terminated
    return _lacks_result(instance, call) and may_repeat(instance, call)


def _lacks_result(instance: InstanceState, call: ActivityCall) -> bool:
    undo = call.event.undo
    needed = call.maybe_ran and undo is not None and not undo.if_failed
    needed = needed and not call.event.at_most_once
    return needed and not instance.terminated and not is_answered(instance, call)


def _may_retry_held(instance: InstanceState, call: ActivityCall) -> bool:
    """A transaction cannot commit twice, so the repeat window does not stop a begun attempt."""
    has_begun = call.event.transactional and (call.serial or call.maybe_ran)
    return not is_answered(instance, call) and bool(has_begun or may_repeat(instance, call))


def _reconcile_held(instance: InstanceState, call: ActivityCall) -> None:
    """End a held call once an operator has resolved or failed it, or nobody awaits it."""
    is_over = call.seq not in instance.holds or not wants_attempts(instance, call)
    if is_over and not instance.suspended:
        assert call.ending is not None
        record(instance, call.ending)


def _reconcile_pending(instance: InstanceState, call: ActivityCall) -> None:
    """A call that waits for its token, or whose completion has come."""
    wanted = wants_attempts(instance, call)
    if call.serial and call.sent:
        # The completion has come early. No undo may start while this attempt is still running.
        _revoke(instance, call, wanted)
    elif instance.suspended:
        return
    elif call.completion is not None:
        pending.end_by_completion(instance, call, may_have_acted=call.maybe_ran)
    elif not (wanted or pending.is_waited_for(instance, call)):
        record(instance, ev.ActivityCancelled(call.seq, unknown=True))


def end_unknown(instance: InstanceState, call: ActivityCall, failure: str) -> None:
    """End the attempts of a call that may have had its effect, and that must not be retried."""
    if call.undoing:
        record(instance, ev.UndoFailed(call.seq, failure))
    elif wants_attempts(instance, call) and instance.holds_unrepeatable(call.event.on_error):
        record(instance, ev.ActivityHeld(call.seq, failure, unknown=True))
    else:
        record(instance, ev.ActivityFailed(call.seq, failure, unknown=True))


def _reconcile_attempt(instance: InstanceState, call: ActivityCall) -> None:
    wanted = wants_attempts(instance, call)
    is_lost = call.maybe_ran and call.event.at_most_once and not call.undoing
    if is_lost and wanted and not (call.serial and call.sent):
        if not instance.suspended:
            reason = "its attempt was lost with its worker, and at_most_once forbids another"
            end_unknown(instance, call, stop_failure("OutcomeUnknown", reason))
        return
    may_try = wanted and (call.ending is None or _may_retry_held(instance, call))
    may_run = (may_try or _must_learn_result(instance, call)) and instance.suspended_at is None
    if call.serial and call.sent:
        if not may_run:
            _revoke(instance, call, wanted)
    elif call.serial:
        if may_run:
            send_attempt(instance, call)
        else:
            record(instance, ev.AttemptWithdrawn(call.seq, began=call.maybe_ran))
    elif may_run:
        if call.seq not in instance.timers:
            start_attempt(instance, call)
    elif call.undoing and instance.terminated:
        failure = stop_failure("Terminated", "the instance was terminated before it finished")
        record(instance, ev.UndoFailed(call.seq, failure))
    elif wanted and not may_try and call.seq in instance.holds:
        failure = instance.holds[call.seq].failure
        record(instance, ev.ActivityHeld(call.seq, failure, call.maybe_ran, again=True))
    elif not instance.suspended:
        _cancel_call(instance, call)


def _cancel_call(instance: InstanceState, call: ActivityCall) -> None:
    unknown = call.maybe_ran or call.unchecked
    if unknown and call.event.transactional and not instance.terminated:
        record(instance, ev.CheckStarted(call.seq, unknown=call.maybe_ran or call.unknown))
        send_attempt(instance, call)
    elif isinstance(call.ending, ev.ActivityCompleted):
        record(instance, call.ending)
    elif call.ending is not None:
        record(instance, replace(call.ending, unknown=call.ending.unknown or unknown))
    else:
        record(instance, ev.ActivityCancelled(call.seq, unknown, _lacks_result(instance, call)))


def _revoke(instance: InstanceState, call: ActivityCall, wanted: bool) -> None:
    undo = call.event.undo
    interrupt = not wanted and not instance.terminated and (undo is None or undo.if_failed)
    level = INTERRUPT if interrupt else WITHDRAW
    if call.revoked < level:
        call.revoked = level
        instance.outbox.actions.append(Revoke(call.serial, level))


def start_attempt(instance: InstanceState, call: ActivityCall) -> None:
    record(instance, ev.AttemptStarted(call.seq))
    send_attempt(instance, call)


def send_attempt(instance: InstanceState, call: ActivityCall) -> None:
    event, start = call.event, instance.start
    task = Task(
        start.key,
        start.id,
        call.seq,
        call.serial,
        event.activity,
        event.queue or start.queue,
        event.arguments if call.large_values is None else call.whole_arguments(),
        call.failures + 1,
        event.timeout,
        instance.rules.max_payload_size,
        repeat=call.maybe_ran,
        trace=start.trace,
        memo=instance.memo,
        root_id=start.root_id,
        limits=event.limits,
        heartbeat_timeout=event.heartbeat_timeout,
        run_format=instance.run_format,
        last=event.retry.attempts == 1,
        holds_errors=call.cause is None and instance.holds_errors(event.on_error),
    )
    if event.at_most_once:
        task.at_most_once = not call.undoing
    if call.shared_until:
        task.shared_until, task.shared = call.shared_until, call.shared
    priority = start.priority if event.priority is None else event.priority
    if priority:
        task.urgency = urgency(priority)
    if call.serial != call.seq or call.maybe_ran:
        _fill_later_attempt(task, call, priority)
        # The first attempt's arguments were counted with the event that made the call.
        instance.outbox.size += task.payload_size
    if (task.held or call.fate != "wanted") and not (call.undoing or event.transactional):
        task.not_after = repeat_deadline(call)
    call.sent = True
    instance.outbox.actions.append(task)


def _fill_later_attempt(task: Task, call: ActivityCall, priority: int) -> None:
    """Add what only a retry, an undo or a check has."""
    retry, undo = call.event.retry, call.event.undo
    # A lost attempt may have stored a checkpoint without reporting it.
    task.has_checkpoint = call.has_checkpoint or call.unknown
    if call.undoing:
        assert undo is not None
        retry, task.urgency = undo.retry, urgency(priority, undo=True)
        task.heartbeat_timeout = undo.heartbeat_timeout
        task.cause, task.result, task.timeout = call.cause, call.whole_result(), undo.timeout
        task.undo_seq = call.undo_seq
    if call.check is not None:
        task.check, task.timeout, task.limits = True, None, ()
        task.heartbeat_timeout = None
    task.last = retry.attempts is not None and task.attempt >= retry.attempts
    task.held = call.ending is not None


# Children.


def _reconcile_child(instance: InstanceState, call: ChildCall) -> None:
    if (event := call.event) is not None:
        if not call.sent:
            call.sent = True
            instance.outbox.actions.append(Spawn(call.seq, _child_start(instance, call, event)))
        return
    if call.due is not None and call.groups & DEFERRED:
        deferred.tell_child(instance, call, call.due)
    if type(call) is UndoChild and not instance.terminated:
        return
    if call.report is None and call.cancel is not None and call.asked is None:
        _ask(instance, call, "cancel", Cancel(call.cancel))
    if call.parent_close == "abandon" or (call.fate == "wanted" and not instance.terminated):
        return
    reason = _stop_reason(instance)
    if instance.tree_terminated:
        if call.asked != "terminate" and (call.report is None or call.report.busy or call.undoing):
            _ask(instance, call, "terminate", Terminate(reason, tree=True, from_parent=True))
    elif call.report is None and call.asked is None:
        by_terminate = instance.terminated and call.terminated_with_parent
        if (call.parent_close == "cancel" and not by_terminate) or call.id in instance.cancelling:
            _ask(instance, call, "cancel", Cancel(reason))
        elif instance.terminated:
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
    instance.outbox.actions.append(Send(call.key, message))


def _child_start(instance: InstanceState, call: ChildCall, event: ev.ChildInitiated) -> Start:
    own = instance.start
    attached, on_error = call.parent_close != "abandon", instance.on_error
    retried = own.retried
    if until := instance.run.retried_until:
        retried += ((child_key(own.key, 0), child_key(own.key, until)),)
    for mark in instance.lookahead.rewinds:
        retried += ((child_key(own.key, mark.to), child_key(own.key, mark.seq)),)
    depth, max_depth = own.depth_and_limit(instance.rules)
    if not event.by_code:
        retried, max_depth = (), max_depth + 1
    id_reuse, reuse_skips_named = id_reuse_of_child(own, event.id_reuse, named=event.named)
    return Start(
        child_key(own.key, call.seq) if attached else abandoned_key(instance.at, own.key, call.seq),
        event.id,
        event.workflow,
        event.version,
        event.queue or own.queue,
        instance.at,
        event.arguments,
        rules=event.rules,
        memo=event.memo or call.inherited_memo,
        id_reuse=id_reuse,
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
            own.root_id,
            event.undoes,
        ),
        retried=retried,
        trace=own.trace,
        queue_unsettled=event.version == ANY_VERSION and event.queue is None,
        # A parent's retry does not restart an abandoned child, so the retry's default is skipped.
        parent_on_error=on_error if attached else instance.rules.on_error or own.parent_on_error,
        priority=own.priority if event.priority is None else event.priority,
        priority_unsettled=event.version == ANY_VERSION and event.priority is None,
        delay=event.delay or 0,
        limits=event.limits,
        named=event.named,
        reuse_skips_named=reuse_skips_named,
        unwinds_for_retry=on_error == "unwind"
        and instance.unwinds_for_retry
        and (attached or not instance.rules.retry),
    )


# The worker's answers to `Spawn` and `Find`.


def child_started(instance: InstanceState, call: int, start: Start) -> None:
    assert start.parent is not None
    key = None if start.parent.attached else start.key
    record(instance, ev.ChildStarted(call, start.run, key))


def child_adopted(instance: InstanceState, call: int, key: str, run: int) -> None:
    """Give a retry the failed run's open, abandoned child in place of a new child."""
    record(instance, ev.ChildStarted(call, run, key))
    purged = Report("terminated", 0, failure=stop_failure("NotFound", "it has been purged"))
    instance.outbox.actions.append(Send(key, Watch(instance.key, call), Watched(call, purged)))


def child_refused(instance: InstanceState, seq: int, reason: str) -> None:
    call = instance.calls[seq]
    assert isinstance(call, ChildCall) and call.event is not None
    record(instance, ev.ChildRefused(seq, reason))
    if not call.event.by_code:
        own_children.start(instance, call.event)


def instance_found(instance: InstanceState, seq: int, found: IdOwner | None) -> None:
    call = instance.calls[seq]
    assert isinstance(call, InstanceCall)
    message = call.event.message
    key, listening = (found.key, bool(found.listening)) if found else (None, False)
    workflow = found.workflow if found and message is None else None
    record(instance, ev.InstanceReached(seq, key, listening, workflow))
    if key is None or (isinstance(message, Signalled) and not listening):
        return
    if isinstance(message, Signalled):
        instance.outbox.actions.append(Send(key, addressed(instance, seq, message, key)))
    elif isinstance(message, Cancel):
        instance.outbox.actions.append(Send(key, message))
    elif not is_open_child(instance, key):
        # An open child needs no watch. Its report answers the call, so that the child's effects are
        # known by the time that the code has its result.
        instance.outbox.actions.append(Send(key, Watch(instance.key, seq), bounce=Watched(seq)))
