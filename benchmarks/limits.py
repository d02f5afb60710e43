"""The workloads that run under a limit."""

from collections.abc import Iterator

from benchmarks.lines import Line, at_least, under
from benchmarks.report import duration, megabytes, percent, ratio
from benchmarks.runner import Bench, Trial


def limited(bench: Bench) -> Iterator[Line]:
    children = bench.size(1000)
    for count in (1, 3):
        free, held = bench.medians(
            *(Trial("limits.fanout", children=children, count=count, limited=n) for n in (0, 1))
        )
        yield Line(
            f"{children:,} children, 100 at once, workers: {count}", duration(held["seconds"])
        )
        yield under("with the limit / without", held["seconds"] / free["seconds"], 2, ratio)


def paced(bench: Bench) -> Iterator[Line]:
    calls = max(bench.size(3000), 600)
    [run] = bench.medians(Trial("limits.paced", calls=calls))
    yield at_least(f"share of the rate, {calls:,} calls on 3 workers", run["share"], 0.9, percent)
    yield Line("most starts in any second, of the 200 allowed", f"{run['most']:.0f}")


def crowded(bench: Bench) -> Iterator[Line]:
    calls = bench.size(100_000)
    [run] = bench.medians(Trial("limits.crowded", calls=calls))
    yield under(f"another key's call, beside {calls:,} that wait", run["median"], 0.1, duration)
    yield under("worker's CPU", run["cpu"], 0.02, percent)
    yield under("worker's memory", run["resident_mb"], 150, megabytes)
