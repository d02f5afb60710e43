"""Killing and freezing workers, and crashing the server."""

import asyncio
from collections import Counter

import psycopg

from tests.support.waiting import until

# A victim is chosen only once it has something to lose.
_BUSY = """SELECT w.id, w.name FROM ramet.workers w WHERE w.expires_at > extract(epoch FROM now())
    AND (EXISTS (SELECT FROM ramet.instances WHERE owner = w.id)
        OR EXISTS (SELECT FROM ramet.tasks WHERE owner = w.id))"""
_PATIENCE = 120


def plan(random, *, kills, freezes, restarts):
    """The faults in order: workers' at random, with the server's spread evenly among them."""
    faults = ["kill"] * kills + ["freeze"] * freezes
    random.shuffle(faults)
    gap = len(faults) / restarts
    for number in reversed(range(restarts)):
        faults.insert(int((number + 0.5) * gap), "restart")
    return faults


class Faults:
    def __init__(self, server, workers, random):
        self.done = Counter()
        self._server = server
        self._workers = workers
        self._random = random
        self._frozen = {}

    async def prepare(self, fault):
        """Do the waiting first, so that the trees that start next are still open for the fault."""
        if fault == "restart":
            # A worker that cannot reach the server when it starts exits, as it should.
            await until(self._all_have_started, _PATIENCE)
        else:
            # Somebody must be left to take over.
            await until(lambda: len(self._frozen) < 2, _PATIENCE)

    async def inflict(self, fault):
        if fault == "restart":
            await until(self._busy_workers, _PATIENCE)
            await asyncio.to_thread(self._server.restart, "immediate")
            self.done[fault] += 1
            return
        worker, lease = self._random.choice(await until(self._busy_workers, _PATIENCE))
        if fault == "kill":
            worker.kill()
            worker.start()
            self.done[fault] += 1
        else:
            worker.freeze()
            self._frozen[worker] = asyncio.create_task(self._thaw_when_replaced(worker, lease))

    async def finish(self):
        await asyncio.gather(*self._frozen.values())

    async def _thaw_when_replaced(self, worker, lease):
        """The freeze counts only when another worker has removed the lease."""
        async with asyncio.timeout(_PATIENCE):
            while await self._query("SELECT 1 FROM ramet.workers WHERE id = %s", lease) != []:
                await asyncio.sleep(0.2)
        # Sometimes long enough for the others to repeat, and even undo, what it was doing.
        await asyncio.sleep(self._random.uniform(0, 2))
        worker.thaw()
        del self._frozen[worker]
        self.done["freeze"] += 1

    async def _all_have_started(self):
        await asyncio.sleep(0.1)
        leases = await self._leases("SELECT id, name FROM ramet.workers")
        return all(worker.pid in leases or worker in self._frozen for worker in self._workers)

    async def _leases(self, sql):
        return {int(name.rpartition(":")[2]): id for id, name in await self._query(sql) or ()}

    async def _busy_workers(self):
        leases = await self._leases(_BUSY)
        awake = [worker for worker in self._workers if worker not in self._frozen]
        busy = [(worker, leases[worker.pid]) for worker in awake if worker.pid in leases]
        if not busy:
            await asyncio.sleep(0.1)
        return busy

    async def _query(self, sql, *parameters):
        """None while the server is down."""
        try:
            async with await psycopg.AsyncConnection.connect(self._server.url) as connection:
                return await (await connection.execute(sql, parameters)).fetchall()
        except psycopg.OperationalError:
            return None
