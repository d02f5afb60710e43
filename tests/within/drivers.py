"""An application's connection through each library, behind one interface."""

import contextlib
import inspect
import sqlite3

import django.conf
import django.db
import psycopg
import sqlalchemy
import sqlalchemy.ext.asyncio
import sqlalchemy.orm
from django.db import transaction

import ramet


async def done(value):
    """The result of a call that may or may not be asynchronous."""
    return await value if inspect.isawaitable(value) else value


def server_of(db):
    return db.partition("?schema=")[0].partition("&schema=")[0]


class Application:
    """`connection` is what it gives to `within`. Its own rows are in the table `customers`."""

    def __init__(self, connection, client, table):
        self.connection, self.client, self.table = connection, client, table

    async def execute(self, sql):
        await done(self.connection.execute(sql))

    async def begin(self):
        """Most libraries begin by themselves."""

    async def commit(self):
        await done(self.connection.commit())

    async def rollback(self):
        await done(self.connection.rollback())

    @contextlib.asynccontextmanager
    async def savepoint(self, *, keep):
        await self.execute("SAVEPOINT theirs")
        yield
        await self.execute("RELEASE theirs" if keep else "ROLLBACK TO theirs")

    async def add(self, name):
        await self.execute(f"INSERT INTO {self.table} VALUES ('{name}')")

    async def start(self, workflow, *args):
        return await done(self.client.within(self.connection).start(workflow, *args))

    async def signal(self, id, signal, value):
        await done(self.client.within(self.connection).get(id).signal(signal, value))


class WithSQLAlchemy(Application):
    async def execute(self, sql):
        await super().execute(sqlalchemy.text(sql))

    @contextlib.asynccontextmanager
    async def savepoint(self, *, keep):
        nested = await done(self.connection.begin_nested())
        yield
        await done(nested.commit() if keep else nested.rollback())


class WithDjango(Application):
    async def execute(self, sql):
        with self.connection.cursor() as cursor:
            cursor.execute(sql)

    async def begin(self):
        self._atomic = transaction.atomic()
        self._atomic.__enter__()

    async def commit(self):
        self._atomic.__exit__(None, None, None)

    async def rollback(self):
        transaction.set_rollback(True)
        await self.commit()

    @contextlib.asynccontextmanager
    async def savepoint(self, *, keep):
        with transaction.atomic():
            yield
            transaction.set_rollback(not keep)


# The library, SQLAlchemy's name for the driver, and the class that the application uses.
DRIVERS = [
    "sqlite3",
    "psycopg",
    "psycopg-async",
    *(
        f"sqlalchemy-{driver}-{kind}"
        for driver in ("sqlite", "postgresql+psycopg", "postgresql+psycopg2")
        for kind in ("Session", "Connection")
    ),
    *(
        f"sqlalchemy-{driver}-{kind}"
        for driver in ("sqlite+aiosqlite", "postgresql+psycopg", "postgresql+asyncpg")
        for kind in ("AsyncSession", "AsyncConnection")
    ),
    "django-sqlite",
    "django-postgresql",
]


@contextlib.asynccontextmanager
async def connect(driver, place, db, table, *, autocommit=False):
    """An application on the file or server `place`, with a client of the right kind on `db`."""
    async with contextlib.AsyncExitStack() as stack:
        if "async" in driver.lower():
            client = ramet.Client(db)
            stack.push_async_callback(client.close)
        else:
            client = stack.enter_context(ramet.SyncClient(db))
        kind = Application
        if driver == "sqlite3":
            connection = sqlite3.connect(place, isolation_level=None if autocommit else "")
            connection.row_factory = lambda cursor, row: {"row": row}
        elif driver.startswith("psycopg"):
            opener = psycopg.AsyncConnection if "async" in driver else psycopg.Connection
            options = {"autocommit": autocommit, "row_factory": psycopg.rows.dict_row}
            connection = await done(opener.connect(place, **options))
        elif driver.startswith("django"):
            kind, connection = WithDjango, stack.enter_context(_django(place))
        else:
            kind, connection = WithSQLAlchemy, await _sqlalchemy(stack, driver, place, autocommit)
        try:
            yield kind(connection, client, table)
        finally:
            await done(connection.close())


async def _sqlalchemy(stack, driver, place, autocommit):
    _, name, kind = driver.split("-")
    url = f"{name}:///{place}" if "sqlite" in name else place.replace("postgresql", name, 1)
    options = {"isolation_level": "AUTOCOMMIT"} if autocommit else {}
    if kind.startswith("Async"):
        engine = sqlalchemy.ext.asyncio.create_async_engine(url, **options)
        stack.push_async_callback(engine.dispose)
        if kind == "AsyncSession":
            return sqlalchemy.ext.asyncio.AsyncSession(engine)
        return await engine.connect()
    engine = sqlalchemy.create_engine(url, **options)
    stack.callback(engine.dispose)
    return sqlalchemy.orm.Session(engine) if kind == "Session" else engine.connect()


def django_database(place):
    if not place.startswith("postgres"):
        return {"ENGINE": "django.db.backends.sqlite3", "NAME": place}
    parts = psycopg.conninfo.conninfo_to_dict(place)
    return {
        "ENGINE": "django.db.backends.postgresql",
        "NAME": parts.pop("dbname"),
        "OPTIONS": parts,
    }


@contextlib.contextmanager
def _django(place):
    """Point `django.db.connection` at a database, whatever other tests have configured."""
    if not django.conf.settings.configured:
        django.conf.settings.configure()
        django.setup()
    handler = django.db.utils.ConnectionHandler({"default": django_database(place)})
    django.db.connections["default"] = handler["default"]
    try:
        yield django.db.connection
    finally:
        del django.db.connections["default"]
