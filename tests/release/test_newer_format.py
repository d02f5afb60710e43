"""A newer release migrates the database under this one's workers and clients."""

import asyncio
import logging
import sys
import threading

import pytest

import ramet
from tests.release.databases import execute
from tests.support.waiting import until


class Gate:
    def __init__(self):
        self.reached, self.open = threading.Event(), threading.Event()


@ramet.activity
def in_a_thread() -> None:
    gate = ramet.resource(Gate)
    gate.reached.set()
    assert gate.open.wait(30)


@ramet.activity
async def for_ever() -> None:
    ramet.resource(Gate).reached.set()
    await asyncio.Event().wait()


@ramet.workflow
async def job(thread: bool) -> None:
    await (in_a_thread() if thread else for_ever())


DEFINITIONS = [job, in_a_thread, for_ever]
NEWER = r"format 999, from a newer release"


def raise_format(db):
    execute(db, "UPDATE @meta SET value = '999' WHERE name = 'format'")


async def test_a_worker_hands_back_its_work_and_ends_with_the_reason(store_db, caplog):
    gate = Gate()
    worker = ramet.Worker(store_db, DEFINITIONS, resources={Gate: gate}, lease=1)
    async with worker:
        serving = asyncio.create_task(worker.serve())
        await worker.client.start(job, False)
        await until(gate.reached.is_set)
        raise_format(store_db)
        execute(
            store_db,
            """INSERT INTO @inbox (target, at, steers, binding, parked, message)
            SELECT key, 0, 0, 0, 0, '{"type": "from the future"}' FROM @instances""",
        )
        with pytest.raises(ramet.DatabaseError, match=NEWER):
            await asyncio.wait_for(serving, 10)
        assert not worker.healthy
    assert execute(store_db, "SELECT owner, blocked, crashes FROM @instances") == [(None, None, 0)]
    assert execute(store_db, "SELECT parked FROM @inbox") == [(0,)]
    assert execute(store_db, "SELECT id FROM @workers") == []
    assert any(r.levelno == logging.ERROR and "format 999" in r.message for r in caplog.records)


async def test_an_attempt_that_cannot_be_interrupted_keeps_the_lease_until_it_ends(store_db):
    gate = Gate()
    async with ramet.Worker(store_db, DEFINITIONS, resources={Gate: gate}, lease=1) as worker:
        try:
            await worker.client.start(job, True)
            await until(gate.reached.is_set)
            raise_format(store_db)
            await until(lambda: not execute(store_db, "SELECT 1 FROM @offers"), timeout=10)
            assert not worker.healthy
            lease = execute(store_db, "SELECT expires_at FROM @workers")
            await until(lambda: execute(store_db, "SELECT expires_at FROM @workers") > lease)
        finally:
            gate.open.set()
        await until(lambda: not execute(store_db, "SELECT 1 FROM @workers"))
    assert execute(store_db, "SELECT state, owner FROM @instances") == [("running", None)]


async def test_an_open_client_writes_nothing(store_db):
    async with ramet.Client(store_db) as client:
        handle = await client.start(job, False)
        raise_format(store_db)
        for write in (lambda: client.start(job, False), handle.cancel, lambda: handle.signal("go")):
            with pytest.raises(ramet.DatabaseError, match=NEWER):
                await write()
    assert execute(store_db, "SELECT count(*) FROM @instances") == [(1,)]
    assert execute(store_db, "SELECT count(*) FROM @inbox") == [(0,)]


async def test_a_read_that_the_newer_format_breaks_says_why(store_db):
    async with ramet.Client(store_db) as client:
        handle = await client.start(job, False)
        raise_format(store_db)
        execute(store_db, "ALTER TABLE @instances RENAME COLUMN memo TO notes")
        with pytest.raises(ramet.DatabaseError, match=NEWER):
            await handle.status()


@pytest.mark.slow
async def test_the_worker_command_ends_with_the_reason(sqlite_db):
    command = [sys.executable, "-m", "ramet", "worker", __name__, "--db", sqlite_db]
    process = await asyncio.create_subprocess_exec(*command, stderr=asyncio.subprocess.PIPE)
    try:
        assert b"Serving" in await process.stderr.readline()
        raise_format(sqlite_db)
        _, said = await asyncio.wait_for(process.communicate(), 10)
    finally:
        if process.returncode is None:
            process.kill()
            await process.wait()
    assert process.returncode == 5
    assert "format 999" in said.decode().rpartition("error: ")[2]
