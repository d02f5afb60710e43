"""Logs, metrics and spans of what has been committed. A replay commits nothing, so none repeats.

It is here, below the worker, because a client that terminates an instance commits too.
"""

import functools
import logging
from collections.abc import Iterator
from typing import TYPE_CHECKING

import msgspec

from ramet.core.policies import sentence
from ramet.core.state.stranded import Remains
from ramet.core.stored import events as ev
from ramet.core.stored.messages import Start
from ramet.engine.committing import Commit
from ramet.store.records import Summary
from ramet.telemetry import tracing
from ramet.telemetry.tracing import Spans

if TYPE_CHECKING:
    from opentelemetry.metrics import MeterProvider

logger = logging.getLogger("ramet.instances")

# In seconds. The SDK's own buckets are made for milliseconds.
_BUCKETS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10, 60, 600, 3600)
_LANDMARKS = frozenset({ev.RunStarted, ev.Closed, ev.Terminated, ev.UnwindStarted})
# An unwind that ends on another worker leaves its note behind, so the notes are bounded.
_MAX_REOPENED = 100_000


class Metrics:
    def __init__(self, provider: "MeterProvider") -> None:
        meter = provider.get_meter("ramet")
        counter = meter.create_counter
        histogram = functools.partial(
            meter.create_histogram, unit="s", explicit_bucket_boundaries_advisory=_BUCKETS
        )
        self.closed = counter("ramet.instances.closed", "{instance}", "Instances that closed")
        self.blocked = counter("ramet.instances.blocked", "{instance}", "Instances found blocked")
        self.stranded = counter("ramet.effects.stranded", "{effect}", "Effects left without undo")
        self.queue_wait = histogram("ramet.queue.wait", description="From ready until begun")
        self.commit = histogram("ramet.commit.duration", description="Time to commit one batch")


_metrics_of = functools.lru_cache(maxsize=1)(Metrics)


def current_metrics() -> Metrics | None:
    found = tracing.provider("opentelemetry.metrics", "get_meter_provider")
    return None if found is None else _metrics_of(found)


class Reporter:
    """An observer of one engine."""

    def __init__(self) -> None:
        self._spans: Spans | None = None
        self._metrics: Metrics | None = None
        # Closed instances that have gone back to unwinding, and when.
        self._reopened: dict[str, float] = {}

    def __call__(self, commit: Commit) -> None:
        with tracing.harmless():
            # The application may configure an SDK after it has started the worker.
            self._spans, self._metrics = tracing.current_spans(), current_metrics()
            if self._metrics:
                self._metrics.commit.record(commit.duration)
            self._report_troubles(commit)
            if self._spans or self._metrics or logger.isEnabledFor(logging.INFO):
                self._report_landmarks(commit)

    def _report_troubles(self, commit: Commit) -> None:
        for key, now in _troubled_rows(commit):
            if key not in commit.residents:
                continue  # It had no turn, and was only released.
            start, before = commit.residents[key].machine.instance.start, commit.before[key]
            if now.blocked and not (before and before.blocked == now.blocked):
                self._blocked(start, now.blocked)
            if now.stranded and not (before and before.stranded == now.stranded):
                self._stranded(start, now.stranded, before.stranded if before else None)
        for _ in commit.batch.quarantined if self._metrics else ():
            # The engine has logged it, and may not have been able to read whose it is.
            self._count_blocked({})

    def _blocked(self, start: Start, reason: str) -> None:
        _log(logging.WARNING, start, "is blocked: %s", reason)
        self._count_blocked({"ramet.workflow": start.workflow})

    def _count_blocked(self, attributes: tracing.Attributes) -> None:
        if self._metrics:
            self._metrics.blocked.add(1, attributes)

    def _stranded(self, start: Start, now: str, before: str | None) -> None:
        left, known = _left_behind(now), _left_behind(before)
        if len(left) > len(known):
            old, count = set(known), len(left) - len(known)
            example = next((each for each in left if each not in old), left[-1])
            rest = f" (and {count - 1} more)" if count > 1 else ""
            _log(logging.WARNING, start, "has stranded %s%s", sentence(example), rest)
            if self._metrics:
                self._metrics.stranded.add(count, {"ramet.workflow": start.workflow})

    def _report_landmarks(self, commit: Commit) -> None:
        # One commit can close an instance and reopen it, so its row does not tell the story.
        closed = {key for key, row in commit.before.items() if row and row.closed_at is not None}
        # A ledger may be ahead of the commit by now, so what it ended with is read from its row.
        rows = {**commit.before, **dict(commit.batch.updated)}
        rows.update((start.key, row) for start, row, _ in commit.batch.created)
        for start, at, entry in commit.batch.history:
            key = start.key
            for event in entry.events:
                if type(event) not in _LANDMARKS:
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
                    resident, row = commit.residents[key], rows[key]
                    assert row is not None
                    # A resident is `whole` if it had closed before it was read from the database.
                    since = self._reopened.pop(key, at if resident.whole else None)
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
                tracing.fail(span, cause)
            span.end(tracing.nanoseconds(at))


def _troubled_rows(commit: Commit) -> Iterator[tuple[str, Summary]]:
    batch = commit.batch
    yield from ((key, row) for key, row in batch.updated if row.blocked or row.stranded)
    yield from ((start.key, row) for start, row, _ in batch.created if row.stranded)


def _left_behind(stored: str | None) -> list[str]:
    remains = Remains() if stored is None else msgspec.json.decode(stored, type=Remains)
    return [
        *(f"an effect of {effect.activity}: {effect.reason}" for effect in remains.effects),
        *(f"the effects of a child: {reason}" for _, reason in remains.children),
    ]


def _log(level: int, start: Start, message: str, *args: object) -> None:
    extra = {"instance_id": start.id, "workflow": start.workflow}
    logger.log(level, f"%s {message}", start.id, *args, extra=extra)
