"""Run workloads and print the figures as Markdown.

Every run has its own process and database, commits with fsync and checks its result. Databases go
in the temporary folder, so point TMPDIR at the disk that you mean to measure. The exit status is 1
if a run failed; a missed target only shows in the table.
"""

import argparse
import math
import signal
import sys

from benchmarks import compared, machine, report, solo
from benchmarks.engines import on_restate
from benchmarks.runner import Bench
from benchmarks.shapes import SHAPES
from tests.support.postgres import Postgres

WORKLOADS = [*SHAPES, *solo.WORKLOADS]
STORES = ["sqlite", "postgres"]


def main() -> int:
    options = _parse()
    # So that servers and workers are cleaned up after a `kill`, as they are after Ctrl-C.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with_restate = on_restate.available()
    setting = [
        f"- Hardware: {machine.hardware()}.",
        f"- Versions: {machine.versions(options.stores, with_restate=with_restate)}.",
        f"- Figures: {'a single run' if options.runs == 1 else f'medians of {options.runs} runs'}.",
    ]
    if options.scale != 1:
        setting.append(f"- Sizes are scaled by {options.scale:g}; the targets are for full size.")

    compared_rows, solo_rows = [], []
    benches = [Bench(store, options.runs, options.scale) for store in options.stores]
    for workload in options.workloads:
        if workload in SHAPES:
            compared_rows += compared.rows(workload, benches, with_restate=with_restate)
        else:
            solo_rows += solo.rows(workload, benches)

    if compared_rows:
        print(report.table(compared.HEADER, compared_rows), end="\n\n")
        if not with_restate:
            setting.append("- Restate is left out: it needs restate-server, unshare and ip.")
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
        help=f"any of {', '.join(WORKLOADS)} (default: all but million)",
    )
    repeatable = "may be repeated (default: all that are installed)"
    add("--store", dest="stores", action="append", choices=STORES, help=repeatable)
    add("--runs", type=int, default=7, metavar="N", help="runs to take the median of (default: 7)")
    add("--scale", type=float, default=1, metavar="X", help="multiply sizes by X, such as 0.01")
    options = parser.parse_intermixed_args()

    if options.runs < 1:
        parser.error("--runs must be at least 1")
    if not 0 < options.scale < math.inf:
        parser.error("--scale must be a number above 0")
    if unknown := [name for name in options.workloads if name not in WORKLOADS]:
        parser.error(f"no workload is called {unknown[0]!r}; choose from {', '.join(WORKLOADS)}")

    has_postgres = Postgres.available()
    if "postgres" in (options.stores or ()) and not has_postgres:
        parser.error("cannot run on postgres: PostgreSQL's initdb was not found")
    options.stores = options.stores or (STORES if has_postgres else ["sqlite"])
    options.workloads = options.workloads or [name for name in WORKLOADS if name != "million"]
    return options


if __name__ == "__main__":
    sys.exit(main())
