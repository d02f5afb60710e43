"""The workload that measures what the server pays."""

from collections.abc import Iterator

from benchmarks.lines import Line
from benchmarks.report import duration
from benchmarks.runner import Bench, Trial


def _count(value: float) -> str:
    return f"{value:,.0f}"


def server(bench: Bench) -> Iterator[Line]:
    for width, roots in ((100, bench.size(200)), (3, bench.size(2000))):
        trials = (Trial("server.cost", roots=roots, width=width, count=n) for n in (1, 4))
        for workers, run in zip(("1 worker", "4 workers"), bench.medians(*trials), strict=True):
            case = f"roots of {width}, {workers}"
            yield Line(f"{case}: PostgreSQL's CPU time per child", duration(run["cpu"]))
            yield Line(f"{case}: WAL per child", f"{_count(run['wal'])} bytes")
            yield Line(f"{case}: commits that write, per child", f"{run['commits']:.3g}")
            yield Line(f"{case}: children a second", _count(run["rate"]))
