"""The workloads that measure a lasting load: whether anything grows, and what the server pays."""

from collections.abc import Iterator

from benchmarks.lines import FLAT, Line, Unit, under
from benchmarks.report import duration, megabytes, ratio
from benchmarks.runner import Bench, Trial


def _count(value: float) -> str:
    return f"{value:,.0f}"


_MUST_BE_FLAT: dict[str, tuple[str, Unit]] = {
    "median": ("latency, median", duration),
    "99th": ("latency, 99th percentile", duration),
    "instances": ("stored instances", _count),
    "tables_mb": ("tables and indexes", megabytes),
    "resident_mb": ("worker's memory", megabytes),
}


def steady(bench: Bench) -> Iterator[Line]:
    seconds = 600 * bench.scale
    run = bench.once(Trial("steady.steady", seconds=seconds))
    yield Line("roots of 3 children a second, at the peak", _count(run["peak"]))
    yield Line(f"roots a second, in one run of {duration(seconds)}", _count(run["rate"]))
    for name, (figure, unit) in _MUST_BE_FLAT.items():
        before, after = run[f"{name} before"], run[f"{name} after"]
        line = under(f"{figure}, third quarter to fourth", after / before, FLAT, ratio)
        yield line._replace(measured=f"{unit(before)} to {unit(after)} ({line.measured})")
    # A backlog can be flat too.
    yield under("it keeps up: median latency, fourth quarter", run["median after"], 1, duration)
    # Steady growth from nothing shows above as only 1.4, so this is the sharper test of retention.
    # A worker looks for what has expired every 10 s.
    yield under("longest that a tree outlived its retention", run["overdue"], 20, duration)


def server(bench: Bench) -> Iterator[Line]:
    for width, roots in ((100, bench.size(200)), (3, bench.size(2000))):
        trials = (Trial("server.cost", roots=roots, width=width, count=n) for n in (1, 4))
        for workers, run in zip(("1 worker", "4 workers"), bench.medians(*trials), strict=True):
            case = f"roots of {width}, {workers}"
            yield Line(f"{case}: PostgreSQL's CPU time per child", duration(run["cpu"]))
            yield Line(f"{case}: WAL per child", f"{_count(run['wal'])} bytes")
            yield Line(f"{case}: commits that write, per child", f"{run['commits']:.3g}")
            yield Line(f"{case}: children a second", _count(run["rate"]))
