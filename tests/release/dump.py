"""Writes the dumps of the current format: `python -m tests.release.dump`.

Run it when a release brings a new format. The dumps of a released format are never written again.
"""

import asyncio
import json
import re
import sqlite3
import subprocess
import tempfile
from contextlib import asynccontextmanager, closing, suppress
from datetime import UTC, datetime
from functools import partial
from pathlib import Path
from unittest import mock

import ramet
from ramet.store.format.schema import FORMAT
from tests.release import sealed_flows, stored_flows, waiting_flows
from tests.release.stored_flows import SOON, STATES, World, go, graph, laps, short_lived, tree
from tests.support.postgres import Postgres, _program
from tests.support.waiting import status_where, until

DUMPS = Path(__file__).with_name("dumps")
SCHEMA = "dumped_schema"

# Each tree's arguments, and the event after which it does nothing more by itself.
_TREES = {
    "running": ("leaf", "wait", "running|waiter|0", "activity_completed"),
    "signalled": ("leaf", "wait", "signalled|waiter|0", "activity_completed"),
    "suspended": ("leaf", "wait", "suspended|waiter|0", "activity_completed"),
    "terminated": ("leaf", "wait", "terminated|waiter|0", "activity_completed"),
    "attempt": ("slow to make", "return", "attempt|leaf|0", "activity_scheduled"),
    "compensating": ("slow to undo", "fail", "compensating|leaf|0", "undo_scheduled"),
    "timer": ("leaf", "sleep", "timer", "timer_started"),
    "hibernating": ("leaf", "hibernate", "hibernating", "timer_started"),
    "deadline": ("leaf", "hibernate", "deadline", "timer_started"),
    "back-off": ("leaf", "retry", "back-off", "attempt_failed"),
    "completed": ("leaf", "return", "completed", "closed"),
    "failed": ("leaf", "fail", "failed", "closed"),
    "stranded": ("stuck", "fail", "stranded", "closed"),
}


async def _recorded(client, id, kind):
    async def found():
        try:
            return kind in [event.kind for event in await client.get(id).history()]
        except ramet.NotFound:
            return False

    await until(found)


async def _at_rest(client, world):
    for id, (what, ending, watched, kind) in _TREES.items():
        timeout = SOON if id == "deadline" else None
        await client.start(tree.options(id=id, timeout=timeout, memo={"tree": id}), what, ending)
        await _recorded(client, watched, kind)
    await client.run(short_lived.options(id="expired"))
    await client.start(laps.options(id="continued"), 1)
    await client.start(graph.options(id="graph"))

    async def graph_waits():
        return "waiting" in [
            step.state for step in (await client.get("graph").status()).steps or ()
        ]

    await until(graph_waits)
    await until(lambda: "continued lap 3" in world.effects)
    await _recorded(client, "continued", "activity_completed")
    await client.get("terminated").terminate("an emergency")
    await client.get("suspended").suspend("a pause", tree=True)
    await _recorded(client, "terminated|waiter|0", "terminated")
    await _recorded(client, "suspended|waiter|0", "suspended")
    await client.get("suspended|waiter|0").signal(go, "sent while suspended")


async def _sealed_at_rest(client):
    flows = sealed_flows
    for by in ("activity", "code"):
        handle = await client.start(flows.held.options(id=f"held by {by}"), by)
        await status_where(handle, lambda status: status.holds)

    handle = await client.start(flows.rewound.options(id="rewound"))
    await handle.signal(go, "by mistake")
    await until(lambda: _count(handle, "activity_completed", 2))
    received = next(each for each in await handle.history() if each.kind == "signal_received")
    await handle.rewind(received.seq, signals=False)
    await _recorded(client, "rewound", "rewind_ended")

    handle = await client.start(flows.limited.options(id="limited"))
    await status_where(handle, lambda status: status.heartbeats and status.limits)

    handle = await client.start(flows.messages.options(id="messages"))
    await handle.signal(flows.add, 1, key="first")
    with suppress(TimeoutError):
        await handle.request(flows.total, key="asked", timeout=0.5)
    await _recorded(client, "messages", "request_received")

    handle = await client.start(flows.repeats.options(id="repeats"))
    await status_where(handle, lambda status: status.waiting_for)

    yearly = ramet.Schedule("yearly", flows.yearly, cron="@yearly", args=("eu",))
    schedule = await client.schedule(yearly)
    await schedule.backfill(datetime(2019, 6, 1, tzinfo=UTC), datetime(2020, 6, 1, tzinfo=UTC))
    await _recorded(client, "yearly@2020-01-01T00:00:00Z", "closed")
    await schedule.pause()


async def _count(handle, kind, count):
    return [event.kind for event in await handle.history()].count(kind) == count


@asynccontextmanager
async def _as_if_dead(worker):
    """A dump is what a crash leaves: a lease, owned instances and attempts without an outcome."""
    worker._engine.tick = lambda: None
    await until(lambda: worker._threads._tick_began is None)
    yield
    del worker._engine.tick


async def _write(store, db, copy):
    world = World(troubled=True)
    worker = ramet.Worker(db, [stored_flows], resources={World: world}, lease=5, shutdown_grace=0)
    async with worker:
        await _at_rest(worker.client, world)
        async with _as_if_dead(worker):
            await worker.client.get("signalled|waiter|0").signal(go, "sent before the dump")
            await worker.client.start(tree.options(id="pending"), "leaf", "return")
            sql = copy()
            found = {s.id: s.state async for s in worker.client.list() if s.parent is None}
            assert found == STATES, found
    _save(store, sql, world)


async def _write_sealed(store, db, copy):
    world = World(troubled=True)
    with mock.patch.object(sealed_flows, "HAS_TYPO", True):
        async with sealed_flows.worker(db, world, lease=5, shutdown_grace=0) as worker:
            await _sealed_at_rest(worker.client)
            async with _as_if_dead(worker):
                _save(f"sealed-{store}", copy(), world)


async def _write_waiting(store, db, copy):
    flows, world = waiting_flows, World()
    async with flows.worker(db, world, lease=5, shutdown_grace=0) as worker:
        client = worker.client
        handle = await client.start(flows.awaits_token.options(id="awaits token"))
        await status_where(handle, lambda status: status.pending)
        await client.start(flows.refunding.options(id="refunding"))
        await _recorded(client, "refunding", "child_started")
        handle = await client.start(flows.defers.options(id="defers"))
        await status_where(handle, lambda status: status.waiting_for)
        async with _as_if_dead(worker):
            _save(f"waiting-{store}", copy(), world)


def _save(name, sql, world):
    stem = DUMPS / f"format-{FORMAT}-{name}"
    # Tracebacks name files by the paths of this checkout and this Python.
    sql = re.sub(r"""/[^\s"\\]*/((?:tests|ramet)/[\w/]+\.py)""", r"\1", sql)
    stem.with_suffix(".sql").write_text(sql)
    stem.with_suffix(".json").write_text(json.dumps(world.effects, indent=1, sort_keys=True) + "\n")


def _copy_sqlite(path):
    with closing(sqlite3.connect(path)) as connection:
        connection.execute("BEGIN")
        return "\n".join(connection.iterdump()) + "\n"


def _copy_postgres(url):
    command = [_program("pg_dump"), "--inserts", "--no-owner", f"--schema={SCHEMA}", url]
    lines = subprocess.check_output(command, text=True).splitlines(keepends=True)
    # What is left loads through any client, into any version of the server.
    return "".join(line for line in lines if not re.match(r"--|\\|SET |\n", line))


async def main():
    for write in (_write, _write_sealed, _write_waiting):
        with tempfile.TemporaryDirectory() as folder:
            path = f"{folder}/ramet.db"
            await write("sqlite", path, partial(_copy_sqlite, path))
        with Postgres() as server:
            db = f"{server.url}?schema={SCHEMA}"
            await write("postgres", db, partial(_copy_postgres, server.url))


if __name__ == "__main__":
    with mock.patch("socket.gethostname", return_value="localhost"):
        asyncio.run(main())
