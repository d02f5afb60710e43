"""Taking over a wide parent whose worker was killed. Run as a program, this is that worker."""

import asyncio
import sys

import ramet
from benchmarks import checks
from benchmarks.engines.on_ramet import add_one, chain
from benchmarks.timing import measured

# The killed worker's. The next one has to watch it run out, which takes time and no CPU.
LEASE = 1

progress = ramet.Query("progress", int)


@ramet.workflow
async def wide(children: int) -> int:
    done = 0

    async def one(index: int) -> int:
        nonlocal done
        result = await chain(index, 1)
        done += 1
        progress.publish(done)
        return result

    return sum(await ramet.map(one, range(children)))


DEFINITIONS = wide, chain, add_one


async def kill(db: str, children: int) -> dict[str, float]:
    """Leave a database whose worker was killed once 90% of the children had completed."""
    async with ramet.Client(db) as client:
        handle = await client.start(wide.options(id="wide"), children)
        worker = await asyncio.create_subprocess_exec(sys.executable, "-m", __name__, db)
        try:
            while (await handle.query(progress) or 0) < 0.9 * children:
                await asyncio.sleep(0.05)
        finally:
            worker.kill()
            await worker.wait()
        checks.expect("the state after the kill", (await handle.status()).state, "running")
        return {"done": await handle.query(progress)}


async def take_over(db: str, children: int, done: int) -> dict[str, float]:
    """From a new worker's start until the parent moves again."""

    async def moves() -> None:
        while await handle.query(progress) == done:
            await asyncio.sleep(0.05)

    async with ramet.Worker(db, DEFINITIONS) as worker:
        handle = worker.client.get("wide", wide)
        _, figures = await measured(moves())
        checks.expect("sum", await handle.result(), checks.sum_of_children(children, 1))
    return figures


if __name__ == "__main__":
    asyncio.run(ramet.Worker(sys.argv[1], DEFINITIONS, lease=LEASE).serve())
