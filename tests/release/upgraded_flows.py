"""Code that runs under the first release and under this one. It uses only what both have."""

import asyncio
import os
import sys

import ramet
from tests.support.effects import EffectLedger
from tests.support.waiting import status_where, until

LEDGER = "RAMET_TEST_LEDGER"

go = ramet.Signal("go", str)


def ledger():
    return EffectLedger(os.environ[LEDGER])


@ramet.activity
async def make(name: str) -> str:
    ledger().apply(name)
    if name.endswith("slow to make"):
        await ledger().wait_at(name)
    return name


@make.undo
async def unmake(made: str, name: str) -> None:
    ledger().note(f"undoing {made}")
    if name.endswith("slow to undo"):
        await ledger().wait_at(name)
    if name.endswith("stuck") and not ledger().is_open(name):
        raise ramet.PermanentError("it is stuck")
    ledger().revert(name)


@ramet.workflow
async def part(name: str, waits: bool) -> None:
    await make(name)
    if waits:
        await go.receive()


@ramet.workflow
async def tree(what: str, fails: bool) -> str:
    id = ramet.current_workflow().id
    await make(f"{id} first")
    await part(f"{id} {what}", what == "waiting")
    await make(f"{id} last")
    if fails:
        raise LookupError("the check failed")
    return id


TREES = {
    "running": ("slow to make", False),
    "waiting": ("waiting", False),
    "suspended": ("waiting", False),
    "unwinding": ("slow to undo", True),
    "stranded": ("stuck", True),
    "bystander": ("slow to make", False),
}


async def plant(db, ids):
    """Start these trees, and return once none of them can go on by itself."""

    def reached(name):
        return until(lambda: ledger().attempts(name=name))

    async def recorded(handle):
        return "activity_completed" in [event.kind for event in await handle.history()]

    async with ramet.Client(db) as client:
        handles = {id: await client.start(tree.options(id=id), *TREES[id]) for id in ids}
        for id, handle in handles.items():
            what, fails = TREES[id]
            await reached(f"undoing {id} {what}" if fails else f"{id} {what}")
            if what == "waiting":
                await until(lambda id=id: recorded(client.get(f"{id}|part|0")))
            if id == "suspended":
                await handle.suspend("a pause", tree=True)
            if id == "stranded":
                await status_where(handle, lambda status: status.closed_at)


if __name__ == "__main__":
    asyncio.run(plant(sys.argv[1], sys.argv[2:]))
