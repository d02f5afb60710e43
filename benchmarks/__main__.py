"""Run workloads and print the figures as Markdown.

Every run has its own process and database, commits with fsync and checks its result. Databases go
in the temporary folder, so point TMPDIR at the disk that you mean to measure. The exit status is 1
if a run failed; a missed target only shows in the table.
"""

import argparse
import contextlib
import math
import signal
import sys

from benchmarks import compared, machine, report, solo
from benchmarks.engines import on_restate, temporal_server
from benchmarks.runner import Bench
from tests.support.postgres import Postgres

WORKLOADS = [*compared.TARGETS, *solo.WORKLOADS]
STORES = ["sqlite", "postgres"]
ENGINES = ["ramet", "restate", "dbos", "temporal"]


def main() -> int:
    options = _parse()
    # So that servers and workers are cleaned up after a `kill`, as they are after Ctrl-C.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    setting = [
        f"- Hardware: {machine.hardware()}.",
        f"- Versions: {machine.versions(options.engines, options.stores)}.",
        f"- Figures: {'a single run' if options.runs == 1 else f'medians of {options.runs} runs'}.",
    ]
    if options.scale != 1:
        setting.append(f"- Sizes are scaled by {options.scale:g}; the targets are for full size.")

    compared_rows, solo_rows = [], []
    with contextlib.ExitStack() as kept:
        benches = [Bench(store, options.runs, options.scale, kept) for store in options.stores]
        for workload in options.workloads:
            if workload in compared.TARGETS:
                compared_rows += compared.rows(workload, benches, options.engines)
            else:
                solo_rows += solo.rows(workload, benches)

    if compared_rows:
        print(report.table(compared.HEADER, compared_rows), end="\n\n")
        if "temporal" in options.engines:
            setting.append(f"- {compared.TEMPORAL_NOTE}")
    if solo_rows:
        print(report.table(solo.HEADER, solo_rows), end="\n\n")
    print("\n".join(setting))
    return int(any(report.FAILED in row for row in compared_rows + solo_rows))


def _parse() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
    add = parser.add_argument
    add(
        "workloads",
        nargs="*",
        metavar="WORKLOAD",
        help=f"any of {', '.join(WORKLOADS)} (default: all but million and steady)",
    )
    repeatable = "may be repeated (default: all that are installed)"
    add("--store", dest="stores", action="append", choices=STORES, help=repeatable)
    add("--engine", dest="engines", action="append", choices=ENGINES, help=repeatable)
    add("--runs", type=int, default=3, metavar="N", help="runs to take the median of (default: 3)")
    add("--scale", type=float, default=1, metavar="X", help="multiply sizes by X, such as 0.01")
    options = parser.parse_intermixed_args()

    if options.runs < 1:
        parser.error("--runs must be at least 1")
    if not 0 < options.scale < math.inf:
        parser.error("--scale must be a number above 0")
    if unknown := [name for name in options.workloads if name not in WORKLOADS]:
        parser.error(f"no workload is called {unknown[0]!r}; choose from {', '.join(WORKLOADS)}")

    missing = {}
    if not Postgres.available():
        missing["postgres"] = "PostgreSQL's initdb was not found"
    if not on_restate.available():
        missing["restate"] = "it needs restate-server, unshare and ip on PATH"
    if not temporal_server.available():
        missing["temporal"] = "there is no temporal program on PATH"
    if "ramet" not in (options.engines or ENGINES):
        missing |= dict.fromkeys(solo.WORKLOADS, "it runs only with --engine ramet")

    def choose(named: list[str] | None, known: list[str], default: list[str]) -> list[str]:
        for name in named or []:
            if name in missing:
                parser.error(f"cannot run {name}: {missing[name]}")
        return [name for name in known if name in (named or default) and name not in missing]

    options.stores = choose(options.stores, STORES, STORES)
    options.engines = choose(options.engines, ENGINES, ENGINES)
    everyday = [name for name in WORKLOADS if name not in ("million", "steady")]
    options.workloads = choose(options.workloads, WORKLOADS, everyday)
    return options


if __name__ == "__main__":
    sys.exit(main())
