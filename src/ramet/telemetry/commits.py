"""Logs, metrics and spans of what has been committed. A replay commits nothing, so none repeats.

A client that terminates an instance commits too, so clients use this as well as workers.
"""

import logging
import shlex
from collections.abc import Iterator
from typing import NamedTuple

from ramet.core.failures import Failure, capture, decode_failure
from ramet.core.machine import Machine
from ramet.core.policies import sentence
from ramet.core.state.calls import AVOID_UNKNOWN, ActivityCall
from ramet.core.state.holds.advice import advice_for
from ramet.core.state.stranded import Remains
from ramet.core.stored import events as ev
from ramet.core.stored.inbox import Start
from ramet.engine.committing import Commit
from ramet.store.format.records import Summary
from ramet.telemetry import failures, tracing
from ramet.telemetry.metrics import Metrics, current_metrics
from ramet.telemetry.tracing import Spans

logger = logging.getLogger("ramet.instances")

# The events that begin an instance's span or its unwind's, and those that end one.
_LIFECYCLE_EVENTS = frozenset({ev.RunStarted, ev.Closed, ev.Terminated, ev.UnwindStarted})
_FAILURE_EVENTS = frozenset({ev.RunEnded, ev.ActivityHeld, ev.CodeHeld, ev.Closed})
# `_reopened` needs a limit, since an unwind that ends on another worker is never removed from it.
_MAX_REOPENED = 100_000


class Reporter:
    """Call it with each commit of one engine."""

    def __init__(self) -> None:
        self._spans: Spans | None = None
        self._metrics: Metrics | None = None
        # Closed instances that have gone back to unwinding, and when.
        self._reopened: dict[str, float] = {}
        self._last_unfit: str | None = None

    def __call__(self, commit: Commit) -> None:
        held = _log_failures(commit)
        with tracing.errors_logged():
            # The application may configure an SDK after it has started the worker.
            if tracing.is_imported():
                self._spans, self._metrics = tracing.current_spans(), current_metrics()
            if self._metrics:
                self._metrics.commit.record(commit.duration)
                for start, kind in held:
                    self._metrics.holds.add(
                        1, {"ramet.workflow": start.workflow, "ramet.kind": kind}
                    )
            self._report_blocked_and_stranded(commit)
            if self._spans or self._metrics or logger.isEnabledFor(logging.INFO):
                self._report_lifecycle(commit)

    def _report_blocked_and_stranded(self, commit: Commit) -> None:
        for key, row in _rows(commit):
            if row.blocked and key in commit.instances:
                before = commit.before[key]
                if before is None or before.blocked != row.blocked:
                    self._blocked(commit.instances[key].machine.instance.start, row.blocked)
        for start, remains in commit.stranded:
            self._stranded(start, _list_stranded(remains))
        for task_row in commit.batch.tasks:
            task = task_row.task
            if task_row.blocked and task_row.blocked != self._last_unfit:
                # A blocked attempt recurs every few seconds, often with many alike, so log it once.
                self._last_unfit = task_row.blocked
                extra = {"instance_id": task.instance_id}
                logger.warning("%s is blocked: %s", task.instance_id, task_row.blocked, extra=extra)
                self._count_blocked({})
        for _ in commit.batch.quarantined if self._metrics else ():
            # The engine has logged the instance, and may not know its workflow.
            self._count_blocked({})

    def _blocked(self, start: Start, reason: str) -> None:
        _log(logging.WARNING, start, "is blocked: %s", reason)
        self._count_blocked({"ramet.workflow": start.workflow})

    def _count_blocked(self, attributes: tracing.Attributes) -> None:
        if self._metrics:
            self._metrics.blocked.add(1, attributes)

    def _stranded(self, start: Start, new: list["_Stranded"]) -> None:
        # The worker that ran a failed undo has logged the error, with its traceback.
        _log_stranded(logging.WARNING, start, [each for each in new if _undo_failed(each)])
        _log_stranded(logging.ERROR, start, [each for each in new if not _undo_failed(each)])
        if self._metrics:
            self._metrics.stranded.add(len(new), {"ramet.workflow": start.workflow})

    def _report_lifecycle(self, commit: Commit) -> None:
        # One commit can close an instance and reopen it, so its row would not show the close.
        closed = {key for key, row in commit.before.items() if row and row.closed_at is not None}
        # The state in memory may be ahead of the commit, so each ending is read from its row.
        rows = {**commit.before, **dict(_rows(commit))}
        for start, at, entry in commit.batch.history:
            key = start.key
            for event in entry.events:
                if type(event) not in _LIFECYCLE_EVENTS:
                    continue
                if isinstance(event, ev.RunStarted):
                    if self._metrics and entry.run == start.run:
                        attributes = {"ramet.kind": "workflow", "ramet.queue": start.queue}
                        self._metrics.queue_wait.record(max(at - start.at, 0), attributes)
                elif isinstance(event, ev.UnwindStarted):
                    if key in closed:
                        closed.remove(key)
                        self._reopen(key, at)
                elif key not in closed:
                    closed.add(key)
                    row = rows[key]
                    assert row is not None
                    # If another worker reopened the instance, this worker does not know when.
                    elsewhere = commit.instances[key].had_closed
                    since = self._reopened.pop(key, at if elsewhere else None)
                    self._closed(start, row, event, at, since)

    def _reopen(self, key: str, at: float) -> None:
        if len(self._reopened) >= _MAX_REOPENED:
            self._reopened = dict(list(self._reopened.items())[_MAX_REOPENED // 2 :])
        self._reopened[key] = at

    def _closed(
        self, start: Start, row: Summary, event: ev.Event, at: float, reopened: float | None
    ) -> None:
        if isinstance(event, ev.Closed):
            state, compensation = event.state, event.compensation
        else:
            state, compensation = "terminated", row.compensation
        cause = None if state == "completed" else row.cause
        _log(
            logging.DEBUG if start.parent else logging.INFO,
            start,
            "ended %s%s%s",
            state,
            "" if compensation == "none" else f", compensation {compensation}",
            f": {cause}" if cause else "",
        )
        ending = {"ramet.state": state, "ramet.compensation": compensation}
        if self._metrics:
            again = reopened is not None
            self._metrics.closed.add(
                1, {"ramet.workflow": start.workflow, **ending, "ramet.reopened": again}
            )
        if self._spans:
            attributes = {**tracing.describe(start), **ending, "ramet.run": row.run}
            if reopened is None:
                span = self._spans.begin_instance(start, attributes)
            else:
                span = self._spans.begin_unwind(start, attributes, reopened)
            failed = reopened is None and state in ("failed", "timed_out", "terminated")
            if failed or compensation in ("partial", "failed"):
                tracing.fail(span, state if failed else "stranded", cause)
            span.end(tracing.nanoseconds(at))


def _rows(commit: Commit) -> Iterator[tuple[str, Summary]]:
    yield from commit.batch.updated
    yield from ((start.key, row) for start, row, _ in commit.batch.created)


def _log_failures(commit: Commit) -> list[tuple[Start, str]]:
    """Log each failed run and new hold. Returns each hold's start and kind, for the metrics."""
    held = []
    for start, _, entry in commit.batch.history:
        for event in entry.events:
            if type(event) not in _FAILURE_EVENTS:
                continue
            if isinstance(event, ev.RunEnded):
                if event.ending in ("failed", "timed_out"):
                    with tracing.errors_logged():
                        _log_failed_run(start, event, commit.instances[start.key].machine)
            elif isinstance(event, ev.Closed):
                if event.retry_prevented:
                    what = "is not retried, since effects are stranded. %s"
                    _log(logging.WARNING, start, what, AVOID_UNKNOWN)
            elif isinstance(event, ev.ActivityHeld) and event.again:
                if event.retry_in is None:
                    what = "no longer tries its call %d automatically. Retry, resolve or fail it."
                    _log(logging.WARNING, start, what, event.call)
            elif isinstance(event, ev.ActivityHeld | ev.CodeHeld):
                held.append((start, "workflow" if type(event) is ev.CodeHeld else "activity"))
                with tracing.errors_logged():
                    _log_hold(start, event, commit.instances[start.key].machine)
    return held


def _log_hold(start: Start, event: ev.ActivityHeld | ev.CodeHeld, machine: Machine) -> None:
    failure = decode_failure(event.failure)
    if isinstance(event, ev.ActivityHeld):
        call = machine.instance.calls.get(event.call)
        activity = call.event.activity if isinstance(call, ActivityCall) else "an activity"
        what, error = f"has its call {event.call} of {activity} held", None
        may_double = isinstance(call, ActivityCall) and call.retry_may_double
        advice = advice_for(failure, activity, event.retry_in is not None, None, may_double)
    else:
        what, error = "is held", machine.take_error(event)
        advice = advice_for(failure, None, False, event.rewind_to)
    _log(
        logging.ERROR,
        start,
        "%s: %s. It waits, and is not rolled back. %s `ramet status %s` shows the commands.",
        *(what, sentence(str(failure)).rstrip("."), advice, shlex.quote(start.id)),
        exc_info=failures.exc_info(failure, error),
    )


def _log_failed_run(start: Start, ending: ev.RunEnded, machine: Machine) -> None:
    error = machine.take_error(ending)
    if error is None:
        # Ramet stopped the code, at a deadline or a limit.
        new, failure = None, decode_failure(ending.failure or "")
    elif (new := failures.first_new_error(error)) is not None:
        failure = capture(new)
    else:
        return
    info = failures.exc_info(failure, error, new)
    _log(logging.ERROR, start, "failed: %s", sentence(str(failure)), exc_info=info)


class _Stranded(NamedTuple):
    what: str
    reason: str


def _list_stranded(remains: Remains) -> list[_Stranded]:
    return [
        *(_Stranded(f"an effect of {each.activity}", each.reason) for each in remains.effects),
        *(_Stranded("the effects of a child", reason) for _, reason in remains.children),
    ]


def _undo_failed(stranded: _Stranded) -> bool:
    return stranded.reason.startswith("its undo failed")


def _log_stranded(level: int, start: Start, stranded: list[_Stranded]) -> None:
    if stranded:
        first = sentence(f"{stranded[0].what}: {stranded[0].reason}")
        rest = f" (and {len(stranded) - 1} more)" if len(stranded) > 1 else ""
        info = failures.exc_info(Failure("Stranded", first)) if level == logging.ERROR else None
        _log(level, start, "has stranded %s%s", first, rest, exc_info=info)


def _log(
    level: int, start: Start, message: str, *args: object, exc_info: failures.ExcInfo | None = None
) -> None:
    extra = {"instance_id": start.id, "workflow": start.workflow}
    logger.log(level, f"%s {message}", start.id, *args, exc_info=exc_info, extra=extra)
