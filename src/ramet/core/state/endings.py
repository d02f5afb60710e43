"""What follows once a run's code has ended: a close, a retry or a new run."""

from msgspec.structs import replace

from ramet.core.state import unwinding
from ramet.core.state.calls import KEEPING, ChildCall
from ramet.core.state.folding import record
from ramet.core.state.instance import InstanceState
from ramet.core.stored import events as ev
from ramet.core.stored.actions import Send
from ramet.core.stored.messages import Reported, Watched


def progress(instance: InstanceState) -> bool:
    """Take one step towards the instance's ending. Returns False if there is none to take."""
    if unwinding.advance(instance):
        return True
    unwinding_yet = instance.walk or instance.walks or instance.undoing
    if instance.phase != "ending" or unwinding_yet or instance.forward:
        return False
    if instance.ending == "continued" or instance.may_retry:
        if instance.loose:
            return False
        record(
            instance,
            _continuation(instance) if instance.ending == "continued" else _retry(instance),
        )
        forget_kept(instance)
        return True
    if instance.open:
        return False
    assert instance.ending is not None
    close(instance, ev.Closed(instance.ending, instance.compensation))
    return True


def close(instance: InstanceState, event: ev.Closed | ev.Terminated) -> None:
    watchers = instance.watchers
    record(instance, event)
    if watchers:
        report = instance.report()
        instance.actions.extend(Send(key, Watched(call, report)) for key, call in watchers)
    report_to_parent(instance)


def report_to_parent(instance: InstanceState) -> None:
    """Tell the parent how a closed instance stands, if that has changed."""
    link = instance.start.parent
    if link is None or instance.phase != "closed":
        return
    if instance.reported is not None and instance.reported.revision == instance.seq:
        return
    report, last = instance.report(), instance.reported
    if last is None or (link.attached and report != replace(last, revision=report.revision)):
        instance.reported = report
        message = Reported(link.call, report)
        instance.actions.append(Send(link.key, message, only_if_listening=not link.attached))


def forget_kept(instance: InstanceState) -> None:
    """Let go of earlier runs' kept calls, so that an endless loop stays small.

    Only undo() wants them, and for that the whole history is read again.
    """
    for seq in list(instance.keeping):
        call = instance.calls[seq]
        if call.groups == KEEPING and call.run_seq < instance.run_seq:
            instance.forget(call)
            instance.kept_earlier = True


def _next_run(instance: InstanceState) -> ev.RunCreated:
    return ev.RunCreated(
        instance.run.run + 1,
        instance.next_arguments,
        instance.version,
        instance.rules,
        retried_until=instance.run.retried_until,
        paused=instance.paused,
        undone=instance.undone,
        unread=tuple(instance.unread),
        watchers=tuple(instance.watchers),
    )


def _retry(instance: InstanceState) -> ev.RunCreated:
    assert instance.rules.retry is not None
    run = _next_run(instance)
    run.arguments = instance.run.restart or instance.run.arguments
    run.attempt, run.retried_until = instance.run.attempt + 1, instance.seq
    run.delay = instance.rules.retry.delay_after(instance.run.attempt) or 0.0
    return run


def _continuation(instance: InstanceState) -> ev.RunCreated:
    run = _next_run(instance)
    run.cancel, run.kept = instance.cancel, instance.kept
    run.cut_short = instance.cut_short
    if instance.holding or instance.open:
        # A retry goes back to here, so it must also count as the same attempt.
        run.restart, run.attempt = (
            instance.run.restart or instance.run.arguments,
            instance.run.attempt,
        )
    children = (instance.calls[seq] for seq in sorted(instance.open))
    run.children = tuple(
        ev.CarriedChild(call.seq, call.id, call.parent_close, call.fate != "wanted", call.asked)
        for call in children
        if isinstance(call, ChildCall)
    )
    return run
