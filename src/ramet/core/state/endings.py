"""What follows once a run's code has ended: a close, a retry or a new run."""

from msgspec.structs import replace

from ramet.core.state import checkpoints, limits, rewinding, unwinding
from ramet.core.state.calls import KEPT
from ramet.core.state.folding import record
from ramet.core.state.instance import InstanceState
from ramet.core.state.messages import delivery
from ramet.core.stored import events as ev
from ramet.core.stored.actions import Send
from ramet.core.stored.inbox import Reported, Watch, Watched

# The most bytes of answers to watchers that go into the commit of a close.
_MOST_ANSWER_BYTES = 4 * 1024**2


def progress(instance: InstanceState) -> bool:
    """Take one step towards the instance's ending. Returns False if there is none to take."""
    if instance.requests and not instance.listening:
        delivery.give_up_requests(instance)
        return True
    if (instance.unwind or instance.index.unwinds_to_step) and unwinding.advance(instance):
        return True
    if instance.rewinding is not None:
        return rewinding.progress(instance)
    index = instance.index
    if instance.phase != "ending" or instance.is_unwinding or index.in_flight:
        return False
    retry_is_due = instance.ending == "failed" and instance.retry_is_due
    if instance.ending == "continued" or (retry_is_due and instance.may_retry):
        # The next run's opening names the last child for deferred calls, so that must exist.
        own = instance.own_children
        if index.in_flight_without_undo or (own and own.is_creating):
            return False
        if instance.ending == "failed" and instance.signals and instance.redelivers_signals:
            delivery.redeliver_signals(instance)
        run = _continuation(instance) if instance.ending == "continued" else _retry(instance)
        record(instance, checkpoints.opening(instance, run))
        forget_kept(instance)
        return True
    if index.open_children:
        return False
    assert instance.ending is not None
    close(instance, ev.Closed(instance.ending, instance.compensation, retry_is_due))
    return True


def close(instance: InstanceState, event: ev.Closed | ev.Terminated) -> None:
    watchers, outbox = instance.watchers, instance.outbox
    if instance.requests:
        delivery.give_up_requests(instance)
    if instance.with_start:
        delivery.pass_on_signals(instance)
    if instance.signals is not None:
        delivery.free_keys_set_aside(instance)
    limits.give_up(instance)
    record(instance, event)
    if watchers:
        report = instance.report()
        if len(watchers) * report.payload_size <= _MOST_ANSWER_BYTES:
            outbox.actions.extend(Send(key, Watched(call, report)) for key, call in watchers)
            outbox.size += len(watchers) * report.payload_size
        else:
            # The instance resends each `Watch` to itself, to spread the answers over many commits.
            outbox.actions.extend(Send(instance.key, Watch(key, call)) for key, call in watchers)
    report_to_parent(instance)


def report_to_parent(instance: InstanceState, *, reopening: bool = False) -> None:
    """Send the parent a closed instance's report, if the report has changed.

    With `reopening`, the instance's next event opens it again, though its parent has not asked.
    """
    link, last = instance.start.parent, instance.outbox.last_report
    if link is None or instance.phase != "closed":
        return
    if last is not None and last.revision == instance.seq and not reopening:
        return
    report = instance.report()
    if reopening:
        report = replace(report, revision=instance.seq + 1, reopened=True)
    # The parent is not woken to hear that deferred calls have been decided.
    same = last and replace(last, revision=report.revision, deferred=report.deferred)
    if same is None or (link.attached and report != same):
        instance.outbox.last_report = report
        instance.outbox.size += report.payload_size
        counts = link.attached and (report.stranded or report.reopened)
        message = Reported(link.call, report, counts)
        instance.outbox.actions.append(Send(link.key, message, only_if_listening=not link.attached))


def forget_kept(instance: InstanceState) -> None:
    """Let go of earlier runs' kept calls, so that an endless loop stays small.

    Only undo() wants them, and for that the whole history is read again.
    """
    for seq in list(instance.index.kept):
        call = instance.calls[seq]
        if call.groups == KEPT and seq < instance.run_seq:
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
        memo=None if instance.memo == instance.start.memo else instance.memo,
        place=instance.place,
        signalled=instance.signals is not None,
        irreversible=instance.irreversible,
        deferred_child=instance.own_children.last if instance.own_children else None,
    )


def _retry(instance: InstanceState) -> ev.RunCreated:
    assert instance.rules.retry is not None
    run = _next_run(instance)
    run.arguments = instance.run.restart or instance.run.arguments
    run.version = instance.run.restart_version or instance.version
    run.rules = instance.run.restart_rules or instance.rules
    run.attempt, run.retried_until = instance.run.attempt + 1, instance.seq
    run.input_seq = instance.input_seq
    delay = instance.rules.retry.delay_after(instance.run.attempt) or 0.0
    run.delay = instance.rules.retry.shortened(delay, f"{instance.key} {instance.seq}")
    return run


def _continuation(instance: InstanceState) -> ev.RunCreated:
    run = _next_run(instance)
    run.cancel, run.kept, run.cut_short = instance.cancel, instance.has_kept, instance.cut_short
    if instance.next_version is not None:
        run.from_version, (run.version, run.rules) = instance.version, instance.next_version
    waiting = any(instance.calls[seq].due is None for seq in instance.index.deferred)
    if instance.index.undoable or instance.index.open_children or waiting:
        # A retry would undo this run too, so it starts from this run's input and counts on.
        run.restart = instance.run.restart or instance.run.arguments
        run.attempt, run.input_seq = instance.run.attempt, instance.input_seq
        version = instance.run.restart_version or instance.version
        if version != run.version and run.rules.retry is not None and not run.kept:
            run.restart_version = version
            run.restart_rules = instance.run.restart_rules or instance.rules
    return run
