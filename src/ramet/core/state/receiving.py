"""What messages and the passing of time do to an instance."""

from collections.abc import Callable, Iterable

from msgspec.structs import replace

from ramet.core.failures import decode_failure
from ramet.core.state import deferred, limits, pending, undo_workflows
from ramet.core.state.calls import UNDOING, ActivityCall, ChildCall, UndoChild
from ramet.core.state.endings import close, report_to_parent
from ramet.core.state.folding import record, stop_failure
from ramet.core.state.holds import auto_retries
from ramet.core.state.instance import InstanceState
from ramet.core.state.messages import delivery
from ramet.core.state.reconciling import end_unknown, is_answered, start_attempt, wants_attempts
from ramet.core.states import ClosedState
from ramet.core.stored import events as ev
from ramet.core.stored import inbox as msg
from ramet.core.stored.actions import Send

# Decides whether a call is held after this final failure.
ShouldHold = Callable[[ActivityCall, msg.Failed], bool]
# A first attempt that begins this many seconds after its call has its time recorded.
_LATE_START = 60


def receive(
    instance: InstanceState, message: msg.Message, *, code_runs: bool, should_hold: ShouldHold
) -> None:
    """Act on a message. A stale or repeated message changes nothing.

    A `Succeeded` goes to `take_result`. A `Rewind` needs the history, and goes to `rewinding`.
    The value of a `ResolveHold` must have been checked. A `Complete` goes to `pending`.
    """
    match message:
        case msg.Reported():
            take_report(instance, message.call, message.report, message.counts)
        case msg.Failed() | msg.Returned() | msg.Checked() | msg.LeftPending() | msg.Delegated():
            _take_other_outcome(instance, message, should_hold)
        case msg.Signalled():
            delivery.take_signal(instance, message)
        case msg.Resent():
            delivery.take_resent(instance, message.signal)
        case msg.RetrySignals():
            delivery.offer_again(instance)
        case msg.Requested():
            delivery.take_request(instance, message)
        case msg.Replied():
            delivery.take_reply(instance, message)
        case msg.Cancel() | msg.Stop():
            _cancel(instance, message, code_runs)
        case msg.Terminate():
            _terminate(instance, message)
        case msg.Suspend() | msg.Resume():
            _pause_or_resume(instance, message)
        case msg.Unwind():
            _unwind(instance, message)
        case msg.DecideDeferred():
            deferred.decide(instance, due=message.due)
        case msg.ResolveStranded():
            _resolve_stranded(instance, message)
        case msg.RetryHold() | msg.FailHold() | msg.ResolveHold():
            _answer_hold(instance, message)
        case msg.PlaceGranted():
            limits.take(instance, message.request)
        case msg.Watch():
            _add_watcher(instance, message)
        case msg.Watched():
            _take_answer(instance, message)


def fire_timer(instance: InstanceState, seq: int) -> None:
    """Act on a timer or a back-off that is due."""
    call = instance.calls.get(seq)
    if not isinstance(call, ActivityCall):
        record(instance, ev.TimerFired(seq))
    elif call.pending_since is not None:
        end_unknown(instance, call, pending.timeout_failure(call))
    elif call.ending is None or auto_retries.may_repeat(instance, call):
        start_attempt(instance, call)
    else:
        record(instance, ev.ActivityHeld(seq, instance.holds[seq].failure, again=True))


def time_out(instance: InstanceState) -> None:
    stop_code(
        instance, "timed_out", "TimedOut", f"its timeout of {instance.rules.timeout:g} s passed"
    )


def stop_code(instance: InstanceState, ending: ClosedState, kind: str, reason: str) -> None:
    """End the run without the code seeing it."""
    failure, cause = stop_failure(kind, reason), f"{ending.replace('_', ' ')}: {reason}"
    record(instance, ev.RunEnded(ending, None, failure, cause, permanent=True, stopped=True))


def take_result(instance: InstanceState, outcome: msg.Succeeded) -> None:
    call = instance.calls.get(outcome.call)
    if type(call) is not ActivityCall or call.serial != outcome.serial:
        return
    if outcome.has_checkpoint and not call.has_checkpoint:
        record(instance, ev.CheckpointStored(call.seq))
    if call.completion is not None:
        # Its sender has been told that it counts. If it is an error, the two outcomes disagree.
        pending.end_by_completion(instance, call, may_have_acted=True)
    elif call.groups & UNDOING:
        record(instance, ev.UndoCompleted(call.seq))
    elif call.ending is not None:
        record(instance, ev.HoldEnded(call.seq, outcome.result))
    else:
        record(instance, ev.ActivityCompleted(call.seq, outcome.result))


def _take_other_outcome(
    instance: InstanceState,
    outcome: msg.Failed | msg.Returned | msg.Checked | msg.LeftPending | msg.Delegated,
    should_hold: ShouldHold,
) -> None:
    call = instance.calls.get(outcome.call)
    if not isinstance(call, ActivityCall) or call.serial != outcome.serial:
        return
    if not isinstance(outcome, msg.Checked) and outcome.has_checkpoint and not call.has_checkpoint:
        record(instance, ev.CheckpointStored(call.seq))
    event: ev.Event
    if isinstance(outcome, msg.Returned):
        event = ev.AttemptWithdrawn(call.seq, outcome.began)
    elif isinstance(outcome, msg.LeftPending):
        event = ev.AttemptPending(call.seq, outcome.seconds, outcome.unknown)
    elif isinstance(outcome, msg.Delegated):
        undo_workflows.start(instance, call, outcome)
        return
    elif call.completion is not None and isinstance(outcome, msg.Failed):
        event = ev.AttemptFailed(call.seq, outcome.failure, 0, outcome.unknown)
    elif isinstance(outcome, msg.Checked):
        event = _after_check(instance, call, outcome, should_hold)
    elif call.event.transactional:
        event = _after_failed_transaction(instance, call, outcome)
    else:
        event = _after_failure_or_hold(instance, call, outcome, should_hold)
    record(instance, event)


def _after_failed_transaction(
    instance: InstanceState, call: ActivityCall, outcome: msg.Failed
) -> ev.Event:
    """A failed transaction is checked before it ends or is held, except after a terminate.

    The check blocks late attempts, which could double what an operator then does by hand.
    """
    if instance.terminated:
        return _after_failure(instance, call, replace(outcome, unknown=True))
    event = _after_failure(instance, call, outcome)
    if isinstance(event, ev.AttemptFailed):
        return event
    unknown = outcome.unknown or call.unknown
    return ev.CheckStarted(
        call.seq,
        outcome.failure,
        outcome.permanent,
        unknown,
        outcome.raised,
        outcome.unexpected,
        outcome.classes,
    )


def _after_check(
    instance: InstanceState, call: ActivityCall, outcome: msg.Checked, should_hold: ShouldHold
) -> ev.Event:
    """The check found no result, so the call ends as it was about to."""
    check = call.check
    assert check is not None
    unknown = check.unknown if outcome.unknown is None else outcome.unknown
    record(instance, ev.CheckEnded(call.seq, unknown))
    if check.failure is None:
        if call.ending is None:
            return ev.ActivityCancelled(call.seq, unknown)
        failure = call.ending.failure if isinstance(call.ending, ev.ActivityFailed) else ""
        return ev.HoldEnded(call.seq, None, failure, unknown)
    failed = msg.Failed(
        call.seq, 0, check.failure, check.permanent, unknown, check.raised, check.unexpected
    )
    failed.classes = check.classes
    return _after_failure_or_hold(instance, call, failed, should_hold)


def _after_failure_or_hold(
    instance: InstanceState, call: ActivityCall, outcome: msg.Failed, should_hold: ShouldHold
) -> ev.Event:
    event = _after_failure(instance, call, outcome)
    last = isinstance(event, ev.ActivityFailed) and wants_attempts(instance, call)
    again = call.ending is not None
    if last and not is_answered(instance, call) and should_hold(call, outcome):
        retry_in = auto_retries.next_delay(instance, call, outcome)
        return ev.ActivityHeld(
            call.seq, outcome.failure, outcome.unknown, retry_in, again, outcome.result
        )
    if again:
        return ev.HoldEnded(
            call.seq, outcome.result, outcome.failure, outcome.unknown, outcome.raised
        )
    return event


def _after_failure(instance: InstanceState, call: ActivityCall, outcome: msg.Failed) -> ev.Event:
    retry = call.event.undo.retry if call.undoing and call.event.undo else call.event.retry
    delay = retry.delay_after(call.failures + 1)
    if delay is not None and not outcome.permanent and wants_attempts(instance, call):
        delay = retry.shortened(delay, f"{instance.key} {call.serial}")
        event = ev.AttemptFailed(call.seq, outcome.failure, delay, outcome.unknown)
        is_first = call.serial == call.seq and not call.maybe_ran
        if is_first and (outcome.began_at or 0) > call.began_at + _LATE_START:
            event.began_at = outcome.began_at
        return event
    if call.undoing:
        return ev.UndoFailed(call.seq, outcome.failure)
    return ev.ActivityFailed(
        call.seq, outcome.failure, outcome.unknown, outcome.raised, outcome.result
    )


def take_report(
    instance: InstanceState, seq: int, report: msg.Report, counts: bool = False
) -> None:
    call = instance.calls.get(seq)
    if not isinstance(call, ChildCall):
        if counts:
            record(instance, ev.KeptChildUpdated(seq, replace(report, output=None, failure=None)))
        return
    if call.report is None:
        if call.parent_close != "abandon" or instance.phase == "running":
            record(instance, ev.CHILD_ENDINGS[report.state](seq, report))
            for watch in instance.index.child_watches.get(call.key, ()):
                record(instance, ev.InstanceAnswered(watch, report))
            if type(call) is UndoChild:
                undo_workflows.end(instance, call, report)
    elif report.revision > call.report.revision or (
        call.undoing and report.answers >= call.undo_seq
    ):
        record(instance, ev.ChildUpdated(seq, replace(report, output=None, failure=None)))


def _cancel(instance: InstanceState, message: msg.Cancel | msg.Stop, code_runs: bool) -> None:
    if instance.phase == "closed":
        return
    if instance.suspended:
        record(instance, ev.Resumed())
    stop = isinstance(message, msg.Stop)
    if instance.cancel is None:
        if stop and instance.going_on:
            stop_code(instance, "terminated", "Terminated", message.reason)
            return
        record(instance, ev.CancelRequested(message.reason))
    if not stop and instance.ending is None and not code_runs:
        stop_code(instance, "cancelled", "Cancelled", instance.cancel or message.reason)


def _terminate(instance: InstanceState, message: msg.Terminate) -> None:
    if message.tree:
        _pass_on(instance, replace(message, from_parent=True), instance.index.reopened)
    if instance.phase == "closed":
        if (
            message.tree
            and instance.terminated
            and not instance.tree_terminated
            and instance.descendants_are_open
        ):
            record(instance, ev.Terminated(message.reason, tree=True))
        return
    finishing = instance.cancel is not None or instance.unwind is not None
    if message.from_parent and not message.tree and finishing:
        _cancel(instance, msg.Stop(message.reason), code_runs=True)
    else:
        close(instance, ev.Terminated(message.reason, message.tree))


def _pause_or_resume(instance: InstanceState, message: msg.Suspend | msg.Resume) -> None:
    if isinstance(message, msg.Resume):
        if instance.suspended:
            record(instance, ev.Resumed())
    elif instance.phase != "closed" and not instance.suspended:
        if instance.phase == "waiting" and not instance.run_seq:
            limits.give_up(instance)
        record(instance, ev.Suspended(message.reason))
    if message.tree:
        index = instance.index
        at_work = index.open_children | index.undoing | index.in_flight | index.reopened
        _pass_on(instance, message, at_work)


def _pass_on(instance: InstanceState, message: msg.Message, seqs: Iterable[int]) -> None:
    for seq in sorted(seqs):
        call = instance.calls[seq]
        if isinstance(call, ChildCall) and call.key:
            instance.outbox.actions.append(Send(call.key, message))


def is_current(instance: InstanceState, answer: msg.HoldAnswer) -> bool:
    """Whether the hold that an operator has answered is still there."""
    return answer.call in instance.holds and instance.holds[answer.call].seq == answer.hold


def _answer_hold(instance: InstanceState, answer: msg.HoldAnswer) -> None:
    if not is_current(instance, answer):
        return
    hold, call = instance.holds[answer.call], answer.call or None
    if isinstance(answer, msg.ResolveHold):
        record(instance, ev.HoldResolved(answer.call, answer.result, answer.reason, answer.token))
    elif isinstance(answer, msg.RetryHold):
        record(instance, ev.HoldRetried(call, answer.reason))
    else:
        record(instance, ev.HoldFailed(call, answer.reason))
        if call is None and (instance.rewinding is not None or hold.history_full):
            # Ramet made this hold, so no code would raise the error again. Fail the run here.
            if instance.suspended:
                record(instance, ev.Resumed())
            failure = decode_failure(hold.failure)
            stop_code(instance, "failed", failure.type, failure.message)


def _unwind(instance: InstanceState, message: msg.Unwind) -> None:
    assert instance.has_closed
    if instance.is_completed_undo:
        message = replace(message, spare="unstranded")
    if message.spare != "unstranded":
        deferred.decide(instance, due=False)
    index = instance.index
    unfinished = index.in_flight or index.open_children or index.undoing
    undoable = index.undoable and message.spare != "unstranded"
    kept = index.kept and message.spare == "nothing"
    if (
        instance.phase != "closed"
        or undoable
        or (message.force and (kept or index.stranded or unfinished))
    ):
        if message.alone:
            report_to_parent(instance, reopening=True)
        event = ev.UnwindStarted(message.cause, None, message.force, message.ask, message.spare)
        record(instance, event)
    elif message.ask and (link := instance.start.parent):
        report = replace(instance.report(), answers=message.ask)
        instance.outbox.actions.append(Send(link.key, msg.Reported(link.call, report)))


def _resolve_stranded(instance: InstanceState, message: msg.ResolveStranded) -> None:
    """The client has chosen the calls, since only an ancestor may know that they are stranded.

    A call that is being tried again by now is skipped, since that attempt decides its outcome.
    """
    calls = (instance.calls.get(seq) for seq in message.calls)
    found = [call.seq for call in calls if type(call) is ActivityCall and not call.is_being_tried]
    if found:
        record(instance, ev.StrandedResolved(tuple(found), message.reason, message.token))


def _add_watcher(instance: InstanceState, watch: msg.Watch) -> None:
    if instance.phase == "closed":
        report = instance.report()
        instance.outbox.actions.append(Send(watch.key, msg.Watched(watch.call, report)))
        instance.outbox.size += report.payload_size
    else:
        record(instance, ev.WatcherAdded(watch.key, watch.call))


def _take_answer(instance: InstanceState, answer: msg.Watched) -> None:
    if answer.call not in instance.index.watched or instance.phase != "running":
        return
    if isinstance(instance.calls[answer.call], ChildCall):
        # An adopted child reports to the run that started it, so this run watches it instead.
        assert answer.report is not None
        take_report(instance, answer.call, answer.report)
    else:
        record(instance, ev.InstanceAnswered(answer.call, answer.report))
