"""An outside world that remembers what was done to it, and small definitions that act on it."""

import asyncio
import collections
import contextlib

import pytest

import ramet
from tests.support.waiting import status_where, until

ONCE = ramet.Retry(attempts=1)
QUICKLY = ramet.Retry(attempts=3, initial=0.01, factor=1)
HOUR = 3600

# A PostgreSQL schema takes several times as long to set up as most tests take to run, so a test
# that asks nothing new of the store leaves it out. One that is only about replay needs one form.
cold_only = pytest.mark.parametrize("db", ["cold"], indirect=True)

go = ramet.Signal("go", str)


class World:
    """What activities have done, and the gates that hold them until a test lets them go on."""

    def __init__(self):
        self.log = []
        self.effects = []
        self.gates = collections.defaultdict(asyncio.Event)

    @contextlib.asynccontextmanager
    async def worker(self, db, *definitions, **options):
        """The client of a worker that serves `definitions` and those of this module."""
        listed = [note, hold, make, refuse, echo, waits, fails, tidy, *definitions]
        options = {"resources": {World: self}, "shutdown_grace": 0, **options}
        async with ramet.Worker(db, listed, **options) as worker:
            yield worker.client

    def release(self, *labels):
        for label in labels:
            self.gates[label].set()

    async def sees(self, *labels):
        await until(lambda: all(label in self.log for label in labels))


@ramet.activity
async def note(label: str) -> str:
    ramet.resource(World).log.append(label)
    return label


@ramet.activity
async def hold(label: str) -> str:
    world = ramet.resource(World)
    world.log.append(label)
    await world.gates[label].wait()
    return label


@ramet.activity
async def make(label: str) -> str:
    world = ramet.resource(World)
    world.log.append(label)
    world.effects.append(label)
    return label


@make.undo(retry=ONCE)
async def unmake(result: str, label: str) -> None:
    """Fails for a label that starts with `stuck`, and waits at a gate for one with `slow`."""
    world = ramet.resource(World)
    world.log.append(f"undo {label}")
    if label.startswith("stuck"):
        raise RuntimeError(f"{label} cannot be undone")
    if label.startswith("slow"):
        await world.gates[f"undo {label}"].wait()
    world.effects.remove(label)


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


async def run(db, body, *definitions):
    """The closing status of a workflow that runs `body`."""

    @ramet.workflow
    async def flow():
        return await body()

    async with World().worker(db, flow, *definitions) as client:
        return await (await client.start(flow)).wait(timeout=60)


async def ending(awaitable):
    """How a child ended, as the workflow that awaits it sees it."""
    try:
        await awaitable
    except ramet.ChildError as error:
        return error.state
    return "completed"


async def kinds(handle, prefix="", run=None):
    return [event.kind for event in await handle.history(run) if event.kind.startswith(prefix)]


async def recorded(handle, kind, times=1):
    """Wait until the history holds `times` events of this kind."""

    async def enough():
        with contextlib.suppress(ramet.NotFound):
            return (await kinds(handle)).count(kind) >= times

    await until(enough)


async def states(client, **filters):
    return {status.id: status.state async for status in client.list(**filters)}


async def blocked(handle):
    return await status_where(handle, lambda status: status.blocked)


def chain(failure):
    """The type and message of a failure and of all its causes."""
    below = [link for cause in failure.causes for link in chain(cause)]
    return [(failure.type, failure.message), *below]


def deadlines():
    """Ever longer deadlines, for a test that must get somewhere before one passes.

    The test leaves the loop as soon as it has, which on an idle machine is at the first.
    """
    yield from (0.25, 1, 4, 16)
    raise AssertionError("even the longest deadline passed too early")
