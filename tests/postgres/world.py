"""Small trees whose activities tell the test what ran, and where."""

import asyncio
import collections

import psycopg

import ramet
from tests.support.waiting import until

go = ramet.Signal("go", str)


class World:
    """Shared by the workers in this process. Each has its own name as the resource `str`."""

    def __init__(self):
        self.ran = []
        self.effects = set()
        self.gates = collections.defaultdict(asyncio.Event)

    def worker(self, db, *definitions, name="worker", **options):
        listed = [make, hold, leaf, tree, waits, holds, *definitions]
        resources = {World: self, str: name}
        return ramet.Worker(db, listed, resources=resources, **{"shutdown_grace": 0, **options})

    def labels(self):
        return [label for label, _ in self.ran]

    def assert_nothing_ran_twice(self):
        assert [label for label, n in collections.Counter(self.labels()).items() if n > 1] == []

    async def sees(self, label):
        await until(lambda: label in self.labels())


def _ran(label):
    world = ramet.resource(World)
    world.ran.append((label, ramet.resource(str)))
    return world


@ramet.activity
async def make(label: str) -> str:
    _ran(label).effects.add(label)
    return label


@make.undo
async def unmake(result: str, label: str) -> None:
    _ran(f"undo {label}").effects.remove(label)


@ramet.activity
async def hold(label: str, gate: str) -> str:
    await _ran(label).gates[gate].wait()
    return label


@ramet.workflow
async def leaf(label: str) -> str:
    await make(f"{label}/a")
    return await make(f"{label}/b")


@ramet.workflow
async def tree(label: str, width: int = 3, fails: bool = False) -> list[str]:
    await make(label)
    results = await asyncio.gather(*(leaf(f"{label}/{n}") for n in range(width)))
    if fails:
        raise ValueError("the check failed")
    return results


@ramet.workflow
async def waits() -> str:
    return await make(await go.receive())


@ramet.workflow
async def holds(label: str, gate: str) -> str:
    await hold(label, gate)
    return await make(f"after {label}")


def effects_of(label, width=3):
    return {label, *(f"{label}/{n}/{step}" for n in range(width) for step in "ab")}


async def run_good_and_bad_trees(world, client, count):
    """Every other tree fails. Checks the endings and the effects that are left."""
    starts = (client.start(tree.options(id=f"t{n}"), f"t{n}", 3, n % 2 == 1) for n in range(count))
    for n, handle in enumerate(await asyncio.gather(*starts)):
        status = await handle.wait(60)
        assert handle.created
        assert (status.state, status.compensation, status.output) == (
            ("failed", "completed", None)
            if n % 2
            else ("completed", "none", [f"t{n}/{index}/b" for index in range(3)])
        )
    left = {label for label in world.effects if label.startswith("t")}
    assert left == {label for n in range(0, count, 2) for label in effects_of(f"t{n}")}


def sql(db, statement, *parameters):
    """Run a statement as an administrator would, in the schema that `db` names."""
    address, _, schema = db.partition("schema=")
    options = f"-c search_path={schema.partition('&')[0] or 'ramet'}"
    with psycopg.connect(address.rstrip("?&"), autocommit=True, options=options) as connection:
        cursor = connection.execute(statement, parameters or None)
        return cursor.fetchall() if cursor.description else None
