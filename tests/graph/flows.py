"""Handlers and steps that act on a `World`, and ways to run a graph of them."""

import contextlib

import ramet
from ramet.graph import ForEach, Graph, Step, Task
from tests.support.world import World

ONCE = ramet.Retry(attempts=1)


async def _make(name):
    world = ramet.resource(World)
    await world.perform(f"make {name}")
    world.apply(name)
    return name


async def make_step(task: Task) -> str:
    return await _make(task.step if task.index == 0 else f"{task.step}{task.index}")


async def make_item(task: Task) -> str:
    return await _make(task.item(str))


async def make_input(task: Task) -> str:
    return await _make(task.input(str))


async def unmake(task: Task) -> None:
    world, name = ramet.resource(World), task.result(str)
    await world.perform(f"undo {name}")
    assert name in world.effects
    world.revert()


UNDOABLE = {"undo": unmake, "retry": ONCE, "undo_retry": ONCE}


def makes(name, **keywords):
    """A step whose effect and output are its name, with its index after the first time."""
    return Step(name, make_step, **UNDOABLE, **keywords)


def makes_each(name, items_from, **keywords):
    return ForEach(name, items_from=items_from, run=make_item, **UNDOABLE, **keywords)


def gives(name, value, **keywords):
    async def give(task):
        return value

    return Step(name, give, **keywords)


def fails(name, **keywords):
    async def fail(task):
        await ramet.resource(World).perform(f"fail {task.step}")
        raise ramet.PermanentError(f"{task.step} broke")

    return Step(name, fail, **keywords)


# A child that makes its input.
maker = Graph("maker", [Step("make", make_input, **UNDOABLE)])


@ramet.workflow
async def echo(value: object = "no input") -> object:
    return value


@contextlib.asynccontextmanager
async def stage(db, *definitions, world=None, **options):
    """A worker for `definitions`; gives its client and its world."""
    world = world or World()
    async with world.worker(db, definitions, **options) as worker:
        yield worker.client, world


async def ending(client, graph, *args):
    """Start `graph` with the id `g`, and return its closing status."""
    return await (await client.start(graph.options(id="g"), *args)).wait(timeout=30)


async def play(db, steps, *args, broken=(), **keywords):
    """Run a graph of these steps to its end; gives its status and the world."""
    graph = Graph("graph", steps, **keywords)
    async with stage(db, graph) as (client, world):
        world.broken.update(broken)
        return await ending(client, graph, *args), world


def states(status):
    return {step.name: step.state for step in status.steps}


def step_of(status, name):
    return next(step for step in status.steps if step.name == name)


async def children_of(client, parent="g"):
    return {status.id: status async for status in client.list(parent=parent)}
