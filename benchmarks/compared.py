"""The workloads that Restate runs too."""

import sys
from collections.abc import Sequence

from benchmarks import report
from benchmarks.runner import Bench, Trial, TrialError, medians_of

HEADER = ("Workload", "Store", "Ramet", "Restate", "Restate / Ramet")


def rows(workload: str, benches: Sequence[Bench], *, with_restate: bool) -> list[list[str]]:
    """One row for each store. Restate has a store of its own, so it runs once in each round."""
    runs, scale = benches[0].runs, benches[0].scale
    sides = [(bench, "ramet") for bench in benches]
    if with_restate:
        sides.append((Bench("sqlite", runs, scale), "restate"))
    turns = [
        (bench, Trial("peers.compare", engine=engine, workload=workload, scale=scale))
        for bench, engine in sides
    ]
    try:
        medians = medians_of([[bench.once(trial) for bench, trial in turns] for _ in range(runs)])
    except TrialError as error:
        print(error, file=sys.stderr)
        return [[workload, *[report.ABSENT] * 3, report.FAILED]]
    found, theirs = [], medians[-1]["seconds"]
    for bench, figures in zip(benches, medians, strict=False):
        ours = figures["seconds"]
        peer = [report.duration(theirs), report.ratio(theirs / ours)]
        own = [workload, report.STORE_NAMES[bench.store], report.duration(ours)]
        found.append(own + (peer if with_restate else [report.ABSENT] * 2))
    return found
