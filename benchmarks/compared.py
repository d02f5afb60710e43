"""The workloads that the peers run too, and how far ahead of DBOS Ramet means to be."""

import math
import sys
from collections.abc import Sequence

from benchmarks import report
from benchmarks.engines.temporal_server import TIME_CAP
from benchmarks.runner import Bench, Trial, TrialError

# DBOS's time over Ramet's, on the same store.
TARGETS = {"fanout": 25, "forest": 25, "unwind": 25, "nest": 4, "chain": 1.5}

HEADER = ("Workload", "Store", "Ramet", "DBOS", "Temporal", "DBOS / Ramet", "Target", "Result")

TEMPORAL_NOTE = (
    "Temporal is a single run on its dev server, which keeps its own SQLite file and shares the"
    " cores. It says nothing about a Temporal cluster."
)


def rows(workload: str, benches: Sequence[Bench], engines: Sequence[str]) -> list[list[str]]:
    """One row for each store. Temporal has a store of its own, so its one time is in each."""
    temporal = _temporal(workload, benches[0].scale) if "temporal" in engines else report.ABSENT
    embedded = [engine for engine in engines if engine != "temporal"]
    return [_row(workload, bench, embedded, temporal) for bench in benches]


def _row(workload: str, bench: Bench, engines: Sequence[str], temporal: str) -> list[str]:
    seconds: dict[str, float] = {}
    speed_up = result = report.ABSENT
    try:
        medians = bench.medians(*(_trial(engine, workload, bench.scale) for engine in engines))
        seconds = {engine: m["seconds"] for engine, m in zip(engines, medians, strict=True)}
    except TrialError as error:
        print(error, file=sys.stderr)
        result = report.FAILED
    if len(seconds) == 2:
        lead = seconds["dbos"] / seconds["ramet"]
        speed_up, result = report.ratio(lead), report.verdict(lead >= TARGETS[workload])
    times = [
        report.duration(seconds[engine]) if engine in seconds else report.ABSENT
        for engine in ("ramet", "dbos")
    ]
    target = f"at least {report.ratio(TARGETS[workload])}"
    return [workload, report.STORE_NAMES[bench.store], *times, temporal, speed_up, target, result]


def _temporal(workload: str, scale: float) -> str:
    try:
        seconds = Bench("temporal", 1, scale).once(_trial("temporal", workload, scale))["seconds"]
    except TrialError as error:
        print(error, file=sys.stderr)
        return report.FAILED
    return f"over {TIME_CAP} s" if math.isinf(seconds) else report.duration(seconds)


def _trial(engine: str, workload: str, scale: float) -> Trial:
    return Trial("peers.compare", engine=engine, workload=workload, scale=scale)
