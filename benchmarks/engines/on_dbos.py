"""The compared workloads on DBOS.

Children are started directly, which is quicker than through its queues. The pool sizes, and the
choice between its async and its threaded API, are those that suit it on each store.
"""

import asyncio
import contextlib
import gc
import sqlite3
import time

from dbos import DBOS

from benchmarks import checks
from benchmarks.shapes import WARM_UP, Shape


@DBOS.step()
def add_one(value: int) -> int:
    return value + 1


@DBOS.step()
def reserve(key: int) -> int:
    checks.reserved.add(key)
    return 1


@DBOS.step()
def release(key: int) -> None:
    checks.released.add(key)


@DBOS.workflow()
def chain(value: int, steps: int) -> int:
    for _ in range(steps):
        value = add_one(value)
    return value


@DBOS.workflow()
def fan(children: int, steps: int) -> int:
    handles = [DBOS.start_workflow(chain, i, steps) for i in range(children)]
    return sum(handle.get_result() for handle in handles)


@DBOS.workflow()
def nest(children: int, steps: int) -> int:
    return sum(chain(i, steps) for i in range(children))


@DBOS.workflow()
def book(index: int, steps: int) -> int:
    return index + sum(reserve(index * steps + step) for step in range(steps))


@DBOS.workflow()
def unbook(index: int, steps: int) -> None:
    for step in reversed(range(steps)):
        release(index * steps + step)


@DBOS.workflow()
def unwind(children: int, steps: int) -> int:
    handles = [DBOS.start_workflow(book, i, steps) for i in range(children)]
    total = sum(handle.get_result() for handle in handles)
    for undo in [DBOS.start_workflow(unbook, i, steps) for i in range(children)]:
        undo.get_result()
    return total


@DBOS.step()
async def add_one_async(value: int) -> int:
    return value + 1


@DBOS.step()
async def reserve_async(key: int) -> int:
    checks.reserved.add(key)
    return 1


@DBOS.step()
async def release_async(key: int) -> None:
    checks.released.add(key)


@DBOS.workflow()
async def chain_async(value: int, steps: int) -> int:
    for _ in range(steps):
        value = await add_one_async(value)
    return value


@DBOS.workflow()
async def fan_async(children: int, steps: int) -> int:
    handles = [await DBOS.start_workflow_async(chain_async, i, steps) for i in range(children)]
    return sum([await handle.get_result() for handle in handles])


@DBOS.workflow()
async def book_async(index: int, steps: int) -> int:
    return index + sum([await reserve_async(index * steps + step) for step in range(steps)])


@DBOS.workflow()
async def unbook_async(index: int, steps: int) -> None:
    for step in reversed(range(steps)):
        await release_async(index * steps + step)


@DBOS.workflow()
async def unwind_async(children: int, steps: int) -> int:
    handles = [await DBOS.start_workflow_async(book_async, i, steps) for i in range(children)]
    total = sum([await handle.get_result() for handle in handles])
    for undo in [await DBOS.start_workflow_async(unbook_async, i, steps) for i in range(children)]:
        await undo.get_result()
    return total


THREADED_ROOTS = {"fan": fan, "unwind": unwind, "nest": nest, "chain": chain}
ASYNC_ROOTS = {"fan": fan_async, "unwind": unwind_async}


async def measure(db: str, shape: Shape) -> float:
    on_sqlite = db.startswith("sqlite:")
    if on_sqlite:
        _switch_to_wal(db.removeprefix("sqlite:///"))
    # With no Conductor key and no OTLP, DBOS talks to nothing but its database.
    DBOS(
        config={
            "name": "benchmark",
            "system_database_url": db,
            "sys_db_pool_size": 1 if on_sqlite else 4,
            # A thousand threads queue for the small pool, for longer than its default allows.
            "db_engine_kwargs": {"pool_timeout": 600},
            "enable_otlp": False,
            "log_level": "ERROR",
        }
    )
    DBOS.launch()
    try:
        if on_sqlite or shape.workflow not in ASYNC_ROOTS:
            await asyncio.to_thread(_run_threaded, WARM_UP)
            gc.collect()
            return await asyncio.to_thread(_run_threaded, shape)
        await _run_async(WARM_UP)
        gc.collect()
        return await _run_async(shape)
    finally:
        DBOS.destroy()


def _switch_to_wal(path: str) -> None:
    """DBOS leaves the file in SQLite's slower rollback mode; WAL stays with the file."""
    with contextlib.closing(sqlite3.connect(path)) as connection:
        connection.execute("PRAGMA journal_mode=WAL")


def _run_threaded(shape: Shape) -> float:
    root = THREADED_ROOTS[shape.workflow]
    began = time.perf_counter()
    handles = [DBOS.start_workflow(root, *shape.arguments) for _ in range(shape.roots)]
    results = [handle.get_result() for handle in handles]
    seconds = time.perf_counter() - began
    shape.check(results)
    return seconds


async def _run_async(shape: Shape) -> float:
    root = ASYNC_ROOTS[shape.workflow]
    began = time.perf_counter()
    results = await asyncio.gather(*(root(*shape.arguments) for _ in range(shape.roots)))
    seconds = time.perf_counter() - began
    shape.check(results)
    return seconds
