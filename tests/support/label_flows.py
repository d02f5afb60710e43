"""Definitions that act on a `World` in steps named by the caller: `note("a")` is the step `a`."""

import asyncio
import contextlib

import pytest

import ramet
from tests.support.world import World

ONCE = ramet.Retry(attempts=1)
QUICKLY = ramet.Retry(attempts=3, initial=0.01, factor=1)
HOUR = 3600

# A PostgreSQL schema takes several times as long to set up as most tests take to run, so a test
# that asks nothing new of the store leaves it out. One that is only about replay needs one form.
cold_only = pytest.mark.parametrize("db", ["cold"], indirect=True)

go = ramet.Signal("go", str)


@ramet.activity
async def note(label: str) -> str:
    await ramet.resource(World).perform(label)
    return label


@ramet.activity
async def hold(label: str) -> str:
    """Waits until the test releases `label`."""
    await ramet.resource(World).perform(label, gate=label)
    return label


@ramet.activity
async def make(label: str) -> str:
    world = ramet.resource(World)
    await world.perform(label)
    world.apply(label)
    return label


@make.undo(retry=ONCE)
async def unmake(result: str, label: str) -> None:
    """Fails for a label that starts with `stuck`, and waits at a gate for one with `slow`."""
    world, step = ramet.resource(World), f"undo {label}"
    await world.perform(step, gate=step if label.startswith("slow") else None)
    if label.startswith("stuck"):
        raise RuntimeError(f"{label} cannot be undone")
    assert label in world.effects
    world.revert()


@ramet.activity(retry=ONCE)
async def refuse(message: str) -> None:
    raise ValueError(message)


@ramet.workflow
async def echo(label: str) -> str:
    return await note(label)


@ramet.workflow
async def fails(message: str) -> None:
    raise ValueError(message)


@ramet.workflow
async def waits(label: str) -> str:
    """Returns what `go` brings, or fails if that is `fail`."""
    await note(label)
    word = await go.receive()
    if word == "fail":
        raise ValueError(f"{label} was told to fail")
    return word


@ramet.workflow
async def tidy(label: str) -> str:
    """Makes an effect and waits for `go`. If it is cancelled meanwhile, it notes its cleanup."""
    try:
        await make(label)
        await note(f"{label} waits")
        return await go.receive()
    except asyncio.CancelledError:
        await note(f"{label} cleans up")
        raise


@contextlib.asynccontextmanager
async def serving(world, db, *definitions, **options):
    """The client of a worker that serves `definitions` and those of this module."""
    listed = [note, hold, make, refuse, echo, waits, fails, tidy, *definitions]
    async with world.worker(db, listed, **options) as worker:
        yield worker.client


async def run(db, body, *definitions):
    """The closing status of a workflow that runs `body`."""

    @ramet.workflow
    async def flow():
        return await body()

    async with serving(World(), db, flow, *definitions) as client:
        return await (await client.start(flow)).wait(timeout=60)


async def ending(awaitable):
    """How a child ended, as the workflow that awaits it sees it."""
    try:
        await awaitable
    except ramet.ChildError as error:
        return error.state
    return "completed"
