"""OpenTelemetry spans that form one trace for a tree, whichever processes run it.

An instance outlives processes, so its span cannot be held open. The span's id is derived from the
instance's key instead: any worker can name the span as a parent, and the worker that commits the
close emits it. Nothing here imports OpenTelemetry before the application has.
"""

import copy
import functools
import logging
import sys
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from hashlib import blake2b
from typing import TYPE_CHECKING, Any

from ramet.core.errors import Error
from ramet.core.policies import sentence
from ramet.core.stored.actions import Task
from ramet.core.stored.inbox import Start
from ramet.core.stored.keys import tree_root
from ramet.telemetry.failures import qualified_name

if TYPE_CHECKING:
    from opentelemetry.context import Context
    from opentelemetry.trace import Span, TracerProvider

logger = logging.getLogger("ramet")

Attributes = Mapping[str, str | int | bool]

_HEADERS = ("traceparent", "tracestate")


def is_imported() -> bool:
    return "opentelemetry" in sys.modules


def provider(api: str, getter: str) -> Any:
    """The provider that an SDK has installed in one of OpenTelemetry's modules, if any."""
    if api not in sys.modules:
        return None
    get = getattr(sys.modules[api], getter, None)
    found = get and get()
    # Without an SDK, the API hands out stand-ins of its own.
    return None if found is None or type(found).__module__.startswith(api) else found


def current_spans() -> "Spans | None":
    found = provider("opentelemetry.trace", "get_tracer_provider")
    return None if found is None else _spans_of(found)


class errors_logged:
    """Log what the application's samplers, processors and log filters raise, and carry on."""

    def __enter__(self) -> None:
        pass

    def __exit__(self, kind: object, error: BaseException | None, traceback: object) -> bool:
        if not isinstance(error, Exception):
            return False
        with suppress(Exception):  # It may be the logging that fails.
            logger.error("telemetry could not be recorded", exc_info=error)
        return True


@contextmanager
def starting(start: Start) -> Iterator[None]:
    """A span around a client's start. The whole tree becomes part of its trace."""
    span = None
    if spans := current_spans():
        with errors_logged():
            span = spans.begin_start(start)
    try:
        yield
    except Exception as error:
        if span is not None:
            # Under `within`, a library's error may quote the values of the statement.
            description = sentence(str(error)) if isinstance(error, Error) else None
            with errors_logged():
                fail(span, qualified_name(error), description)
        raise
    finally:
        if span is not None:
            with errors_logged():
                span.end()


def fail(span: "Span", kind: str, description: str | None) -> None:
    from opentelemetry.trace import StatusCode

    span.set_attribute("error.type", kind)
    span.set_status(StatusCode.ERROR, description)


def describe(start: Start) -> Attributes:
    return {
        "ramet.instance_id": start.id,
        "ramet.workflow": start.workflow,
        "ramet.queue": start.queue,
    }


class Spans:
    def __init__(self, provider: "TracerProvider") -> None:
        from opentelemetry import context, trace
        from opentelemetry.trace.propagation.tracecontext import TraceContextTextMapPropagator

        self._context = context
        self._trace = trace
        self._tracer = provider.get_tracer("ramet")
        self._propagator = TraceContextTextMapPropagator()

    def begin_start(self, start: Start) -> "Span":
        name, kind = f"start {start.workflow}", self._trace.SpanKind.PRODUCER
        span = self._tracer.start_span(name, kind=kind, attributes=describe(start))
        carrier: dict[str, str] = {}
        self._propagator.inject(carrier, self._trace.set_span_in_context(span))
        # Stored as one string. A traceparent holds no space, so the first one divides them.
        start.trace = " ".join(carrier[name] for name in _HEADERS if name in carrier) or None
        return span

    def begin_attempt(self, task: Task, name: str, attributes: Attributes) -> "Span":
        """The span is made current and never detached: the attempt's context ends with it."""
        parent = self._under(task.key, task.trace)
        span = self._tracer.start_span(name, parent, self._trace.SpanKind.CONSUMER, attributes)
        self._context.attach(self._trace.set_span_in_context(span))
        return span

    def begin_instance(self, start: Start, attributes: Attributes) -> "Span":
        link, links = start.parent, []
        if link is None:
            parent = self._extract(start.trace)
        elif link.attached or start.trace is not None:
            parent = self._under(link.key, start.trace)
        else:
            # The trace id then follows from the root's key, and an abandoned child is a new root.
            origin = self._trace.get_current_span(self._under(link.key, None))
            parent, links = self._extract(None), [self._trace.Link(origin.get_span_context())]
        # The API cannot set a span's ids, but the SDK's tracer asks this attribute for them.
        tracer: Any = copy.copy(self._tracer)
        tracer.id_generator = _Ids(start.key)
        span: Span = tracer.start_span(
            f"workflow {start.workflow}",
            parent,
            attributes=attributes,
            links=links,
            start_time=nanoseconds(start.at),
        )
        return span

    def begin_unwind(self, start: Start, attributes: Attributes, at: float) -> "Span":
        """For an instance that is undone after its own span has ended."""
        name, parent = f"unwind {start.workflow}", self._under(start.key, start.trace)
        return self._tracer.start_span(
            name, parent, attributes=attributes, start_time=nanoseconds(at)
        )

    def _extract(self, stored: str | None) -> "Context":
        values = stored.split(" ", 1) if stored else []
        return self._propagator.extract(dict(zip(_HEADERS, values, strict=False)))

    def _under(self, key: str, stored: str | None) -> "Context":
        """A context in which the span of the instance with this key is the parent."""
        trace, ids = self._trace, _Ids(key)
        given = trace.get_current_span(self._extract(stored)).get_span_context()
        trace_id = given.trace_id or ids.generate_trace_id()
        flags = given.trace_flags if given.is_valid else trace.TraceFlags(self._samples(trace_id))
        span = trace.SpanContext(trace_id, ids.generate_span_id(), True, flags, given.trace_state)
        parent: Context = trace.set_span_in_context(
            trace.NonRecordingSpan(span), self._extract(None)
        )
        return parent

    def _samples(self, trace_id: int) -> bool:
        """What the sampler will say of the root's span, which is emitted last."""
        sampler = getattr(self._tracer, "sampler", None)
        return sampler is None or bool(
            sampler.should_sample(self._extract(None), trace_id, "").decision.is_sampled()
        )


class _Ids:
    """An `IdGenerator` for one instance. The trace id serves a tree that was started with none."""

    def __init__(self, key: str) -> None:
        self._key = key

    def generate_span_id(self) -> int:
        return _digest(self._key, 8)

    def generate_trace_id(self) -> int:
        return _digest(tree_root(self._key), 16)

    def is_trace_id_random(self) -> bool:
        return False


def nanoseconds(seconds: float) -> int:
    return int(seconds * 1e9)


def _digest(text: str, size: int) -> int:
    return int.from_bytes(blake2b(text.encode(), digest_size=size).digest())


_spans_of = functools.lru_cache(maxsize=1)(Spans)
