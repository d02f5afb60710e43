"""The OpenTelemetry instruments."""

import functools
from typing import TYPE_CHECKING

from ramet.telemetry import tracing

if TYPE_CHECKING:
    from opentelemetry.metrics import MeterProvider

# In seconds. The SDK's own buckets are made for milliseconds.
_BUCKETS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10, 60, 600, 3600)


class Metrics:
    def __init__(self, provider: "MeterProvider") -> None:
        meter = provider.get_meter("ramet")
        counter = meter.create_counter
        histogram = functools.partial(
            meter.create_histogram, unit="s", explicit_bucket_boundaries_advisory=_BUCKETS
        )
        self.closed = counter("ramet.instances.closed", "{instance}", "Instances that closed")
        self.blocked = counter("ramet.instances.blocked", "{instance}", "Instances found blocked")
        self.holds = counter("ramet.holds", "{hold}", "Calls and code that were held")
        self.stranded = counter("ramet.effects.stranded", "{effect}", "Effects left without undo")
        self.queue_wait = histogram("ramet.queue.wait", description="From ready until begun")
        self.commit = histogram("ramet.commit.duration", description="Time to commit one batch")


_metrics_of = functools.lru_cache(maxsize=1)(Metrics)


def current_metrics() -> Metrics | None:
    found = tracing.provider("opentelemetry.metrics", "get_meter_provider")
    return None if found is None else _metrics_of(found)
