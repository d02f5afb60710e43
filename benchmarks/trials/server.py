"""What PostgreSQL itself spends on each child. It must run on this machine, for nobody else."""

import asyncio
import contextlib
import time

import psutil
import psycopg

import ramet
from benchmarks import checks
from benchmarks.trials import flows
from benchmarks.trials.processes import workers

# Enough to keep four workers busy.
_OPEN_CHILDREN = 1500
# A transaction takes an id only if it writes or locks rows, so reads are not counted.
_COUNTERS = """SELECT pg_current_wal_insert_lsn() - '0/0',
    pg_snapshot_xmax(pg_current_snapshot())::text::bigint"""


async def cost(db: str, roots: int, width: int, count: int) -> dict[str, float]:
    """Each child has one activity, and bears its share of its root from start to result."""
    async with ramet.Client(db) as client, workers(db, count):
        with psycopg.connect(db, autocommit=True) as connection:
            await _run_roots(client, 4 * count, width)
            before = _spent(connection)
            await _run_roots(client, roots, width)
            after = _spent(connection)
    each = {name: (after[name] - before[name]) / (roots * width) for name in before}
    return {"rate": 1 / each.pop("seconds"), **each}


async def _run_roots(client: ramet.Client, roots: int, width: int) -> None:
    left = iter(range(roots))

    async def one_after_another() -> None:
        for _ in left:
            result = await client.run(flows.fan, width, 1)
            checks.expect("sum", result, checks.sum_of_children(width, 1))

    await asyncio.gather(*(one_after_another() for _ in range(_OPEN_CHILDREN // width)))


def _spent(connection: psycopg.Connection) -> dict[str, float]:
    [(wal, commits)] = connection.execute(_COUNTERS)
    cpu = _cpu_seconds(psutil.Process(connection.info.backend_pid).parent())
    return {"seconds": time.perf_counter(), "cpu": cpu, "wal": float(wal), "commits": commits}


def _cpu_seconds(postmaster: psutil.Process) -> float:
    """A process that exits passes its time to the postmaster, so none may do so meanwhile."""
    while True:
        with contextlib.suppress(psutil.NoSuchProcess):
            own = postmaster.cpu_times()
            living = [child.cpu_times() for child in postmaster.children()]
            exited = own.children_user + own.children_system
            again = postmaster.cpu_times()
            if again.children_user + again.children_system == exited:
                return exited + sum(each.user + each.system for each in (own, *living))
