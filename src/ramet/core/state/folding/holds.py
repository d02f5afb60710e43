"""The events of holds and rewinds."""

from msgspec.structs import replace

from ramet.core.state.calls import ActivityCall, InstanceCall, Stage
from ramet.core.state.folding.changes import reopen_stranded, set_pending, start_unwind
from ramet.core.state.folding.table import folds, folds_call
from ramet.core.state.instance import Hold, InstanceState
from ramet.core.stored import events as ev
from ramet.core.stored.inbox import CODE
from ramet.core.stored.lookahead import RewindMark


@folds_call
def _activity_held(instance: InstanceState, event: ev.ActivityHeld, call: ActivityCall) -> None:
    call.serial, call.maybe_ran, call.has_failed = 0, False, True
    call.failures += 1
    call.unknown |= event.unknown
    call.refused_result = event.result or call.refused_result
    instance.size += len(event.failure) + len(event.result or "")
    instance.timers.pop(call.seq, None)
    set_pending(instance, call, None)
    call.ending = ev.ActivityFailed(call.seq, event.failure, event.unknown)
    began = instance.holds[call.seq] if event.again else instance
    refusal = instance.holds[call.seq].refusal if event.again else None
    hold = Hold(began.seq, began.at, event.failure, result=event.result, refusal=refusal)
    if event.retry_in is None:
        call.move_to(Stage.HELD)
    else:
        instance.set_timer(call.seq, event.retry_in)
        hold = hold._replace(retry_at=instance.at + event.retry_in)
    instance.set_hold(call.seq, hold)


@folds_call
def _hold_ended(instance: InstanceState, event: ev.HoldEnded, call: ActivityCall) -> None:
    call.move_to(Stage.HELD)
    call.serial, call.maybe_ran, call.unchecked, call.check = 0, False, False, None
    if event.failure is None:
        assert event.result is not None
        call.ending = ev.ActivityCompleted(call.seq, event.result)
    elif not isinstance(call.ending, ev.ActivityCompleted):
        call.ending = ev.ActivityFailed(
            call.seq, event.failure, event.unknown, event.raised, event.result
        )
    instance.size += len(event.failure or "") + len(event.result or "")
    instance.set_hold(call.seq, None)


@folds
def _code_held(instance: InstanceState, event: ev.CodeHeld) -> None:
    instance.size += len(event.failure)
    hold = Hold(
        instance.seq,
        instance.at,
        event.failure,
        event.step,
        event.rewind_to,
        event.history_full,
        repeats=event.repeats,
    )
    instance.set_hold(CODE, hold)
    instance.calls_pending = True
    if event.history_full:
        return
    instance.retried_steps = tuple(step for step in instance.retried_steps if step != event.step)
    if instance.rewinding is None and instance.lookahead.new_step is None:
        instance.lookahead = replace(instance.lookahead, new_step=event.step)


@folds
def _hold_retried(instance: InstanceState, event: ev.HoldRetried) -> None:
    if event.call is None and instance.rewinding is None:
        instance.retried_steps += (instance.holds[CODE].step,)
    was_for_repeats = event.call is None and instance.holds[CODE].repeats
    instance.set_hold(event.call or CODE, None)
    if event.call is not None:
        call = _answered(instance, event.call)
        if call.stage is Stage.HELD:
            call.move_to(Stage.IN_FLIGHT)
        call.failures, call.ending = 0, None
    elif (mark := instance.rewinding) is not None:
        members = {seq for seq in instance.index.stranded if mark.covers(seq)}
        if was_for_repeats:
            instance.rewind_repeats = None
        reopen_stranded(instance, members)
        start_unwind(instance, f"rewound: {event.reason}", members, True, "unstranded")


@folds
def _hold_failed(instance: InstanceState, event: ev.HoldFailed) -> None:
    if event.call is None:
        instance.failed_step = instance.holds[CODE].step
    else:
        _answered(instance, event.call)
    instance.set_hold(event.call or CODE, None)


@folds
def _hold_resolved(instance: InstanceState, event: ev.HoldResolved) -> None:
    _answered(instance, event.call).ending = ev.ActivityCompleted(event.call, event.result)
    instance.size += len(event.result)
    instance.set_hold(event.call, None)


def _answered(instance: InstanceState, seq: int) -> ActivityCall:
    """The answered call, queued for reconciling. A suspended or blocked instance delays that."""
    call = instance.calls[seq]
    assert isinstance(call, ActivityCall)
    instance.timers.pop(seq, None)
    instance.outbox.reconcile_later([seq])
    return call


@folds
def _rewound(instance: InstanceState, event: ev.Rewound) -> None:
    to = event.to
    instance.rewinding = mark = RewindMark(
        instance.seq,
        to,
        event.number,
        event.commands,
        event.step,
        instance.at,
        instance.clock,
        renewed=event.renewed,
    )
    marks = (*(each for each in instance.lookahead.rewinds if each.to < to), mark)
    instance.lookahead = replace(instance.lookahead, rewinds=marks, new_step=event.step)
    instance.calls_pending = True
    instance.failed_step = min(instance.failed_step, event.step - 1)
    instance.retried_steps = tuple(step for step in instance.retried_steps if step < event.step)
    instance.set_hold(CODE, None)
    for seq in [seq for seq in instance.timers if seq >= to and seq not in instance.calls]:
        del instance.timers[seq]
    for seq, due in (event.timers or {}).items():
        instance.set_timer(seq, due - instance.clock)
    for name, signals in () if event.signals else list(instance.unread.items()):
        while signals and signals[-1][0] >= to:
            instance.take_signal(name, newest=True)
    if not event.signals and instance.signals is not None:
        instance.signals.drop_since(to)
    members = {
        seq for seq, call in instance.calls.items() if seq >= to and type(call) is not InstanceCall
    }
    start_unwind(instance, f"rewound: {event.reason}", members, force=False)


@folds
def _rewind_ended(instance: InstanceState, event: ev.RewindEnded) -> None:
    *earlier, mark = instance.lookahead.rewinds
    marks = (*earlier, replace(mark, end=instance.seq))
    instance.lookahead, instance.rewinding = replace(instance.lookahead, rewinds=marks), None


@folds
def _request_refused(instance: InstanceState, event: ev.RequestRefused) -> None:
    if event.call and (hold := instance.holds.get(event.call)):
        instance.set_hold(event.call, hold._replace(refusal=event.reason))
