"""What messages and the passing of time do to a ledger."""

from msgspec.structs import replace

from ramet.core import events as ev
from ramet.core import messages as msg
from ramet.core.actions import Post
from ramet.core.calls import ActivityCall, ChildCall
from ramet.core.endings import close
from ramet.core.folding import record, stop_failure
from ramet.core.ledger import Ledger
from ramet.core.reviews import start_attempt, wants_attempts
from ramet.core.states import ClosedState


def receive(ledger: Ledger, message: msg.Message, *, code_runs: bool) -> None:
    """Act on a message. One that is stale or comes twice changes nothing."""
    match message:
        case msg.Succeeded() | msg.Failed() | msg.Returned():
            _take_outcome(ledger, message)
        case msg.Reported():
            _take_report(ledger, message.call, message.report)
        case msg.Signalled():
            if ledger.listening:
                record(ledger, ev.SignalReceived(message.name, message.payload))
        case msg.Cancel() | msg.Stop():
            _cancel(ledger, message, code_runs)
        case msg.Terminate():
            _terminate(ledger, message)
        case msg.Suspend() | msg.Resume():
            _pause_or_resume(ledger, message)
        case msg.Unwind():
            _unwind(ledger, message)
        case msg.Watch():
            if ledger.phase == "closed":
                ledger.actions.append(Post(message.key, msg.Watched(message.call, ledger.report())))
            else:
                record(ledger, ev.WatcherAdded(message.key, message.call))
        case msg.Watched():
            if message.call in ledger.noted and ledger.phase == "running":
                record(ledger, ev.InstanceAnswered(message.call, message.report))


def ring(ledger: Ledger, seq: int) -> None:
    """Act on an alarm that is due."""
    call = ledger.calls.get(seq)
    if isinstance(call, ActivityCall):
        start_attempt(ledger, call)
    else:
        record(ledger, ev.TimerFired(seq))


def time_out(ledger: Ledger) -> None:
    stop_code(ledger, "timed_out", "TimedOut", f"its timeout of {ledger.rules.timeout:g} s passed")


def stop_code(ledger: Ledger, ending: ClosedState, kind: str, reason: str) -> None:
    """End the run without the code seeing it."""
    failure, cause = stop_failure(kind, reason), f"{ending.replace('_', ' ')}: {reason}"
    record(ledger, ev.RunEnded(ending, None, failure, cause, permanent=True, stopped=True))


def _take_outcome(ledger: Ledger, outcome: msg.Outcome) -> None:
    call = ledger.calls.get(outcome.call)
    if not isinstance(call, ActivityCall) or call.serial != outcome.serial:
        return
    event: ev.Event
    if isinstance(outcome, msg.Succeeded):
        seq = call.seq
        event = ev.UndoCompleted(seq) if call.undoing else ev.ActivityCompleted(seq, outcome.result)
    elif isinstance(outcome, msg.Returned):
        event = ev.AttemptWithdrawn(call.seq, outcome.began)
    else:
        event = _after_failure(ledger, call, outcome)
    record(ledger, event)


def _after_failure(ledger: Ledger, call: ActivityCall, outcome: msg.Failed) -> ev.Event:
    retry = call.event.undo.retry if call.undoing and call.event.undo else call.event.retry
    delay = retry.delay_after(call.failures + 1)
    if delay is not None and not outcome.permanent and wants_attempts(ledger, call):
        return ev.AttemptFailed(call.seq, outcome.failure, delay, outcome.unknown)
    if call.undoing:
        return ev.UndoFailed(call.seq, outcome.failure)
    return ev.ActivityFailed(call.seq, outcome.failure, outcome.unknown, outcome.raised)


def _take_report(ledger: Ledger, seq: int, report: msg.Report) -> None:
    call = ledger.calls.get(seq)
    if not isinstance(call, ChildCall):
        return
    if call.report is None:
        if call.parent_close != "abandon" or ledger.phase == "running":
            record(ledger, ev.CHILD_ENDINGS[report.state](seq, report))
            for watch in ledger.watching.get(call.key, ()):
                record(ledger, ev.InstanceAnswered(watch, report))
    elif report.revision > call.report.revision or (
        call.undoing and report.answers >= call.undo_seq
    ):
        record(ledger, ev.ChildUpdated(seq, replace(report, output=None, failure=None)))


def _cancel(ledger: Ledger, message: msg.Cancel | msg.Stop, code_runs: bool) -> None:
    if ledger.phase == "closed":
        return
    if ledger.suspended:
        record(ledger, ev.Resumed())
    stop = isinstance(message, msg.Stop)
    if ledger.cancel is None:
        if stop and ledger.going_on:
            stop_code(ledger, "terminated", "Terminated", message.reason)
            return
        record(ledger, ev.CancelRequested(message.reason))
    if not stop and ledger.ending is None and not code_runs:
        stop_code(ledger, "cancelled", "Cancelled", ledger.cancel or message.reason)


def _terminate(ledger: Ledger, message: msg.Terminate) -> None:
    if ledger.phase == "closed":
        if message.tree and ledger.halted and not ledger.halt_tree and ledger.busy:
            record(ledger, ev.Terminated(message.reason, tree=True))
        return
    finishing = ledger.cancel is not None or ledger.walk is not None
    if message.from_parent and not message.tree and finishing:
        _cancel(ledger, msg.Stop(message.reason), code_runs=True)
    else:
        close(ledger, ev.Terminated(message.reason, message.tree))


def _pause_or_resume(ledger: Ledger, message: msg.Suspend | msg.Resume) -> None:
    if isinstance(message, msg.Resume):
        if ledger.suspended:
            record(ledger, ev.Resumed())
    elif ledger.phase != "closed" and not ledger.suspended:
        record(ledger, ev.Suspended(message.reason))
    if message.tree:
        for seq in sorted(ledger.open | ledger.undoing | ledger.forward):
            call = ledger.calls[seq]
            if isinstance(call, ChildCall) and call.key:
                ledger.actions.append(Post(call.key, message))


def _unwind(ledger: Ledger, message: msg.Unwind) -> None:
    assert ledger.has_closed
    reachable = (ledger.keeping, ledger.left, ledger.forward, ledger.open, ledger.undoing)
    if ledger.phase != "closed" or ledger.holding or (message.force and any(reachable)):
        record(ledger, ev.UnwindStarted(message.cause, None, message.force, message.ask))
    elif message.ask and (link := ledger.start.parent):
        report = replace(ledger.report(), answers=message.ask)
        ledger.actions.append(Post(link.key, msg.Reported(link.call, report)))
