"""With each library, a start or a signal shares the fate of the application's own rows."""

import contextlib
import sqlite3
import sys
import uuid

import psycopg
import pytest

import ramet
from tests.postgres.flows import go, leaf, waits, worker_for
from tests.release.databases import execute
from tests.support.world import World
from tests.within.drivers import DRIVERS, connect, done, server_of

# Each of these means something to some driver.
ODD = "100% %s %b $1 ? :name 'quote' \\ @instances {now} é"


class Site:
    """One database, with Ramet's tables and the application's."""

    def __init__(self, driver, db):
        self.driver, self.db, self.place = driver, db, server_of(db)
        self.table = f"customers_{uuid.uuid4().hex}"

    def connect(self, **options):
        return connect(self.driver, self.place, self.db, self.table, **options)

    def column(self, sql):
        return sorted(value for (value,) in execute(self.db, sql))

    def committed(self):
        """The application's rows, the instances' ids, and how many signals there are."""
        names = self.column(f"SELECT name FROM {self.table}")
        signals = len(self.column("SELECT id FROM @inbox"))
        return names, self.column("SELECT id FROM @instances"), signals


@pytest.fixture(params=DRIVERS)
def site(request, monkeypatch):
    monkeypatch.setenv("DJANGO_ALLOW_ASYNC_UNSAFE", "1")
    store = "sqlite_db" if "sqlite" in request.param else "postgres_db"
    site = Site(request.param, request.getfixturevalue(store))
    with ramet.SyncClient(site.db) as client:
        client.migrate()
    execute(site.db, f"CREATE TABLE {site.table} (name text)")
    return site


async def sign_up(app, name):
    """The start comes first, so that no write of the application's has begun the transaction."""
    handle = await app.start(waits.options(id=name))
    await app.signal(name, go, ODD)
    await app.add(name)
    return handle


async def test_commit_rollback_and_savepoint_do_the_same_to_both(site):
    async with site.connect() as app:
        await app.begin()
        await sign_up(app, "rolled back")
        assert site.committed() == ([], [], 0)
        await app.rollback()
        assert site.committed() == ([], [], 0)

        await app.begin()
        assert (await sign_up(app, "first")).created
        async with app.savepoint(keep=False):
            await sign_up(app, "dropped")
        async with app.savepoint(keep=True):
            await sign_up(app, "kept")
        assert site.committed() == ([], [], 0)
        await app.commit()
        assert site.committed() == (["first", "kept"], ["first", "kept"], 2)

        await app.begin()
        await app.add("outer")
        async with app.savepoint(keep=True):
            await sign_up(app, "released")
        await app.rollback()
        assert site.committed() == (["first", "kept"], ["first", "kept"], 2)


async def test_a_worker_acts_on_it_and_our_errors_leave_the_transaction_usable(site):
    world = World()
    async with worker_for(world, site.db) as worker, site.connect() as app:
        await worker.client.run(leaf.options(id="closed"), "old")
        await app.begin()
        handle = await sign_up(app, "ada")
        again = await app.start(waits.options(id="ada"))
        assert (handle.created, again.created) == (True, False)
        with pytest.raises(ramet.AlreadyStarted):
            await app.start(leaf.options(id="ada"), "x")
        with pytest.raises(ramet.NotFound):
            await app.signal("nobody", go, "x")
        with pytest.raises(ramet.InstanceClosed):
            await app.signal("closed", go, "x")
        reused = await app.start(leaf.options(id="closed", id_reuse="if_closed"), "new")
        await app.add("after the errors")
        assert world.effects == ["old/a", "old/b"]
        await app.commit()
        assert await worker.client.get("ada").result(30) == ODD
        assert await worker.client.get("closed").result(30) == "new/b"
        assert (await done(handle.result(30)), reused.run) == (ODD, 2)
    assert site.committed()[0] == ["ada", "after the errors"]


async def test_autocommit_without_a_transaction_is_refused(site):
    async with site.connect(autocommit=True) as app:
        with pytest.raises(ramet.UsageError, match="autocommit mode and has no open transaction"):
            await app.start(waits.options(id="ada"))
        await app.add("ada")
    assert site.committed() == (["ada"], [], 0)


async def test_another_database_is_refused(site, tmp_path, request):
    if "sqlite" in site.driver:
        other = str(tmp_path / "other.db")
    else:
        other = request.getfixturevalue("other_postgres_database")
    async with connect(site.driver, other, site.db, "theirs") as app:
        await app.begin()
        await app.execute("CREATE TEMPORARY TABLE theirs (name text)")
        with pytest.raises(ramet.UsageError, match=r"the connection is to .*other.*this client is"):
            await app.start(waits)
        await app.add("ada")
        await app.commit()
    assert site.committed() == ([], [], 0)


@pytest.fixture(scope="module")
def other_postgres_database(postgres_server):
    name = f"other_{uuid.uuid4().hex}"
    with psycopg.connect(postgres_server, autocommit=True) as connection:
        connection.execute(f"CREATE DATABASE {name}")
    place, separator, options = postgres_server.partition("?")
    return f"{place.rpartition('/')[0]}/{name}{separator}{options}"


def test_the_newest_autocommit_switch_of_sqlite3_is_refused_too(sqlite_db):
    switch = {"autocommit": True} if sys.version_info >= (3, 12) else {"isolation_level": None}
    with (
        ramet.SyncClient(sqlite_db) as client,
        contextlib.closing(sqlite3.connect(sqlite_db, **switch)) as connection,
    ):
        client.migrate()
        with pytest.raises(ramet.UsageError, match="autocommit"):
            client.within(connection).start(waits)
