"""The workflows of the trials that only Ramet takes."""

import asyncio
import os
import time
from pathlib import Path

import ramet
from benchmarks.engines.on_ramet import add_one, book, chain, reserve

DAY = 86_400
# The file to which `stamp` appends, in whichever process it runs.
STAMPS = "BENCHMARK_STAMPS"

# Imported so that a worker which lists this module has them.
BORROWED = add_one, reserve

ping = ramet.Signal("ping", int)
progress = ramet.Query("progress", int)


@ramet.activity
async def pause(seconds: float) -> int:
    await asyncio.sleep(seconds)
    return 1


@ramet.activity
async def stamp(number: int) -> int:
    with Path(os.environ[STAMPS]).open("a") as stamps:
        stamps.write(f"{number} {time.time()}\n")
    return number


@ramet.workflow
async def wide(children: int) -> int:
    return sum(await ramet.map(lambda index: chain(index, 1), range(children)))


@ramet.workflow
async def wide_with_effects(children: int) -> int:
    return sum(await ramet.map(lambda index: book(index, 1), range(children)))


@ramet.workflow
async def wide_with_progress(children: int) -> int:
    done = 0

    async def one(index: int) -> int:
        nonlocal done
        result = await chain(index, 1)
        done += 1
        progress.publish(done)
        return result

    return sum(await ramet.map(one, range(children)))


@ramet.workflow
async def sleeper() -> None:
    await asyncio.sleep(DAY)


@ramet.workflow
async def wide_and_open(children: int) -> None:
    await ramet.map(lambda _: sleeper.start(), range(children))
    progress.publish(children)
    await asyncio.sleep(DAY)


@ramet.workflow
async def waiter() -> int:
    return await pause(0.2)


@ramet.workflow
async def spread(children: int) -> int:
    return sum(await asyncio.gather(*(waiter() for _ in range(children))))


@ramet.workflow
async def listener(signals: int) -> None:
    for _ in range(signals):
        await stamp(await ping.receive())
