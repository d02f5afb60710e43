"""An SDK for one test. The global providers can be set only once, so their getters are replaced."""

import contextlib

import pytest
from opentelemetry import metrics, trace
from opentelemetry.sdk.metrics import MeterProvider
from opentelemetry.sdk.metrics.export import InMemoryMetricReader
from opentelemetry.sdk.trace import TracerProvider
from opentelemetry.sdk.trace.export import SimpleSpanProcessor
from opentelemetry.sdk.trace.export.in_memory_span_exporter import InMemorySpanExporter

import ramet
from tests.telemetry import flows


@pytest.fixture
def install_tracing(monkeypatch):
    """Gives a function that installs a tracer provider, and returns its exporter."""

    def install(**options):
        provider, exporter = (
            TracerProvider(shutdown_on_exit=False, **options),
            InMemorySpanExporter(),
        )
        provider.add_span_processor(SimpleSpanProcessor(exporter))
        monkeypatch.setattr(trace, "get_tracer_provider", lambda: provider)
        return exporter

    return install


@pytest.fixture
def points(monkeypatch):
    """Gives a function from the name of a metric to its data points."""
    reader = InMemoryMetricReader()
    provider = MeterProvider([reader], shutdown_on_exit=False)
    monkeypatch.setattr(metrics, "get_meter_provider", lambda: provider)

    def read(name):
        (resource,) = reader.get_metrics_data().resource_metrics
        found = [metric for scope in resource.scope_metrics for metric in scope.metrics]
        return [point for each in found if each.name == name for point in each.data.data_points]

    return read


@pytest.fixture
def workers(db):
    """Two workers, of which the second serves the queue `far`. Gives a client."""

    @contextlib.asynccontextmanager
    async def run(*more):
        near, far = ramet.Worker(db, [flows, *more]), ramet.Worker(db, [flows], queues=["far"])
        async with near, far:
            yield near.client

    return run
