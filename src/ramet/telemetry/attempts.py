"""Logs, metrics and spans of attempts. An attempt really runs, so no replay can repeat them."""

import logging
from collections.abc import Callable
from typing import TYPE_CHECKING

from ramet.core.failures import decode_failure
from ramet.core.policies import sentence
from ramet.core.stored.actions import Task
from ramet.core.stored.inbox import Failed, Outcome
from ramet.engine.attempts import Attempt
from ramet.telemetry import failures, tracing
from ramet.telemetry.metrics import Metrics, current_metrics
from ramet.telemetry.tracing import Spans

if TYPE_CHECKING:
    from opentelemetry.trace import Span

logger = logging.getLogger("ramet.attempts")


class AttemptReporter:
    """`begin` and `end` are called in the attempt's own task or thread."""

    def __init__(self, now: Callable[[], float]) -> None:
        self._now = now
        self._spans: Spans | None = None
        self._metrics: Metrics | None = None
        self.has_sdk = False

    def look_for_sdk(self) -> None:
        """Call it once for each batch, so that without an SDK an attempt pays nothing."""
        if not tracing.is_imported():
            return
        with tracing.errors_logged():
            self._spans, self._metrics = tracing.current_spans(), current_metrics()
            self.has_sdk = bool(self._spans or self._metrics)

    def begin(self, attempt: Attempt) -> "Span | None":
        spans, metrics, span = self._spans, self._metrics, None
        if spans or metrics:
            task = attempt.task
            kind = "activity" if task.cause is None else "undo"
            with tracing.errors_logged():
                if metrics:
                    waited = max(self._now() - attempt.queued_at, 0)
                    metrics.queue_wait.record(
                        waited, {"ramet.kind": kind, "ramet.queue": task.queue}
                    )
                if spans:
                    span = spans.begin_attempt(task, f"{kind} {task.activity}", _describe(task))
        return span

    def end(
        self, task: Task, span: "Span | None", outcome: Outcome | None, error: BaseException | None
    ) -> None:
        """`outcome` is `None` if the attempt was interrupted. `error` is what it raised."""
        if isinstance(outcome, Failed):
            with tracing.errors_logged():
                _report_failure(task, span, outcome, error)
        if span is not None:
            with tracing.errors_logged():
                if outcome is None:
                    span.set_attribute("ramet.interrupted", True)
                span.end()


def _describe(task: Task) -> tracing.Attributes:
    return {
        "ramet.instance_id": task.instance_id,
        "ramet.activity": task.activity,
        "ramet.queue": task.queue,
        "ramet.attempt": task.attempt,
    }


def _report_failure(
    task: Task, span: "Span | None", outcome: Failed, error: BaseException | None
) -> None:
    failure = decode_failure(outcome.failure)
    summary = sentence(str(failure))
    level, consequence, info = logging.WARNING, "", None
    if outcome.raised is not None:
        # An exception that the activity lists in `raises` is expected, so not an error.
        level = logging.INFO
    elif task.held:
        # The hold has been logged, and an outage would repeat this for hours.
        level = logging.DEBUG
    elif task.holds_errors and (outcome.unexpected or (task.last and not outcome.permanent)):
        pass  # The hold is the error, and is logged once it has been committed.
    elif task.last or outcome.permanent:
        level, info = logging.ERROR, failures.exc_info(failure, error)
        consequence = ", and was the last" if task.cause is None else ", so its effect is stranded"
    logger.log(
        level,
        "%s: attempt %d of %s%s failed%s: %s",
        task.instance_id,
        task.attempt,
        "" if task.cause is None else "the undo of ",
        task.activity,
        consequence,
        summary,
        exc_info=info,
        extra={"instance_id": task.instance_id, "activity": task.activity, "failure": failure},
    )
    if span is not None:
        kind = failure.type if error is None else failures.qualified_name(error)
        tracing.fail(span, kind, summary)
        # An exporter cannot encode a lone surrogate, and would drop its whole batch.
        stack = "\n".join(map(sentence, failures.stack_trace(failure, error).splitlines()))
        details = {"type": kind, "message": sentence(failure.message), "stacktrace": stack}
        span.add_event("exception", {f"exception.{name}": text for name, text in details.items()})
