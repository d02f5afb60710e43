"""The workloads that measure Ramet against fixed targets, or against itself."""

import sys
from collections.abc import Iterator, Sequence

from benchmarks import conditions, limits, load, released, report
from benchmarks.lines import FLAT, Line, growth, under
from benchmarks.report import duration, megabytes, percent, ratio
from benchmarks.runner import Bench, Trial, TrialError

HEADER = ("Workload", "Store", "Figure", "Measured", "Target", "Result")


def graph(bench: Bench) -> Iterator[Line]:
    code, declared = bench.medians(
        Trial("peers.compare", engine="ramet", workload="fanout", scale=bench.scale),
        Trial("graph.fanout", scale=bench.scale),
    )
    yield Line("fanout in code", duration(code["seconds"]))
    yield Line("fanout as a graph", duration(declared["seconds"]))
    yield under("graph / code", declared["seconds"] / code["seconds"], 1.5, ratio)


def wide(bench: Bench) -> Iterator[Line]:
    few, many = bench.size(10_000), bench.size(100_000)
    small, large = bench.medians(*(Trial("width.wide", children=n) for n in (few, many)))
    yield growth(
        f"time per child, {few:,} to {many:,} children",
        small["seconds"] / few,
        large["seconds"] / many,
    )
    yield Line(f"peak memory, {few:,} children", megabytes(small["peak_mb"]))
    yield under(f"peak memory, {many:,} children", large["peak_mb"], 300, megabytes)


def beside(bench: Bench) -> Iterator[Line]:
    children = bench.size(100_000)
    [run] = bench.medians(Trial("width.beside", children=children))
    yield Line(f"small workflow beside {children:,} children, median", duration(run["median"]))
    yield under("small workflow, slowest", run["slowest"], 2, duration)
    yield under("longest stall of the event loop", run["stall"], 0.1, duration)


def operate(bench: Bench) -> Iterator[Line]:
    few, many = bench.size(10_000), bench.size(100_000)
    for trial in ("operations.open_tree", "operations.closed_tree"):
        small, large = bench.medians(*(Trial(trial, children=n) for n in (few, many)))
        for operation in small:
            yield growth(
                f"{operation}, time per child, {few:,} to {many:,} children",
                small[operation] / few,
                large[operation] / many,
            )


def sleepers(bench: Bench) -> Iterator[Line]:
    instances = bench.size(100_000)
    [run] = bench.medians(Trial("width.sleepers", instances=instances))
    yield under(f"worker's CPU, {instances:,} asleep", run["cpu"], 0.02, percent)
    yield under("worker's memory", run["resident_mb"], 150, megabytes)
    yield growth("a new workflow, without and with them", run["before"], run["after"])


def pending(bench: Bench) -> Iterator[Line]:
    calls = bench.size(100_000)
    [run] = bench.medians(Trial("pending.pending", calls=calls))
    yield under(f"worker's CPU, {calls:,} pending", run["cpu"], 0.02, percent)
    yield under("worker's memory", run["resident_mb"], 150, megabytes)
    yield growth("a new workflow, without and with them", run["before"], run["after"])
    yield under("one completion, median", run["completion"], 0.05, duration)
    yield Line("one completion, slowest", duration(run["slowest"]))


def deferred(bench: Bench) -> Iterator[Line]:
    plain, deferring = bench.medians(
        Trial("peers.compare", engine="ramet", workload="fanout", scale=bench.scale),
        Trial("pending.deferred", scale=bench.scale),
    )
    yield Line("fanout", duration(plain["seconds"]))
    yield Line("with on_success, until the result", duration(deferring["result"]))
    yield Line("until every call has been made", duration(deferring["seconds"]))
    yield under("all made / fanout", deferring["seconds"] / plain["seconds"], 2, ratio)


def held(bench: Bench) -> Iterator[Line]:
    few, many = bench.size(10_000), bench.size(100_000)
    small, large = bench.medians(*(Trial("holds.held", children=n) for n in (few, many)))
    yield under(f"worker's CPU, {many:,} held", large["cpu"], 0.02, percent)
    yield under("worker's memory", large["resident_mb"], 150, megabytes)
    yield growth("a new workflow, without and with them", large["before"], large["after"])
    yield growth(
        f"after one retry, time per child, {few:,} to {many:,} children",
        small["seconds"] / few,
        large["seconds"] / many,
    )
    yield under("after one retry, peak memory", large["peak_mb"], 300, megabytes)


def messages(bench: Bench) -> Iterator[Line]:
    request, stream = bench.medians(
        Trial("messages.request", count=bench.size(50)),
        Trial("messages.stream", count=bench.size(200)),
    )
    yield under("a request's round trip, median", request["median"], 0.05, duration)
    yield Line("the slowest", duration(request["slowest"]))
    yield Line("a stream's item to a reader, median", duration(stream["median"]))
    yield under("the slowest item", stream["slowest"], 0.1, duration)


def schedules(bench: Bench) -> Iterator[Line]:
    count = bench.size(10_000)
    [run] = bench.medians(Trial("schedules.idle", count=count))
    yield under(f"worker's CPU, {count:,} schedules", run["cpu"], 0.02, percent)
    yield Line("declaring them", duration(run["declaring"]))


def processes(bench: Bench) -> Iterator[Line]:
    one, two = bench.medians(*(Trial("fleet.forest", count=n, scale=bench.scale) for n in (1, 2)))
    yield Line("forest, `--processes 1`", duration(one["seconds"]))
    yield Line("forest, `--processes 2`", duration(two["seconds"]))
    yield Line("speed-up", ratio(one["seconds"] / two["seconds"]))


def wake(bench: Bench) -> Iterator[Line]:
    [run] = bench.medians(Trial("processes.wake", signals=bench.size(50)))
    yield under("signal to activity, median", run["median"], 0.05, duration)
    yield Line("signal to activity, slowest", duration(run["slowest"]))


def million(bench: Bench) -> Iterator[Line]:
    children = bench.size(1_000_000)
    [run] = bench.medians(Trial("width.wide", children=children))
    yield Line(f"{children:,} children", duration(run["seconds"]))
    yield Line("time per child", duration(run["seconds"] / children))
    yield under("peak memory", run["peak_mb"], 1000, megabytes)


def copy(bench: Bench) -> Iterator[Line]:
    few, many, runs = bench.size(10_000), bench.size(100_000), []
    sqlite = Bench("sqlite", 1, bench.scale)
    for count in (few, many):
        with sqlite.database() as source:
            sqlite.once(Trial("width.wide", children=count), source)
            runs.append(bench.once(Trial("copying.copy", source=source, instances=count)))
    small, large = runs
    for name, figure in (("seconds", "time"), ("cpu", "CPU time")):
        per_row = (run[name] / run["rows"] for run in runs)
        yield growth(f"{figure} per row, {few:,} to {many:,} instances", *per_row)
    yield Line(f"peak memory, {few:,} instances", megabytes(small["peak_mb"]))
    yield under(f"peak memory, {many:,}", large["peak_mb"], FLAT * small["peak_mb"], megabytes)


WORKLOADS = {
    workload.__name__: workload
    for workload in (
        *(released.released, released.recover, graph, deferred, processes),
        *(conditions.sealed, conditions.conversation, limits.limited, load.server),
        *(wide, million, pending, copy, beside, operate, sleepers, held, schedules, messages, wake),
        *(limits.paced, limits.crowded, conditions.distant, conditions.found),
    )
}


def rows(workload: str, benches: Sequence[Bench]) -> list[list[str]]:
    if workload in ("processes", "distant", "server", "copy"):
        benches = [bench for bench in benches if bench.store == "postgres"]
        if not benches:
            print(f"{workload} is left out: it needs PostgreSQL.", file=sys.stderr)
    return [row for b in benches for row in _rows(workload, b, report.STORE_NAMES[b.store])]


def _rows(workload: str, bench: Bench, store: str) -> list[list[str]]:
    lines = []
    try:
        for line in WORKLOADS[workload](bench):
            lines.append(line)
    except TrialError as error:
        print(error, file=sys.stderr)
        lines.append(Line(str(error), report.ABSENT, result=report.FAILED))
    return [[workload, store, *line] for line in lines]
