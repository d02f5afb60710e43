"""The workloads that the peers run too, and how far ahead of them Ramet means to be."""

import math
import sys
from collections.abc import Iterator, Sequence

from benchmarks import report
from benchmarks.engines.temporal_server import TIME_CAP
from benchmarks.runner import Bench, Trial, TrialError

# DBOS's time over Ramet's, on the same store.
TARGETS = {"fanout": 25, "forest": 25, "unwind": 25, "nest": 4, "chain": 1.5}

# Restate's time over Ramet's. Restate has a store of its own.
RESTATE_TARGETS = {
    "sqlite": {"fanout": 5, "forest": 5, "unwind": 5, "nest": 6, "chain": 2},
    "postgres": {"fanout": 4, "forest": 4, "unwind": 4, "nest": 4, "chain": 1.5},
}
PEERS = {"restate": "Restate", "dbos": "DBOS"}

HEADER = ("Workload", "Store", "Ramet", "Peer", "Its time", "Peer / Ramet", "Target", "Result")

TEMPORAL_NOTE = (
    "Temporal is a single run on its dev server, which keeps its own SQLite file and shares the"
    " cores. It says nothing about a Temporal cluster."
)


def rows(workload: str, benches: Sequence[Bench], engines: Sequence[str]) -> list[list[str]]:
    """One row for each store and peer, and one for Temporal."""
    in_turns = [engine for engine in engines if engine != "temporal"]
    found = [row for bench in benches if in_turns for row in _rows(workload, bench, in_turns)]
    if "temporal" in engines:
        time = _temporal(workload, benches[0].scale)
        found.append([workload, *[report.ABSENT] * 2, "Temporal", time, *[report.ABSENT] * 3])
    return found


def _rows(workload: str, bench: Bench, engines: Sequence[str]) -> Iterator[list[str]]:
    place = workload, report.STORE_NAMES[bench.store]
    try:
        medians = bench.medians(*(_trial(engine, workload, bench.scale) for engine in engines))
    except TrialError as error:
        print(error, file=sys.stderr)
        yield [*place, *[report.ABSENT] * 5, report.FAILED]
        return
    seconds = {engine: m["seconds"] for engine, m in zip(engines, medians, strict=True)}
    ours = seconds.pop("ramet", None)
    own = report.ABSENT if ours is None else report.duration(ours)
    if not seconds:
        yield [*place, own, *[report.ABSENT] * 5]
    for peer, theirs in seconds.items():
        target = (TARGETS if peer == "dbos" else RESTATE_TARGETS[bench.store])[workload]
        lead = result = report.ABSENT
        if ours is not None:
            lead, result = report.ratio(theirs / ours), report.verdict(theirs / ours >= target)
        wanted = f"at least {report.ratio(target)}"
        yield [*place, own, PEERS[peer], report.duration(theirs), lead, wanted, result]


def _temporal(workload: str, scale: float) -> str:
    try:
        seconds = Bench("temporal", 1, scale).once(_trial("temporal", workload, scale))["seconds"]
    except TrialError as error:
        print(error, file=sys.stderr)
        return report.FAILED
    return f"over {TIME_CAP} s" if math.isinf(seconds) else report.duration(seconds)


def _trial(engine: str, workload: str, scale: float) -> Trial:
    return Trial("peers.compare", engine=engine, workload=workload, scale=scale)
