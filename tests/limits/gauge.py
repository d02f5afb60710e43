"""What a called server would see of the work that tests send it."""

import asyncio
from collections import Counter
from contextlib import contextmanager

import ramet


class Gauge:
    def __init__(self):
        self.now, self.most = Counter(), Counter()
        self.began = []
        self.open = asyncio.Event()
        self.open.set()

    @contextmanager
    def running(self, name, key=""):
        self.began.append(name)
        self.now[key] += 1
        self.most[key] = max(self.most[key], self.now[key])
        try:
            yield
        finally:
            self.now[key] -= 1

    async def visit(self, name, key=""):
        with self.running(name, key):
            for _ in range(5):
                await asyncio.sleep(0)
            await self.open.wait()


@ramet.activity
async def visit(name: str, key: str = "") -> str:
    await ramet.resource(Gauge).visit(name, key)
    return name


@visit.undo
async def unvisit(result: str, name: str, key: str = "") -> None:
    await ramet.resource(Gauge).visit(f"undo {name}", key)


async def in_use(client):
    """By limit, the places in use and the work that waits, if there is any."""
    found = await client.limits()
    return {each.name: (each.running, each.waiting) for each in found if each.keys}
