"""Trees in every state are copied to the other store and back, and then finish."""

import asyncio
import re
import subprocess
import sys
import uuid

import psycopg
import pytest
from sqlalchemy import text

import ramet
from ramet.store.format.schema import FORMAT
from tests.copying import flows
from tests.encryption.flows import NEW, NEW_TEXT
from tests.release import test_dumps, test_sealed_dumps
from tests.release.databases import load_dump
from tests.release.stored_flows import World
from tests.support.effects import EffectLedger
from tests.support.processes import WorkerProcess
from tests.support.waiting import status_where

pytestmark = pytest.mark.slow

# Kills itself once half of the rows have been copied.
KILLED_COPY = """
import os, signal, sys, ramet

def progress(stage, done, total):
    if 2 * done >= total:
        os.kill(os.getpid(), signal.SIGKILL)

ramet.SyncClient.copy(*sys.argv[1:], progress)
"""


@pytest.fixture(autouse=True)
def _no_keys(monkeypatch):
    monkeypatch.delenv("RAMET_KEYS", raising=False)


@pytest.mark.parametrize("sealed", [False, True])
@pytest.mark.parametrize("format", range(2, FORMAT + 1))
@pytest.mark.parametrize("back", [False, True])
async def test_each_tree_of_a_dump_finishes(sqlite_db, postgres_db, format, sealed, back):
    world = World(load_dump(sqlite_db, format, kind="sealed" if sealed else None))
    async with ramet.Client(sqlite_db) as client:
        await client.migrate()
    await ramet.Client.copy(sqlite_db, db := postgres_db)
    if back:
        await ramet.Client.copy(postgres_db, db := f"{sqlite_db}.back")
    if sealed:
        await test_sealed_dumps.test_every_instance_in_a_sealed_dump_is_finished(db, world)
    else:
        await test_dumps.test_every_tree_in_a_dump_is_finished_and_then_undone(db, world)


@pytest.fixture
def own_postgres(postgres_server):
    """A whole database, since the table of results is in the application's schema."""
    name = f"copy_{uuid.uuid4().hex}"
    with psycopg.connect(postgres_server, autocommit=True) as connection:
        connection.execute(f"CREATE DATABASE {name}")
        yield re.sub(r"(://[^/]*)/[^?]*", rf"\1/{name}", postgres_server)
        connection.execute(f"DROP DATABASE {name} WITH (FORCE)")


def deposits(db):
    with flows.engine_for(db).connect() as connection:
        return sorted(connection.scalars(text("SELECT name FROM deposits")))


def make_deposits(db, names):
    with flows.engine_for(db).begin() as connection:
        connection.execute(text("CREATE TABLE deposits (name TEXT)"))
        for name in names:
            connection.execute(text("INSERT INTO deposits VALUES (:name)"), {"name": name})


async def move(source, target):
    """The application moves its own table, and the first run of the copy is killed."""
    make_deposits(target, deposits(source))
    killed = await asyncio.create_subprocess_exec(sys.executable, "-c", KILLED_COPY, source, target)
    assert await killed.wait() == -9
    for db, phrase in ((source, "is being copied"), (target, "unfinished copy")):
        with pytest.raises(ramet.DatabaseError, match=phrase):
            await ramet.Worker(db, [flows], keys=NEW).serve()
    command = [sys.executable, "-m", "ramet", "copy", source, target]
    done = await asyncio.to_thread(subprocess.run, command, capture_output=True, text=True)
    assert (done.returncode, "ramet_results was copied" in done.stderr) == (0, True), done.stderr


async def test_tokens_and_transactions_take_effect_once_over_killed_copies(tmp_path, own_postgres):
    """At each move, one transaction has committed and its worker has died before recording that."""
    first, last = (f"sqlite:///{tmp_path / name}?shared=true" for name in ("first.db", "last.db"))
    ledger, names = EffectLedger(tmp_path / "ledger"), ["a", "b", "c"]

    def worker(db, dies_at=""):
        env = {"APP_DB": db, "LEDGER": str(ledger.path), "DIES_AT": dies_at, "RAMET_KEYS": NEW_TEXT}
        return WorkerProcess(db, flows.__name__, env=env, lease=2)

    make_deposits(first, [])
    async with ramet.Client(first, keys=NEW) as client:
        with worker(first, dies_at="a") as process:
            for name in names:
                handle = await client.start(flows.order.options(id=name), name)
                await status_where(handle, lambda status: status.pending)
                await status_where(client.get(f"{name}|booking|0"), lambda s: s.closed_at)
            await client.get("a").signal(flows.go, "now")
            assert await process.exited() == -9
        await client.get("b").signal(flows.go, "now")
    await move(first, own_postgres)

    with worker(own_postgres, dies_at="b") as process:
        assert await process.exited() == -9
    await move(own_postgres, last)

    async with ramet.Client(last, keys=NEW) as client:
        with worker(last):
            await client.get("c").signal(flows.go, "now")
            for name in names:
                await client.complete((ledger.path / name).read_text(), f"yes to {name}")
                assert await client.get(name).result(timeout=60) == [f"yes to {name}", 2994]
    assert deposits(last) == names
    steps = ("asked", "booked 997", "booked 998", "booked 999")
    made = sorted(attempt.name for attempt in ledger.attempts())
    assert made == [f"{name} {step}" for name in names for step in steps]
