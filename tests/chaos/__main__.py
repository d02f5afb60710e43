"""Run trees on a throwaway PostgreSQL while killing and freezing workers and crashing the server.

Then check every tree against a separate ledger of effects. The exit status is 1 if a check fails.
"""

import argparse
import asyncio
import contextlib
import random
import re
import signal
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

import ramet
from tests.chaos import faults, flows, money, verdict
from tests.chaos.tally import tally_of
from tests.support.effects import EffectLedger
from tests.support.postgres import Postgres
from tests.support.processes import WorkerProcess


class Form(NamedTuple):
    trees: int
    kills: int
    freezes: int
    restarts: int


FULL = Form(trees=2000, kills=26, freezes=26, restarts=5)
SHORT = Form(trees=240, kills=4, freezes=4, restarts=2)
WORKERS = 4
LEASE = 2
# Few enough that attempts also go through the database to other workers.
SLOTS = 40
# Trees start at a steady rate over this time before each fault, so that every fault meets work.
SECONDS_BETWEEN_FAULTS = 1.5
# The run is given up when no root has closed for this long.
STANDSTILL = 60


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.chaos", description=__doc__)
    parser.add_argument("--short", action="store_true", help="a run of about 30 s")
    parser.add_argument("--seed", type=int, help="fixes the order of faults, but not their timing")
    parser.add_argument(
        "--money",
        nargs="*",
        metavar="STORE:LIBRARY",
        choices=money.CASES,
        help="move money by transactions, on each store with each library or on those named",
    )
    options = parser.parse_args()
    if not Postgres.available():
        parser.error("PostgreSQL's initdb was not found")
    seed = random.randrange(10**6) if options.seed is None else options.seed
    # So that the server and the workers are cleaned up after a `kill`, as they are after Ctrl-C.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    if options.money is not None:
        return money.main(options.money, seed, short=options.short)
    form = SHORT if options.short else FULL
    print(f"{form.trees:,} trees on {WORKERS} workers with a lease of {LEASE} s, seed {seed}")
    with tempfile.TemporaryDirectory(prefix="ramet-chaos-") as folder, Postgres() as server:
        return asyncio.run(run(form, server, Path(folder), random.Random(seed)))


async def run(form, server, folder, random):
    began, ledger = time.monotonic(), EffectLedger(folder / "ledger")
    with contextlib.ExitStack() as stack:
        workers = [stack.enter_context(_worker(server, folder, ledger)) for _ in range(WORKERS)]
        async with ramet.Client(server.url) as client:
            havoc = faults.Faults(server, workers, random)
            await _start_trees_among_faults(form, client, havoc, random)
            await _wait_for_roots(client, form.trees)
            statuses = [status async for status in client.list()]
        died = [f"process {worker.pid}" for worker in workers if not worker.alive]
    tally, lines = tally_of(ledger), (folder / "log").read_text().splitlines()
    print(
        f"\nIn {time.monotonic() - began:.0f} s: {havoc.done['kill']} kills, "
        f"{havoc.done['freeze']} freezes until the lease was taken over, "
        f"{havoc.done['restart']} immediate restarts of PostgreSQL.\n"
        f"{len(statuses):,} instances made {tally.attempts:,} attempts at effects and undos in "
        f"{len(tally.processes)} processes. {tally.repeats:,} were repeats, and the ledger "
        f"refused {tally.refused} that came after their undo.\n"
    )
    checks = verdict.judge(form.trees, statuses, tally)
    checks["no worker died by itself or logged an error"] = [
        *died,
        *("\n".join(lines[n : n + 30]) for n, line in enumerate(lines) if _is_surprise(line)),
    ]
    for claim, breaches in checks.items():
        print(f"FAILED  {claim}: {len(breaches):,} do not" if breaches else f"ok      {claim}")
        for breach in breaches[:5]:
            print(f"          {breach}")
    return int(any(checks.values()))


def _is_surprise(line):
    """Whether a line of the log is an error other than the planned failure of a tree."""
    return " ERROR " in line and not re.search(r"PermanentError: tree \d+ fails$", line)


def _worker(server, folder, ledger):
    return WorkerProcess(
        server.url,
        "tests.chaos.serving",
        ledger=ledger,
        env={"RAMET_CHAOS_FOLDER": str(folder)},
        # The trees are small, and faults should meet head starts too.
        tuning={"head_start_rows": 0},
        lease=LEASE,
        max_activities=SLOTS,
    )


async def _start_trees_among_faults(form, client, havoc, random):
    plan = faults.plan(random, kills=form.kills, freezes=form.freezes, restarts=form.restarts)
    due = asyncio.Semaphore(0)

    async def start(number):
        await due.acquire()
        await client.start(flows.tree.options(id=str(number)), number)

    # Starts are not waited for, so that some are under way when the server crashes.
    starts = [asyncio.create_task(start(number)) for number in range(form.trees)]
    released = 0
    for position, fault in enumerate(plan, 1):
        share = form.trees * position // len(plan) - released
        released += share
        await havoc.prepare(fault)
        for _ in range(share):
            await asyncio.sleep(SECONDS_BETWEEN_FAULTS / share)
            due.release()
        await havoc.inflict(fault)
        print(f"{position:3}/{len(plan)} {fault:8} after {released:,} starts", flush=True)
    await asyncio.gather(*starts, havoc.finish())


async def _wait_for_roots(client, trees):
    with contextlib.suppress(TimeoutError):
        for number in range(trees):
            await client.get(str(number)).wait(timeout=STANDSTILL)


if __name__ == "__main__":
    sys.exit(main())
