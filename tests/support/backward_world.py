"""An outside world that a test can hold, break and inspect, and definitions that act on it.

Whatever an activity or an undo does there is a step, named like `make a` or `undo a`.
"""

import asyncio
import collections
import contextlib
import sys

import ramet
from tests.support.waiting import status_where, until

ONCE = ramet.Retry(attempts=1)
THRICE = ramet.Retry(attempts=3, initial=0.01, factor=1)
FOR_EVER = ramet.Retry(attempts=None, initial=0.01, factor=1)

proceed = ramet.Signal("proceed", str)


class World:
    def __init__(self):
        self.effects = set()
        self.broken = set()
        self.begun = []
        self.finished = []
        self.interrupted = []
        self.running = []
        self.widest = collections.Counter()
        self.calls = collections.defaultdict(list)
        self._gates = {}

    @property
    def undone(self):
        """The names whose undo has succeeded, in that order."""
        return [step.removeprefix("undo ") for step in self.finished if step.startswith("undo ")]

    def hold(self, *steps):
        for step in steps:
            self._gates[step] = asyncio.Event()

    def release(self, *steps):
        for step in steps:
            self._gates.pop(step).set()

    async def reaches(self, *steps):
        await until(lambda: set(steps) <= set(self.begun))

    async def perform(self, verb, name):
        step = f"{verb} {name}"
        self.begun.append(step)
        self.calls[step].append(ramet.current_activity())
        self.running.append(step)
        self.widest[verb] = max(self.widest[verb], sum(s.startswith(verb) for s in self.running))
        try:
            if gate := self._gates.get(step):
                await gate.wait()
        except asyncio.CancelledError:
            self.interrupted.append(step)
            raise
        finally:
            self.running.remove(step)
        if step in self.broken:
            raise RuntimeError(f"cannot {step}")
        self.finished.append(step)

    async def forget(self, handle):
        """Let `handle` run out, and start afresh with the same steps held."""
        held = list(self._gates)
        self.release(*held)
        await handle.wait()
        for record in (self.effects, self.begun, self.finished, self.interrupted, self.calls):
            record.clear()
        self.hold(*held)


@ramet.activity(retry=ONCE)
async def make(name: str) -> str:
    world = ramet.resource(World)
    await world.perform("make", name)
    world.effects.add(name)
    return name.upper()


@make.undo(retry=ONCE)
async def unmake(made: str, name: str) -> None:
    assert made == name.upper()
    world = ramet.resource(World)
    await world.perform("undo", name)
    world.effects.discard(name)


@ramet.activity(retry=ONCE)
async def reserve(name: str) -> str:
    """Its effect comes first, so it is there even when the attempt fails or is interrupted."""
    world = ramet.resource(World)
    world.effects.add(name)
    await world.perform("reserve", name)
    return name.upper()


@reserve.undo(retry=ONCE, if_failed=True)
async def unreserve(reserved: str | None, name: str) -> None:
    world = ramet.resource(World)
    await world.perform("undo", name if reserved else f"{name} without a result")
    world.effects.discard(name)


@ramet.activity(retry=ONCE)
async def visit(name: str) -> None:
    """It has no undo."""
    await ramet.resource(World).perform("visit", name)


@ramet.activity
async def fail(name: str = "now") -> None:
    await ramet.resource(World).perform("fail", name)
    raise ramet.PermanentError(f"failing {name}")


@ramet.activity
async def nothing() -> None:
    pass


@ramet.workflow
async def completes(*names: str) -> str:
    for name in names:
        await make(name)
    return "done"


@ramet.workflow
async def fails(*names: str) -> None:
    for name in names:
        await make(name)
    await fail()


@ramet.workflow
async def waits(name: str) -> str:
    """Make `name` and wait to proceed. `visit <name> waits` shows that it has got there."""
    await make(name)
    try:
        await visit(f"{name} waits")
        return await proceed.receive()
    except asyncio.CancelledError:
        await visit(f"{name} cleans up")
        raise


@ramet.workflow
async def bystander() -> None:
    for _ in range(4):
        await nothing()


@contextlib.asynccontextmanager
async def stage(db, *definitions, world=None, **options):
    """A worker for this module and `definitions`; gives its client and its world."""
    world = world or World()
    everything = [sys.modules[__name__], *definitions]
    async with worker_for(db, everything, world, **options) as worker:
        yield worker.client, world


def worker_for(db, definitions, world, **options):
    # Without a grace period, a test that fails while it holds a step still ends promptly.
    options.setdefault("shutdown_grace", 0)
    return ramet.Worker(db, definitions, resources={World: world}, **options)


async def settle(client):
    """Give the worker several commits in which to do what the test says that it will not do."""
    await client.run(bystander)


async def ending(client, workflow, *args):
    """Start `workflow` and return its closing status."""
    return await (await client.start(workflow, *args)).wait(timeout=30)


async def reaches_state(handle, state):
    return await status_where(handle, lambda status: status.state == state)


async def state_of(client, instance_id):
    return (await client.get(instance_id).status()).state


async def start_with_deadline(client, world, workflow, *args, after):
    """Start `workflow` with a deadline that passes once the steps in `after` have begun.

    On a busy machine a short deadline may pass too early, and a longer one is then tried.
    """
    for timeout in (0.5, 2, 8, 32):
        handle = await client.start(workflow.options(timeout=timeout), *args)

        def in_time():
            return set(after) <= set(world.begun)

        await status_where(handle, lambda s: in_time() or s.state not in ("pending", "running"), 60)
        if in_time():
            return handle
        await world.forget(handle)
    raise AssertionError(f"{after} never began before the deadline")


def outcome(status):
    return status.state, status.compensation


def stranded_names(status):
    """The argument of each stranded `make` or `reserve`, sorted."""
    return sorted(only_argument(item.arguments) for item in status.stranded)


def only_argument(arguments):
    (name,) = arguments.values() if isinstance(arguments, dict) else arguments
    return name
