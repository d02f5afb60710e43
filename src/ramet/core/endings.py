"""What follows once a run's code has ended: a close, a retry or a new run."""

from msgspec.structs import replace

from ramet.core import events as ev
from ramet.core import unwinding
from ramet.core.actions import Post
from ramet.core.calls import KEEPING, ChildCall
from ramet.core.folding import record
from ramet.core.ledger import Ledger
from ramet.core.messages import Reported, Watched


def progress(ledger: Ledger) -> bool:
    """Take one step towards the instance's ending. Returns False if there is none to take."""
    if unwinding.advance(ledger):
        return True
    unwinding_yet = ledger.walk or ledger.walks or ledger.undoing
    if ledger.phase != "ending" or unwinding_yet or ledger.forward:
        return False
    if ledger.ending == "continued" or ledger.may_retry:
        if ledger.loose:
            return False
        record(ledger, _continuation(ledger) if ledger.ending == "continued" else _retry(ledger))
        forget_kept(ledger)
        return True
    if ledger.open:
        return False
    assert ledger.ending is not None
    close(ledger, ev.Closed(ledger.ending, ledger.compensation))
    return True


def close(ledger: Ledger, event: ev.Closed | ev.Terminated) -> None:
    watchers = ledger.watchers
    record(ledger, event)
    if watchers:
        report = ledger.report()
        ledger.actions.extend(Post(key, Watched(call, report)) for key, call in watchers)
    report_to_parent(ledger)


def report_to_parent(ledger: Ledger) -> None:
    """Tell the parent how a closed instance stands, if that has changed."""
    link = ledger.start.parent
    if link is None or ledger.phase != "closed":
        return
    if ledger.reported is not None and ledger.reported.revision == ledger.seq:
        return
    report, last = ledger.report(), ledger.reported
    if last is None or (link.attached and report != replace(last, revision=report.revision)):
        ledger.reported = report
        message = Reported(link.call, report)
        ledger.actions.append(Post(link.key, message, only_if_listening=not link.attached))


def forget_kept(ledger: Ledger) -> None:
    """Let go of earlier runs' kept calls, so that an endless loop stays small.

    Only undo() wants them, and for that the whole history is read again.
    """
    for seq in list(ledger.keeping):
        call = ledger.calls[seq]
        if call.groups == KEEPING and call.run_seq < ledger.run_seq:
            ledger.forget(call)
            ledger.kept_earlier = True


def _next_run(ledger: Ledger) -> ev.RunCreated:
    return ev.RunCreated(
        ledger.run.run + 1,
        ledger.next_arguments,
        ledger.version,
        ledger.rules,
        retried_until=ledger.run.retried_until,
        paused=ledger.paused,
        undone=ledger.undone,
        unread=tuple(ledger.unread),
        watchers=tuple(ledger.watchers),
    )


def _retry(ledger: Ledger) -> ev.RunCreated:
    assert ledger.rules.retry is not None
    run = _next_run(ledger)
    run.arguments = ledger.run.restart or ledger.run.arguments
    run.attempt, run.retried_until = ledger.run.attempt + 1, ledger.seq
    run.delay = ledger.rules.retry.delay_after(ledger.run.attempt) or 0.0
    return run


def _continuation(ledger: Ledger) -> ev.RunCreated:
    run = _next_run(ledger)
    run.cancel, run.kept = ledger.cancel, ledger.kept
    run.cut_short = ledger.cut_short
    if ledger.holding or ledger.open:
        # A retry goes back to here, so it must also count as the same attempt.
        run.restart, run.attempt = ledger.run.restart or ledger.run.arguments, ledger.run.attempt
    children = (ledger.calls[seq] for seq in sorted(ledger.open))
    run.children = tuple(
        ev.CarriedChild(call.seq, call.id, call.parent_close, call.fate != "wanted", call.asked)
        for call in children
        if isinstance(call, ChildCall)
    )
    return run
